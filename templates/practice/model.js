// Marks a regression model, as spans.py, models.py and model_marks.py in quizgen/marking/ do.

const SPAN_ONE = ten(MODEL.digits), SPAN_NOISE = ten(MODEL.digits / 2);
const largestOf = (column) => column.reduce((found, each) => (size(each) > found ? size(each) : found), 0n);
const loggedDummy = (name) => `ln ${name}`;

class ColumnSpan {
  constructor(columns) {
    this.basis = [];
    for (const column of columns) {
      const rest = this.remainder(column), largest = largestOf(rest);
      if (largest > SPAN_NOISE) this.basis.push([rest.map(size).indexOf(largest), rest]);
    }
    this.rank = this.basis.length;
  }

  has(column) {
    return largestOf(this.remainder(column)) <= SPAN_NOISE;
  }

  remainder(column) {
    return this.basis.reduce((rest, [place, base]) => rest.map((each, row) => each - (rest[place] * base[row]) / base[place]), column);
  }
}

function dataSet({ variables }, shares) {
  const stream = new Stream(), groups = new Map(), { rowsACell, fewestRows, mostRows } = ALGEBRA.points;
  for (const { name, category } of variables.filter(({ dummy }) => dummy)) {
    groups.set(category || name, [...(groups.get(category || name) ?? []), name]);
  }
  const levelsOf = (names) => Math.max(names.length, 2), cells = [...groups.values()].reduce((found, names) => found * levelsOf(names), 1);
  return Array.from({ length: Math.min(Math.max(rowsACell * cells, fewestRows), mostRows) }, (_, index) => {
    const point = new Map(variables.map(({ name, dummy }) =>
      [dummy ? loggedDummy(name) : name, shares ? stream.size(500, 9500) : stream.size(11000, 300000)]));
    for (const names of groups.values()) {
      const level = 2 * cells <= mostRows ? index % levelsOf(names) : stream.below(levelsOf(names));
      index = Math.floor(index / levelsOf(names));
      names.forEach((name, place) => point.set(name, place === level ? ONE : ZERO));
    }
    return point;
  });
}

const knownColumns = new WeakMap(); // by part: logarithms are slow, and a part's models share most of their terms

/** Null if the formula is undefined in some row. */
function columnOf(part, formula, shares) {
  if (!knownColumns.has(part)) knownColumns.set(part, new Map());
  const known = knownColumns.get(part), id = JSON.stringify([formula, shares]);
  const isDummy = (node) => isRef(node) && part.variables.some(({ name, dummy }) => dummy && name === node[1]);
  const defined = (node) =>
    (isLeaf(node) ? node : node[0] === "ln" && isDummy(node[1]) ? ["ref", loggedDummy(node[1][1])] : [node[0], ...node.slice(1).map(defined)]);
  if (!known.has(id)) {
    const values = dataSet(part, shares).map((row) => valueAt(defined(formula), row));
    const largest = !values.includes(null) && most([ONE, ...values.map(abs)]);
    known.set(id, largest ? values.map(({ top, bottom }) => (top * largest.bottom * SPAN_ONE) / (bottom * largest.top)) : null);
  }
  return known.get(id);
}

/** Throws Unreadable. */
function designOf(part, text) {
  const model = readModel(part, text), key = readModel(part, part.key);
  const shares = [key.outcome, ...key.terms.values()].some((each) => !columnOf(part, each, false));
  const columns = ["1", model.outcome, ...model.terms.values()].map((each) => columnOf(part, each, shares));
  if (columns.includes(null)) throw refusal("undefined-expression");
  const [constant, outcome, ...regressors] = columns, span = new ColumnSpan(regressors);
  return { model, constant, outcome, regressors, span, isCollinear: span.rank < regressors.length };
}

const sameDesign = (ours, theirs) =>
  ours.span.rank === theirs.span.rank && ours.isCollinear === theirs.isCollinear &&
  ours.regressors.every((column) => theirs.span.has(column)) &&
  theirs.span.has(ours.outcome) === theirs.span.has(theirs.outcome) &&
  new ColumnSpan([...theirs.regressors, theirs.outcome]).has(ours.outcome);

