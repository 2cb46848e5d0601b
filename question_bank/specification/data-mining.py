from quizgen.engine import Count, Draft, Givens, Level, Random, Share, number


def draw(r: Random) -> Givens:
    level = number(r.choice([0.05, 0.05, 0.10]))
    count = r.integer(5, 19) if level == 0.05 else r.integer(4, 9)
    ratio = r.decimal(0.35, 0.85) if r.chance() else r.decimal(1.2, 3)
    return {"count": count, "level": level, "smallest": (ratio * level / count).round(4)}


def solve(q: Draft, count: Count, level: Level, smallest: Share) -> None:
    q.require(count > 1 and count * smallest < 1, "count must exceed 1, and count × smallest be below 1")
    none = (1 - level) ** count
    q.ask(
        "chance",
        1 - none,
        places=3,
        bounds=(0, 1),
        single_test=level,
        levels_added=count * level,
        none_rejects=none,
        exactly_one=count * level * none / (1 - level),
        confidence_level=1 - level,
    )
    adjusted = q.ask(
        "adjusted",
        count * smallest,
        places=4,
        bounds=(0, 1),
        divided=smallest / count,
        threshold=level / count,
        unadjusted=smallest,
        level_multiplied=count * level,
    )
    q.choose("verdict", significant=adjusted <= level, insignificant=adjusted > level)
