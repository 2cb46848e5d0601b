from quizgen.engine import Draft, Givens, Random

PROGRAMS = {"stata": "Stata", "r": "R", "statsmodels": "statsmodels", "none": ""}
# Each row below has the programs in that order.
COMMAND = ("regress {} {}", "lm({} ~ {}, data = d)", 'smf.ols("{} ~ {}", data=d).fit()', "{} on {}")
PLUS = (" ", " + ", " + ", ", ")
TERMS = {
    "outcome": {"level": ("{y}",) * 4, "log": ("ln_{y}", "log({y})", "np.log({y})", "ln({y})")},
    "curve": {
        "level": ("{x}",) * 4,
        "log": ("ln_{x}", "log({x})", "np.log({x})", "ln({x})"),
        "quadratic": ("c.{x}##c.{x}", "{x} + I({x}^2)", "{x} + I({x}**2)", "{x}, {x}^2"),
        "square": ("c.{x}#c.{x}", "I({x}^2)", "I({x}**2)", "{x}^2"),
        "unprotected": ("", "{x} + {x}^2", "{x} + {x}**2", ""),
    },
    "slopes": {
        "same": ("{w} i.{d}", "{w} + {d}", "{w} + {d}", "{w}, {d}"),
        "differ": ("c.{w}##i.{d}", "{w} * {d}", "{w} * {d}", "{w}, {d}, {w}*{d}"),
        "product": ("c.{w}#i.{d}", "{w} + {w}:{d}", "{w} + {w}:{d}", "{w}, {w}*{d}"),
    },
    "steps": {
        "equal": ("{g}",) * 4,
        "free": ("i.{g}", "factor({g})", "C({g})", "{g} dummies (one left out)"),
    },
}
# What each term does: the reason for a right one, and the fault of a wrong one.
MEANINGS = {
    "outcome": {
        "level": "With `{y}` in levels, effects are in its own unit.",
        "log": "With `{y}` in logs, effects are proportional.",
    },
    "curve": {
        "level": "With `{x}` alone and in levels, each extra unit has the same effect.",
        "log": "With `{x}` in logs, each 1% rise has the same effect.",
        "quadratic": "With both `{x}` and its square, the slope changes and the turning point is estimated.",
        "square": "With the square but not `{x}` itself, the turning point is fixed at zero.",
        "unprotected": "Outside `I()`, a power in a formula is not arithmetic, so no square of `{x}` is added.",
    },
    "slopes": {
        "same": "With `{w}` and `{d}` but not their product, the two groups have parallel lines.",
        "differ": "With `{w}`, `{d}` and their product, each group has its own intercept and slope.",
        "product": "With the product but not `{d}` itself, the two groups have different slopes and one intercept.",
    },
    "steps": {
        "equal": "Entered as a number, `{g}` has one slope, so all its steps are equal.",
        "free": "Entered as dummies, `{g}` has a separate effect for each value but the base.",
    },
}
SETTING = (
    "She uses Stata, and has generated the natural logs `ln_{y}` and `ln_{x}`.",
    "She uses R, where the data are `d`.",
    "She uses Python's statsmodels, where the data are `d`.",
    "",
)
SYNTAX = (
    "In Stata, `c.` marks a quantity and `i.` a category. `#` gives a product alone, and `##` adds both factors too.",
    "In R, `a:b` gives a product alone, and `a * b` adds both factors too."
    " A power needs `I()`, and `factor()` makes dummies.",
    "In a formula, `a:b` gives a product alone, and `a * b` adds both factors too."
    " A power needs `I()`, and `C()` makes dummies.",
    "Logs give proportional changes, a square gives a turning point, and a product lets a slope differ between groups.",
)


def draw(r: Random) -> Givens:
    wanted = {
        "outcome": r.choice(["level", "log"]),
        "curve": r.choice(["level", "log", "quadratic"]),
        "slopes": r.choice(["same", "differ"]),
        "steps": r.choice(["equal", "free"]),
    }
    # Two requirements get a wrong term. The options cross them, so that the key is not the most typical one.
    errors = {}
    for part in r.sample(list(wanted), 2):
        wrong = [term for term in TERMS[part] if term != wanted[part]]
        is_quadratic = wanted[part] == "quadratic"
        errors[part] = r.choice(
            [term for term in wrong if is_quadratic == (term in ("square", "unprotected"))]
        )
    return {**wanted, "errors": errors}


def solve(q: Draft, outcome: str, curve: str, slopes: str, steps: str, errors: dict[str, str]) -> None:
    wanted = {"outcome": outcome, "curve": curve, "slopes": slopes, "steps": steps}
    q.require(all(wanted[part] != term for part, term in errors.items()), "a wrong term is the right one")
    column = list(PROGRAMS).index(q.software)
    names = {letter: getattr(q.story, letter)[0] for letter in "yxwdg"}
    # Only formulas can have a power that does nothing.
    errors = {part: term if TERMS[part][term][column] else "square" for part, term in errors.items()}

    def terms(model: dict[str, str]) -> dict[str, str]:
        return {part: TERMS[part][term][column].format(**names) for part, term in model.items()}

    def meanings(model: dict[str, str]) -> dict[str, str]:
        return {part: MEANINGS[part][term].format(**names) for part, term in model.items()}

    def command(model: dict[str, str]) -> str:
        left, *right = terms(model).values()
        return f"`{COMMAND[column].format(left, PLUS[column].join(right))}`"

    faults = [*({part: term} for part, term in errors.items()), errors]
    wrong = [
        {
            "text": command(wanted | fault),
            "why": " ".join([*meanings(fault).values(), "That is not her model."]),
        }
        for fault in faults
    ]
    q.show(right=command(wanted), wrong=wrong, terms=terms(wanted), reasons=meanings(wanted))
    q.show(program=PROGRAMS[q.software], setting=SETTING[column].format(**names), syntax=SYNTAX[column])
