from quizgen.engine import Count, Draft, Givens, Number, Random


def draw(r: Random) -> Givens:
    y, x = r.shuffled([r.decimal(0.5, 2.0, places=1), r.decimal(3.5, 6.0, places=1)])
    return {
        "a": r.decimal(0.4, 0.9, places=1),
        "yy": r.decimal(0.3, 0.6, places=1),
        "yx": r.decimal(0.21, 0.39),
        "c": r.decimal(0.5, 1.2, places=1),
        "xy": r.decimal(0.1, 0.2, places=1),
        "xx": r.decimal(0.3, 0.6, places=1),
        "y": y,
        "x": x,
        "variables": r.integer(3, 6),
        "lags": r.integer(2, 6),
    }


def solve(
    q: Draft,
    a: Number,
    yy: Number,
    yx: Number,
    c: Number,
    xy: Number,
    xx: Number,
    y: Number,
    x: Number,
    variables: Count,
    lags: Count,
) -> None:
    y_next, x_next = q.step("y-next", a + yy * y + yx * x), q.step("x-next", c + xy * y + xx * x)
    forecast = a + yy * y_next + yx * x_next
    q.ask(
        "forecast",
        forecast,
        one_step=y_next,
        x_not_forecast=a + yy * y_next + yx * x,
        y_not_forecast=a + yy * y + yx * x_next,
        other_equation=c + xy * y_next + xx * x_next,
        intercept_once=forecast - a,
        steps_added=forecast + y_next,
    )
    response = yy * yx + yx * xx
    q.ask(
        "response",
        response,
        places=3,
        one_quarter=yx,
        through_y=yy * yx,
        through_x=yx * xx if xx != yy else None,
        cumulative=yx + response,
        permanent=yy * yx + yx,
    )
    each = 1 + variables * lags
    q.ask(
        "size",
        variables * each,
        places=0,
        one_equation=each,
        no_intercepts=variables * (each - 1),
        own_lags=variables * (1 + lags),
        lag_zero=variables * (each + variables),
        current_values=variables * (each + variables - 1),
    )
