"""Classical item analysis of a class's results."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from quizgen.grading.scoring import Result

FEWEST_STUDENTS = 6  # below this, correlations are noise


class Item(NamedTuple):
    label: str
    marked: int
    difficulty: float | None  # the mean share of its points: high is easy
    discrimination: float | None  # its correlation with the rest of the exam
    best: float | None  # the mean share among the top third on the rest of the exam

    @property
    def flagged(self) -> bool:
        """Whether the key may be wrong: the best students earn under half, or do worse here than weaker ones."""
        return self.best is not None and (self.best < 0.5 or (self.discrimination or 0) < -0.1)


class Analysis(NamedTuple):
    students: int  # whose marks are complete
    mean: float | None  # percentages
    median: float | None
    histogram: list[int]  # in tens of percent; the last includes 100
    reliability: float | None  # Cronbach's alpha
    items: list[Item]


def analyse(results: Sequence[Result], labels: Sequence[str]) -> Analysis:
    sat = [result for result in results if result.sat]
    complete = [result for result in sat if result.complete]
    percents = [100 * result.points / result.out_of for result in complete]
    bins = Counter(min(9, int(percent // 10)) for percent in percents)

    # An unmarked part is missing, not zero.
    points, shares = np.full((2, len(sat), len(labels)), np.nan)
    for row, result in enumerate(sat):
        for column, label in enumerate(labels):
            if (score := result.scores.get(label)) and score.points is not None:
                points[row, column], shares[row, column] = (
                    score.points,
                    max(score.points, Decimal(0)) / score.out_of,
                )
    items = []
    for column, label in enumerate(labels):
        known = ~np.isnan(points[:, column])
        own, share = points[known, column], shares[known, column]
        rest = np.nansum(points[known], axis=1) - own
        enough = len(own) >= FEWEST_STUDENTS and rest.std() > 1e-9
        correlation = float(np.corrcoef(own, rest)[0, 1]) if enough and own.std() > 1e-9 else None
        best = float(share[rest >= np.quantile(rest, 2 / 3)].mean()) if enough else None
        items.append(Item(label, len(own), float(share.mean()) if len(own) else None, correlation, best))

    whole = points[~np.isnan(points).any(axis=1)]
    reliability = None
    if len(whole) >= FEWEST_STUDENTS and len(labels) > 1 and (spread := whole.sum(axis=1).var()) > 1e-9:
        reliability = float(len(labels) / (len(labels) - 1) * (1 - whole.var(axis=0).sum() / spread))
    mean, median = (
        float(each(np.array(percents, float))) if percents else None for each in (np.mean, np.median)
    )
    return Analysis(len(complete), mean, median, [bins[n] for n in range(10)], reliability, items)
