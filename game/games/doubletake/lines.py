"""What the presenter says between DoubleTake's mimes. {name} is one Name, and {names} several."""

from game.presenter.lines import Lines

# Casting

STAR = Lines(  # {name}
    "{name}, you're the Star! Pick a Co-Star.",
    "A Star is born! Choose your Co-Star, {name}.",
    "{name}, darling, you're the Star. Who's your Co-Star?",
    "{name} is our Star. Choose a partner!",
    "{name}, your public awaits. Pick a Co-Star.",
    "Top of the bill, it's {name}! Who's joining you?",
)
CO_STAR = Lines(  # {name}
    "Co-starring {name}!",
    "On your feet, {name}!",
    "{name}, this is your big break!",
    "{name}, you've got the part!",
    "Also starring {name}!",
    "To the stage, {name}!",
)

# Changes and ties

WORTH_CHANGED = Lines("From now on, a guess is worth {points}.")
SUDDEN_DEATH = Lines(  # {names} are tied
    "Sudden death! Only these may guess: {names}. First to three wins.",
    "A tie! It's sudden death for {names}. First to three guesses wins.",
)
ALL_TIED = Lines(
    "You're all tied! Play on, or share the win?",
    "Everybody's level! Another round, or share the glory?",
)
