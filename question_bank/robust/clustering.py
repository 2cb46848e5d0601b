from quizgen.engine import Draft, Givens, Positive, Random, Share, Whole, sqrt


def draw(r: Random) -> Givens:
    return {
        "groups": r.integer(44, 96, step=4),
        "m": r.integer(12, 36),
        "rho": r.decimal(0.06, 0.28),
        "usual": r.decimal(*r.story.se),
        "task": r.choice(["se", "se", "effective"]),
    }


def solve(q: Draft, groups: Whole, m: Whole, rho: Share, usual: Positive, task: str) -> None:
    q.require(groups >= 4 and int(groups) % 2 == 0, "groups must be even, and at least 4")
    q.require(m >= 2, "m is the size of a group, so it is at least 2")
    n, exact = groups * m, 1 + (m - 1) * rho
    factor = q.ask(
        "factor",
        exact,
        bounds=(0, None),
        m_for_m_minus_1=1 + m * rho,
        one_omitted=exact - 1,
        groups_for_size=1 + (groups - 1) * rho,
        whole_sample=1 + (n - 1) * rho,
        rho_squared=1 + (m - 1) * rho**2,
        rooted=sqrt(exact),
        size_ignored=1 + rho,
        group_size=m,
    )
    q.skip("effective" if task == "se" else "se")
    if task == "se":
        q.ask(
            "se",
            usual * q.step("root", sqrt(factor)),
            bounds=(0, None),
            factor_on_se=usual * factor,
            divided=usual / sqrt(factor),
            divided_by_factor=usual / factor,
            unchanged=usual,
            root_m=usual * sqrt(m),
            se_under_root=sqrt(usual * factor),
            no_square_root=usual**2 * factor,
        )
    else:
        q.ask(
            "effective",
            n / factor,
            places=0,
            bounds=(1, None),
            multiplied=n * factor,
            over_root=n / sqrt(factor),
            over_square=n / factor**2,
            all=n,
            groups_only=groups,
            groups_divided=groups / factor,
            share_removed=n * (1 - rho),
        )
