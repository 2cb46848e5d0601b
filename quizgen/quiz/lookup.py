"""The statistical tables, a row at a time, for the :table command."""

import re

from quizgen.messages.questions import f_row_title
from quizgen.messages.quiz import table_usage
from quizgen.solvers.tables import LEVELS, Table, f_critical, standard_rows, table

MOST_DF = 1_000_000
MOST_NUMERATOR_DF = 100


def _whole(text: str, most: int) -> int:
    if not 1 <= (value := int(text)) <= most:
        raise ValueError(text)
    return value


def _df(text: str) -> int | None:
    return None if text in ("inf", "infinity", "∞") else _whole(text, MOST_DF)


def _f(q: int, df: int | None) -> Table:
    values = [str(f_critical(q, df, level).round(2)) for level in LEVELS]
    return Table(f_row_title(q, df), [f"{level:.0%}" for level in LEVELS], [values])


def _normal(text: str) -> Table:
    found = re.fullmatch(r"[-+−]?(\d?)(?:[.,](\d)\d*)?", text)
    if not found or (row := int(f"{found[1]}{found[2] or 0}")) not in standard_rows("normal"):
        raise ValueError(text)
    return table("normal", [row])


def look_up(words: list[str]) -> str:
    """Markdown: the rows that were asked for, or how to ask."""
    try:
        match words:
            case ["t", df]:
                return table("t", filter(None, [_df(df)])).markdown()
            case ["f", q, df]:
                return _f(_whole(q.rstrip(","), MOST_NUMERATOR_DF), _df(df)).markdown()
            case ["chi2" | "chi", q]:
                return table("chi2", [_whole(q, MOST_NUMERATOR_DF)]).markdown()
            case ["z" | "normal", value]:
                return _normal(value).markdown()
    except ValueError:
        pass
    return table_usage(MOST_NUMERATOR_DF, MOST_DF)
