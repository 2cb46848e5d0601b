import numpy as np
import sympy

from tests.oracles import oracle
from tests.oracles.joint_restrictions import f_test

NAMES = {
    "sectors": "wage educ retail industry finance",
    "flats": "rent area outer inner centre",
    "soils": "harvest fert sand clay loam",
    "cafes": "sales seats street mall station",
}
CHOW_NAMES = {
    "wages": "wage public educ exper tenure",
    "houses": "price coast area age plot",
    "marks": "mark online hours entry missed",
    "food": "food rural income size age",
}


@oracle("interactions.categories")
def _(g):
    y, x, _, second, third = map(sympy.Symbol, NAMES[g.story].split())
    b = sympy.symbols("b0:6")
    mean = np.dot(b, [1, x, second, third, second * x, third * x])
    lines = [mean.subs({second: d2, third: d3}) for d2, d3 in [(0, 0), (1, 0), (0, 1)]]
    (a1, a2, a3), (s1, s2, s3) = [line.subs(x, 0) for line in lines], [line.diff(x) for line in lines]
    zero = {
        "parallel": [s1 - s2, s1 - s3],
        "slopes": [s2 - s3],
        "lines": [a2 - a3, s2 - s3],
        "base": [a1 - a3, s1 - s3],
        "single": [a1 - a2, a1 - a3, s1 - s2, s1 - s3],
        "flat": [s3],
        "intercepts": [a1 - a2, a1 - a3],
    }
    estimates = dict(zip(b, [g.b0, g.b1, g.b2, g.b3, g.b4, g.b5], strict=True)) | {x: g.x}
    return {
        "slope": s3.subs(estimates),
        "gap": (lines[2] - lines[1]).subs(estimates),
        "null": ", ".join(f"{each} = 0" for each in zero[g.claim]),
        "restricted": f"{y} = {mean.subs(sympy.solve(zero[g.imposed], b, dict=True)[0])} + u",
    }


@oracle("interactions.chow")
def _(g):
    k = int(g.k)
    y, dummy, *xs = CHOW_NAMES[g.story].split()[: k + 2]
    equal = range(g.tested == "slopes", k + 1)
    first, second = (" + ".join(f"{b}{j}*{x}" for j, x in enumerate([1, *xs])) for b in "gd")
    return {
        "null": ", ".join(f"g{j} - d{j} = 0" for j in equal),
        "unrestricted": f"{y} = (1 - {dummy})*({first}) + {dummy}*({second}) + u",
        **f_test(g.n1 + g.n2, 2 * k + 1, len(equal), g.pooled, g.ssr1 + g.ssr2),
    }
