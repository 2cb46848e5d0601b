import numpy as np
import statsmodels.api as sm
from statsmodels.stats.outliers_influence import variance_inflation_factor

from tests.oracles import oracle


@oracle("multiple.predict")
def _(g):
    rows = np.array([[1, g.x1, g.x2], [1, g.x1 + g.dx1, g.x2 + g.dx2]]) / [1, 1, g.scale]
    a, b = sm.OLS(np.zeros(2), rows).predict([g.b0, g.b1, g.b2])
    return {"level": a, "change": b - a}


@oracle("multiple.variance-inflation")
def _(g):
    # Regressors with exactly these moments, dividing by n as a population does.
    n = int(g.n)
    basis = np.linalg.qr(sm.add_constant(np.random.default_rng(0).normal(size=(n, 2))))[0][:, 1:]
    mixed = basis @ np.linalg.cholesky([[1, g.rho], [g.rho, 1]]).T
    x = sm.add_constant(mixed * np.sqrt(n) * [g.spread, 1])
    return {
        "factor": variance_inflation_factor(x, 1),
        "se": g.sigma * np.sqrt(np.linalg.inv(x.T @ x)[1, 1]),
    }


# The outcome, the regressor and the three dummies.
SECOND_STUDY = {
    "regions": "wage age permanent temporary agency",
    "seasons": "rate nights online phone agent",
    "sectors": "hours age private public charity",
    "districts": "rent area gas oil electric",
}


@oracle("multiple.dummy-trap")
def _(g):
    own, base = map(int, g.pair)
    means = np.repeat(g.intercept + np.array([0, *g.gaps]), 2)
    dummies = np.repeat(np.eye(4), 2, axis=0)
    dummies[:, base] = 1  # the intercept takes the place of the new base group's dummy
    groups = {"all": [0, 1, 2, 3], "pair": [own, base], "pair-and-base": [0, own, base]}[g.compared]
    y, x, *levels = SECOND_STUDY[g.story].split()
    return {
        "rebased": sm.OLS(means, dummies).fit().params[own],
        "null": " = ".join(f"b0 + b{group}" if group else "b0" for group in groups),  # their means
        "specification": f"{y} = c*{x} + u" + "".join(f" + a{j}*{level}" for j, level in enumerate(levels)),
    }


# Each theory, written out from its words in another parameterisation than the template's where there is one.
THEORIES = {
    "beef": "quantity = a + b*income + c*price",
    "elasticities": "log(quantity/income) = a + b*log(price) + c*log(income)",
    "disposable": "spending = a + b*income - b*tax",
    "graduates": "log(wage) = a*graduate + b*(1 - graduate) + c*age",
    "peak": "harvest = a + b*(fertiliser - 1) + c*(fertiliser - 1)^2 + d*rain",
    "adverts": "sales = a + b*log(advertising)/100 - c*price",
    "production": "log(output/labour) = a + b*log(capital/labour) + c*log(labour)",
    "relative": "log(quantity) = a + b*log(price) - b*log(rival)",
    "real-rate": "investment = a + b*rate - b*inflation + c*sales",
    "garden": "price = garden*(a + b*area) + (1 - garden)*(c + d*area)",
    "depreciation": "log(price) = a - b*age + c*log(mileage)",
    "total-effect": "earnings = a*training + b*(1 - training) + c*age",
    "per-pupil": "score = (a*pupils + b*budget)/pupils",
    "unit-cost": "cost/output = (a + b*output)/output",
}


@oracle("multiple.specify")
def _(g):
    return {"equation": f"{THEORIES[g.story]} + u"}
