from contextlib import suppress
from unicodedata import normalize

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from quizgen.markup.faults import markup_fault
from quizgen.markup.html import mathjax, to_html, to_page_html
from quizgen.markup.maths import tree
from quizgen.markup.plain_text import to_text
from quizgen.markup.source import escape
from quizgen.markup.terminal import to_terminal
from quizgen.markup.typeset import to_pdf
from quizgen.markup.typst import literal, to_typst
from quizgen.markup.widths import widest_table
from quizgen.messages.papers import page_labels
from quizgen.pipeline.prose import in_notation
from quizgen.support.errors import MarkupError
from quizgen.support.paths import LAYOUTS

AWKWARD = r"50% _a_ #let x = 1; $5 <b> & [c] *d* @e // f ~ \g `h` = 1. (i)"
LATEX = st.sampled_from(
    [*"x−-+=,;()[]|{}^_&%/'", "12", "1.5", r"\text{a #b}", r"\left(", r"\right)"]
    + ["\\" + name for name in (*"\\{},!", "frac", "sqrt", "hat", "bar", "beta", "sum", "ln", "mathrm")]
)
MARKDOWN = st.sampled_from(
    [
        *"$*_`|\\#<>&[]()-+.:;=/@~\"' \n\t\x1b\ue000",
        "$$",
        "**",
        "1",
        "2.5",
        "a",
        "\n\n",
        "|--|\n",
        "- ",
        "1. ",
        "```",
    ]
)


def printed(markdown):
    pdf = pypdfium2.PdfDocument(to_pdf('#import "/pdf/prose.typ": *\n' + to_typst(markdown)))
    return pdf[0].get_textpage().get_text_bounded()


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\hat\beta_1 = \frac{13}{10}", "β̂₁ = 13/10"),
        (r"\frac{a - b}{c d}", "(a − b)/(cd)"),
        (r"\frac{1}{2} x", "(1/2)x"),
        (r"\frac{(a + b)(c + d)}{(e + f)}", "((a + b)(c + d))/(e + f)"),
        (r"\left(\frac{a}{b}\right)^2", "(a/b)²"),
        (r"\left(a\right)^{2} \left(b\right)", "(a)²(b)"),
        (r"\sqrt{a + b}", "√(a + b)"),
        (r"e^{0.3 x} - 1", "e^(0.3x) − 1"),
        (r"k^\alpha h", "k^α h"),
        (r"\bar R^2", "R̄²"),
        (r"5%", "5%"),
        (r"\beta_1 \, \log(\text{wage})", "β₁ log(wage)"),
    ],
)
def test_flattened_maths_keeps_its_meaning(latex, text):
    assert to_text(f"${latex}$") == text


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\textbf{bold} + \textit{ital} + \texttt{tt} + \textrm{trm} + \textsf{sf}", "bold+ital+tt+trm+sf"),
        (r"\text{a \textbf{b \emph{c}} d}", "abcd"),
        (r"a \hspace{1cm} b \hspace{2ex} c", "abc"),
        (r"\begin{gathered} 1 \\[3pt] 2 \end{gathered}", "12"),
    ],
)
def test_all_of_a_formula_reaches_paper_and_terminal(latex, shown):
    assert markup_fault(f"${latex}$") is None
    for text in (to_text(f"${latex}$"), printed(f"${latex}$")):
        assert "".join(normalize("NFKC", text).split()) == shown


def test_signs_and_alphabets_in_a_formula_keep_their_meaning():
    assert to_text(r"$\text{5\% of m², 1½}$") == "5% of m², 1½"
    assert "𝒩" in printed(r"$\mathcal{N}(0, 1)$")


