"""The first frame, which stands while the rest of the game loads."""

from game.tv.paint import art
from game.tv.screen import Screen
from game.tv.theme import NIGHT, SCREEN


def show_title_card(screen: Screen) -> None:
    logo = art.picture("logo-telly-night")
    screen.picture.fill(NIGHT)
    screen.picture.blit(logo, logo.get_rect(center=SCREEN.centre))
    screen.show()
