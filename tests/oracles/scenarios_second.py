"""The scenarios of a second course: instruments, panels, binary outcomes, interactions and time series."""

import numpy as np
from scipy import stats
from statsmodels.tsa.adfvalues import mackinnoncrit
from statsmodels.tsa.arima.model import ARIMA

from tests.oracles import oracle
from tests.oracles.scenarios import df, joint_f, limit, two_sided, verdict


def predict(model, **values):
    return model.b.const + sum(vars(model.b)[name] * value for name, value in values.items())


@oracle("scenarios.college-nearby")
def _(g):
    # The slope between the fitted (schooling, log wage) of those far from a college and those near one.
    school, wage = ([predict(m, near=near) for near in (0, 1)] for m in (g.first, g.reduced))
    iv, f = stats.linregress(school, wage).slope, g.first.b.near**2 / g.first.se.near**2
    assert abs(iv - g.tsls.b.school) < 0.003, "the ratio disagrees with the hidden 2SLS estimate"
    return {
        "iv": iv,
        "f": f,
        "strength": "strong" if f > 10 else "weak",
        "limit": limit(iv, g.tsls.se.school, df(g.tsls), g.end),
        "null": "b1 = 0",
    }


@oracle("scenarios.smoking-ban")
def _(g):
    m = g.m2
    control, treated = [predict(m), predict(m, after=1)], [predict(m, ban=1), g.later]
    effect = np.diff(treated)[0] - np.diff(control)[0]
    assert abs(effect - m.b.both) < 1e-9, "the means disagree with the hidden coefficient"
    meanings = {"gap-before": treated[0] - control[0], "control-change": control[1] - control[0]}
    return {
        "reading": min(meanings, key=lambda name: abs(meanings[name] - vars(m.b)[g.asked])),
        "without": g.later - effect,
        "effect": effect,
        "t": effect / m.se.both,
        "verdict": verdict(stats.t.cdf(effect / m.se.both, g.regions - 1), g.level),
        "null": "b3 = 0",
        "alternative": "b3 < 0",
    }


@oracle("scenarios.loan-default")
def _(g):
    m = g.m2
    p, t = predict(m, burden=g.burden, tenure=g.tenure, arrears=1), (m.b.arrears - g.null) / m.se.arrears
    assert m.errors == "robust"
    return {
        "points": 100 * (predict(m, burden=20 + g.rise) - predict(m, burden=20)),
        "chance": p,
        "variance": stats.bernoulli.var(p),
        "lm": m.n * g.auxiliary,
        "spread": verdict(stats.chi2.sf(m.n * g.auxiliary, 3), g.level),
        "t": t,
        "verdict": verdict(stats.t.cdf(t, df(m))),
        "alternative": f"b3 < {g.null}",
    }


@oracle("scenarios.prewar-houses")
def _(g):
    def price(size, old):
        return predict(g.m3, size=size, old=old, both=size * old)

    t, f = g.m3.b.both / g.m3.se.both, joint_f(g.m1, g.m3)
    meanings = {"gap-at-zero": price(0, 1) - price(0, 0), "newer-slope": price(101, 0) - price(100, 0)}
    return {
        "reading": min(meanings, key=lambda name: abs(meanings[name] - vars(g.m3.b)[g.asked])),
        "extra": price(100 + g.more, 1) - price(100, 1),
        "gap": price(g.area, 1) - price(g.area, 0),
        "t": t,
        "slopes": two_sided(t, df(g.m3), g.level),
        "f": f,
        "lines": verdict(stats.f.sf(f, 2, df(g.m3))),
        "parallel": "b1 + b3 = b1",
        "null": "b0 + b2 = b0, b1 + b3 = b1",
    }


@oracle("scenarios.inflation-forecast")
def _(g):
    m = g.m
    mean = g.last
    for _ in range(3000):
        mean = predict(m, lag=mean)
    one, two = ARIMA(np.full(5, g.last), order=(1, 0, 0)).filter([mean, m.b.lag, 1]).forecast(2)
    tau = (m.b.lag - 1) / m.se.lag
    return {
        "one": one,
        "two": two,
        "mean": mean,
        "tau": tau,
        "root": "reject" if tau < mackinnoncrit(regression="c", nobs=m.n)[1] else "fail-to-reject",
        "serial": verdict(stats.chi2.sf(g.lm, g.lags)),
        "null": "b1 - 1 = 0",
        "alternative": "b1 - 1 < 0",
    }


@oracle("scenarios.police-panel")
def _(g):
    m = g.changes
    change, t = predict(m, d_police=g.hired, d_jobless=g.finish - g.start), m.b.d_police / m.se.d_police
    return {
        "change": change,
        "percent": 100 * np.expm1(change),
        "t": t,
        "verdict": verdict(stats.t.cdf(t, df(m)), g.level),
        "sorting": "more" if g.pooled.b.police > m.b.d_police else "fewer",
        "null": "b1 = 0",
        "alternative": "b1 < 0",
    }
