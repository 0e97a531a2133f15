"""What the presenter says as the awards are given."""

from game.presenter.lines import Lines

FOR_ANY_AWARD = Lines("An award for {names}!")
# By the award's title.
CITATIONS = {
    "Funniest": Lines(
        "Funniest person in the room, present telly excepted: {names}!",
        "Most laughs, and some of them on purpose: {names}!",
    ),
    "Best double act": Lines(
        "Best double act: {names}! No speeches.",
        "Hollywood will be calling for {names}!",
    ),
    "Quickest guess": Lines(
        "Quickest guess, suspiciously quick: {names}!",
        "Fastest mouth on the sofa: {names}!",
    ),
    "Sharpest eye": Lines(
        "Sharpest eye, for making sense of all that: {names}!",
        "Fluent in flapping about: {names}!",
    ),
    "Mind reader": Lines("Our mind reader, who knew this was coming: {names}!"),
    "Most in tune": Lines("Most in tune, with one brain between them: {names}!"),
    "Golden touch": Lines("The golden touch goes to {names}!"),
}
BIGGEST_LAUGH = Lines(
    "And the biggest laugh of the night, from {names}.",
    "I'm still not over this one, {names}.",
)
SOUVENIR = Lines("Here's one for the mantelpiece.", "Say cheese! Too late.")