function compareModel(part, answer) {
  const key = designOf(part, part.key);
  const weightedOutcome = new Set(namesIn(key.model.left)).size > 1;
  if (answer.model.hasWeightedError && !(key.model.hasWeightedError || weightedOutcome)) throw refusal("error-in-product");
  if (sameDesign(answer, key)) {
    return fullMark(part, "right", key.model.errors.length && !answer.model.errors.length && ALGEBRA.remarks["no-error-term"]);
  }
  const mistake = part.mistakes.find(({ shown }) => sameDesign(answer, designOf(part, shown)));
  if (mistake) return wrongMark(mistake.id, mistake.feedback);
  const isRestricted = new Set(namesIn(key.model.outcome)).size > 1;
  if (!answer.regressors.length || (answer.model.hasOffset && !isRestricted)) throw refusal("no-coefficients");
  return generalMistake(part, formDiagnosis(part, answer, key) || termDiagnosis(answer, key));
}

/** The variables that occur inside a logarithm, and those that occur outside one. */
function formsOf({ outcome, terms }) {
  const outside = (node) => (isLeaf(node) ? namesIn(node) : node[0] === "ln" ? [] : node.slice(1).flatMap(outside));
  const formulas = [outcome, ...terms.values()];
  return [formulas.flatMap(nodesOf).filter((node) => node[0] === "ln").flatMap(namesIn), formulas.flatMap(outside)];
}

function formDiagnosis({ variables }, answer, key) {
  const [ourLogs, ourLevels] = formsOf(answer.model), [logs, levels] = formsOf(key.model);
  const only = (names, others) => names.filter((name) => !others.includes(name));
  const overlap = (names, others) => names.some((name) => others.includes(name));
  if (variables.some(({ name, dummy }) => dummy && ourLogs.includes(name))) return "log-of-a-dummy";
  if (answer.isCollinear) {
    const isWhole = ({ category }) => category && variables.every((each) => each.category !== category || ourLevels.includes(each.name));
    return variables.some(isWhole) ? "dummy-trap" : "collinear-terms";
  }
  if (overlap(only(logs, levels), only(ourLevels, ourLogs))) return "level-for-log";
  if (overlap(only(levels, logs), only(ourLogs, ourLevels))) return "log-for-level";
  const both = [...answer.regressors, ...key.regressors];
  if (!new ColumnSpan(both).has(answer.outcome) && new ColumnSpan([...both, key.outcome]).has(answer.outcome)) return "";
  return answer.model.hasOffset ? "wrong" : "wrong-outcome";
}

const isInteraction = (term) => nodesOf(term).some((node) =>
  node[0] === "*" && namesIn(node[1]).length && namesIn(node[2]).length && new Set(namesIn(node)).size > 1);

function termDiagnosis(answer, key) {
  const terms = [...key.model.terms.values()], missing = terms.filter((_, index) => !answer.span.has(key.regressors[index]));
  if (!missing.length) return answer.span.rank > key.span.rank ? "extra-term" : "wrong";
  const withIntercept = new ColumnSpan([answer.constant, ...answer.regressors]);
  if (key.regressors.every((column) => withIntercept.has(column))) return "missing-intercept";
  const written = namesIn(answer.model.right), isShared = (name) => written.indexOf(name) !== written.lastIndexOf(name);
  if ([...answer.model.terms.keys()].some(isShared) && answer.span.rank < key.span.rank) return "shared-coefficient";
  const interacted = terms.filter(isInteraction).flatMap(namesIn);
  const isMainEffect = (term) =>
    namesIn(term).length === 1 && interacted.includes(namesIn(term)[0]) && !nodesOf(term).some((node) => node[0] === "^");
  if (missing.some(isMainEffect) && [...answer.model.terms.values()].some(isInteraction)) return "missing-main-effect";
  return missing.some(isInteraction) ? "missing-interaction" : "missing-term";
}

function noteModel(part, { regressors, span, constant }, earlier) {
  earlier.noteMeasures(part, { k: fraction(BigInt(regressors.length - span.has(constant))) });
}

ALGEBRA_KINDS.model = {
  readAs(part, text) {
    const { left, right } = readModel(part, text);
    return `${asText(left, [])} = ${asText(right, [])}`;
  },
  mark(part, text, earlier) {
    const answer = designOf(part, text), mark = compareModel(part, answer);
    noteModel(part, answer, earlier);
    return mark;
  },
  notePicked(part, text, earlier) {
    noteModel(part, designOf(part, text), earlier);
    return false;
  },
};
