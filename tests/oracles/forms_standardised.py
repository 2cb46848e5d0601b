import numpy as np
import statsmodels.api as sm
from scipy import stats

from tests.oracles import oracle
from tests.oracles.specification_forms import orthonormal


@oracle("forms.standardised")
def _(g):
    first, second, noise = orthonormal(10, 3) * np.sqrt(10)
    xs = np.column_stack([g.sd1 * first, g.sd2 * second])
    fitted = xs @ [g.b1, g.b2]
    y = fitted + np.sqrt(g.sd_y**2 - fitted.var()) * noise
    betas = sm.OLS(stats.zscore(y), stats.zscore(xs)).fit().params
    return {"beta": betas[0], "larger": ["first", "second"][np.argmax(abs(betas))]}
