import pytest

from quizgen import api
from quizgen.catalog.bank import Bank
from quizgen.support.errors import QuizgenError

BANK = Bank()


def export(out, templates, seed, variants, force=False):
    return api.export("practice", out, templates=templates, seed=seed, variants=variants, force=force)


def test_the_hundred_longest_questions_take_under_a_megabyte(tmp_path):
    # One variant of each template leaves compression the least to gain.
    longest = sorted(BANK.entries(), key=lambda entry: -len(entry.source))[:100]
    out = tmp_path / "practice.html"
    export(out, [entry.id for entry in longest], 1, -(-100 // len(longest)))
    assert out.stat().st_size < 1_000_000


def test_a_seed_gives_the_same_file_and_another_is_not_overwritten(tmp_path):
    template, out = "fit.adjusted-r2", tmp_path / "practice.html"
    assert "Questions: 20." in export(out, template, 1, 20).headline
    first = out.read_bytes()
    export(out, template, 1, 20)
    with pytest.raises(QuizgenError, match="--force"):
        export(out, template, 2, 20)
    assert out.read_bytes() == first
    export(out, template, 2, 20, force=True)
    assert out.read_bytes() != first
