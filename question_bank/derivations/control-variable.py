from functools import cache

from quizgen.engine import (
    Derived,
    Draft,
    Givens,
    Number,
    Positive,
    Random,
    derive_covariance,
    draw_parameters,
    formula,
    named_moments,
    symbol,
)

B0, B1, B2, DELTA = map(symbol, ["b0", "b1", "b2", "delta"])
x, z, a, e, v, u = *map(symbol, "xzaev"), symbol("u", r"\err")
# Each set-up's regressor, its control, the further term in y, and the pairs that are correlated.
SETUPS = {
    "irrelevant": (x, z, 0, [(x, z)]),
    "relevant": (x, z, B2 * z, [(x, z)]),
    "good-proxy": (x, z, B2 * (DELTA * z + v), [(x, z)]),
    "poor-proxy": (x, z, B2 * (DELTA * z + v), [(x, z), (x, v)]),
    "noisy-control": (x, a + e, B2 * a, [(x, a)]),
    "wrong-control": (x, z, B2 * a, [(x, z), (x, a)]),
    "outcome": (x, B0 + B1 * x + u + e, 0, []),
    "consequence": (x, DELTA * x + v, 0, [(u, v)]),
}


def draw(r: Random) -> Givens:
    variances = draw_parameters(r, **dict.fromkeys(["vx", "vz", "va", "ve", "vv", "vu"], (3, 6)))
    covariances = draw_parameters(r, **dict.fromkeys(["cxz", "cxa", "cxv", "cuv"], (0.8, 1.9)))
    return draw_parameters(r, b1=(1.2, 3), b2=(0.6, 1.8), delta=(0.4, 0.9)) | variances | covariances


@cache
def derive(setup: str) -> tuple[Derived, Derived, dict[str, str]]:
    regressor, control, further, correlated = SETUPS[setup]
    population, y = named_moments(x, z, a, e, v, u, correlated=correlated), B0 + B1 * regressor + further + u
    xx, xz, xy = (derive_covariance(population, regressor, each) for each in (regressor, control, y))
    zz = derive_covariance(population, control, control)
    zy = derive_covariance(
        population, control, y, path_through_x_left_out=population.covariance(control, further + u)
    )
    key = population.plim_slope(y, population.partialled_out(regressor, control))
    determinant = zz.key * xx.key - xz.key**2
    # factor() may turn the determinant round, and a negative denominator would hide the sign of the bias.
    gap = (key - B1).factor()
    if gap.has((-determinant).expand()):
        gap = (gap * determinant).factor() / determinant
    plim = Derived(
        B1 + gap,
        "",
        {name for each in (xx, xz, xy, zz, zy) for name in each.key.free_symbols},
        assumed_consistent=B1,
        control_ignored=xy.key / xx.key,
        inconsistency_subtracted=B1 - gap,
        slope_of_control=(xx.key * zy.key - xz.key * xy.key) / determinant,
        second_product_left_out=zz.key * xy.key / determinant,
        overlap_ignored=(zz.key * xy.key - xz.key * zy.key) / (zz.key * xx.key),
    )
    moments = {"xx": xx, "xz": xz, "xy": xy, "zz": zz}
    shown = {name: formula(each.key) for name, each in moments.items()}
    return zy, plim, shown | {"top": formula((key * determinant).factor()), "bottom": formula(determinant)}


def solve(
    q: Draft,
    b1: Number,
    b2: Number,
    delta: Number,
    vx: Positive,
    vz: Positive,
    va: Positive,
    ve: Positive,
    vv: Positive,
    vu: Positive,
    cxz: Number,
    cxa: Number,
    cxv: Number,
    cuv: Number,
) -> None:
    explained = cxz**2 / vz + max(cxa**2 / va, cxv**2 / vv)
    q.require(explained < vx and cuv**2 < vu * vv, "no variables can have such large covariances")
    covariance, plim, shown = derive(q.story.id)
    covariance.ask(q, "covariance")
    plim.ask(q, "plim")
    numbers = {"b1": b1, "b2": b2, "delta": delta, "cxz": cxz, "cxa": cxa, "cxv": cxv, "cuv": cuv}
    plim.ask_value(q, "value", "plim", numbers | {"vx": vx, "vz": vz, "va": va, "ve": ve, "vv": vv, "vu": vu})
    q.show(**shown)
