import numpy as np

from quizgen.engine import Draft, Givens, Random
from quizgen.engine.study import Model, fit, results

COLUMNS = ("neither", "first", "second", "both")


def _t(r: Random, belongs: bool) -> float:
    """A t statistic for the full model, positive if the sign is as expected."""
    if belongs:
        return r.uniform(3, 4.2)
    # A regressor with |t| above 1 raises the adjusted R², even though at 1.3 to 1.6 it is not significant.
    # Its sign is mostly the expected one, so that only the t statistic tells against it.
    sign = 1 if r.chance(0.8) else -1
    return sign * (r.uniform(1.3, 1.6) if r.chance(0.75) else r.uniform(0.25, 0.7))


def draw(r: Random) -> Givens:
    n, story = int(r.integer(60, 90, step=10)), r.story
    # Uncorrelated columns of length 1, so that the t statistics come out near those drawn.
    raw = r.numpy.normal(size=(n, 4))
    x, z, w, errors = np.linalg.qr(raw - raw.mean(axis=0))[0].T
    signs = [int(sign) for sign in story.signs]
    t = np.array([r.uniform(6, 10), _t(r, r.chance()), _t(r, r.chance())]) * signs
    noise = float(story.noise) * r.uniform(0.85, 1.15)
    data = {"y": float(story.level) + noise * (t[0] * x + t[1] * z + t[2] * w + (n - 4) ** 0.5 * errors)}
    columns = (x, z + r.uniform(-0.25, 0.25) * x, w + r.uniform(-0.25, 0.25) * x + r.uniform(-0.07, 0.07) * z)
    for name, column, mean, sd in zip("xzw", columns, story.means, story.sds, strict=True):
        data[name] = float(mean) + float(sd) * r.uniform(0.9, 1.1) * n**0.5 * column
    return {f"m{i}": fit(data, "y", *names) for i, names in enumerate(("x", "xz", "xw", "xzw"), 1)}


def solve(q: Draft, m1: Model, m2: Model, m3: Model, m4: Model) -> None:
    evidence, kept, words = [], [], []
    for name, sign, alone, other in (("z", q.story.signs[1], m2, m3), ("w", q.story.signs[2], m3, m2)):
        t, t_full = alone.t(name), m4.t(name)
        keep = min(sign * t, sign * t_full) > 2.3 and alone.adjusted > m1.adjusted
        keep = keep and m4.adjusted > other.adjusted
        q.require(keep or max(abs(t), abs(t_full)) < 1.7, "the evidence on a regressor is mixed")
        q.require(t * t_full > 0, "a sign differs between the columns")
        label = getattr(q.story, name)
        kept.append(keep)
        words.append(f"the coefficient on {label} is {'significant' if keep else 'not significant'}")
        evidence.append(
            {"name": label, "t": t, "keep": keep, "expected": sign * t > 0, "adjusted": alone.adjusted}
        )
    models, best = [m1, m2, m3, m4], kept[0] + 2 * kept[1]
    q.choose("column", COLUMNS[best])
    labels = dict(zip("yxzw", q.story.labels, strict=True))
    q.show(
        table=results(models, labels, rows=["r2", "adjusted"], stars=False),
        evidence=evidence,
        summary=", and ".join(words),
        number=best + 1,
        tempted=models[best].adjusted < max(model.adjusted for model in models),
    )
