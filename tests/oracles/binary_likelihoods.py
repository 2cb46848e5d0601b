import numpy as np
import statsmodels.api as sm
from scipy import stats

from tests.oracles import oracle

MODELS = {"logit": sm.Logit, "probit": sm.Probit}


def model_of(link, y, x):
    return MODELS[link](y, np.column_stack([np.ones(len(x)), x]), check_rank=False)


@oracle("binary.latent-variable")
def _(g):
    def chance(x):
        return stats.norm(g.b0 + g.b1 * x, g.sigma).sf(0)

    # A probit's index is the normal quantile of its probability.
    return {"p": chance(g.x), "slope": stats.norm.ppf(chance(g.x + 1)) - stats.norm.ppf(chance(g.x))}


@oracle("binary.log-likelihood")
def _(g):
    model, b = model_of(g.link, g.y, g.x), np.array([g.b0, g.b1])
    return {"contribution": np.exp(model.loglikeobs(b)["ABC".index(g.label)]), "total": model.loglike(b)}


@oracle("binary.average-marginal-effect")
def _(g):
    def effects(x):
        up, down = (model_of(g.link, np.ones(len(x)), x + h).predict([g.b0, g.b1]) for h in (1e-5, -1e-5))
        return 100 * (up - down) / 2e-5

    sample = np.repeat(g.x, np.rint(10 * g.weights).astype(int))
    return {"average": effects(sample).mean(), "typical": effects(sample.mean(keepdims=True)).item()}


@oracle("binary.correctly-predicted")
def _(g):
    counts = np.array([g.right0, g.wrong0, g.wrong1, g.right1], dtype=int)
    actual, predicted = np.repeat([0, 0, 1, 1], counts), np.repeat([0, 1, 0, 1], counts)
    alone = sm.Logit(actual, np.ones(len(actual))).fit(disp=False)
    return {
        "overall": 100 * np.mean(actual == predicted),
        "group": 100 * np.mean(predicted[actual == g.outcome] == g.outcome),
        "benchmark": 100 * np.trace(alone.pred_table()) / len(actual),
    }
