from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Number,
    Random,
    Whole,
    chi2_critical,
    negated,
    printed,
    sqrt,
    t_critical,
)


def draw(r: Random) -> Givens:
    level, fixed, fixed_se = r.choice([0.10, 0.05, 0.05, 0.01]), r.decimal(1.6, 2.8), r.decimal(0.25, 0.55)
    random_se = (fixed_se * r.decimal(0.5, 0.85)).round(2)
    statistic = float(chi2_critical(1, level)) * (r.uniform(1.2, 2.2) if r.chance() else r.uniform(0.2, 0.8))
    gap = printed((statistic * float(fixed_se**2 - random_se**2)) ** 0.5, 2)
    return {
        "fixed": (r.story.sign * fixed).round(2),
        "fixed_se": fixed_se,
        "random": (r.story.sign * (fixed + r.sign() * gap)).round(2),
        "random_se": random_se,
        "level": level,
        "wording": r.integer(1, 3),
        "n": r.integer(80, 240, step=10),
        "years": r.integer(3, 8),
    }


def solve(
    q: Draft,
    fixed: Number,
    fixed_se: Number,
    random: Number,
    random_se: Number,
    level: Level,
    n: Whole,
    years: Whole,
    wording: Whole,
) -> None:
    q.require(0 < random_se < fixed_se, "random_se must be positive and below fixed_se")
    q.require(n >= 3 and years >= 2, "the panel needs at least 3 units and 2 years")
    q.require(wording in (1, 2, 3), "wording is 1, 2 or 3")
    q.prefer(random * q.story.sign > 0.5, "the estimate does not suit the story")
    gap = abs(fixed - random)
    squared = q.step("squared", gap**2, places=3)
    variance = q.step("variance", fixed_se**2 - random_se**2, places=3)
    statistic = q.ask(
        "statistic",
        squared / variance,
        bounds=(0, None),
        variances_added=squared / (fixed_se**2 + random_se**2),
        ses_not_squared=squared / (fixed_se - random_se),
        ses_subtracted_first=squared / (fixed_se - random_se) ** 2,
        gap_not_squared=gap / variance,
        rooted=gap / sqrt(variance),
        fixed_variance=squared / fixed_se**2,
        random_variance=squared / random_se**2,
        squares_subtracted=abs(fixed**2 - random**2) / variance,
    )
    c = q.critical_chi2(1, level)
    two_df, normal = chi2_critical(2, level).round(2), t_critical(None, level).round(2)
    q.ask("critical", c, may_coincide=True, two_df=two_df, normal_value=normal)
    reject = q.exceeds(statistic, c)
    q.choose("conclusion", reject=reject, retain=negated(reject))
    q.show(reject=reject)
