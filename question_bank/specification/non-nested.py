from quizgen.engine import Count, Draft, Givens, Number, Random, coefficients, model_text, where


def draw(r: Random) -> Givens:
    t_in_a, t_in_b = (r.decimal(2.2, 3.9) if r.chance() else r.decimal(0.3, 1.7) for _ in range(2))
    return {"differ": r.choice([1, 2]), "tested": r.choice(["A", "B"]), "t_in_a": t_in_a, "t_in_b": t_in_b}


def solve(q: Draft, differ: Count, tested: str, t_in_a: Number, t_in_b: Number) -> None:
    q.require(differ <= 2, "differ is 1 or 2")
    y, (x, w) = q.story.y, q.story.xs[:2]
    logs = [f"log({x})", f"log({w})"][: int(differ)]
    q.model(
        "comprehensive",
        model_text(y, x, w, *logs),
        variables=[y, x, w],
        log_outcome=model_text(f"log({y})", x, w, *logs),
        multiplied=model_text(y, f"{x}*log({x})", f"{w}*log({w})" if differ == 2 else w),
        term_missing=model_text(y, w, *logs),
        extra_term=model_text(y, x, w, *logs, f"{x}*{w}"),
        extra_and_log=model_text(f"log({y})", x, w, *logs, f"{x}*{w}"),
    )
    nulls = {"A": "b3 = 0, b4 = 0", "B": "b1 = 0, b2 = 0"} if differ == 2 else {"A": "b3 = 0", "B": "b1 = 0"}
    null = nulls.pop(tested)
    q.hypothesis(
        "null",
        null,
        symbols=coefficients(2 + int(differ)),
        other_model=nulls.popitem()[1],
        every_slope=", ".join(f"b{j} = 0" for j in range(1, 3 + int(differ))),
        equal_slopes="b1 = b3, b2 = b4" if differ == 2 else "b1 = b3",
        second_slope=null.split(",")[0] if differ == 2 else f"{null}, b2 = 0",
    )
    c = q.critical_t(None, 0.05)
    a, b = q.exceeds(abs(t_in_a), c), q.exceeds(abs(t_in_b), c)
    outcome = where(a, 1, 0) + where(b, 2, 0)  # 1 for rejecting A, and 2 for rejecting B
    q.choose(
        "verdict",
        reject_neither=outcome == 0,
        reject_a=outcome == 1,
        reject_b=outcome == 2,
        reject_both=outcome == 3,
    )
    q.show(first=x, second=w, a_rejected=a, b_rejected=b)
