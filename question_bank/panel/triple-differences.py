from quizgen.engine import Column, Draft, Givens, Random, table

MAIN = "y = b0 + b1*region + b2*group + b3*post"
TRENDS = f"{MAIN} + b4*region*post + b5*group*post"
FULL = f"{TRENDS} + b6*region*group + b7*region*group*post"


def draw(r: Random) -> Givens:
    """The means are for A's eligible group, A's other group, and then the same two in B."""
    before = [r.decimal(42, 56, places=1) for _ in range(4)]
    common, local, drift = (r.sign() * r.decimal(0.8, 3, places=1) for _ in range(3))
    effect = r.story.sign * r.decimal(1.5, 5, places=1)
    changes = [common + local + drift + effect, common + local, common + drift, common]
    return {"before": before, "after": [mean + change for mean, change in zip(before, changes, strict=True)]}


def solve(q: Draft, before: Column, after: Column) -> None:
    q.require(len(before) == len(after) == 4, "before and after each need four means")
    changes = [late - early for early, late in zip(before, after, strict=True)]
    eligible_a, others_a, eligible_b, others_b = changes
    placebo = eligible_b - others_b
    within = q.ask(
        "within",
        eligible_a - others_a,
        places=1,
        change_only=eligible_a,
        after_gap=after[0] - after[1],
        across_regions=eligible_a - eligible_b,
        added=eligible_a + others_a,
        reversed=others_a - eligible_a,
    )
    q.ask(
        "triple",
        within - placebo,
        places=1,
        one_region=within,
        across_regions=eligible_a - eligible_b,
        added=within + placebo,
        placebo=placebo,
        all_subtracted=within - eligible_b - others_b,
        after_only=after[0] - after[1] - after[2] + after[3],
    )
    q.model(
        "specification",
        f"{FULL} + u",
        variables=["y"],
        dummies=["region", "group"],
        categories=[["pre", "post"]],
        both_periods=f"{FULL} + b8*pre + u",
        both_triples=f"{FULL} + b8*region*group*pre + u",
        both_trends=f"{FULL} + b8*region*pre + b9*group*pre + u",
        no_pairs=f"{MAIN} + b4*region*group*post + u",
        no_triple=f"{TRENDS} + b6*region*group + u",
        no_lasting_gap=f"{TRENDS} + b6*region*group*post + u",
        double_difference="y = b0 + b1*region + b2*post + b3*region*post + u",
    )
    groups = {"Region": list("AABB"), "Group": [q.story.eligible, q.story.others] * 2}
    q.show(data=table(groups | {"Before": before, "After": after}), changes=changes)
