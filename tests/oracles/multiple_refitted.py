"""Keys found by building data that give the printed results, and running the other regression on them."""

import numpy as np
import statsmodels.api as sm

from tests.oracles import oracle


@oracle("multiple.change-base")
def _(g):
    x, dummies = np.arange(9.0), np.tile(np.eye(3), (3, 1))
    y = g.b0 + g.b1 * x + dummies @ [0, g.b2, g.b3]
    refit = sm.OLS(y, np.column_stack([dummies[:, :2], x, np.ones(9)])).fit().params
    return {"intercept": refit[3], "coefficient": refit[int(g.asked)], "null": "b0 + b2 = b0 + b3"}
