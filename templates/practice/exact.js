// Exact fractions, with the rounding of quizgen/numbers/rational.py and the operations of operations.py.

class Undefined extends Error {}

const size = (whole) => (whole < 0n ? -whole : whole);
const ten = (power) => 10n ** BigInt(power);
const bits = (whole) => size(whole).toString(2).length;

function fraction(top, bottom = 1n) {
  if (!bottom) throw new Undefined();
  let [a, b] = [size(top), size(bottom)];
  while (b) [a, b] = [b, a % b];
  const common = bottom < 0n ? -a : a;
  return { top: top / common, bottom: bottom / common };
}

const ZERO = fraction(0n), ONE = fraction(1n), HUNDRED = fraction(100n);
const add = (a, b) => fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
const neg = (a) => ({ top: -a.top, bottom: a.bottom });
const sub = (a, b) => add(a, neg(b));
const mul = (a, b) => fraction(a.top * b.top, a.bottom * b.bottom);
const div = (a, b) => fraction(a.top * b.bottom, a.bottom * b.top);
const abs = (a) => ({ top: size(a.top), bottom: a.bottom });
const less = (a, b) => a.top * b.bottom < b.top * a.bottom;
const same = (a, b) => a.top === b.top && a.bottom === b.bottom;
const least = (values) => values.reduce((a, b) => (less(b, a) ? b : a));
const most = (values) => values.reduce((a, b) => (less(a, b) ? b : a));
const middle = ([low, high]) => div(add(low, high), fraction(2n));
const shifted = (whole, power) => (power < 0 ? fraction(whole, ten(-power)) : fraction(whole * ten(power)));

/** A stored number: a decimal or a fraction. */
function ratio(text) {
  const [top, bottom] = text.split("/");
  if (bottom) return fraction(BigInt(top), BigInt(bottom));
  const [digits, power = 0] = text.split("e");
  const [whole, decimals = ""] = digits.split(".");
  return shifted(BigInt(whole + decimals), Number(power) - decimals.length);
}

/** The rounded value in units of its last decimal, with ties away from zero: 1.305 to two places is 131. */
function units({ top, bottom }, places) {
  const count = (2n * size(top) * ten(places) + bottom) / (2n * bottom);
  return top < 0n ? -count : count;
}

const rounded = (value, places) => shifted(units(value, places), -places);
const halfUnit = (places) => shifted(5n, -places - 1);
const settled = (value) => (value.bottom > ten(DIGITS - 8) ? rounded(value, DIGITS - 6) : value);

function shortest(value, places) {
  const count = units(value, places);
  const digits = String(size(count)).padStart(places + 1, "0");
  const point = digits.length - places;
  return (count < 0n ? "-" : "") + `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, "");
}

function leadingZeros({ top, bottom }) {
  return top && size(top) < bottom ? String((bottom - 1n) / size(top)).length - 1 : 0;
}

// Irrational results keep 30 digits. They are worked out in fixed point: a BigInt x stands for x / one.

const DIGITS = 30, GUARDED = ten(80), LARGEST_EXPONENT = 1000n;
const scaled = (value, one) => (value.top * one) / value.bottom;
const clamped = (value, limit) => most([fraction(-limit), least([value, fraction(limit)])]);

function approximate(value) {
  const top = size(value.top);
  if (top >= value.bottom << LARGEST_EXPONENT) throw new Undefined();
  if (top << (LARGEST_EXPONENT + 1n) < value.bottom) return ZERO;
  const places = DIGITS - (top < value.bottom ? -leadingZeros(value) : String(top / value.bottom).length);
  return shifted(units(mul(value, shifted(1n, places)), 0), -places);
}

function wholeRoot(whole) {
  if (whole < 0n) throw new Undefined();
  let root = 1n << BigInt((bits(whole) >> 1) + 1);
  while (root * root > whole) root = (root + whole / root) / 2n;
  return root;
}

function sqrt(value) {
  const { top, bottom } = value, root = wholeRoot(top * bottom);
  if (root * root === top * bottom) return fraction(root, bottom);
  const scale = ten(DIGITS + leadingZeros(value));
  return fraction(wholeRoot((top * scale * scale) / bottom), scale);
}

function series(first, next) {
  let sum = 0n;
  for (let term = first, count = 1n; term; term = next(term, count++)) sum += term;
  return sum;
}

function exponential(value, one = GUARDED) {
  const x = scaled(abs(clamped(value, LARGEST_EXPONENT)), one);
  const sum = series(one, (term, count) => (term * x) / (count * one));
  return value.top < 0n ? fraction(one, sum) : fraction(sum, one);
}

function logarithm({ top, bottom }) {
  if (top <= 0n) throw new Undefined();
  // ln(a/b) = 2 artanh((a − b)/(a + b)), which converges fast once the powers of 2 are taken out.
  const near = (a, b) =>
    series((2n * GUARDED * (a - b)) / (a + b), (term, n) =>
      (term * (a - b) ** 2n * (2n * n - 1n)) / ((a + b) ** 2n * (2n * n + 1n)));
  const twos = BigInt(bits(top) - bits(bottom));
  const rest = twos < 0n ? near(top << -twos, bottom) : near(top, bottom << twos);
  return fraction(rest + twos * near(2n, 1n), GUARDED);
}

function power(base, exponent) {
  const whole = exponent.bottom === 1n, times = size(exponent.top);
  if (whole && times <= 100n) {
    const result = { top: base.top ** times, bottom: base.bottom ** times };
    if (exponent.top >= 0n) return result;
    if (!base.top) throw new Undefined();
    return { top: result.top < 0n ? -result.bottom : result.bottom, bottom: size(result.top) };
  }
  if (!base.top && exponent.top > 0n) return ZERO;
  const result = approximate(exponential(mul(exponent, logarithm(whole ? abs(base) : base))));
  return base.top < 0n && times % 2n ? neg(result) : result;
}

function normalCdf(value) {
  // Φ(z) = ½ + φ(z)(z + z³/3 + z⁵/15 + …). The far tail cancels about z²/4 digits.
  const z = clamped(value, 40n), square = mul(z, z), one = GUARDED * ten(units(square, 0) / 4n);
  const pi = series(2n * one, (term, n) => (term * n) / (2n * n + 1n));
  const sum = series(scaled(z, one), (term, n) => (term * square.top) / (square.bottom * (2n * n + 1n)));
  const rise = mul(fraction(sum, wholeRoot(2n * pi * one)), exponential(div(square, fraction(-2n)), one));
  return approximate(add(fraction(1n, 2n), rise));
}

const OPERATIONS = {
  "+": add,
  "-": sub,
  "*": mul,
  "/": div,
  "^": power,
  neg,
  abs,
  sqrt,
  exp: (value) => approximate(exponential(value)),
  ln: (value) => approximate(logarithm(value)),
  "normal-cdf": normalCdf,
  if: (condition, yes, no) => (condition ? yes : no),
  "<": less,
  "<=": (a, b) => !less(b, a),
  "==": same,
  "!=": (a, b) => !same(a, b),
  and: (a, b) => a && b,
  or: (a, b) => a || b,
  not: (a) => !a,
};
