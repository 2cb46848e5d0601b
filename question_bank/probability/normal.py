from quizgen.engine import Draft, Givens, Number, Positive, Random, normal_cdf, sqrt, where


def draw(r: Random) -> Givens:
    mean, sd = r.integer(*r.story.mean), r.integer(*r.story.sd)
    # Each z has one decimal, so the table has it. At 0.5 the entry is a rounding tie; at 1, mistakes coincide.
    near, far = r.sample([tenths for tenths in range(4, 20) if tenths not in (5, 10)], 2)
    return {
        "mean": mean,
        "sd": sd,
        "stated": r.choice(["variance", "variance", "sd"]),
        "cutoff": mean + r.sign() * sd * near / 10,
        "side": r.choice(["below", "above"]),
        "distance": sd * far / 10,
        "region": r.choice(["inside", "outside"]),
    }


def tempting(probability: Number) -> Number | None:
    """A mistaken probability that prints as 0 or 1 tempts nobody."""
    return probability if 0.001 < probability < 0.999 else None


def solve(
    q: Draft, mean: Number, sd: Positive, cutoff: Number, side: str, distance: Positive, region: str
) -> None:
    gap = cutoff - mean
    q.require(max(abs(gap), distance) <= 3.4 * sd, "the table ends at 3.4 standard deviations from the mean")
    z = q.ask(
        "z",
        gap / sd,
        by_variance=gap / sd**2,
        sd_rooted=gap / sqrt(sd),
        reversed=-gap / sd,
        not_centred=cutoff / sd,
        not_scaled=gap,
        inverted=sd / gap,
    )
    sign = 1 if side == "below" else -1
    entry = q.step("tail_entry", normal_cdf(abs(z)), 4)
    tail = where(sign * z > 0, entry, 1 - entry)
    q.ask(
        "tail",
        tail,
        places=3,
        bounds=(0, 1),
        wrong_side=1 - tail,
        both_tails=2 * (1 - entry),
        middle=2 * entry - 1,
        from_the_mean=entry - 0.5,
        by_variance=normal_cdf(sign * gap / sd**2),
        sd_rooted=tempting(normal_cdf(sign * gap / sqrt(sd))),
        tail_halved=where(sign * z > 0, (1 + entry) / 2, (1 - entry) / 2),
    )

    def area(tails: Number) -> Number:
        return 1 - tails if region == "inside" else tails

    reach = q.step("reach", distance / sd, 2)
    beyond = 1 - q.step("band_entry", normal_cdf(reach), 3)
    q.ask(
        "band",
        area(2 * beyond),
        places=3,
        bounds=(0, 1),
        one_tail=area(beyond),
        complement=1 - area(2 * beyond),
        half_the_middle=0.5 - beyond,
        other_one_sided=1 - area(beyond),
        by_variance=area(2 * normal_cdf(-distance / sd**2)),
        sd_rooted=tempting(area(2 * normal_cdf(-distance / sqrt(sd)))),
        whole_width=tempting(area(2 * normal_cdf(-2 * reach))),
    )
    q.normal_table(z, reach)
