import numpy as np
import sympy
from scipy import stats

from tests.oracles import oracle
from tests.oracles.joint import verdict, wald_test

# Each story's claim, read from its words: the weights on b1 and b2, and the constant. Then its model's terms.
CLAIMS = {
    "production": ([1, 1], 1, "log(output) log(capital) log(labour) age"),
    "colleges": ([1, -1], 0, "wage college uni exper"),
    "demand": ([1, 1], 0, "log(sales) log(price) log(rival) log(income)"),
    "adverts": ([1, -2], 0, "sales tv radio shops"),
    "pass-through": ([1, 1], 1, "price costnow costlast rivals"),
}


def t_test(t, df):
    return {
        "t": t,
        "critical": round(stats.t.isf(0.025, df), 3),
        "decision": verdict(2 * stats.t.sf(abs(t), df), 0.05),
    }


def f_test(n, k, count, restricted_ssr, ssr):
    test = wald_test(n, k, count, 0, restricted_ssr - ssr, ssr)
    critical = round(stats.f.isf(0.05, test.df_num, test.df_denom), 2)
    return {"f": test.fvalue, "critical": critical, "decision": verdict(test.pvalue, 0.05)}


@oracle("joint.linear-combination")
def _(g):
    weights, value, _ = CLAIMS[g.story]
    se = np.linalg.norm(weights @ np.linalg.cholesky([[g.v1, g.cov], [g.cov, g.v2]]))
    t = (np.dot(weights, [g.b1, g.b2]) - value) / se
    return {
        "null": f"b1 + {weights[1]}*b2 = {value}",
        "alternative": f"b1 + {weights[1]}*b2 != {value}",
        "se": se,
        **t_test(t, g.n - 4),
    }


@oracle("joint.reparameterise")
def _(g):
    weights, value, _ = CLAIMS[g.story]
    b1, b2, x1, x2, z = sympy.symbols("b1 b2 x1 x2 z")
    theta = b1 + weights[1] * b2
    return {
        "regressor": sympy.solve(theta * x1 + b2 * z - (b1 * x1 + b2 * x2), z)[0],
        "original": np.linalg.solve([weights, [0, 1]], [g.theta, g.b2])[0],
        "null": f"theta = {value}",
        **t_test((g.theta - value) / g.se, g.n - 4),
    }


@oracle("joint.restricted-model")
def _(g):
    (_, weight), value, terms = CLAIMS[g.story]
    y, x1, x2, x3 = terms.split()
    both = g.count == 2
    return {
        "null": f"b1 + {weight}*b2 = {value}" + ", b3 = 0" * both,
        "restricted": f"{y} = b0 + ({value} - {weight}*b2)*{x1} + b2*{x2} + u" + f" + b3*{x3}" * (not both),
        **f_test(g.n, 3, g.count, g.ssr_r, g.ssr_u),
    }
