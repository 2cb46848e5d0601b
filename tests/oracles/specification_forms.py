import numpy as np
import statsmodels.api as sm
import sympy
from scipy import stats
from statsmodels.stats.multitest import multipletests

from tests.oracles import oracle


def orthonormal(n, count):
    """Columns with a mean of zero and a sum of squares of 1, which are uncorrelated with each other."""
    return np.linalg.qr(np.vander(np.linspace(-1, 1, int(n)), count + 1, increasing=True))[0].T[1:]


@oracle("specification.ordinal")
def _(g):
    first, second, third = np.diff([0, *sympy.symbols("b1:4")])
    zero = {
        "linear": [first - second, second - third],
        "threshold": [second, third],
        "top": [first, second],
        "none": [first, second, third],
        "last": [third],
        "ends": [first - third],
    }[g.claim]
    return {
        "count": sympy.Matrix(zero).jacobian(sympy.symbols("b1:4")).rank(),
        "change": np.diff([0, *g.b])[int(g.start) : int(g.stop)].sum(),
        "null": ", ".join(f"{each} = 0" for each in zero),
    }


@oracle("specification.piecewise")
def _(g):
    names = {"commission": ("pay", "sales"), "schooling": ("wage", "educ"), "fertiliser": ("harvest", "fert")}
    y, x = names[g.story]
    distance = f"({x} - {int(g.knot)})"
    beyond = {"kink": f"b0 + b2*{distance}", "jump": f"b3 + b2*{distance}", "flat": "b0"}[g.wanted]
    multiple = {"straight": "1", "level": "0", "doubled": "2", "halved": "1/2"}.get(g.claim)
    return {
        "specification": f"{y} = (1 - above)*(b0 + b1*{distance}) + above*({beyond}) + u",
        "prediction": g.b0 + sum(g.b1 if unit < g.knot else g.b1 + g.bend for unit in range(int(g.x))),
        "null": f"b1 + b2 = {multiple}*b1" if multiple else "b1 = 0, b1 + b2 = 0",
    }


@oracle("specification.bias-variance")
def _(g):
    x1, other = orthonormal(8, 2)
    x2 = g.delta * (x1 + np.tan(np.arccos(g.correlation)) * other)
    long, short = (np.linalg.pinv(sm.add_constant(np.column_stack(xs)))[1] for xs in ([x1, x2], [x1]))
    variance = g.variance * (short @ short) / (long @ long)
    mse = variance + (short @ (g.b2 * x2)) ** 2
    return {"short": variance, "mse": mse, "choice": "drop" if mse < g.variance else "keep"}


@oracle("specification.leverage")
def _(g):
    spread, noise = orthonormal(g.n - 1, 2)
    centre = (g.n * g.mean_x - g.x) / (g.n - 1)
    rest = g.sxx - (g.x - g.mean_x) ** 2 - (g.n - 1) * (centre - g.mean_x) ** 2
    design = sm.add_constant(np.append(centre + np.sqrt(rest) * spread, g.x))
    alone = np.eye(int(g.n))[-1]
    y = np.append(g.ser * np.sqrt(g.n - 3) * noise, g.residual / sm.OLS(alone, design).fit().resid[-1])
    # The studentised residual is the t statistic of a dummy for that one observation.
    return {
        "leverage": sm.OLS(y, design).fit().get_influence().hat_matrix_diag[-1],
        "studentised": sm.OLS(y, np.column_stack([design, alone])).fit().tvalues[-1],
    }


@oracle("specification.data-mining")
def _(g):
    reject, adjusted, *_ = multipletests([g.smallest] + [0.9] * (int(g.count) - 1), g.level, "bonferroni")
    return {
        "chance": stats.binom.sf(0, g.count, g.level),
        "adjusted": adjusted[0],
        "verdict": "significant" if reject[0] else "insignificant",
    }


@oracle("specification.missing-data")
def _(g):
    n, first, second, both = map(int, (g.n, g.first, g.second, g.both))
    data = np.random.default_rng(0).normal(size=(n, 3))
    data[:first, 1] = data[first - both : first - both + second, 2] = np.nan
    fit = sm.OLS(data[:, 0], sm.add_constant(data[:, 1:]), missing="drop").fit()
    return {"df": fit.df_resid, "factor": fit.nobs**-0.5 / n**-0.5}
