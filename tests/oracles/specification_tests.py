import numpy as np
import statsmodels.api as sm
from scipy import stats
from statsmodels.tools import eval_measures

from tests.oracles import oracle
from tests.oracles.joint import verdict
from tests.oracles.joint_restrictions import f_test

NAMES = {
    "houses": "price area plot age rooms distance",
    "wages": "wage educ exper tenure commute staff",
    "shops": "sales space staff adverts hours parking",
    "energy": "bill area income members age windows",
}


def equation(left, terms):
    return f"{left} = u + " + " + ".join(f"c{j}*{term}" for j, term in enumerate([1, *terms]))


def zeros(places):
    return ", ".join(f"b{j} = 0" for j in places)


def chi2_test(statistic, df):
    return {
        "critical": round(stats.chi2.isf(0.05, df), 2),
        "decision": verdict(stats.chi2.sf(statistic, df), 0.05),
    }


@oracle("specification.reset")
def _(g):
    y, *xs = NAMES[g.story].split()[: int(g.k) + 1]
    terms = xs + ["fit**2", "fit**3", "fit**4"][: int(g.top_power) - 1]
    return {
        "expanded": equation(y, terms),
        "null": zeros(j for j, term in enumerate(terms, 1) if term not in xs),
        **f_test(g.n, len(terms), len(terms) - len(xs), 1 - g.r2, 1 - g.expanded_r2),
    }


@oracle("specification.lm-test")
def _(g):
    n, k, count = int(g.n), int(g.k), int(g.count)
    basis = np.linalg.qr(sm.add_constant(np.random.default_rng(0).normal(size=(n, k + 1))))[0]
    y = basis[:, [1, k, k + 1]] @ np.sqrt([1, g.r2, 1 - g.r2])
    restricted, full = (sm.OLS(y, basis[:, : size + 1]).fit() for size in (k - count, k))
    lm, _, df = full.compare_lm_test(restricted)
    return {
        "null": zeros(range(k, k - count, -1)),
        "auxiliary": equation("resid", NAMES[g.story].split()[1 : k + 1]),
        "lm": lm,
        **chi2_test(lm, df),
    }


@oracle("specification.jarque-bera")
def _(g):
    skewness, excess = stats.norm.stats(moments="sk")
    z = [(g.skewness - skewness) / np.sqrt(6 / g.n), (g.kurtosis - 3 - excess) / np.sqrt(24 / g.n)]
    return {
        "null": f"S = {skewness}, K - 3 = {excess}",
        "jb": np.dot(z, z),
        **chi2_test(np.dot(z, z), len(z)),
    }


@oracle("specification.information-criteria")
def _(g):
    criterion = eval_measures.aic_sigma if g.criterion == "AIC" else eval_measures.bic_sigma
    scores = criterion(g.ssrs / g.n, g.n, g.ks + 1)
    return {"value": scores[1], "choice": "model-" + "abc"[np.argmin(scores)]}


@oracle("specification.non-nested")
def _(g):
    y, x, w = NAMES[g.story].split()[:3]
    models = {"A": [x, w], "B": [f"log({x})", f"log({w})" if g.differ == 2 else w]}
    terms = list(dict.fromkeys(models["A"] + models["B"]))
    rejected = "".join(
        name for name, t in [("a", g.t_in_a), ("b", g.t_in_b)] if stats.norm.sf(abs(t)) < 0.025
    )
    return {
        "comprehensive": equation(y, terms),
        "null": zeros(j for j, term in enumerate(terms, 1) if term not in models[g.tested]),
        "verdict": "reject-" + {"": "neither", "ab": "both"}.get(rejected, rejected),
    }


@oracle("specification.box-cox")
def _(g):
    def likelihood(ssr):
        return g.n * stats.norm.logpdf(np.sqrt(ssr / g.n), scale=np.sqrt(ssr / g.n))

    y = np.exp([g.mean_log - 1, g.mean_log + 1])
    residuals = np.sqrt(g.ssr_level / 2) * np.array([1, -1]) / stats.gmean(y)
    # The density of y in the logarithmic model has the Jacobian 1/y.
    linear_wins = likelihood(g.ssr_level) > likelihood(g.ssr_log) - g.n * g.mean_log
    return {
        "geometric": stats.gmean(y),
        "scaled": residuals @ residuals,
        "better": "linear" if linear_wins else "logarithmic",
    }


@oracle("specification.predict-from-log")
def _(g):
    y = stats.lognorm(g.ser, scale=np.exp(g.fitted))
    mean = y.mean() if g.method == "normal" else np.exp(g.fitted + np.log(g.smear))
    return {"prediction": mean, "shortfall": 100 * (mean - y.median()) / mean}
