from math import cos, pi, sin

from quizgen.engine import (
    Draft,
    Givens,
    Number,
    Random,
    chi2_critical,
    coefficients,
    line,
    points,
    printed,
    sqrt,
    t_critical,
)

# In standard errors: how far the ellipse reaches along each axis, and how far the rectangle does.
RADIUS, SIDE = float(chi2_critical(2, 0.05)) ** 0.5, float(t_critical(None, 0.05))
CLEAR = 0.19  # a point this many standard errors from an outline is plainly on one side of it


def draw(r: Random) -> Givens:
    # Positively correlated regressors have negatively correlated estimators.
    rho = -r.story.link * r.decimal(0.55, 0.70)
    lean = 1 if rho > 0 else -1
    z1, z2 = r.choice(
        [
            (r.uniform(0.6, 1.5), lean * r.uniform(0.5, 1.3)),  # inside both
            (r.uniform(2.17, 2.23), 2.2 * float(rho)),  # in the ellipse's tip
            (r.uniform(1.3, 1.6), -lean * r.uniform(1.2, 1.5)),  # in the rectangle's empty corner
            r.choice([(r.uniform(2.4, 2.9), -lean * r.uniform(0, 1.3)), (r.uniform(0, 1.3), -lean * 2.7)]),
        ]
    )
    givens, side = {"rho": rho}, r.sign()
    for j, slopes, z in ((1, r.story.b1, z1), (2, r.story.b2, z2)):
        b = r.decimal(*slopes)
        se = printed(abs(float(b)) * r.uniform(0.2, 0.3), 2)
        givens |= {f"b{j}": b, f"se{j}": se, f"claim{j}": printed(float(b) + side * z * float(se), 2)}
    return givens


def solve(
    q: Draft, b1: Number, b2: Number, se1: Number, se2: Number, rho: Number, claim1: Number, claim2: Number
) -> None:
    q.require(se1 > 0 and se2 > 0, "se1 and se2 must be positive")
    q.require(0.2 <= abs(rho) <= 0.95, "the size of rho must be 0.2 to 0.95, or the tilt cannot be read")
    z1, z2, own = float((claim1 - b1) / se1), float((claim2 - b2) / se2), float(sqrt(1 - rho**2))
    distance, furthest = (z1**2 + ((z2 - float(rho) * z1) / own) ** 2) ** 0.5, max(abs(z1), abs(z2))
    q.prefer(min(abs(distance - RADIUS), abs(furthest - SIDE)) > CLEAR, "the point is too near an outline")
    q.hypothesis(
        "null",
        f"b1 = {claim1}, b2 = {claim2}",
        symbols=coefficients(2),
        swapped=f"b1 = {claim2}, b2 = {claim1}",
        sum_only=f"b1 + b2 = {claim1 + claim2}",
        both_zero="b1 = 0, b2 = 0",
        estimates=f"b1hat = {claim1}, b2hat = {claim2}",
        estimates_swapped=f"b1hat = {claim2}, b2hat = {claim1}",
    )
    joint, separate = distance > RADIUS, furthest > SIDE
    q.choose("tests", [["neither", "separate-only"], ["joint-only", "both"]][joint][separate])

    def across(*z: float) -> list[float]:
        return [float(b1) + each * float(se1) for each in z]

    def up(*z: float) -> list[float]:
        return [float(b2) + each * float(se2) for each in z]

    def span(ends: list[float]) -> str:
        return f"from {printed(ends[0], 2)} to {printed(ends[1], 2)}"

    angles = [2 * pi * step / 60 for step in range(61)]
    alt = (
        f"An ellipse and a rectangle, both centred on ({b1}, {b2}), and a point at ({claim1}, {claim2})."
        f" The rectangle runs {span(across(-SIDE, SIDE))} across and {span(up(-SIDE, SIDE))} up. The ellipse"
        f" {'rises' if rho > 0 else 'falls'} to the right and runs {span(across(-RADIUS, RADIUS))} across."
    )
    if abs(z1) < RADIUS:
        middle, half = float(rho) * z1, own * (RADIUS**2 - z1**2) ** 0.5
        alt += f" At {claim1} across, it runs {span(up(middle - half, middle + half))} up."
    else:
        # The rounded end of the ellipse can equal the claim, which would leave the verdict open.
        alt += f" It stops short of {claim1} across."
    q.plot(
        line(
            across(*(RADIUS * cos(a) for a in angles)),
            up(*(RADIUS * (float(rho) * cos(a) + own * sin(a)) for a in angles)),
            "Joint set",
        ),
        line(across(-SIDE, SIDE, SIDE, -SIDE, -SIDE), up(-SIDE, -SIDE, SIDE, SIDE, -SIDE), "Intervals"),
        points([claim1], [claim2], "Claim"),
        alt=alt,
        x=f"Coefficient on {q.story.x1}",
        y=f"Coefficient on {q.story.x2}",
    )
    ellipse, rectangle = ("outside" if rejects else "inside" for rejects in (joint, separate))
    q.show(joint=joint, separate=separate)
    q.show(position=f"Here the point is {ellipse} the ellipse and {rectangle} the rectangle.")
