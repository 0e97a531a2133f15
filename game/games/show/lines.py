"""What the presenter says between the parts of the show. {name} is one Name, {names} several."""

from game.presenter.lines import Lines

OPENING = Lines(
    "Good evening, and welcome to Telly Night!",
    "It's Telly Night! Don't I look well?",
    "Live from your living room, it's Telly Night!",
    "Welcome to Telly Night, starring me! And you.",
    "It's Telly Night! What a good-looking sofa.",
    "Do not adjust your set. It's Telly Night!",
)
STAR_PRIZE = Lines(  # {prize}, here and below
    "Tonight's star prize: {prize}!",
    "You're playing for {prize}!",
    "Up for grabs: {prize}!",
    "One of you could win {prize}!",
    "No expense spared! The prize is {prize}!",
    "At stake tonight: {prize}!",
)
PART_ONE = Lines(
    "First, Blankety Blank!",
    "Part one: Blankety Blank!",
    "Let's play Blankety Blank!",
    "We begin with Blankety Blank!",
    "Up first, it's Blankety Blank!",
    "Brains on, for Blankety Blank!",
)
HALF_TIME = Lines(
    "That's half-time! Stretch those legs.",
    "Half-time! Somebody polish my screen.",
    "Half-time, and it's anybody's game.",
    "End of part one! Is there any cake?",
    "Half-time! I think I'm doing very well.",
    "It's half-time. Don't touch that dial!",
)
ONE_SHORT = Lines(
    "DoubleTake needs three. Can anyone find {name}?",
    "We're one short for DoubleTake. Come back, {name}!",
)
PART_TWO = Lines(
    "Part two: DoubleTake!",
    "Move the coffee table. It's DoubleTake!",
    "Dignity away, please. It's DoubleTake!",
    "Keep your points. Now it's DoubleTake!",
    "Limber up, for DoubleTake!",
    "Welcome back! Time for DoubleTake!",
)
CHAMPION = Lines(  # {name}
    "Tonight's champion is {name}!",
    "All hail our champion, {name}!",
    "The crown goes to {name}!",
    "Champion of the living room: {name}!",
    "{name} is tonight's champion!",
    "Second only to me, our champion, {name}!",
)

# For one or two people. Each takes {points}.

SCORE_TO_BEAT = Lines(
    "The score to beat is {points}.",
    "Your record stands at {points}.",
    "For a new record, beat {points}.",
)
BEST_SCORE = Lines(
    "A new best score: {points}!",
    "That's a record! You scored {points}!",
    "Your best ever, with {points}!",
)
NOT_THE_BEST_SCORE = Lines(
    "The record stands, but you scored {points}.",
    "No record tonight, but a handsome {points}.",
    "The record lives on. You finish with {points}.",
)

ENDING = Lines(
    "That was Telly Night. Weren't we good?",
    "That's our show! You were nearly as good as me.",
    "And that's Telly Night! Fancy another?",
    "What a show! I need a lie down.",
    "That's the show. Best audience I've had all day!",
    "Roll the credits! Mostly me.",
)
