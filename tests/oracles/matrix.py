import numpy as np
import statsmodels.api as sm
from scipy import stats

from tests.oracles import oracle


def with_cross_products(xx, n):
    """A matrix with n rows whose X'X is this."""
    basis = np.linalg.qr(np.random.default_rng(0).normal(size=(n, len(xx) + 1)))[0]
    return basis[:, :-1] @ np.linalg.cholesky(xx).T, basis[:, -1]


@oracle("matrix.cross-products")
def _(g):
    x = sm.add_constant(np.column_stack([g.x1, g.x2]))
    return {"entry": (x.T @ x)[1, 2], "moment": (x.T @ g.y)[int(g.row) - 1]}


@oracle("matrix.ols-by-hand")
def _(g):
    xx = [[g.n, g.sx], [g.sx, g.sxx]]
    intercept, slope = np.linalg.solve(xx, [g.sy, g.sxy])
    return {"determinant": np.linalg.det(xx), "slope": slope, "intercept": intercept}


@oracle("matrix.covariance")
def _(g):
    inverse = [[g.c00, g.c01, g.c02], [g.c01, g.c11, g.c12], [g.c02, g.c12, g.c22]]
    x, unit_residual = with_cross_products(np.linalg.inv(inverse), int(g.n))
    fit = sm.OLS(x @ [g.b0, g.b1, g.b2] + unit_residual * g.ssr**0.5, x).fit()
    test = fit.t_test(([0, 1, 0], g.claim))
    return {
        "variance": fit.scale,
        "se": fit.bse[1],
        "null": f"b1 = {g.claim}",
        "t": test.tvalue.item(),
        "decision": "reject" if test.pvalue < 0.05 else "fail-to-reject",
    }


@oracle("matrix.restrictions")
def _(g):
    """The restrictions are read from the printed matrices."""
    rows, values = (
        [row.split("&") for row in block.partition(r"\end")[0].replace("−", "-").split(r"\\")]
        for block in g.stem.split(r"\begin{pmatrix}")[1:]
    )
    null = ", ".join(
        " + ".join(f"({weight})*b{j}" for j, weight in enumerate(row)) + f" = {value}"
        for row, (value,) in zip(rows, values, strict=True)
    )
    wald = np.linalg.solve([[g.v1, g.v12], [g.v12, g.v2]], [g.d1, g.d2]) @ [g.d1, g.d2]
    return {
        "null": null,
        "wald": wald,
        "decision": "reject" if stats.chi2.sf(wald, 2) < 0.05 else "fail-to-reject",
    }


@oracle("matrix.gls")
def _(g):
    fit = sm.GLS(g.y, g.x, sigma=np.diag(g.variances)).fit()
    ols_weights = np.linalg.pinv(g.x[:, None])[0]
    return {
        "estimate": fit.params[0],
        "gls-variance": fit.normalized_cov_params[0, 0],
        "ols-variance": ols_weights**2 @ g.variances,
    }


@oracle("matrix.rank")
def _(g):
    rng, groups, periods = np.random.default_rng(0), int(g.groups), int(g.periods)
    cell = np.repeat(np.arange(groups * periods), int(g.each))
    region, year, x = cell // periods, cell % periods, rng.normal(size=len(cell))
    regions, years, area = np.eye(groups)[region], np.eye(periods)[year], rng.normal(size=groups)[region]
    added = {
        "all-regions": [regions],
        "base-region": [regions[:, 1:]],
        "all-of-both": [regions, years],
        "regional-trait": [regions[:, 1:], area],
        "trend": [years[:, 1:], year],
        "changing-trait": [regions[:, 1:], rng.normal(size=groups * periods)[cell]],
        "all-slopes": [regions, regions * x[:, None]],
        "square": [years[:, 1:], x**2],
        "trait-and-trend": [regions, years, area, year],
    }[g.design]
    return {"rank": np.linalg.matrix_rank(np.column_stack([np.ones(len(x)), x, *added]))}
