// What the three kinds of typed algebra share, as in symbols.py, series.py, points.py and linear.py in quizgen/marking/.

const ALGEBRA = RULES.algebra;
const isRef = (node) => typeof node !== "string" && node[0] === "ref";
const isLeaf = (node) => typeof node === "string" || node[0] === "ref";
const nodesOf = (formula) => (isLeaf(formula) ? [formula] : [formula, ...formula.slice(1).flatMap(nodesOf)]);
const namesIn = (formula) => nodesOf(formula).filter(isRef).map(([, name]) => name);
const namesOf = (part) => part.variables.map(({ name }) => name);
const lengthOf = (text) => [...text].length;

function withoutLatex(text) {
  const spelt = [...rewrite(text.normalize("NFKD"), ALGEBRA.accents)].map((each) => ALGEBRA.greek[each] ?? each);
  return rewrite(spelt.join(""), ALGEBRA.latex);
}

const plainSymbols = (text) => withoutLatex(text).replaceAll("_", "");

function writtenOut(typed) {
  if (!typed.includes("⋯")) return typed;
  const shifted = (item, steps) => item.replace(/\d+/g, (digits) => Number(digits) + steps), shape = (item) => item.replace(/\d/g, "");
  function allItems(_, first, tail, sign, last, start, whole) {
    const items = Array.from({ length: ALGEBRA.mostSeriesSteps + 1 }, (_, steps) => shifted(first, steps));
    const before = whole.slice(0, start), between = tail + sign;
    const earlier = pattern("last-item").exec(before.endsWith(between) ? before.slice(0, -between.length) : before)?.[0];
    const skips = earlier && shape(earlier) === shape(first) && shifted(earlier, 1) !== first;
    if (skips || items.indexOf(last) < 1) throw refusal("ellipsis");
    return items.slice(0, items.indexOf(last) + 1).map((item) => item + tail).join(sign);
  }
  const text = typed.replace(/^ +| +$/g, "").replace(pattern("spaced-sign", "g"), "$1").replace(pattern("series", "g"), allItems);
  if (text.includes("⋯")) throw refusal("ellipsis");
  return text;
}

/** Null where the formula is undefined, or would grow huge. */
function valueAt(formula, point) {
  try {
    return calculate(formula, point);
  } catch (error) {
    if (error instanceof Undefined || error instanceof Unreadable) return null;
    throw error;
  }
}

/** The same numbers as points.py draws. */
class Stream {
  constructor() {
    this.state = ALGEBRA.points.seed;
  }

  below(limit) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % limit;
  }

  size(from, to) {
    return fraction(BigInt(from + this.below(to - from)), 10007n);
  }
}

const REST = "";

/** What multiplies each unknown, and under REST what none does. Null if the formula is not linear in them. */
function linearForm(formula, unknowns) {
  if (!namesIn(formula).some((name) => unknowns.includes(name))) return new Map([[REST, formula]]);
  const [sign, left] = formula, right = formula.at(-1);
  if (sign === "ref") return new Map([[left, "1"]]);
  const first = linearForm(left, unknowns), second = first && formula.length > 2 ? linearForm(right, unknowns) : first;
  if (!second) return null;
  const each = (form, change) => new Map([...form].map(([name, term]) => [name, change(term, name)]));
  const isKnown = (form) => form.size === 1 && form.has(REST);
  if (sign === "neg") return each(first, (term) => ["neg", term]);
  if (["+", "-"].includes(sign)) return new Map([...first, ...each(second, (term, name) => [sign, first.get(name) ?? "0", term])]);
  if (["*", "/"].includes(sign) && isKnown(second)) return each(first, (term) => [sign, term, right]);
  return sign === "*" && isKnown(first) ? each(second, (term) => [sign, left, term]) : null;
}

const BINDING = { "+": 1, "-": 1, neg: 1, "*": 2, "/": 2, "^": 3 };

/** A formula as it was understood, in plain text, which a phone's screen can break anywhere. */
function asText(formula, symbols) {
  function show(node, needs = 0) {
    if (typeof node === "string") return node;
    const [sign, first, last] = node;
    if (sign === "ref") return symbols.find(({ name }) => name === first)?.text ?? first;
    if ((BINDING[sign] ?? 4) < needs) return `(${show(node)})`;
    if (sign === "+" || sign === "-") return `${show(first)} ${sign.replace("-", "−")} ${show(last, 2)}`;
    if (sign === "*") return `${show(first, first[0] === "neg" ? 0 : first[0] === "/" ? 3 : 2)}·${show(last, 2)}`;
    if (sign === "/") return `${show(first, 2)}/${show(last, 3)}`;
    if (sign === "^") return `${show(first, 4)}^${show(last, 4)}`;
    return sign === "neg" ? `−${show(first, 2)}` : `${sign}(${show(first)})`;
  }
  return show(formula);
}

const generalMistake = (part, name) => wrongMark(name, ALGEBRA.mistakes[part.algebra][name]);

/**
 * By kind, as each registers itself: `mark(part, text, earlier)`; `readAs(part, text)`; and `notePicked(part, text,
 * earlier)`, for the algebra behind a wrong option, which says whether that follows from an earlier answer.
 */
const ALGEBRA_KINDS = {};
