"""Counts how many different questions a template gives."""

FEWEST_OF_ANY = 10
FEWEST_WANTED, AMONG = 15, 60
_PLENTY = 30  # counting stops here, as a variant has to be worded again to be compared


class Variety:
    def __init__(self) -> None:
        self._seen: set[int] = set()
        self._counts: list[int] = []  # how many differed, after each variant

    @property
    def is_plenty(self) -> bool:
        return len(self._seen) >= _PLENTY

    def add(self, fingerprint: int) -> None:
        self._seen.add(fingerprint)
        self._counts.append(len(self._seen))

    def too_few_for_any(self) -> str:
        return self._shortfall(len(self._counts), min(FEWEST_OF_ANY, len(self._counts) // 5))

    def fewer_than_wanted(self) -> str:
        among = min(AMONG, len(self._counts))
        return self._shortfall(among, among * FEWEST_WANTED // AMONG)

    def _shortfall(self, among: int, fewest: int) -> str:
        count = self._counts[among - 1]
        return f"Only {count} of {among} variants differ; there should be {fewest}." if count < fewest else ""

    def __str__(self) -> str:
        return f"{len(self._seen)} of the first {len(self._counts)} variants differ"
