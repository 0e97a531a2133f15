import gzip
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.answers import lexicon as module
from game.answers.judge import Verdict, judge
from game.answers.lexicon import TABLE, lexicon
from game.files import ASSETS
from tools.words import meanings, sources


def test_importing_the_judge_loads_nothing_slow():
    script = (
        "import gzip, sys; gzip.open = sys.modules['rapidfuzz'] = None; import game.answers.judge"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ASSETS.parent).returncode == 0


def test_threads_that_load_together_share_one_lexicon():
    module._read.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        loaded = list(pool.map(lambda _: lexicon(), range(4)))
    assert all(each is lexicon() for each in loaded)


def test_words_are_found_from_one_end_of_the_table_to_the_other():
    rows = gzip.decompress(TABLE.read_bytes()).decode().splitlines()
    for row in [*rows[::97], rows[-1]]:
        word, rarity, *_ = row.split("\t")
        assert lexicon().look_up(word).rarity == int(rarity)


@pytest.mark.parametrize("text", ["", "0", "teapo", "zzzzzzzz", "猫"])
def test_an_unknown_word_has_no_rarity(text):
    assert lexicon().look_up(text).rarity is None


def test_the_table_was_rebuilt_after_our_lists_last_changed():
    def look_up(phrase):
        return lexicon().look_up(sources.squash(phrase))

    for line, _ in meanings.read_synonyms():
        groups = [[lexicon().look_up(meanings.key(name)) for name in group] for group in line]
        assert frozenset.intersection(*(word.kin for group in groups for word in group)), line
        for group in groups:
            names = {word.text: word.senses for word in group}
            assert len(names) == 1 or frozenset.intersection(*names.values()), line
    for name, answers in meanings.find_stand_ins().items():
        kinds = {form for answer in answers for form in lexicon().look_up(answer).forms}
        assert kinds & lexicon().look_up(name).broader, name
    for line in sources.read_list("idioms.txt"):
        assert all(lexicon().look_up(meanings.key(idiom)).is_idiom for idiom in line), line
    for name in sources.read_words("two-senses.txt"):
        assert look_up(name).is_ambiguous, name
    for singular, plural in sources.read_list("plurals.txt"):
        assert singular in look_up(plural).forms
    for a, b in sources.read_list("not-spellings.txt"):
        assert look_up(a).forms.isdisjoint(look_up(b).forms), (a, b)
    for name in sources.read_words("names.txt"):
        assert look_up(name).rarity, name


def test_every_listed_name_is_judged_the_same_as_the_first_of_its_group():
    groups = [group for line, _ in meanings.read_synonyms() for group in line]
    pairs = [(first, name) for first, *names in groups for name in names]
    assert [pair for pair in pairs if judge(*pair) is not Verdict.SAME] == []


def test_the_everyday_table_agrees_with_the_word_table():
    for word in ("a", "teapot", "zebra"):
        assert lexicon().common_rarity(word) == lexicon().look_up(word).rarity
    assert [lexicon().common_rarity(text) for text in ("teapo", "eapot", "35", "")] == [None] * 4
