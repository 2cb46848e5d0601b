from quizgen.engine import Draft, Givens, Random


def draw(r: Random) -> Givens:
    return {}  # the story holds the whole question


def solve(q: Draft) -> None:
    story = q.story
    q.model(
        "equation",
        f"{story.model} + u",
        variables=story.variables,
        dummies=story.dummies,
        first=f"{story.first} + u",
        second=f"{story.second} + u",
        both=f"{story.both} + u",
    )
