"""What the presenter says in the show. {name} is one Name, and {names} several."""

from game.presenter.lines import Lines

OPENING = Lines(
    "Good evening, and welcome to Telly Night!",
    "It's Telly Night! Don't I look well?",
    "Live from your living room, it's Telly Night!",
    "Welcome to Telly Night, starring me! And you.",
    "It's Telly Night! What a good-looking sofa.",
    "Do not adjust your set. It's Telly Night!",
)
STAR_PRIZE = Lines(
    "Tonight's star prize: {prize}!",
    "You're playing for {prize}!",
    "Up for grabs: {prize}!",
    "One of you could win {prize}!",
    "No expense spared! The prize is {prize}!",
    "At stake tonight: {prize}!",
)

# A spot

GUEST_OF_HONOUR = Lines("All rise for our guest of honour, {name}!")
REIGNING_CHAMPION = Lines("Our reigning champion, and hasn't stopped saying so: {name}!")
CALLING_DOWN = Lines(
    "Come on down, {name}!",
    "Lock the doors. It's {name}!",
    "We've been asking around about {name}.",
    "It's no use hiding, {name}!",
    "The one, and luckily the only, {name}!",
    "I have here a rather thick file on {name}.",
    "Brace yourselves for {name}!",
    "You thought we'd forgotten you, {name}!",
)
HOW_A_SPOT_WORKS = Lines("Match the Star to score. The biggest laugh scores too.")
HOLD_THEM_UP = Lines("Pens down, and hold them up!", "Papers up!", "Let's see them!")
BIGGEST_LAUGH = Lines(
    "The laugh goes to {names}!",
    "Disgraceful. Have a point, {names}.",
    "I shall be stealing that, {names}.",
)

# The Super Match

SUPER_MATCH = Lines(
    "It's the Super Match, and you're all in it! Find the top answer.",
    "Super Match! No jokes now. I want the obvious answer.",
)
HALF_TIME = Lines(
    "That's half-time! Stretch those legs.",
    "Half-time! Somebody polish my screen.",
    "Half-time! I think I'm doing very well.",
    "It's half-time. Don't touch that dial!",
)

# The Grand Final

GRAND_FINAL = Lines(
    "It's the Grand Final! You score for everyone you match.",
    "The Grand Final! Match anybody. Match everybody!",
)
TAKES_THE_LEAD = Lines("{name} takes the lead!", "And out in front goes {name}!")
LAST_CARD = Lines("One card left, and it's the big one.", "Last card. Who can catch {name}?")
LAST_CARD_LEVEL = Lines("One card left, and it's neck and neck!")
CHAMPION = Lines(
    "Tonight's champion is {name}!",
    "All hail our champion, {name}!",
    "The crown goes to {name}!",
    "Champion of the living room: {name}!",
    "{name} is tonight's champion!",
    "Second only to me, our champion, {name}!",
)
STILL_THE_CHAMPION = Lines("And still the champion: {name}!")
NEW_CHAMPION = Lines("The crown changes heads! Our new champion is {name}!")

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
