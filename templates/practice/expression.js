// Reads and marks an expression, as expressions.py and expression_marks.py in quizgen/marking/ do.

function readExpression(part, typed) {
  if (lengthOf(typed) > RULES.limits.length) throw refusal("long", { limit: RULES.limits.length });
  const answer = rewrite(oneSpelling(typed), RULES.oneAnswer).split("=").at(-1).replace(/^ +/, "");
  const text = plainSymbols(rewrite(answer, ALGEBRA.answer)).replace(/[ .%]+$/, "");
  const formula = parse(text, part.spellings, namesOf(part).sort());
  let index = 0;
  for (const point of expressionPoints(part)) {
    if (index++ % 5 === 0 && valueAt(formula, point)) return formula;
  }
  throw refusal("undefined-expression");
}

function* expressionPoints({ variables }) {
  const stream = new Stream();
  for (let index = 0; index < ALGEBRA.points.expression; index++) {
    yield new Map(variables.map(({ name, positive }) => {
      let value = stream.size(1000, index % 4 ? 30000 : 9000);
      if (index >= ALGEBRA.points.small) value = mul(value, fraction([1n, 1n, 10n, 100n][stream.below(4)]));
      return [name, index % 2 && !positive && stream.below(2) ? neg(value) : value];
    }));
  }
}

/** The answer's value and the key's, at each test point where both are defined. */
function* valuePairs(part, answer, key) {
  let left = ALGEBRA.expression.points;
  for (const point of expressionPoints(part)) {
    const wanted = valueAt(key, point), value = wanted && valueAt(answer, point);
    if (value) yield [value, wanted];
    if (wanted && !--left) return;
  }
}

function sameExpression(part, answer, key) {
  let agreed = 0;
  for (const [value, wanted] of valuePairs(part, answer, key)) {
    if (less(mul(ratio(ALGEBRA.expression.close), add(ONE, abs(wanted))), distance(value, wanted))) return false;
    agreed++;
  }
  return agreed >= ALGEBRA.expression.enoughPoints;
}

function nearlyExpression(part, answer, key) {
  const pairs = [...valuePairs(part, answer, key)].filter(([, wanted]) => wanted.top);
  const near = pairs.filter(([value, wanted]) => !less(ratio(ALGEBRA.expression.nearly), distance(div(value, wanted), ONE)));
  return pairs.length > 0 && 2 * near.length >= pairs.length;
}

function compareExpression(part, text, answer) {
  const key = readExpression(part, part.key), isSame = (other) => sameExpression(part, answer, other);
  if (isSame(key)) return fullMark(part, "right");
  const mistake = part.mistakes.find(({ shown }) => isSame(readExpression(part, shown)));
  if (mistake) return wrongMark(mistake.id, mistake.feedback);
  if (answer === "0" && has("equation", text)) throw refusal("equation");
  if (has("decimals", text) && nearlyExpression(part, answer, key)) throw refusal("rounded-decimal");
  if (isSame(["neg", key])) return wrongMark("sign-flipped");
  return wrongMark(isSame(["*", key, "100"]) || isSame(["/", key, "100"]) ? "factor-100" : "wrong");
}

ALGEBRA_KINDS.expression = {
  readAs: (part, text) => asText(readExpression(part, text), part.variables),
  mark(part, text, earlier) {
    const answer = readExpression(part, text), mark = compareExpression(part, text, answer);
    earlier.noteExpression(part, answer);
    return mark;
  },
  notePicked(part, text, earlier) {
    earlier.noteExpression(part, readExpression(part, text));
    return false;
  },
};
