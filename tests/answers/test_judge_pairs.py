import sys

import pytest

from tools import judge_pairs

HEADING = "kind\ta\tb\tlabel\n"
ROWS = 'pets\t"cat\tcats\tsame\npets\tcat\tdog\tsame\nnew\tcat\tkitten\t?\nnew\t\tcat\t\n'


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(text, *options):
        path = tmp_path / "pairs.tsv"
        if text is not None:
            path.write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["judge_pairs.py", str(path), *options])
        judge_pairs.main()
        return capsys.readouterr().out.splitlines()

    return run


@pytest.mark.parametrize("heading", [HEADING, ""])
def test_verdicts_are_one_line_a_row_whatever_the_kind_and_label(run, heading):
    assert run(heading + ROWS, "--verdicts") == ["same", "different", "ask", "different"]


def test_rates_are_given_for_each_kind(run):
    _, new, pets, timing = run(HEADING + ROWS)
    assert new.split() == ["new", "2", "0.00%", "50.00%", "50.00%", "50.00%"]
    assert pets.split() == ["pets", "2", "50.00%", "0.00%", "50.00%", "50.00%"]
    assert "99th percentile" in timing


@pytest.mark.parametrize(
    ("text", "cause"),
    [(None, "No such file"), (HEADING, "no pairs"), (HEADING + "pets,cat,dog\n", "line 2 needs")],
)
def test_a_bad_file_is_refused_with_the_cause(run, text, cause):
    with pytest.raises(SystemExit, match=cause):
        run(text)
