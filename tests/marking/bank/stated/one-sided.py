from quizgen.engine import coefficients


def draw(r):
    return {
        "estimate": r.decimal(1.11, 2.99),
        "se": r.decimal(0.11, 0.49),
        "claim": r.decimal(0.2, 0.9),
    }


def solve(q, estimate, se, claim):
    betas = coefficients(2)
    null = q.hypothesis(
        "null",
        f"b1 = {claim}",
        symbols=betas,
        zero="b1 = 0",
        estimated=f"b1 = {estimate}",
        other_slope=f"b2 = {claim}",
        right_too=f"b1 <= {claim}",
    )
    q.hypothesis("alternative", f"b1 > {claim}", symbols=betas, two_sided=f"b1 != {claim}", zero="b1 > 0")
    q.ask("t", (estimate - null.value) / se, no_se=estimate - claim, added=(estimate + claim) / se)
