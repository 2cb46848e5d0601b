"""The scenarios on education and health."""

import numpy as np
from numpy.polynomial import Polynomial
from scipy import optimize, stats

from tests.oracles import oracle
from tests.oracles.printed import outputs
from tests.oracles.scenarios import df, limit, two_sided, verdict


def group(size, ones):
    return np.arange(size) < ones


@oracle("scenarios.class-size")
def _(g):
    m = g.m3
    change, se = m.b.size * g.after - m.b.size * g.before, m.se.size * abs(g.after - g.before)
    link = optimize.brentq(lambda d: g.m2.b.size + g.m2.b.share * d - g.m1.b.size, -100, 100)
    return {
        "change": change,
        "limit": limit(change, se, df(m), "upper" if g.believed * (g.after - g.before) > change else "lower"),
        "claim": two_sided((m.b.size - g.believed) / m.se.size, df(m)),
        "movement": ("positive" if link > 0 else "negative")
        + ("-up" if g.m1.b.size > g.m2.b.size else "-down"),
        "income": m.b.income * 0.01 * g.richer,
        "teachers": verdict(stats.f.sf(m.tests.teachers, 2, df(m)), g.level),
        "null": "b4 = b5 = 0",
    }


@oracle("scenarios.lecture-attendance")
def _(g):
    (m,) = outputs(g.stem)
    b, se, shown = m.b.attend, m.se.attend, m.t.attend
    b, se = (b, b / shown) if g.hidden == "se" else (shown * se, se)
    t, p = (b - g.null) / se, 2 * stats.t.sf(abs(g.full.b.job / g.full.se.job), df(m))
    predicted = np.dot([m.b.const, b, m.b.entry, m.b.job], [1, g.lectures, g.grade, g.works == "yes"])
    return {
        "cell": se if g.hidden == "se" else b,
        "t": t,
        "verdict": verdict((stats.t.sf if g.side == "above" else stats.t.cdf)(t, df(m)), g.level),
        "job": ["one", "five", "neither"][np.searchsorted([0.01, 0.05], p)],
        "predicted": predicted,
        "residual": g.mark - predicted,
        "alternative": f"b1 {'>' if g.side == 'above' else '<'} {g.null}",
    }


@oracle("scenarios.tutoring-trial")
def _(g):
    trait, size = vars(g.before)[g.trait], g.counts.group
    t, mean = trait.b.tutored / trait.se.tutored, g.m1.b.const + g.m1.b.tutored
    assert g.counts.tutored + g.counts.control == g.m1.n
    tutored = np.where(group(size, g.counts.tutored), mean, mean - g.shortfall)
    control = np.where(group(size, g.counts.control), g.m1.b.const, g.m1.b.const - g.shortfall)
    best = min(g.m1, g.m2, key=lambda m: m.se.tutored)
    return {
        "t": t,
        "balanced": verdict(2 * stats.norm.sf(abs(t)), g.level),
        "mean": mean,
        "limit": limit(best.b.tutored, best.se.tutored, df(best), g.end, g.risk),
        "everyone": tutored.mean() - control.mean(),
        "null": "mu1 - mu0 = 0",
    }


@oracle("scenarios.birth-weight")
def _(g):
    small, large = g.m2, g.m3
    adjusted = large.r2 - large.k * (1 - large.r2) / df(large)
    f = ((1 - small.r2) / (1 - large.r2) - 1) * df(large) / 3
    return {
        "reading": "raw" if g.column == 1 else "adjusted",
        "schooling": optimize.brentq(lambda d: small.b.smoker + small.b.school * d - g.m1.b.smoker, -20, 20),
        "adjusted": adjusted,
        "compare": "third" if f > 1 else "second",  # adjusted R² rises just when F exceeds 1
        "f": f,
        "order": verdict(stats.f.sf(f, 3, df(large))),
        "null": "b3 = 0, b4 = b3, b5 = b4",
    }


@oracle("scenarios.insurance-lottery")
def _(g):
    c, rises = g.counts, g.story == "visits"
    insured = np.r_[group(c.winners, c.insured_winners), group(c.losers, c.insured_losers)]
    coverage = stats.linregress(1.0 * group(g.first.n, c.winners), 1.0 * insured).slope
    assert abs(coverage - g.first.b.won) < 0.00051
    t = g.offer.b.won / g.offer.se.won
    return {
        "coverage": coverage,
        "null": "b1 = 0",
        "hypotheses": "b1 > 0" if rises else "b1 < 0",
        "t": t,
        "verdict": verdict((stats.t.sf if rises else stats.t.cdf)(t, df(g.offer)), g.level),
        "effect": g.offer.b.won / coverage,
    }


@oracle("scenarios.air-pollution")
def _(g):
    m = g.m
    curve = Polynomial([0, m.b.temp, m.b.temp2])
    change = curve(g.span.stop) - curve(g.span.start)
    error = optimize.brentq(lambda se: (change / se) ** 2 - m.tests.change, 1e-6, 1)
    return {
        "percent": 100 * (g.new**m.b.poll / g.old**m.b.poll - 1),
        "turning": curve.deriv().roots()[0],
        "change": change,
        "error": error,
        "limit": limit(change, error, df(m), g.end),
        "null": f"b2*{g.span.stop} + b3*{g.span.stop**2} = b2*{g.span.start} + b3*{g.span.start**2}",
        "extended": "log(adm) = b0 + b1*weekend + (b2*weekend + b3*(1 - weekend))*log(poll) + b4*temp + b5*temp**2 + u",
    }
