from quizgen.engine import (
    Draft,
    Givens,
    Level,
    Random,
    ask_zero_slopes,
    chi2_critical,
    f_critical,
    sqrt,
    t_critical,
)
from quizgen.engine.study import Regression, output, regression, story_sample


def draw(r: Random) -> Givens:
    names = [x["name"] for x in r.story.x]
    df, level, count = r.choice([40, 50, 60, 120]), r.choice([0.1, 0.05, 0.05, 0.01]), r.choice([2, 3])
    tested = sorted(r.sample(names[1:], count), key=names.index)
    # F is near enough to its critical value that the wrong table would change the verdict.
    f = float(f_critical(count, df, level)) * r.choice([r.uniform(0.6, 0.85), r.uniform(1.1, 1.35)])
    # The regressors are nearly uncorrelated, so F is about the mean of the squared t statistics.
    t = [f**0.5 * r.uniform(0.85, 1.15) if name in tested else r.uniform(3, 5.5) for name in names]
    return {"m": regression(story_sample(r, df + 5, t), r.story.y, *names, test=tested), "level": level}


def solve(q: Draft, m: Regression, level: Level) -> None:
    out = output(q, m, blank=["test_p"], need=["df"], brief=True)
    count, df, f = len(m.tested), int(out["df"]), out["test_f"]
    ask_zero_slopes(q, "null", m.regressors, m.tested)
    critical = q.ask(
        "critical",
        q.critical_f(count, df, level),
        bounds=(0, None),
        four_slopes=f_critical(len(m.regressors), df, level),
        one_restriction=f_critical(1, df, level),
        t_value=t_critical(df, level),
        chi_squared=chi2_critical(count, level),
        other_level=f_critical(count, df, 0.1 if level == 0.05 else 0.05),
    )
    q.decide("decision", f, critical)

    alone = m.tested[0]
    b, se, t = out[alone], out[f"se:{alone}"], out[f"t:{alone}"]
    q.ask(
        "single",
        t**2,
        bounds=(0, None),
        also=[(b / se) ** 2],
        t_itself=abs(t),
        t_rooted=sqrt(abs(t)),
        joint_f=f,
        over_q=t**2 / count,
        times_q=t**2 * count,
        over_variance=abs(b) / se**2,
    )
    q.show(output=out.text, count=count, df=df, f=f, alone=alone, t=t)
