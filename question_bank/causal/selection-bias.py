from quizgen.engine import Draft, Givens, Number, Random, Share, printed


def draw(r: Random) -> Givens:
    others0, effect = r.decimal(*r.story.level, places=1), r.decimal(*r.story.effect, places=1)
    treated0 = others0 + printed(r.sign() * float(effect) * r.uniform(0.3, 1.9), 1)
    ratio = r.uniform(0.3, 0.7) if r.chance(0.6) else r.uniform(1.3, 1.7)
    return {
        "share": r.choice([0.2, 0.3, 0.4, 0.6, 0.7]),
        "treated1": treated0 + effect,
        "treated0": treated0,
        "others1": others0 + printed(float(effect) * ratio, 1),
        "others0": others0,
    }


def solve(
    q: Draft, share: Share, treated1: Number, treated0: Number, others1: Number, others0: Number
) -> None:
    q.require(treated0 != others0, "the groups must differ without the treatment")
    gap, on_treated, on_untreated = treated1 - others0, treated1 - treated0, others1 - others0
    on_everyone = share * on_treated + (1 - share) * on_untreated
    att = q.ask(
        "att",
        on_treated,
        places=1,
        unit=q.story.unit,
        observed_gap=gap,
        on_untreated=on_untreated,
        on_everyone=on_everyone,
        over_share=on_treated / share,
        times_share=share * on_treated,
        both_treated=treated1 - others1,
        reversed=-on_treated,
    )
    q.ask(
        "bias",
        gap - att,
        also=[treated0 - others0],
        places=1,
        unit=q.story.unit,
        observed_gap=gap,
        reversed=others0 - treated0,
        both_treated=treated1 - others1,
        unseen_gap=treated0 - others1,
        against_everyone=gap - on_everyone,
        difference_in_effects=on_treated - on_untreated,
        added=gap + on_treated,
    )
    q.ask(
        "ate",
        share * att + (1 - share) * on_untreated,
        unit=q.story.unit,
        observed_gap=gap,
        on_treated=on_treated,
        on_untreated=on_untreated,
        unweighted=(on_treated + on_untreated) / 2,
        treated_term_only=share * on_treated,
        weights_swapped=(1 - share) * on_treated + share * on_untreated,
        summed=on_treated + on_untreated,
    )
    q.show(gap=gap)
