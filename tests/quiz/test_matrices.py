"""Matrices in a terminal, in one line of text and in a PDF."""

import pytest

from quizgen.markup.text_maths import stacked_maths, text_maths
from quizgen.markup.typst_maths import typst_maths


@pytest.mark.parametrize("kind", ["pmatrix", "bmatrix"])
def test_a_matrix_keeps_its_rows_and_its_signs(kind):
    latex = rf"A = \begin{{{kind}}} 1 & -2 \\ -30 & 4.5 \end{{{kind}}} b"
    assert stacked_maths(latex, 72).split("\n") == ["A = [   1   −2 ]b", "    [ −30  4.5 ]"]
    assert "1, −2; −30, 4.5" in text_maths(latex)
    assert stacked_maths(latex, 10) == text_maths(latex)
    assert "align: #right" in typst_maths(latex, True)


def test_cases_are_not_laid_out_as_a_matrix():
    latex = r"\begin{cases} 1 & a \\ 2 & b \end{cases}"
    assert "1   a; 2   b" in stacked_maths(latex, 72)
    assert "align: #left" in typst_maths(latex, True)
