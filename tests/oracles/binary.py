import numpy as np
import statsmodels.api as sm
from scipy import optimize, stats

from tests.oracles import oracle


def model_at(g, x, d):
    """A statsmodels model whose only observation is this one, and the printed coefficients."""
    model = {"logit": sm.Logit, "probit": sm.Probit}[g.link]([1], [[1, x, d]], check_rank=False)
    return model, np.array([g.b0, g.b1, g.b2])


def predicted(g, x, d):
    model, b = model_at(g, x, d)
    return model.predict(b).item()


@oracle("binary.probability")
def _(g):
    return {"p": predicted(g, g.x, g.d), "even": optimize.brentq(lambda x: predicted(g, x, 1) - 0.5, -50, 50)}


@oracle("binary.marginal-effect")
def _(g):
    step = 1e-5
    return {
        "slope": 100 * (predicted(g, g.x + step, 0) - predicted(g, g.x - step, 0)) / (2 * step),
        "gap": 100 * (predicted(g, g.x, 1) - predicted(g, g.x, 0)),
    }


@oracle("binary.odds-ratio")
def _(g):
    return {"p": stats.logistic.cdf(stats.logistic.ppf(g.start) + g.b1 * g.gap)}


def logit_with(llf, null):
    """A logit on two weighted groups, built to have these log-likelihoods with and without its dummy."""
    weight = null / np.log(0.5)
    p = optimize.brentq(lambda p: weight * stats.bernoulli.entropy(p) + llf, 1e-9, 0.5)
    counts = weight / 2 * np.array([p, 1 - p, 1 - p, p])
    groups = sm.add_constant([0, 0, 1, 1])
    return sm.GLM([1, 0, 1, 0], groups, sm.families.Binomial(), freq_weights=counts).fit()


@oracle("binary.likelihood")
def _(g):
    small, large = logit_with(g.small, g.null), logit_with(g.large, g.null)
    lr = small.deviance - large.deviance
    added = [f"b{int(g.k) + j + 1}" for j in range(int(g.added))]
    return {
        "restrictions": ", ".join(f"{slope} = 0" for slope in added),
        "alternative": " or ".join(f"{slope} != 0" for slope in added),
        "lr": lr,
        "critical": round(stats.chi2.isf(g.level, g.added), 2),
        "decision": "reject" if stats.chi2.sf(lr, g.added) < g.level else "fail-to-reject",
        "pseudo": large.pseudo_rsquared("mcf"),
    }
