"""The scenarios on development, finance, marketing and macroeconomics."""

import numpy as np
from numpy.polynomial import Polynomial
from scipy import optimize, stats

from tests.oracles import oracle
from tests.oracles.printed import outputs
from tests.oracles.scenarios import df, limit, two_sided, verdict


def root(function):
    return optimize.brentq(function, -100, 100)


@oracle("scenarios.institutions-growth")
def _(g):
    short, long = g.m1.b, g.m2.b
    # Noise leaves the covariance with growth as it is.
    corrected = short.index * g.variance / (g.variance - g.noise)
    return {
        "richer": g.m3.b.income * (np.log(g.times * 3000) - np.log(3000)),
        "inputs": verdict(stats.f.sf(g.m3.tests.inputs, 2, df(g.m3)), g.level),
        "link": root(lambda d: long.index + long.income * d - short.index),
        "corrected": corrected,
        "gap": g.apart * corrected,
        "null": "b3 = b4 = 0",
        "extended": "growth = b0 + b1*index + (b2 + b3*index)*log(income) + u",
    }


@oracle("scenarios.farm-microcredit")
def _(g):
    raw, m = g.m1.b.loan, g.m3
    # The printed t rounds a half up, and the nudge keeps a float from rounding it down.
    se = raw / round(raw / g.m1.se.loan + 1e-9, 2)
    more_land = root(lambda d: g.m2.b.loan + g.m2.b.land * d - raw) > 0
    borrower, other = np.exp(m.b.const + m.b.loan), np.exp(m.b.const)
    f = ((1 - g.m2.r2) / (1 - m.r2) - 1) * df(m) / 3
    return {
        "se": se,
        "limit": limit(raw, se, df(g.m1), g.end, 1 - g.confidence / 100),
        "land": f"{'more' if more_land else 'less'}-{'up' if raw > g.m2.b.loan else 'down'}",
        "percent": 100 * (borrower / other if g.switch == "borrower" else other / borrower) - 100,
        "f": f,
        "others": verdict(stats.f.sf(f, 3, df(m)), g.level),
        "null": "b3 = b4 = b5 = 0",
        "extended": "log(harvest) = b0 + b1*loan + (b2*loan + b3*(1 - loan))*log(land) + u",
    }


@oracle("scenarios.market-beta")
def _(g):
    (m,) = outputs(g.stem)
    t, expected = (m.b.market - 1) / m.se.market, Polynomial([m.b.const, m.b.market])(g.month)
    above, below = stats.t.sf(t, df(m)), stats.t.cdf(t, df(m))
    ser = np.sqrt(m.ssr / df(m))
    return {
        "t": t,
        "verdict": verdict({"two": 2 * min(above, below), "above": above, "below": below}[g.side]),
        "alpha": two_sided(m.b.const / m.se.const, df(m), g.level),
        "expected": expected,
        "abnormal": g.actual - expected,
        "ser": ser,
        "null": "b1 - 1 = 0",
        "pricing": "b0 = 0",
    }


@oracle("scenarios.brand-demand")
def _(g):
    m, old, new = g.m2, 2, 2 * (1 + g.move / 100)
    before, after = (np.exp(m.b.const + m.b.own * np.log(price)) for price in (old, new))
    t = (m.b.own + 1) / m.se.own
    return {
        "related": "substitute" if m.b.other > 0 else "complement",
        "match": root(lambda cut: -cut * m.b.own - g.cut * m.b.first),
        "packs": 100 * (after - before) / before,
        "revenue": 100 * (new * after - old * before) / (old * before),
        "t": t,
        "elastic": verdict(stats.t.cdf(t, df(m))),
        "equal": two_sided(np.sqrt(m.tests.equal), df(m)),
        "alternative": "b1 + 1 < 0",
        "null": "b2 - b3 = 0",
    }


@oracle("scenarios.advertising-returns")
def _(g):
    m = g.m
    curve = Polynomial([m.b.const, m.b.ads, m.b.ads2])
    change, t = curve(g.design.end) - curve(g.design.start), m.b.ads2 / m.se.ads2
    return {
        "change": change,
        "se": np.sqrt(change**2 / m.tests.change),
        "t": t,
        "returns": verdict(stats.t.cdf(t, df(m)), g.level),
        "peak": curve.deriv().roots()[0],
        "range": "beyond" if curve.deriv()(g.design.most) > 0 else "inside",
        "null": "b2 = 0",
        "alternative": "b2 < 0",
    }


@oracle("scenarios.okun-regions")
def _(g):
    line, m = Polynomial([g.m1.b.const, g.m1.b.growth]), g.m2
    adjusted = m.r2 - m.k * (1 - m.r2) / df(m)
    assert abs(adjusted - m.adjusted) < 0.0011  # the hidden cell
    x, scale = np.arange(5.0), 0.01 if g.rescaled == "proportion" else 100
    return {
        "needed": (line + g.fall).roots()[0],
        "limit": limit(line(g.shift) - line(0), abs(g.shift) * g.m1.se.growth, df(g.m1), g.end),
        "units": "larger" if stats.linregress(scale * x, line(x)).slope / g.m1.b.growth > 1 else "smaller",
        "adjusted": adjusted,
        "compare": "second" if adjusted > g.m1.adjusted else "first",
        "extended": "change = b0 + b1*coast + (b2*coast + b3*(1 - coast))*growth + u",
    }
