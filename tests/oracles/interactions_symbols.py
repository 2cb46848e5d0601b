import sympy

from tests.oracles import oracle


@oracle("interactions.in-symbols")
def _(g):
    x, z = sympy.symbols("x z")
    columns = [1, *({"x": x, "z": z, "xz": x * z}[name] for name in g.order.split())]
    mean = sum(b * column for b, column in zip(sympy.symbols("b0:4"), columns, strict=True))
    line, below = mean.subs(z, int(g.level)), mean.subs(z, int(g.level) - 1)
    return {
        "intercept": line.subs(x, 0),
        "slope": line.diff(x),
        "effect": mean.diff(x),
        "gap": (line - below).subs(x, int(g.at)),
        "null": f"{mean.subs(x, 0).diff(z)} = 0",
    }