@pytest.mark.parametrize(
    ("latex", "message"),
    [
        (r"\textsc{a}", "not every output can show"),
        (r"x \eqref{a}", "not every output can show"),
        (r"\text{\large a}", "not every output can show"),
        (r"\textcolor{red}{x}", "cannot be coloured"),
        (r"\begin{array}{c|c} a & b \end{array}", "cannot have rules"),
        (r"\begin{array}{c} a \\ \hline b \end{array}", "cannot have rules"),
        (r"a = 1 \\ b = 2", "breaks a line only"),
        (r"\begin{cases} a \\ b \end{cases} \newline c", "breaks a line only"),
    ],
)
def test_a_formula_of_which_something_would_be_lost_is_refused(latex, message):
    assert markup_fault(r"$\begin{array}{cc} a & b \\ c & d \end{array}$") is None
    assert message in markup_fault(f"${latex}$").problem


@pytest.mark.parametrize("text", ["2008.", "12)", "1.5 times 1\u202f000.25", "*a b*−3"])
def test_numbers_start_no_list_and_print_whole(text):
    assert to_html(text) == f"<p>{text}</p>"
    assert printed(text).split() == text.split()


def test_prices_are_not_maths():
    text = "It costs $12, or $15 with tax."
    assert to_text(text) == printed(text) == text
    assert to_html(text) == f"<p>{text}</p>"


def test_plain_text_prints_as_typed_in_every_target():
    markdown = escape(AWKWARD)
    assert to_text(markdown) == printed(markdown) == AWKWARD
    assert etree.fromstring(to_html(markdown)).text == AWKWARD


def test_markup_for_other_languages_stays_text():
    text = "<script>a</script> [b](javascript:c) ![d](e) #pagebreak()"
    assert etree.fromstring(to_html(text)).text == printed(text) == text


def test_latex_for_a_platform_is_escaped():
    assert to_html("$x<y$ and $$−1\u202f000%$$", mathjax) == r"<p>\(x&lt;y\) and \[-1\,000\%\]</p>"


def test_a_bar_in_maths_does_not_split_a_cell():
    cells = etree.fromstring(to_html("| a | b |\n|--|--|\n| $|t|$ | 2 |")).findall(".//td")
    assert ["".join(cell.itertext()) for cell in cells] == ["|t|", "2"]


@pytest.mark.parametrize(
    "text", [r"$\frac{1}$", r"$\nonsense$", r"$\binom{1}{2}$", "| a |\n|--|\n| 1 | $2$ |"]
)
def test_what_cannot_be_shown_rightly_is_an_error(text):
    with pytest.raises(MarkupError):
        to_typst(text)


@pytest.mark.parametrize(
    ("filled", "tidy"),
    [
        ("$2 + −3 x$", "2 − 3x"),
        ("$2 - −3$", "2 − (−3)"),
        (r"$2 \times −3.5$", "2 × (−3.5)"),
        ("$−3^2$", "(−3)²"),
        ("$1 + −3^2$", "1 + (−3)²"),
        ("$$−3^2$$", "(−3)²"),
        ("$x = −3$", "x = −3"),
    ],
)
def test_a_filled_in_negative_number_reads_rightly(filled, tidy):
    assert to_text(in_notation(filled, "wooldridge")) == tidy


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        ("wooldridge", "ŷ = β̂₀ + β̂₁x, u, SSE, SSR, n − k, log x"),
        ("stock-watson", "Ŷ = β̂₀ + β̂₁X, u, ESS, SSR, n − k, ln X"),
        ("studenmund", "Ŷ = β̂₀ + β̂₁X, ε, ESS, RSS, N − K, ln X"),
        ("uk", "ŷ = α̂ + β̂x, ε, ESS, RSS, N − k, ln x"),
    ],
)
def test_notations(notation, text):
    source = r"$\hat\y = \hat\intercept + \hat\slope \x, \err, \ESS, \SSR, \n - \k, \ln\x$"
    assert normalize("NFC", to_text(in_notation(source, notation))) == normalize("NFC", text)


@settings(max_examples=300)
@given(
    st.lists(LATEX, max_size=8).map(lambda parts: f"${' '.join(parts)}$")
    | st.lists(MARKDOWN, max_size=14).map("".join)
)
def test_any_text_is_rendered_everywhere_or_refused(text):
    with suppress(MarkupError):
        html, _, _, _ = to_html(text), to_text(text), to_terminal(text), to_typst(text)
        etree.fromstring(f"<div>{html}</div>")
        try:
            printed(text)
        except MarkupError as error:
            pytest.fail(f"Typst refuses what was made for it: {error}")


