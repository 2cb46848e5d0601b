"""Judges derivations whose set-up is drawn, as they are printed for each set-up in turn.

Their formulas are filled in by the library, so the Markdown alone does not show them. Every equation in the
stem, prompts, hints, rubrics and solutions of both styles must hold in the set-up's world. Number parts are
left to the oracles and to test_identities_arithmetic.py.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, cycle, islice, product

from quizgen.catalog.outline import Passage
from quizgen.engine.make import Settings, make_question
from quizgen.pipeline.givens import stored
from quizgen.pipeline.random import Random
from quizgen.pipeline.template import load
from tests.bank.identities import claim_worlds as claims
from tests.bank.identities import drawn_worlds as worlds
from tests.bank.identities.printed import BANK, formulas
from tests.bank.identities.reader import Unreadable, read


@dataclass(frozen=True)
class Drawn:
    world: Callable  # from the stem's equations and the givens: one world, or a dict by part id
    setups: tuple = ("story",)  # the givens that change the algebra
    parts_define: bool = False  # the parts define symbols of their own, so the world gets their equations too


def of_claims(world, *others):
    return Drawn(world, ("claim", *others), parts_define=True)


DRAWN = {
    "assumptions.mean-implies-uncorrelated": of_claims(claims.conditional_mean, "limit"),
    "estimators.slope-decomposition": of_claims(claims.slope_decomposition),
    "estimators.unbiasedness-proof": of_claims(claims.unbiasedness),
    "ols.normal-equations": of_claims(claims.normal_equations),
    "ols.through-means": of_claims(claims.through_means),
    "derivations.combined-estimators": Drawn(worlds.combined_estimators),
    "derivations.control-variable": Drawn(worlds.control_variable),
    "derivations.instrument": Drawn(worlds.instrument),
    "derivations.least-squares": Drawn(worlds.least_squares),
    "derivations.mean-estimator": Drawn(worlds.mean_estimator, ("form", "k")),
    "derivations.noisy-variable": Drawn(worlds.noisy_variable),
    "derivations.omitted-variable": Drawn(worlds.omitted_variable),
    "derivations.process-moments": Drawn(worlds.process_moments, ("story", "lag")),
    "derivations.rescaling": Drawn(worlds.rescaling),
    "derivations.reverse-regression": Drawn(worlds.reverse_regression),
    "derivations.simultaneity": Drawn(worlds.simultaneity),
    "derivations.slope-estimator": Drawn(worlds.slope_estimator),
}
_DRAWS = 200  # enough to see every value of a given that has twenty


def setups(template):
    """Every combination of the givens that change the algebra, as they are typed after --set."""
    loaded, r = load(BANK.get(template)), Random(template)
    seen = {name: set() for name in DRAWN[template].setups}
    for story in islice(cycle(loaded.stories.values()), _DRAWS):
        r.story = story
        given = stored(loaded.draw(r)) | {"story": story.id}
        for name, values in seen.items():
            values.add(given[name])
    return [dict(zip(seen, values, strict=True)) for values in product(*map(sorted, seen.values()))]


def equations(question):
    """By part id, in the order in which they are printed. Those of the stem have the id ""."""
    texts = {"": [question.text]}
    for part in (part for part in question.parts if part.kind != "number"):
        texts[part.id] = [part.prompt, *part.hints, *(line.text for line in part.rubric), part.solution]
    found = {name: formulas(Passage("\n\n".join(own), 0)) for name, own in texts.items()}
    return {name: [each for each in own if each.is_equation] for name, own in found.items()}


def false_equations(own, world):
    for source in {each.source for each in own}:
        try:
            if not read(source, world).holds:
                yield f"${source}$ is false"
        except Unreadable as error:
            yield f"${source}$ cannot be read in its world: {error}"


def faults(template, entry=None):
    """`entry` is another copy of the template to judge in its place."""
    found, entry, rule = set(), entry or BANK.get(template), DRAWN[template]
    for setup, written in product(setups(template), {False, "expression" in entry.kinds}):
        question = make_question(entry, "1", Settings(written=written), givens=setup)
        printed = equations(question)
        made = rule.world(
            list(chain(*printed.values())) if rule.parts_define else printed[""], question.given
        )
        by_part = made if isinstance(made, dict) else {"": made}
        for part, own in printed.items():
            found |= {
                f"{setup}: {problem}" for problem in false_equations(own, by_part.get(part, by_part[""]))
            }
    return sorted(found)
