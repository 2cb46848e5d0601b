from quizgen.engine import Draft, Givens, Number, Random


def draw(r: Random) -> Givens:
    base = r.integer(*r.story.level)
    gap_a, gap_b = r.distinct(*r.story.gaps, size=2)
    extra = r.sign() * r.integer(2, r.story.gaps[0])
    return {
        "neither": base,
        "only_a": base + gap_a,
        "only_b": base + gap_b,
        "both": base + gap_a + gap_b + extra,
    }


def solve(q: Draft, neither: Number, only_a: Number, only_b: Number, both: Number) -> None:
    gap_a, gap_b = only_a - neither, only_b - neither
    implied = neither + gap_a + gap_b
    q.require(both != implied, "the means must not be additive, or the product of the dummies is not needed")
    q.ask(
        "implied",
        implied,
        places=1,
        actual=both,
        means_added=only_a + only_b,
        no_intercept=gap_a + gap_b,
        averaged=(only_a + only_b) / 2,
        one_gap=only_a,
        from_actual=both + gap_a + gap_b,
    )
    q.show(gap_a=gap_a, gap_b=gap_b, extra=both - implied)
