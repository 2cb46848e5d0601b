import numpy as np

from tests.oracles import oracle


@oracle("experiments.potential-outcomes-one-unit")
def _(g):
    unit = ord(g.name) - ord("A")
    return {"effect": np.polyfit([0, 1], [g.y0[unit], g.y1[unit]], 1)[0]}
