"""The rules that a template's formulas are held to.

In a template tagged `proof`:

- Every formula must be readable, and every equation must hold, wherever it stands.
- An expression without a relation must be, or equal, a piece of another formula beside it.
  So a rubric's "-3Σ…" fails if the solution has "-2Σ…".
- Of options that are formulas, the ticked one must be right and all others wrong.
- In an attempt with numbered lines, the ticked line must be the first false one, and later lines must
  follow from it.

In any other template, the equations in solutions, rubrics, ticked options and true statements must hold,
and an unticked option that is just an equation must not. There, a chain is read as far as its first
filled-in value, and an equation that only sets a value, such as n = 30, is passed over.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile

from tests.bank.identities import printed
from tests.bank.identities.printed import formulas, is_only_maths, key
from tests.bank.identities.reader import Unreadable, World, read, same

_ORDINALS = {"first": 0, "second": 1, "third": 2, "last": -1}


@dataclass(frozen=True)
class Case:
    r"""How to judge one case. With none of this, equations are judged as they stand, and an expression
    must equal the question's last formula: "What is $\partial S / \partial b_0$?"
    """

    world: World | None = None  # where the case assumes more or less than the template does
    equals: str = ""  # what the right expression equals, if the question says so in words
    fills: str = ""  # the symbol in the question's equation that the right option replaces
    quotes_an_error: bool = False  # the question's own equation is false, and the options say why
    seeks_false: bool = False  # the key is the one false equation
    enough_for: str = ""  # the key is the one assumption that gives this, in each world of `among`
    among: tuple = ()
    signs_in: World | None = None  # the options name an equals sign, and the key is the one that fails here
    lines_in: World | None = None  # where an attempt's lines are judged, if not in the case's world
    granted: World | None = None  # in which an attempt's faulty line is true, so that its later lines must be
    true_but: dict = field(default_factory=dict)  # true options that are not the answer, and why
    verbal: str = ""  # why no calculation decides between options that are formulas


@dataclass(frozen=True)
class Context:
    world: World = field(default_factory=lambda: World({}))  # in which the template's assumptions hold
    cases: dict = field(default_factory=dict)  # by a few words of the case's text
    unchecked: dict = field(default_factory=dict)  # formulas that claim nothing or cannot be read, and why
    verbal_options: str = ""  # why the equations in its options are not claims. Not for proofs
    # Under E(u | x) = 0, the wrong step Cov(x, u) = E(xu) + E(x)E(u) is true, as 0 = 0. So a step whose right
    # side still has a symbol that the assumption removes (here u) must also hold in the general world.
    general: World | None = None
    assumption_removes: tuple = ()
    also: tuple = ()  # further worlds, for a template whose branches differ: an equation must hold in one


def faults(template, context):
    """A message for each formula that breaks a rule, and for each exception that is no longer needed."""
    judge = _Judge(context)
    stem, parts = printed.stem_and_parts(template)
    entry = printed.BANK.get(template)
    if "proof" in entry.tags:
        judge.proof(stem, parts)
    else:
        judge.other(parts)
    unused = [each for each in [*context.unchecked, *context.cases] if each not in judge.used]
    return [f"{entry.path.name}:{line}: {message}" for line, message in sorted(set(judge.faults))] + [
        f"contexts.py: nothing in {template} needs the entry “{each}”" for each in unused
    ]


def _states_a_value(formula):
    r"""`\n = 30` and `\E(\err) = 0` set a value or name an assumption. `\sum \res_i = 0` is an identity."""
    left, *others = printed.sides(formula.source)
    return (
        len(others) == 1 and not re.search(r"\\sum|[-+/]", left) and re.fullmatch(r" *-?[\d.]+ *", others[0])
    )


def _spelled(formula):
    return f" {' '.join(key(formula.source))} "


class _Judge:
    def __init__(self, context):
        self.context, self.world = context, context.world
        self.faults, self.used = [], set()
        self.unchecked = {key(source): source for source in context.unchecked}

    def fail(self, formula, problem):
        self.faults.append((formula.line, f"${formula.source}$ {problem}"))

    def fail_unless_listed(self, formula, problem):
        if listed := self.unchecked.get(key(formula.source)):
            self.used.add(listed)
        else:
            self.fail(formula, f"{problem}. If it is right as it is, list it in `unchecked` with the reason.")

    def readings(self, formula, *worlds):
        """In those worlds that can read it. If none can, that is a fault."""
        found = []
        for world in worlds:
            try:
                found.append(read(formula.latex, world))
            except Unreadable as error:
                problem = f"cannot be read in its world: {error}"
        if not found:
            self.fail_unless_listed(formula, problem)
        return found

    def must_hold(self, formula, *worlds):
        readings = self.readings(formula, *worlds)
        if readings and not any(reading.holds for reading in readings):
            self.fail_unless_listed(formula, "is false")

    def must_hold_in_general(self, formula):
        def is_unassumed(source):
            return any(symbol in source for symbol in self.context.assumption_removes)

        if not is_unassumed(formula.source):
            return
        for reading in self.readings(formula, self.context.general):
            steps = zip(reading.signs, printed.sides(formula.source)[1:], strict=True)
            if any(not holds and is_unassumed(right) for holds, right in steps):
                self.fail_unless_listed(formula, "has a step that holds only by the template's assumption")

    def must_recur(self, expressions, beside, world):
        """An expression claims nothing, but must be quoted from a formula beside it, or equal a piece of one."""
        known = {}
        for formula in beside:
            with suppress(Unreadable):  # `must_hold` reports it
                known[formula] = read(formula.latex, world)
        for formula in expressions:
            if formula.is_equation or formula not in known or world.has_symbol(key(formula.source)):
                continue
            others, value = [each for each in known if each != formula], known[formula].sides[0]
            quoted = any(_spelled(formula) in _spelled(other) for other in others)
            # All zeros are equal, so that a value of zero shows nothing.
            equal = not same(value, 0) and any(
                same(value, piece) for other in others for piece in known[other].pieces
            )
            if not quoted and not equal:
                self.fail_unless_listed(formula, "equals nothing in the formulas beside it")

    def other(self, parts):
        worlds = (self.world, *self.context.also)
        for part in parts:
            options = [*part.items("options"), *part.items("statements")]
            options += [option for case in part.items("cases") for option in case.children]
            options = [] if self.context.verbal_options else options
            claims = [part.solution, *(line.text for line in part.items("rubric"))]
            claims += [option.text for option in options if option.true]
            # An option without a box is the key of some case, or of some draw.
            claims += [
                option.text for option in options if option.true is None and is_only_maths(option.text)
            ]
            for formula in (each for passage in claims for each in formulas(passage)):
                general = printed.without_filled_sides(formula)
                if general.is_equation and not _states_a_value(general):
                    self.must_hold(general, *worlds)
            for option in options:
                if option.true is False and is_only_maths(option.text):
                    self.must_not_hold(formulas(option.text), worlds)

    def must_not_hold(self, option, worlds):
        if any(printed.FILLED in each.source or not each.is_equation for each in option):
            return
        readings = [self.readings(each, *worlds) for each in option]
        if all(any(reading.holds for reading in own) for own in readings):
            self.fail_unless_listed(option[0], "is true, but is not ticked")

    def proof(self, stem, parts):
        steps, remarks = formulas(stem), []
        for part in parts:
            for passage in (part.prompt, part.solution, *(line.text for line in part.items("rubric"))):
                steps += formulas(passage)
            remarks += [each for hint in part.items("hints") for each in formulas(hint.text)]
        for formula in steps + remarks:
            self.must_hold(formula, self.world, *self.context.also)
            self.must_hold_in_general(formula)
        self.must_recur(steps + remarks, steps + remarks, self.context.general or self.world)
        for part in parts:
            for case in part.items("cases"):
                self.case(case.text, case.note, case.children, steps, case.task)
            if options := part.items("options") or part.items("statements"):
                self.case(part.prompt, part.solution, options, steps)

    def rule_for(self, question):
        words = " ".join(question.text.split())
        phrases = [phrase for phrase in self.context.cases if phrase in words]
        self.used.update(phrases[:1])
        return self.context.cases[phrases[0]] if phrases else Case()

    def case(self, question, note, options, steps, task=None):
        rule = self.rule_for(question)
        world = rule.world or self.world
        asked = formulas(question)
        offered = [each for option in options for each in formulas(option.text)]
        remarks = [*formulas(note), *(each for option in options for each in formulas(option.note))]
        if task:
            passages = (task.prompt, task.model_answer, *(line.text for line in task.rubric))
            remarks += [each for passage in passages for each in formulas(passage)]
        given = [each for each in asked if not each.step and not (rule.fills and rule.fills in each.source)]
        for formula in given:
            if rule.quotes_an_error and formula.is_equation:
                if self.holds(formula, world):
                    self.fail(formula, "is true, but its case quotes it as an error.")
            else:
                self.must_hold(formula, world)
        beside = asked + offered + remarks + steps
        self.must_recur(given + remarks, beside, rule.world or self.context.general or world)

        if any(each.step for each in asked):
            right = self.first_false_line(asked, options, rule, rule.lines_in or world)
        elif rule.signs_in:
            right = self.failing_sign(asked, options, rule.signs_in)
        else:
            right = []
            for option in options:
                is_formula = rule.enough_for or is_only_maths(option.text)
                if is_formula and option.true is not None and not rule.verbal:
                    right.append(self.is_answer(option, asked, rule, world))
                else:  # words decide it, so only the formulas that it quotes can be judged
                    right.append(option.true)
                    remarks += formulas(option.text)
        for option, is_right in zip(options, right, strict=True):
            if is_right != option.true:
                problem = "is right, but is not ticked" if is_right else "is ticked, but is wrong"
                self.faults.append((option.text.line, f"“{option.text.text}” {problem}."))
        # Feedback often says what would follow from the template's own assumptions.
        for formula in remarks:
            if formula.source != rule.fills:
                self.must_hold(formula, world, self.world)
        if not rule.world and not rule.signs_in:
            for formula in given + remarks:
                self.must_hold_in_general(formula)

    def holds(self, formula, world):
        try:
            return read(formula.latex, world).holds
        except Unreadable as error:
            self.fail(formula, f"decides a key, and cannot be read in its world: {error}.")
            return False

    def is_answer(self, option, asked, rule, world):
        claims = formulas(option.text)
        if rule.enough_for:
            goal = claims[0]._replace(source=rule.enough_for)
            meeting = [each for each in rule.among if self.holds(claims[0], each)]
            if not meeting:
                self.fail(claims[0], "holds in none of the worlds of `among`, so it cannot be judged.")
            return all(self.holds(goal, each) for each in meeting)
        true = all(self.holds(self.as_equation(each, asked, rule), world) for each in claims)
        if any(key(source) == key(claims[0].source) for source in rule.true_but):
            if not true:
                self.fail(claims[0], "is false, but is listed in `true_but`.")
            return False
        return true != rule.seeks_false

    def as_equation(self, option, asked, rule):
        if option.is_equation:
            return option
        if rule.fills:
            equation = next((each.source for each in asked if rule.fills in each.source), "")
            return option._replace(source=equation.replace(rule.fills, f"({option.source})"))
        target = rule.equals or "".join(each.source for each in asked[-1:])
        return option._replace(source=f"{target} = {option.source}")

    def first_false_line(self, asked, options, rule, world):
        lines = [each for each in asked if each.step and each.is_equation]
        numbers = [int(option.text.text[-1]) for option in options]
        false = [each for each in lines if not self.holds(each, world)]
        for sound in takewhile(lambda each: each not in false, lines):
            self.must_hold_in_general(sound)
        if not false:  # then the fault can only be in a line that is all words
            return [number not in {each.step for each in lines} for number in numbers]
        first = false[0]
        for later in (each for each in false if each.step > first.step):
            if not (
                self.holds(later, rule.granted) if rule.granted else self.as_far_off(first, later, world)
            ):
                self.fail(
                    later, f"does not follow from line {first.step}. If it does, give the case `granted`."
                )
        return [number == first.step for number in numbers]

    def as_far_off(self, first, later, world):
        """A line that only rearranges a false one has the same gap between its sides."""
        readings = [*self.readings(first, world), *self.readings(later, world)]
        gaps = [abs(reading.sides[0] - reading.sides[-1]) for reading in readings]
        return len(gaps) == 2 and same(*gaps)

    def failing_sign(self, asked, options, world):
        chain = max(asked, key=lambda each: len(printed.sides(each.source)))
        signs = [sign for reading in self.readings(chain, world) for sign in reading.signs]
        named = (_ORDINALS.get(option.text.text.split()[-1]) for option in options)
        return [place is not None and signs.count(False) == 1 and not signs[place] for place in named]
