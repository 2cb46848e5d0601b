from quizgen.engine import Draft, Givens, Random

VARIABLES = ["outcome", "before", "later"]
START = "outcome = b0 + b1*treated + b2*before"


def draw(r: Random) -> Givens:
    return {"design": r.choice(["group", "baseline", "strata"])}


def solve(q: Draft, design: str) -> None:
    if design == "group":
        q.model(
            "specification",
            f"{START} + b3*urban + b4*treated*urban + u",
            variables=VARIABLES,
            dummies=["treated", "urban"],
            later_control=f"{START} + b3*urban + b4*treated*urban + b5*later + u",
            one_effect=f"{START} + b3*urban + u",
            one_effect_and_later=f"{START} + b3*urban + b4*later + u",
            no_main_effect=f"{START} + b3*treated*urban + u",
            no_treatment_dummy="outcome = b0 + b1*before + b2*urban + b3*treated*urban + u",
        )
    elif design == "baseline":
        q.model(
            "specification",
            f"{START} + b3*treated*before + u",
            variables=VARIABLES,
            dummies=["treated"],
            later_control=f"{START} + b3*treated*before + b4*later + u",
            one_effect=f"{START} + u",
            one_effect_and_later=f"{START} + b3*later + u",
            no_main_effect="outcome = b0 + b1*treated + b2*treated*before + u",
            no_treatment_dummy="outcome = b0 + b1*before + b2*treated*before + u",
        )
    else:
        q.model(
            "specification",
            f"{START} + b3*north + b4*south + u",
            variables=VARIABLES,
            dummies=["treated"],
            categories=[["north", "centre", "south"]],
            later_control=f"{START} + b3*north + b4*south + b5*later + u",
            no_regions=f"{START} + u",
            no_regions_and_later=f"{START} + b3*later + u",
            every_region=f"{START} + b3*north + b4*south + b5*centre + u",
            every_region_and_later=f"{START} + b3*north + b4*south + b5*centre + b6*later + u",
        )
