from scipy import optimize, stats

from tests.oracles import oracle


@oracle("inference.power")
def _(g):
    c, z = (round(stats.norm.ppf(p), 3) for p in (0.95, g.target / 100))

    def power(factor):
        se = g.se / factor**0.5
        return stats.norm(g.effect, se).sf(c * se)

    return {
        "alternative": "0 < b1",
        "power": power(1),
        "needed": optimize.brentq(lambda factor: power(factor) - stats.norm.cdf(z), 0.1, 100),
    }


@oracle("inference.economic-significance")
def _(g):
    def differs_from(value):
        return 2 * stats.norm.sf(abs(g.estimate - value) / g.se) < 0.05

    if not differs_from(g.threshold):
        reading = "open" if differs_from(0) else "imprecise"
    elif g.estimate > g.threshold:
        reading = "large"
    else:
        reading = "small" if differs_from(0) else "negligible"
    z = round(stats.norm.ppf(0.975 if g.end == "upper" else 0.025), 3)
    return {"null": f"b1 = {g.threshold}", "limit": g.estimate + z * g.se, "reading": reading}
