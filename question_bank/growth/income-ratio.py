from quizgen.engine import Draft, Givens, Positive, Random, Share, exp, ln


def draw(r: Random) -> Givens:
    alpha, find = r.choice([0.25, 0.3, 0.35, 0.4]), r.choice(["income", "productivity"])
    k_ratio, h_ratio = r.decimal(*r.story.k, places=r.story.places), r.decimal(*r.story.h)
    known = r.decimal(*r.story.a)
    if find == "productivity":
        known = (known * k_ratio**alpha * h_ratio ** (1 - alpha)).round(r.story.places)
    return {"find": find, "alpha": alpha, "k_ratio": k_ratio, "h_ratio": h_ratio, "known_ratio": known}


def solve(
    q: Draft, find: str, alpha: Share, k_ratio: Positive, h_ratio: Positive, known_ratio: Positive
) -> None:
    q.prefer_within("k_ratio", k_ratio, q.story.k)
    capital = q.step("capital", k_ratio**alpha)
    skills = q.step("skills", h_ratio ** (1 - alpha))
    swapped = k_ratio ** (1 - alpha) * h_ratio**alpha
    factors = q.ask(
        "factors",
        capital * skills,
        also=[exp(alpha * ln(k_ratio) + (1 - alpha) * ln(h_ratio))],
        bounds=(0, None),
        ratios_added=capital + skills,
        exponents_dropped=k_ratio * h_ratio,
        exponents_swapped=swapped,
        exponents_as_weights=alpha * k_ratio * (1 - alpha) * h_ratio,
        skills_forgotten=capital,
        capital_forgotten=skills,
        ratio_inverted=1 / (capital * skills),
    )
    q.skip("productivity" if find == "income" else "income")
    if find == "income":
        q.ask(
            "income",
            known_ratio * factors,
            bounds=(0, None),
            ratios_added=known_ratio + factors,
            exponents_dropped=known_ratio * k_ratio * h_ratio,
            exponents_swapped=known_ratio * swapped,
            productivity_to_alpha=known_ratio**alpha * factors,
            divided=factors / known_ratio,
            skills_forgotten=known_ratio * capital,
            ratio_inverted=1 / (known_ratio * factors),
        )
    else:
        q.ask(
            "productivity",
            known_ratio / factors,
            bounds=(0, None),
            multiplied=known_ratio * factors,
            subtracted=known_ratio - factors if known_ratio > factors else None,
            exponents_dropped=known_ratio / (k_ratio * h_ratio),
            exponents_swapped=known_ratio / swapped,
            skills_forgotten=known_ratio / capital,
            capital_forgotten=known_ratio / skills,
            ratio_inverted=factors / known_ratio,
        )
