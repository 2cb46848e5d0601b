import numpy as np
import sympy

from tests.oracles import oracle


@oracle("interactions.dummy-dummy-saturated")
def _(g):
    b = np.linalg.solve([[1, 0, 0], [1, 1, 0], [1, 0, 1]], [g.neither, g.only_a, g.only_b])
    return {"implied": b.sum()}


@oracle("interactions.dummy-continuous-sketch")
def _(g):
    b0, b1, b2, b3, x, d = sympy.symbols("b0 b1 b2 b3 x d")
    mean = b0 + b1 * x + b2 * d + b3 * d * x
    gap = mean.subs(d, 1) - mean.subs(d, 0)
    zeros = {
        "intercepts": [gap.subs(x, 0)],
        "parallel": [gap.diff(x)],
        "flat": [mean.subs(d, 1).diff(x)],
        "same": [gap.subs(x, 0), gap.subs(x, 1)],
    }[g.claim]
    return {"null": ", ".join(f"{each} = 0" for each in zeros)}
