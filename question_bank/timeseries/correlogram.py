from quizgen.engine import Column, Count, Draft, Givens, Random, line, points, printed, sqrt

LAGS = range(1, 11)
# For each process: its name, what its autocorrelations do, and what a shock does.
WORDS = {
    "ar": ("a stationary AR(1)", "shrink in size by a roughly constant factor", "fades geometrically"),
    "ma1": ("an MA(1)", "are clearly non-zero at lag 1 only", "lasts for one further period"),
    "ma2": ("an MA(2)", "are clearly non-zero at lags 1 and 2 only", "lasts for two further periods"),
    "walk": (
        "a random walk, or an AR(1) with a coefficient close to 1",
        "start near 1 and fall very slowly",
        "lasts for ever, or fades very slowly",
    ),
    "noise": ("white noise", "are all near zero", "affects only its own period"),
}


def draw(r: Random) -> Givens:
    phi, near_one = r.choice([1, 1, -1]) * r.uniform(0.65, 0.78), r.uniform(0.972, 0.986)
    shapes = {
        "ar": [phi**lag for lag in LAGS],
        "ma1": [r.choice([1, -1]) * r.uniform(0.36, 0.46)],
        "ma2": [r.uniform(0.40, 0.50), r.uniform(0.33, 0.40)],
        "walk": [near_one**lag for lag in LAGS],
        "noise": [],
    }
    process = r.choice(list(shapes))
    noise = {"walk": 0.002, "ar": 0.02}.get(process, 0.05)
    shape = (shapes[process] + [0] * len(LAGS))[: len(LAGS)]
    return {
        "n": r.integer(300, 600, step=10),
        "acf": [printed(each + r.uniform(-noise, noise), 2) for each in shape],
    }


def solve(q: Draft, n: Count, acf: Column) -> None:
    q.require(len(acf) == len(LAGS), "acf needs ten autocorrelations")
    band = 1.96 / sqrt(n)
    q.ask(
        "band",
        band,
        places=3,
        no_root=1.96 / n,
        one_se=1 / sqrt(n),
        lags=1.96 / sqrt(len(LAGS)),
        whole_width=2 * band,
    )
    last = max((lag for lag, each in zip(LAGS, acf, strict=True) if abs(each) > band), default=0)
    process = "walk" if acf[-1] > 0.7 else {0: "noise", 1: "ma1", 2: "ma2"}.get(last, "ar")
    if process == "ar":
        geometric = all(abs(each - acf[0] ** lag) < 0.1 for lag, each in zip(LAGS, acf, strict=True))
        q.require(geometric, "the autocorrelations fit none of the five processes")
    q.choose("process", process)
    q.plot(
        line([0, 11], [0, 0]),
        points(LAGS, acf),
        alt=f"The autocorrelations at lags 1 to 10 are {', '.join(map(str, acf))}.",
        x="Lag",
        y="Sample autocorrelation",
        y_range=(-1, 1),
    )
    name, pattern, memory = WORDS[process]
    q.show(name=name, pattern=pattern, memory=memory)
