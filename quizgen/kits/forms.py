"""Questions on a model with a logarithm on one side."""

from quizgen.engine import Draft, Number


def two_studies(q: Draft, task: str, slope: Number, other_slope: Number, up: str, down: str) -> None:
    """One study's slope is used for the task, and another's is read. `up` and `down` word their signs."""
    q.prefer(q.story.slopes[0] <= slope <= q.story.slopes[1], "the slope does not suit the story")
    q.prefer(other_slope != slope, "the two studies have the same slope")
    q.skip("needed" if task == "effect" else "effect")
    q.show(size=abs(slope), way=up if slope > 0 else down)
    q.show(other_size=abs(other_slope), other_way=up if other_slope > 0 else down)
