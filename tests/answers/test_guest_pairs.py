"""The pairs are model-written and model-labelled. Tuning on them would spoil docs/judge.md."""

from pathlib import Path

from game.answers.judge import Verdict, judge
from tools.judge_pairs import read_pairs

PAIRS = read_pairs(Path(__file__).with_name("guest-pairs.tsv"))


def test_answers_that_a_table_would_keep_apart_never_match():
    apart = [pair for pair in PAIRS if pair.kind == "apart"]
    assert len(apart) >= 150
    assert [pair for pair in apart if judge(pair.a, pair.b) is Verdict.SAME] == []


def test_enough_of_what_a_table_would_allow_matches_unasked():
    verdicts = [judge(pair.a, pair.b) for pair in PAIRS if pair.kind != "apart"]
    assert verdicts.count(Verdict.SAME) / len(verdicts) >= 0.75
    assert verdicts.count(Verdict.DIFFERENT) / len(verdicts) <= 0.01
