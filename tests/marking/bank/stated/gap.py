from quizgen.engine import coefficients


def draw(r):
    return {"n": r.integer(100, 900)}


def solve(q, n):
    model = q.model(
        "specification",
        "log(wage) = b0 + b1*educ + b2*female + b3*educ*female + u",
        variables=["wage", "educ", "exper"],
        categories=[["female", "male"]],
        same_return="log(wage) = b0 + b1*educ + b2*female + u",
        no_gap="log(wage) = b0 + b1*educ + u",
        other_base="log(wage) = b0 + b1*educ + b2*male + b3*educ*male + u",
        left_out=None,
    )
    q.ask("df", n - model.k - 1, places=0, no_intercept=n - 3, all=n)
    betas = coefficients(3)
    null = q.hypothesis("null", "b2 = 0, b3 = 0", symbols=betas, sum="b2 + b3 = 0", equal="b2 = b3")
    q.hypothesis(
        "alternative", "b2 != 0 or b3 != 0", symbols=betas, slope_only="b3 != 0", positive="b2 > 0, b3 > 0"
    )
    q.ask("restrictions", null.count, places=0, slopes=3, coefficients=4)
