from quizgen.engine import Draft, Givens, Number, Positive, Random, coefficients, model_text

CLAIMS = {
    "straight": ("one straight line holds throughout", "b2 = 0"),
    "level": ("the line is flat beyond the point", "b1 + b2 = 0"),
    "doubled": ("the slope doubles at the point", "b2 = b1"),
    "halved": ("the slope halves at the point", "b1 + 2*b2 = 0"),
    "unrelated": ("the line is flat on both sides", "b1 = 0, b2 = 0"),
}


def draw(r: Random) -> Givens:
    s, knot = r.story, r.choice(r.story.knots)
    return {
        "knot": knot,
        "b0": r.decimal(*s.b0, places=1),
        "b1": r.decimal(*s.b1),
        "bend": r.decimal(*s.bend),
        "x": knot + r.integer(3, 7),
        "wanted": r.choice(["kink", "kink", "jump", "flat"]),
        "claim": r.choice(list(CLAIMS)),
    }


def ask_model(q: Draft, knot: Number, wanted: str) -> None:
    y, x = q.story.y, q.story.x
    beyond = f"above*({x} - {knot})"
    models = {
        "kink": model_text(y, x, beyond),
        "jump": model_text(y, x, "above", beyond),
        "flat": model_text(y, f"({x} - {beyond})"),
        "three_slopes": model_text(y, x, beyond, f"(1 - above)*({x} - {knot})"),
        "both_dummies": model_text(y, x, "above", "(1 - above)", beyond),
        "shift_only": model_text(y, x, "above"),
        "meet_at_zero": model_text(y, x, f"above*{x}"),
        "no_first_slope": model_text(y, beyond),
        "jump_and_no_first_slope": model_text(y, "above", beyond),
    }
    q.model("specification", models.pop(wanted), variables=[y, x], dummies=["above"], **models)


def solve(
    q: Draft, knot: Positive, b0: Number, b1: Number, bend: Number, x: Number, wanted: str, claim: str
) -> None:
    q.require(x > knot, "x must lie beyond the knot")
    ask_model(q, knot, wanted)
    line, extra = b0 + b1 * x, x - knot
    q.ask(
        "prediction",
        line + bend * extra,
        unit=q.story.unit,
        no_bend=line,
        bend_throughout=line + bend * x,
        bend_as_slope=b0 + b1 * knot + bend * extra,
        bend_as_jump=line + bend,
        first_piece_omitted=b0 + (b1 + bend) * extra,
        counted_twice=line + (b1 + bend) * extra,
        no_intercept=b1 * x + bend * extra,
    )
    nulls = {name: null for name, (_, null) in CLAIMS.items()}
    q.hypothesis("null", nulls.pop(claim), symbols=coefficients(2), **nulls)
    q.show(says={name: words for name, (words, _) in CLAIMS.items()})
