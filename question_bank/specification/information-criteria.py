from quizgen.engine import Column, Draft, Givens, Random, Whole, exp, ln, number, printed


def draw(r: Random) -> Givens:
    n, criterion, best = r.integer(30, 70), r.choice(["AIC", "BIC"]), r.choice([0, 1, 2])
    ks = [r.integer(1, 3)]
    ssrs = [r.decimal(*r.story.sigma) ** 2 * n]
    penalty = (2 if criterion == "AIC" else ln(n)) / n
    for step in range(2):
        # Up to the best model, the added slopes gain more in fit than they cost.
        added, worth = r.integer(1, 2), r.decimal(1.4, 2.2) if step < best else r.decimal(0.2, 0.7)
        ks.append(ks[-1] + added)
        ssrs.append(ssrs[-1] * exp(-added * penalty * worth))
    return {"n": n, "criterion": criterion, "ks": ks, "ssrs": [printed(float(ssr), 0) for ssr in ssrs]}


def solve(q: Draft, n: Whole, criterion: str, ks: Column, ssrs: Column) -> None:
    q.require(
        len(ks) == len(ssrs) == 3 and 0 < ks[0] < ks[1] < ks[2], "ks holds three rising numbers of slopes"
    )
    q.require(ssrs[0] >= ssrs[1] >= ssrs[2] > 0, "ssrs holds three positive sums that do not rise")
    q.require(n > 7 and n > ks[2] + 1, "n must exceed 7, and the number of coefficients")
    weight, other = (number(2), ln(n)) if criterion == "AIC" else (ln(n), number(2))
    a, b, c = (ln(ssr / n) + (k + 1) * weight / n for k, ssr in zip(ks, ssrs, strict=True))
    fit, p = q.step("fit", ln(ssrs[1] / n), places=3), ks[1] + 1
    penalty = q.step("charge", p * weight / n, places=3)
    q.ask(
        "value",
        fit + penalty,
        places=3,
        intercept_not_counted=fit + ks[1] * weight / n,
        other_criterion=fit + p * other / n,
        penalty_subtracted=fit - penalty,
        ssr_not_divided=ln(ssrs[1]) + penalty,
        penalty_not_divided=fit + p * weight,
        df_divisor=ln(ssrs[1] / (n - p)) + penalty,
    )
    q.choose("choice", model_a=(a <= b) & (a <= c), model_b=(b < a) & (b <= c), model_c=(c < a) & (c < b))
    q.show(scores=[score.round(3) for score in (a, b, c)])
