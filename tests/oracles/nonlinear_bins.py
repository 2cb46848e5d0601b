import numpy as np
from scipy import stats

from tests.oracles import oracle


@oracle("nonlinear.bins")
def _(g):
    df = g.n - 4
    f = (g.ssr_line / g.ssr_dummies - 1) * df / 2
    return {
        "step": np.diff([0, *g.gaps])[int(g.start)],
        "null": "b2 - b1 = b1, b3 - b2 = b2 - b1",
        "f": f,
        "decision": "reject" if stats.f.sf(f, 2, df) < 0.05 else "fail-to-reject",
    }
