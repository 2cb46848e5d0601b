import numpy as np
from scipy.optimize import brentq

from tests.oracles import oracle


@oracle("data.ceteris-paribus")
def _(g):
    def outcome(x, error):
        return 12 + g.slope * x + error

    # Give Q any values, and find the error that puts P at the stated distance from it.
    error_of_p = brentq(lambda error: outcome(3 + g.dx, error) - outcome(3, 0.7) - g.dy, -1e4, 1e4)
    return {"others": error_of_p - 0.7}


@oracle("data.unit-of-observation")
def _(g):
    # One entry for each record, which names its group.
    first = np.arange(g.members) % g.groups
    later = g.groups + np.arange(g.new_members) % g.new_groups
    records = np.concatenate([first, later])
    return {"size": len(np.unique(records) if g.averaged == "yes" else records)}


@oracle("data.empirical-steps")
def _(g):
    y, x, control = {
        "training": ("wage", "training", "exper"),
        "advertising": ("sales", "adverts", "area"),
        "credit": ("harvest", "credit", "land"),
        "research": ("exports", "research", "staff"),
    }[g.story]
    left = {"level": y, "log": f"log({y})"}[g.y_form]
    right = {"level": f"b1*{control} + b2*{x}", "log": f"b1*log({control}) + b2*log({x})"}[g.x_form]
    return {"specification": f"{left} = b0 + {right} + u"}
