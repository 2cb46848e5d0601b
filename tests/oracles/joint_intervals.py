import numpy as np
from scipy import stats

from tests.oracles import oracle


@oracle("joint.combination-interval")
def _(g):
    weights = np.array([1, 1 if r"\beta_1 + \beta_2" in g.stem else -1])
    se = np.sqrt(weights @ [[g.v1, g.cov], [g.cov, g.v2]] @ weights)
    c = round(stats.t.isf((1 - g.confidence / 100) / 2, g.n - 5), 3)
    centre = weights @ [g.b1, g.b2]
    return {"se": se, "lower": centre - c * se, "upper": centre + c * se}
