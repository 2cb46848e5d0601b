from quizgen.engine import Draft, Givens, Number, Positive, Random, Whole, printed, sqrt


def draw(r: Random) -> Givens:
    n, ser = r.integer(40, 160, step=5), r.decimal(*r.story.ser, places=1)
    return {
        "estimate": (r.decimal(*r.story.size) * r.story.sign).round(2),
        "se": printed(ser / (r.story.sd_x * sqrt(n - 1)), 2),
        "ser": ser,
        "n": n,
        "form": r.choice(["statement", "which"]),
    }


def solve(q: Draft, estimate: Number, se: Positive, ser: Positive, n: Whole, form: str) -> None:
    q.require(n >= 30, "n must be at least 30, for the estimate to be about normal")
    # The printed numbers must fit one regression. Its explained sum of squares is t² s² and its SSR is (n −
    # 2) s², so the variance of y is s² (t² + n − 2)/(n − 1).
    sd_y = (ser * sqrt(((estimate / se) ** 2 + n - 2) / (n - 1))).round(1)
    q.prefer(len({se, ser, sd_y}) == 3, "two of the spreads look alike")
    q.skip("which" if form == "statement" else "statement")
    q.show(sd_y=sd_y)
