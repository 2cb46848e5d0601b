from quizgen.engine import Draft, Givens, Random

MODELS = {
    "linear": "{y} = b0 + b1*{x} + u",
    "log_level": "log({y}) = b0 + b1*{x} + u",
    "level_log": "{y} = b0 + b1*log({x}) + u",
    "log_log": "log({y}) = b0 + b1*log({x}) + u",
    "quadratic": "{y} = b0 + b1*{x} + b2*{x}^2 + u",
    "reciprocal": "{y} = b0 + b1*(1/{x}) + u",
}
# How the effect of one more unit of the regressor varies in each model.
EFFECTS = {
    "linear": "is the same at every level of *{x}*",
    "log_level": "is proportional to the level of *{y}*, so it grows or shrinks with *{y}*",
    "level_log": "is the coefficient divided by *{x}*, so it shrinks in size but keeps its sign",
    "log_log": "is the coefficient times the ratio of *{y}* to *{x}*, so it changes as that ratio does",
    "quadratic": "changes linearly with *{x}*, rising if the coefficient on the square is positive",
    "reciprocal": "is minus the coefficient over the square of *{x}*, so it shrinks towards zero",
}


def draw(r: Random) -> Givens:
    return {"form": r.story.form, "variables": r.story.variables}


def solve(q: Draft, form: str, variables: list[str]) -> None:
    suits = form == q.story.form and list(variables) == list(q.story.variables)
    q.require(suits, "form and variables must be those of the story")
    y, x = variables
    models = {name: model.format(y=y, x=x) for name, model in MODELS.items()}
    q.model("form", models.pop(form), variables=[y, x], **models)
    q.show(shape=form, y=y, x=x, effect=EFFECTS[form].format(y=y, x=x))
