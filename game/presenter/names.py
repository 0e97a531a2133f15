"""The names that the presenter can say."""

from game.files import ASSETS

AND = "and"

QUICK_NAMES = (
    *("Mum", "Dad", "Gran", "Grandad", "Nan", "Grandma", "Grandpa", "Granny"),
    *("Auntie", "Uncle", "Mummy", "Daddy", "Big Sis", "Big Bro", "Little Sis", "Little Bro"),
    *("Cousin", "Next Door", "The Boss", "Trouble", "Captain", "Professor", "Champ", "The Dog"),
)

# By seat: circle, triangle, square, diamond, star, heart, club and cross.
CHARACTERS = ("Bubbles", "Spike", "Boxer", "Dazzle", "Twinkle", "Cupid", "Clover", "Patch")


def first_names() -> list[str]:
    rows = (ASSETS / "speech" / "first-names.txt").read_text("utf-8").splitlines()
    return [name for row in rows if not row.startswith("#") for name in row.split()]
