from quizgen.engine import Draft, Givens, Random

RELATIONS = ["quadratic", "elasticity", "percent", "slope-shift", "level-shift"]


def draw(r: Random) -> Givens:
    return {"relation": r.choice(RELATIONS)}


def solve(q: Draft, relation: str) -> None:
    y, x, d = q.story.y, q.story.x, q.story.d
    models = {
        "straight": f"{y} = b0 + b1*{x} + u",
        "quadratic": f"{y} = b0 + b1*{x} + b2*{x}^2 + u",
        "square-only": f"{y} = b0 + b1*{x}^2 + u",
        "elasticity": f"log({y}) = b0 + b1*log({x}) + u",
        "percent": f"log({y}) = b0 + b1*{x} + u",
        "log-regressor": f"{y} = b0 + b1*log({x}) + u",
        "level-shift": f"{y} = b0 + b1*{x} + b2*{d} + u",
        "slope-shift": f"{y} = b0 + b1*{x} + b2*{d} + b3*{x}*{d} + u",
        "common-intercept": f"{y} = b0 + b1*{x} + b2*{x}*{d} + u",
        "dummy-trap": f"{y} = b0 + b1*{x} + b2*{d} + b3*(1 - {d}) + b4*{x}*{d} + u",
    }
    if relation == "quadratic":
        rivals = ["square-only", "log-regressor", "elasticity"]
    elif relation in ("elasticity", "percent"):
        rivals = ["elasticity", "percent", "log-regressor"]
    else:
        rivals = ["level-shift", "slope-shift", "common-intercept", "dummy-trap"]
    mistakes = {name: models[name] for name in ["straight", *rivals] if name != relation}
    if "shift" not in relation:
        coefficient = "b3" if relation == "quadratic" else "b2"
        mistakes["needless-dummy"] = models[relation].replace("+ u", f"+ {coefficient}*{d} + u")
    q.model("specification", models[relation], variables=[y, x], dummies=[d], **mistakes)
