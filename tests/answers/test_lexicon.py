import gzip
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.answers import lexicon as module
from game.answers.lexicon import TABLE, lexicon
from game.files import ASSETS
from tools import make_words


def test_importing_the_judge_reads_no_table():
    script = "import gzip; gzip.open = None; import game.answers.judge"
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
        return lexicon().look_up(make_words.squash(phrase))

    for group in make_words.read_list("synonyms.txt"):
        assert frozenset.intersection(*(look_up(phrase).kin for phrase in group)), group
    for singular, plural in make_words.read_list("plurals.txt"):
        assert singular in look_up(plural).forms
    for a, b in make_words.read_list("not-spellings.txt"):
        assert look_up(a).forms.isdisjoint(look_up(b).forms), (a, b)
    for name in make_words.read_words("names.txt"):
        assert look_up(name).rarity, name
