import numpy as np

from tests.oracles import oracle


@oracle("panel.did-means-sketch")
def _(g):
    treated, after = np.array([1, 1, 0, 0]), np.array([0, 1, 0, 1])
    means = [g.treated_before, g.treated_after, g.control_before, g.control_after]
    b = np.linalg.solve(np.c_[np.ones(4), treated, after, treated * after], means)
    return {"treated": b[2] + b[3], "control": b[2]}
