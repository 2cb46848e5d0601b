// The logic of linear restrictions, as in quizgen/marking/restrictions.py, which gives the reasons.
// A restriction is {row, sign}, and a hypothesis {restrictions, either}.

const OPPOSITE = { "=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">" };
const isInequality = ({ sign }) => !["=", "!="].includes(sign);
const withSign = ({ row }, sign) => ({ row, sign });
const allOf = (...restrictions) => ({ restrictions, either: false });
const negation = ({ restrictions, either }) =>
  ({ restrictions: restrictions.map((each) => withSign(each, OPPOSITE[each.sign])), either: !either });
const casesOf = ({ restrictions, either }) => (either ? restrictions.map((each) => [each]) : [restrictions]);
const boundaryOf = ({ restrictions }) => allOf(...restrictions.map((each) => withSign(each, "=")));
const implies = (first, second) =>
  !casesOf(first).some((ours) => casesOf(negation(second)).some((theirs) => canHold([...ours, ...theirs])));
const areEquivalent = (first, second) => implies(first, second) && implies(second, first);

function neededOf(hypothesis) {
  let kept = hypothesis.restrictions;
  for (let index = kept.length - 1; index >= 0; index--) {
    const others = kept.filter((_, place) => place !== index);
    if (areEquivalent({ restrictions: others, either: hypothesis.either }, hypothesis)) kept = others;
  }
  return kept.length;
}

function constantLike({ row }, { row: wanted }) {
  const weights = row.slice(0, -1), first = weights.findIndex((each) => each.top);
  const scale = first < 0 ? ZERO : div(wanted[first], row[first]);
  return scale.top && weights.every((each, place) => same(mul(each, scale), wanted[place])) ? mul(row.at(-1), scale) : null;
}

function canHold(restrictions) {
  const rest = restrictions.filter(({ sign }) => sign !== "!=");
  return isSolvable(rest) && restrictions.every((each) =>
    each.sign !== "!=" || ["<", ">"].some((sign) => isSolvable([...rest, withSign(each, sign)])));
}

function isSolvable(restrictions) {
  let rest = restrictions.map(({ row, sign }) => (sign.includes(">") ? { row: row.map(neg), sign: sign.replace(">", "<") } : { row, sign }));
  const width = rest.length ? rest[0].row.length - 1 : 0;
  for (let place = 0; place < width; place++) {
    const using = rest.filter(({ row }) => row[place].top), equation = using.find(({ sign }) => sign === "=");
    const pairs = equation
      ? using.filter((each) => each !== equation).map((each) => [each, equation])
      : combinations([using, using]).filter(([a, b]) => a.row[place].top > 0n && b.row[place].top < 0n);
    rest = rest.filter(({ row }) => !row[place].top).concat(pairs.map(([first, second]) => {
      const times = div(first.row[place], second.row[place]);
      return { row: first.row.map((each, index) => sub(each, mul(times, second.row[index]))), sign: second.sign === "<" ? "<" : first.sign };
    }));
  }
  return rest.every(({ row, sign }) => ({ "=": !row.at(-1).top, "<": row.at(-1).top > 0n, "<=": row.at(-1).top >= 0n })[sign]);
}