def words_on_pages(markdown, large):
    """Each page's text, once it is sure that nothing lies outside the margins or is too small to read."""
    source = f'#import "/pdf/exam.typ": *\n#show: sheet.with(large: {str(large).lower()})\n'
    source += f'#part("1a", "1", prose({literal(to_typst(markdown))}), [])'
    pages = [page.get_textpage() for page in pypdfium2.PdfDocument(to_pdf(source, page_labels()))]
    for page in pages:
        assert all(page.get_rect(n)[0] > 45 and page.get_rect(n)[2] < 550 for n in range(page.count_rects()))
    return [page.get_text_bounded().split() for page in pages]


@pytest.mark.parametrize("large", [False, True])
def test_a_long_table_runs_on_with_its_header(large):
    rows = [f"row{n}" for n in range(70)]
    pages = words_on_pages("| Firm |\n|--|\n" + "".join(f"| {row} |\n" for row in rows), large)
    assert len(pages) > 1
    assert all("Firm" in page for page in pages)
    assert [word for page in pages for word in page if word.startswith("row")] == rows


@pytest.mark.parametrize("large", [False, True])
def test_a_wide_table_and_a_wide_listing_keep_every_cell_on_the_page(large):
    cells = [f"{n}.23456" for n in range(10, 22)]
    table = f"| Name | {' | '.join('abcdefghijkl')} |\n{'|--' * 13}|\n| Schooling | {' | '.join(cells)} |"
    (page,) = words_on_pages(f"{table}\n\n```\n{'   '.join(['0.1234567'] * 8)}\n```", large)
    assert [word for word in page if word.endswith(".23456")] == cells
    assert page.count("Schooling") == 2  # the table is cut in two
    assert page.count("0.1234567") == 8


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("cell", ["WWWWWWWW", "mmmmmmmm", "88888888", r"$W{=}\sum\sum{\times}W$"])
def test_a_table_that_is_spared_measuring_is_no_wider_than_its_estimate(cell, large):
    table = f"| {cell} | {cell} |\n|--|--|\n| a | b |"
    cells = to_typst(table).partition(f"ems: {widest_table(table)}, ")[2]
    size = 16 if large else 10.5
    to_pdf(  # Typst's own measure is the judge, and stops with an error if the estimate is too low
        f'#import "/pdf/prose.typ": *\n#set text({size}pt)\n'
        f"#let table = ruled-table((left, left), ({cells})\n"
        f"#context assert(measure(table).width <= {widest_table(table) * size}pt)"
    )


def test_wide_prose_fits_a_printed_html_page(tmp_path, open_page):
    table = f"|{' Model |' * 12}\n{'|--:' * 12}|\n|{' −0.234** |' * 12}"
    text = f"{table}\n\n```\n{'0.1234567   ' * 8}\n```\n\n${' + '.join(['a_1'] * 40)}$"
    style = (LAYOUTS / "html/prose.css").read_text(encoding="utf-8")
    page = f'<!DOCTYPE html><meta charset="utf-8"><style>{style}</style><body class="prose" style="font-size: 16pt">'
    (tmp_path / "a.html").write_text(page + str(to_page_html(text)), encoding="utf-8")
    shown = open_page(tmp_path / "a.html", viewport={"width": 660, "height": 900})  # A4 within its margins
    shown.emulate_media(media="print")
    assert shown.evaluate(
        "[...document.querySelectorAll('html, table, pre')].every(e => e.scrollWidth <= 660)"
    )


def test_the_colon_of_a_hypothesis_has_space_after_it_and_none_before():
    (colon,) = [node for node in tree(r"H_0\colon \beta = 0", False) if node.text == ":"]
    assert (colon.tag, colon.get("lspace")) == ("mo", "0")
    assert float(colon.get("rspace").removesuffix("em")) > 0.2
