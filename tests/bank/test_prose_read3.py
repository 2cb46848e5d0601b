"""A worked solution names no direction when its key is zero."""

import pytest

from quizgen.catalog.bank import Bank
from quizgen.engine.make import make_question


def solved_part(template, part_id, givens):
    settings = dict(pair.split("=") for pair in givens.split())
    question = make_question(Bank(()).get(template), "0", givens=settings)
    part = next(part for part in question.parts if part.id == part_id)
    return float(part.key), " ".join(part.solution.split())


@pytest.mark.parametrize(
    ("template", "part_id", "givens", "right", "wrong"),
    [
        (  # 1.2 × 1 + 0.6 × (−2)
            "multiple.predict",
            "change",
            "story=wages b1=1.2 b2=0.6 scale=100 dx1=1 dx2=-200",
            "the same as that for A",
            "lower",
        ),
        (  # both groups rise by 2
            "panel.did-means",
            "effect",
            "treated_before=30 treated_after=32 control_before=40 control_after=42",
            "left the mean unchanged",
            "lowered",
        ),
        (
            "experiments.differences-estimator",
            "percent",
            "second=control after_treated=60 after_second=60",
            "leave the mean unchanged",
            "lower",
        ),
        ("iv.estimate", "estimate", "route=means y_0=20 y_1=20", "unchanged", "lowers"),
        (  # 1.3 − 0.3 × 2 − 0.7 × 1
            "growth.solow-residual",
            "residual",
            "alpha=0.3 gy=1.3 gk=2 gh=1",
            "Productivity did not change",
            "grew",
        ),
        ("interactions.dummy-continuous", "gap", "b2=-4 b3=0.5 x=8", "meets the other", "lies"),
        (  # both units lie on y = 2x
            "panel.within",
            "effect",
            "method=within x_a=1,2,3 y_a=2,4,6 x_b=4,5,6 y_b=8,10,12",
            "can lie at different heights",
            "lines lie at different heights",
        ),
    ],
)
def test_a_zero_key_has_no_direction(template, part_id, givens, right, wrong):
    key, solution = solved_part(template, part_id, givens)
    assert key == 0
    assert right in solution
    assert wrong not in solution
