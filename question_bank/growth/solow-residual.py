from quizgen.engine import Draft, Givens, Number, Random, Share


def draw(r: Random) -> Givens:
    alpha = r.decimal(0.25, 0.42)
    gk, gh = r.decimal(*r.story.gk, places=1), r.decimal(0.4, 1.4, places=1)
    gy = (r.decimal(*r.story.ga) + alpha * gk + (1 - alpha) * gh).round(1)
    return {
        "alpha": alpha,
        "share_of": r.choice(["capital", "labour"]),
        "gy": gy,
        "gk": gk,
        "gh": gh,
        "gk_next": (gk + r.decimal(*r.story.change, places=1)).round(1),
    }


def solve(q: Draft, alpha: Share, gy: Number, gk: Number, gh: Number, gk_next: Number) -> None:
    q.prefer_within("gk", gk, q.story.gk)
    capital, skills = q.step("capital", alpha * gk, 2), q.step("skills", (1 - alpha) * gh, 2)
    residual = q.ask(
        "residual",
        gy - capital - skills,
        unit="%",
        weights_omitted=gy - gk - gh,
        weights_swapped=gy - (1 - alpha) * gk - alpha * gh,
        factors_added=gy + capital + skills,
        skills_forgotten=gy - capital,
        capital_forgotten=gy - skills,
        skills_unweighted=gy - capital - gh,
        capital_unweighted=gy - gk - skills,
        sign_dropped=capital + skills - gy if gy < capital + skills else None,
    )
    capital_next = q.step("capital_next", alpha * gk_next, 2)
    q.ask(
        "outlook",
        residual + capital_next + skills,
        unit="%",
        one_for_one=gy + gk_next - gk,
        labour_weight=gy + (1 - alpha) * (gk_next - gk),
        weights_omitted=residual + gk_next + gh,
        counted_twice=gy + capital_next,
        productivity_forgotten=capital_next + skills,
        skills_forgotten=residual + capital_next,
        factors_subtracted=residual - capital_next - skills,
    )
