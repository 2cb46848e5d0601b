// Reads a regression model, as model_words.py and models.py in quizgen/marking/ do.

const MODEL = ALGEBRA.model;
const withoutIndex = (name) => name.replace(/\d+$/, "");

/** Returns the text with a space round each symbol, and the names that are no variables. */
function spacedWords(part, typed) {
  if (lengthOf(typed) > MODEL.limits.length) throw refusal("long", { limit: MODEL.limits.length });
  let text = withoutLatex(rewrite(oneSpelling(rewrite(typed, MODEL.before)), MODEL.subscripts));
  const known = new Map(part.spellings), free = new Set();
  if (!known.has("x") && !known.has("X")) text = text.replace(pattern("times", "g"), "*");
  else if (has("x-or-times", text)) throw refusal("x-or-times");
  const isTypedAsItIs = (spelling) =>
    /^[A-Za-z]\d*$/.test(spelling) && new RegExp(`(?<![A-Za-z])${spelling}(?![A-Za-z])`).test(text.replaceAll("_", ""));
  const recased = new Map(part.spellings
    .filter(([spelling]) => !MODEL.neverRecased.includes(spelling.toLowerCase()) && !isTypedAsItIs(spelling))
    .map(([spelling, name]) => [spelling.toLowerCase(), name]));
  const spaced = text.replace(pattern("word", "g"), (word) => {
    const [coefficient, rest] = splitWord(part, word, known, recased);
    if (coefficient) free.add(coefficient);
    return ` ${[coefficient, ...rest].join(" ")} `;
  });
  return [spaced, [...free]];
}

function splitWord(part, word, known, recased) {
  const functions = new Map(Object.entries(RULES.functions)), found = new Map([["", []]]);
  const factors = (text) => (found.has(text) ? found : found.set(text, firstFactors(text))).get(text);
  function firstFactors(text) {
    for (let end = text.length; end > 0; end--) {
      const head = text.slice(0, end), tail = text.slice(end), variable = known.get(head) ?? recased.get(head.toLowerCase());
      if (variable && MODEL.subscriptLetters.includes(tail)) return [variable];
      const name = variable ?? functions.get(head.toLowerCase());
      if (name && factors(tail)) return [name, ...factors(tail)];
    }
    return null;
  }

  if (word.length > MODEL.limits.word) throw refusal("many-terms");
  const whole = factors(word.replaceAll("_", ""));
  if (whole && (whole.length === 1 || !word.includes("_"))) return ["", whole];
  for (let end = word.length; end > 0; end--) {
    const head = word.slice(0, end), tail = word.slice(end).replaceAll("_", ""), name = head.replace(/_(?=\d)/g, "");
    if (!has("coefficient", head.toLowerCase())) continue;
    if (MODEL.subscriptLetters.includes(tail) && has("error", name.toLowerCase())) return [name, []];
    if (factors(tail)) return [name, factors(tail)];
  }
  if (has("hat", word)) throw refusal("fitted-model");
  throw refusal("variables", { typed: word.slice(0, 20), variables: namesOf(part).join(", ") });
}

/** Returns {left, right, terms, outcome, errors, hasWeightedError, hasOffset}, or throws Unreadable. */
function readModel(part, typed) {
  if (!typed.trim()) throw refusal("empty");
  const [text, free] = spacedWords(part, typed), listed = namesOf(part), variables = listed.join(", ");
  if (text.split("=").length !== 2) throw refusal("one-equation");
  if (text.match(/\w+/g)?.length > MODEL.limits.symbols) throw refusal("many-terms");
  const [left, right] = text.split("=").map((side) => parse(side, [...listed, ...free].map((name) => [name, name]), listed));
  if (!namesIn(left).length || namesIn(left).some((name) => !listed.includes(name))) throw refusal("left-side", { variables });
  const form = linearForm(right, free);
  if (!form) throw refusal("nonlinear-model", { variables });
  const outcome = form.has(REST) ? ["-", left, form.get(REST)] : left;
  form.delete(REST);
  const errors = errorsOf(form), terms = new Map([...form].filter(([name]) => !errors.includes(name)));
  if (!terms.size && !errors.length) throw refusal("no-coefficients");
  if ([...terms.values()].filter((term) => !namesIn(term).length).length > 1) throw refusal("two-intercepts", { variables });
  if ([...terms.values()].flatMap(nodesOf).length > MODEL.limits.operations) throw refusal("many-terms");
  const hasWeightedError = errors.some((name) => namesIn(form.get(name)).length);
  return { left, right, terms, outcome, errors, hasWeightedError, hasOffset: namesIn(outcome).length > namesIn(left).length };
}

function errorsOf(form) {
  const names = [...form.keys()], alone = names.filter((name) => !namesIn(form.get(name)).length), last = names.at(-1);
  const numbered = names.filter((name) => !alone.includes(name)).map(withoutIndex).filter((stem) => !form.has(stem));
  const usual = names.filter((name) => has("error", name.toLowerCase()) && !numbered.includes(withoutIndex(name)));
  const found = alone.filter((name) => usual.includes(name));
  if (found.length) return found.length < alone.length ? found : found.slice(-1);
  if (usual.length === 1 && !/\d/.test(usual[0]) && !(usual[0] === "e" && form.has("d"))) return usual;
  return alone.includes(last) && names.length > 1 && !has("intercept", last.toLowerCase()) ? [last] : [];
}
