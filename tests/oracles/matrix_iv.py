import numpy as np

from tests.oracles import oracle


@oracle("matrix.iv")
def _(g):
    return {"slope": np.linalg.solve([[g.n, g.sum_x], [g.sum_z, g.sum_zx]], [g.sum_y, g.sum_zy])[1]}
