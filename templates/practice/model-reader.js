// Reads a regression model, as model_words.py and models.py in quizgen/marking/ do.

const MODEL = ALGEBRA.model;
const withoutIndex = (name) => name.replace(/\d+$/, "");

/** Returns the text with a space round each symbol, and the names that are no variables. */
function spacedWords(part, typed) {
  if (lengthOf(typed) > MODEL.limits.length) throw refusal("long", { limit: MODEL.limits.length });
  let text = oneSpelling(rewrite(typed, MODEL.before));
  const known = new Map(part.spellings), free = new Set();
  if (known.has("t") && hasUnclearT(text, known)) throw refusal("t-or-subscript");
  text = writtenOut(withoutLatex(rewrite(text, MODEL.subscripts))).replace(pattern("change", "g"), (_, word) => changeIn(part, word));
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

function hasUnclearT(text, known) {
  const spellings = [...known.keys()].map((each) => each.toLowerCase()), [left, ...right] = text.split("=");
  return !has("word-and-t", left) && [...right.join("=").matchAll(pattern("word-and-t", "g"))].some(([whole, word]) =>
    spellings.includes(word.toLowerCase()) && !spellings.includes(whole.toLowerCase()));
}

function changeIn(part, word) {
  const quantities = part.variables.filter(({ dummy }) => !dummy).map(({ name }) => name), spelt = `d${word.replaceAll("_", "").toLowerCase()}`;
  const listed = word && part.spellings.find(([spelling, name]) =>
    quantities.includes(name) && ["", ...MODEL.subscriptLetters].some((end) => spelling.toLowerCase() + end === spelt));
  if (listed) return ` ${listed[1]} `;
  if (has("change-variable", ...quantities) && has("changed-error", word)) return " du ";
  throw refusal("change", { variables: namesOf(part).join(", ") });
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
  const isUsedOnce = (name) => namesIn(right).filter((each) => each === name).length === 1;
  const logged = nodesOf(right).map(loggedName).filter((name) => free.includes(name) && isUsedOnce(name));
  const form = linearForm(withoutLogs(right, logged), free);
  if (!form) throw refusal("nonlinear-model", { variables });
  const outcome = form.has(REST) ? ["-", left, form.get(REST)] : left;
  form.delete(REST);
  const errors = errorsOf(form), terms = new Map([...form].filter(([name]) => !errors.includes(name)));
  const isMisplaced = (name) => namesIn(form.get(name)).length || (errors.includes(name) && !has("error", name.toLowerCase()));
  if (logged.some(isMisplaced)) throw refusal("nonlinear-model", { variables });
  if (!terms.size && !errors.length) throw refusal("no-coefficients");
  if ([...terms.values()].filter((term) => !namesIn(term).length).length > 1) throw refusal("two-intercepts", { variables });
  if ([...terms.values()].flatMap(nodesOf).length > MODEL.limits.operations) throw refusal("many-terms");
  const hasWeightedError = errors.some((name) => namesIn(form.get(name)).length);
  return { left, right, terms, outcome, errors, hasWeightedError, hasOffset: namesIn(outcome).length > namesIn(left).length };
}

function loggedName(node) {
  if (node[0] !== "ln") return "";
  const inside = node[1][0] === "^" && node[1][2] === "2" ? node[1][1] : node[1];
  return isRef(inside) ? inside[1] : "";
}

function withoutLogs(node, constants) {
  if (isLeaf(node)) return node;
  return constants.includes(loggedName(node)) ? ["ref", loggedName(node)] : [node[0], ...node.slice(1).map((each) => withoutLogs(each, constants))];
}

function errorsOf(form) {
  const names = [...form.keys()], alone = names.filter((name) => !namesIn(form.get(name)).length), last = names.at(-1);
  const numbered = names.filter((name) => !alone.includes(name)).map(withoutIndex).filter((stem) => !form.has(stem));
  const usual = names.filter((name) => has("error", name.toLowerCase()) && !numbered.includes(withoutIndex(name)));
  const found = alone.filter((name) => usual.includes(name));
  if (found.length) {
    if (found.length < alone.length || found.length === 1) return found;
    if (!found[0].endsWith("0")) throw refusal("two-errors");
    return found.slice(-1);
  }
  if (usual.length === 1 && !/\d/.test(usual[0]) && !(usual[0] === "e" && form.has("d"))) return usual;
  return alone.includes(last) && names.length > 1 && !has("intercept", last.toLowerCase()) ? [last] : [];
}
