from quizgen.engine import Draft, Givens, Number, Positive, Random, exp, ln, number, percent_change


def draw(r: Random) -> Givens:
    story, logged = r.story, r.story.form == "log-log"
    return {
        "form": story.form,
        "constant": r.decimal(*story.constants),
        "slope": r.decimal(*story.slopes, places=2 if logged else 3),
        "change": r.integer(20, 50, step=5) if logged else r.integer(*story.leaps),
    }


def solve(q: Draft, form: str, slope: Number, change: Positive) -> None:
    logged = form == "log-log"
    q.require(form == q.story.form, "form must be that of the story")
    q.require(change < 100 or not logged, "a variable in logs cannot fall by 100% or more")
    q.prefer_within("slope", slope, q.story.slopes)

    def shift(steps: Number) -> Number:
        """The change in the regressor as it enters the equation."""
        return ln(1 + steps / 100) if logged else steps

    rough = slope * change * (1 if logged else 100)
    # Without a log on the right, a student may compound one unit's ratio instead.
    unit_ratio = None if logged else q.step("unit_ratio", exp(slope), places=3)
    ratios: list[Number] = []
    for part, sign in (("rise", 1), ("fall", -1)):
        moved = shift(sign * change)
        exact, one_step = percent_change(slope * moved), percent_change(slope * shift(number(sign)))
        log_change = q.step(f"{part}_log", slope * q.step(f"{part}_shift", moved, places=3), places=3)
        compounded = [] if unit_ratio is None else [unit_ratio ** (sign * change)]
        # Without a log on the right, the ratio for a fall is also 1 over the ratio for the rise.
        undone = [] if logged else [1 / up for up in ratios]
        ratio = q.step(f"{part}_ratio", exp(log_change), places=3, also=[*compounded, *undone])
        answer = q.ask(
            part,
            100 * (ratio - 1),
            unit="%",
            bounds=(-100, None),
            may_coincide=True,
            approximation_used=sign * rough,
            taken_as_symmetric=-percent_change(slope * shift(change)) if part == "fall" else None,
            one_not_subtracted=exact + 100,
            left_as_proportion=exact / 100,
            ratio_reported=ratio,
            not_compounded=one_step * change,
            one_step_only=one_step,
            wrong_base=exact / ratio,
            ratio_inverted=percent_change(-log_change),
            log_change_reported=100 * log_change if logged else None,
            regressor_not_logged=percent_change(sign * rough / 100) if logged else None,
            base_ten=None if logged else percent_change(log_change * ln(10)),
        )
        ratios.append(1 + answer / 100)
    unit = "%" if logged else f" {q.story.x_unit if change == 1 else q.story.x_units}"
    q.show(logged=logged, rough=rough, amount=f"{change}{unit}")
