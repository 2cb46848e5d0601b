from tests.oracles import oracle


@oracle("timeseries.distributed-lag-orders")
def _(g):
    terms = ["x"] if g.current else []
    for name, order in [("x", g.lags), ("y", g.p)]:
        terms += [f"{name}_lag{lag if lag > 1 else ''}" for lag in range(int(order), 0, -1)]
    slopes = " + ".join(f"b{j}*{term}" for j, term in enumerate(terms, 1))
    return {"specification": f"y = b0 + {slopes} + u"}
