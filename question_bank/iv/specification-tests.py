from quizgen.engine import Draft, Givens, NonNegative, Number, Random, Whole, chi2_critical, printed, table

LEVEL, TABLED = 0.05, range(1, 7)


def draw(r: Random) -> Givens:
    endogenous, spare = r.choice([1, 1, 2]), r.choice([0, 0, 1, 1, 2, 2, 3])
    statistic = 0.0
    if spare:
        # The statistic lies between the critical values of neighbouring rows, so miscounting df can change
        # the verdict.
        c, above = (float(chi2_critical(df, LEVEL)) for df in (spare, spare + 1))
        statistic = r.uniform(c + 0.2, above - 0.1) if r.chance() else r.uniform(c - 2, c - 0.2)
    return {
        "endogenous": endogenous,
        "instruments": endogenous + spare,
        "controls": r.integer(2, 5),
        "p": r.decimal(0.002, 0.04, places=3) if r.chance() else r.decimal(0.07, 0.6, places=3),
        "statistic": printed(statistic, 2),
    }


def solve(
    q: Draft, endogenous: Whole, instruments: Whole, controls: Whole, p: Number, statistic: NonNegative
) -> None:
    df = instruments - endogenous
    q.require(1 <= endogenous <= 2, "endogenous is 1 or 2")
    q.require(0 <= df <= TABLED[-1], "instruments must be from 0 to 6 more than endogenous")
    q.require(controls >= 2, "controls must be at least 2")
    q.require(0 < p <= 1 and p != LEVEL, "p must be above 0 and at most 1, and not exactly 0.05")
    q.require(df > 0 or statistic == 0, "with no spare instrument, statistic is 0")
    q.choose("hausman", "reject" if p < LEVEL else "fail-to-reject")
    if df > 0:
        q.decide("sargan", statistic, q.critical_chi2(df, LEVEL, lookup=False))
    else:
        q.choose("sargan", "untestable")
    # Always the same table, as an excerpt round the right row would give away the count.
    values = [chi2_critical(row, LEVEL).round(2) for row in TABLED]
    criticals = table({"Degrees of freedom": TABLED, r"5% value of $\chi^2$": values}, across=True)
    q.show(df=df, suspects=q.story.x if endogenous == 1 else "the two regressors", criticals=criticals)
