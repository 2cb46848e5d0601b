from quizgen.engine import Draft, Givens, Random

OTHER_FORM = {"level": "log", "log": "level"}


def draw(r: Random) -> Givens:
    return {"y_form": r.choice(list(OTHER_FORM)), "x_form": r.choice(list(OTHER_FORM))}


def equation(y: str, y_form: str, regressors: list[str], x_form: str) -> str:
    def term(name: str, form: str) -> str:
        return f"log({name})" if form == "log" else name

    slopes = " + ".join(f"b{j}*{term(name, x_form)}" for j, name in enumerate(regressors, start=1))
    return f"{term(y, y_form)} = b0 + {slopes} + u"


def solve(q: Draft, y_form: str, x_form: str) -> None:
    y, x, control = q.story.names
    q.model(
        "specification",
        equation(y, y_form, [x, control], x_form),
        variables=[y, x, control],
        outcome_form=equation(y, OTHER_FORM[y_form], [x, control], x_form),
        regressor_form=equation(y, y_form, [x, control], OTHER_FORM[x_form]),
        both_forms=equation(y, OTHER_FORM[y_form], [x, control], OTHER_FORM[x_form]),
    )
