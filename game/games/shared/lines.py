"""What the presenter says about any card that everyone answers."""

from game.presenter.lines import Lines

# These take {name}.

FIND_A_PEN = Lines(
    "You'll need a pen and paper, {name}.",
    "Somebody find a pen and paper for {name}.",
)
YOU_READ_IT = Lines(
    "{name}, read it out, please.",
    "{name}, you read this one.",
    "{name}, read it in your best telly voice.",
    "{name}, read it for us.",
    "{name}, read it out. I'm resting my speaker.",
    "{name}, read it, with feeling.",
)
PASS_THE_CONTROLLER = Lines(
    "Pass it to {name}.",
    "Now you, {name}.",
    "Hand it to {name}.",
    "You're next, {name}.",
    "On to {name}.",
    "Your go, {name}.",
)
SAY_IT_YOURSELF = Lines(  # an answer that has no recording
    "Tell them, {name}.",
    "Say it out loud, {name}.",
    "Read yours out, {name}.",
    "You read it, {name}. I daren't.",
)
SAID = Lines("{name} said {answer}.", "{name} went for {answer}.", "{name} chose {answer}.")

# Pick's answers, read to those who cannot read: each takes {answer}.

BUTTONS = {
    "up": Lines("Up, for {answer}."),
    "right": Lines("Right, for {answer}."),
    "down": Lines("Down, for {answer}."),
    "left": Lines("Left, for {answer}."),
    "north": Lines("Top button, {answer}."),
    "east": Lines("Right button, {answer}."),
    "south": Lines("Bottom button, {answer}."),
    "west": Lines("Left button, {answer}."),
}
KEY = Lines("{number} for {answer}.")

# The reveal

JUDGE_IN_DOUBT = Lines(
    "Is that a match? You decide.",
    "Ooh, close. Match, or not?",
    "I'm only a telly. Is that a match?",
    "Same thing? Over to the sofa.",
    "Tricky! Do we allow it?",
    "Match, or not? Argue nicely.",
)
ALL_THE_SAME = Lines(
    "Everybody matched! I've gone all tingly.",
    "A full house! One sofa, one brain.",
    "All of you! Was there a meeting?",
)
LONE_ANSWER = Lines(  # {name} matched nobody, and everyone else matched someone
    "And all alone with {answer}: {name}.",
    "Only you, {name}. Only you.",
    "{name}, we'll talk about {answer} later.",
    "Nobody else thought of {answer}. I wonder why.",
)
SAME_PAIR_AGAIN = Lines(  # {names}
    "{names} again! Are you sharing a brain?",
    "{names} again! Somebody separate them.",
    "{names} again! Have you been rehearsing?",
)
THIRD_TIME = Lines(  # {name} has given this {answer} on three cards
    "That's three times, {name}. What is it with you and {answer}?",
    "Again, {name}? Somebody really wants {answer}.",
)
WRITTEN_BY = Lines(  # {name} is the guest who wrote the card
    "For that card, you can thank {name}.",
    "Complaints about that card go to {name}.",
    "That one was written by {name}.",
)
CALL_BACK = Lines(  # {name} gave the {answer} that has had most laughs so far
    "Sorry, I'm still thinking about {answer}. Thank you, {name}.",
    "Can anyone top {answer}? No pressure, {name}.",
    "I shall be telling the toaster about {name} and {answer}.",
)
