"""What the presenter says in Blankety Blank. {name} is one Name, and {names} is several."""

from game.games.shared.rules.cards import Style
from game.presenter.lines import Lines

# Explanations: the lines of each are said in order.

EXPLAIN_FILL = {
    Style.PICK: Lines("Fill the blank! Press the button for your answer."),
    Style.OWN_WORDS: Lines("Fill the blank! Type your answer in secret."),
    Style.PAPER: Lines("Fill the blank! Write your answer, and hide it."),
}
EXPLAIN_MATCH = Lines("Match whoever has the turn, and you both score.")
EXPLAIN_SUPER_MATCH = (
    Lines("This card hides three answers, worth three, two and one."),
    Lines("You get one guess. Name any of them for gold."),
)
EXPLAIN_HEAD_TO_HEAD = (
    Lines("Pick one of three answers, in secret."),
    Lines("The room is against you! They choose the one they think you won't."),
    Lines("If they land on yours, you win."),
)
EXPLAIN_THE_DRAW = Lines("Then I draw one, with my eyes shut.")  # when there is no room
EXPLAIN_THE_DRAWN_WIN = Lines("If I land on yours, you win.")

# A blank. These take {name}.

TURN = Lines(
    "Your turn, {name}.",
    "Everyone, think like {name}.",
    "Try to match {name}.",
    "Over to you, {name}.",
    "This one's for {name}.",
    "In the spotlight, it's {name}.",
    "Let's get inside the mind of {name}.",
    "Next to be matched: {name}.",
)
SHOW_US = Lines(  # on paper
    "Show us yours, {name}.",
    "What have you got, {name}?",
    "Hold it up, {name}.",
    "Let's see it, {name}.",
    "Read yours out, {name}.",
    "Turn it round, {name}.",
)

# For those who cannot see the reveal

NO_ANSWER = Lines("Nothing from {name}.", "{name} drew a blank.", "{name} passes.")
MATCH = Lines("It's a match!", "Snap!", "That's a match!")
COUNTERS = Lines("That's {count} for {name}.", "I make that {count} for {name}.")

# Boards. {name} plays the Super Match.

FULL_BOARD = Lines(
    "Blankety Blank! A full board for {name}!",
    "{name} fills the board! Blankety Blank!",
    "Blankety Blank! Step forward, {name}!",
    "{name} has a full board!",
    "Blankety Blank! Well played, {name}!",
    "That board is full! Up you come, {name}!",
)
TWO_BOARDS_FULL = Lines(
    "A photo finish! First to fill a board was {name}.",
    "More than one full board! By a whisker, it's {name}.",
    "Full boards everywhere! But first in line is {name}.",
)
FULLEST_BOARD = Lines(
    "I can't wait any longer. The fullest board goes to {name}!",
    "Near enough! The fullest board belongs to {name}.",
    "Fullest board goes through, and that's {name}!",
)

# The Super Match

SUPER_MATCH = Lines(  # {name}
    "It's the Super Match, for {name}!",
    "Super Match time, {name}!",
    "Going for gold, it's {name}!",
    "{name}, here's your Super Match.",
    "{name}, the Super Match awaits.",
    "Quiet, please, for the Super Match. Good luck, {name}!",
)
HIDDEN_ANSWER = Lines("For {gold}, {answer}.")  # as each is turned over
WHICH_WAS_IT = Lines(
    "So, was it there?",
    "Which was it? Be honest.",
    "Did we hear one of those?",
    "Tell me, was that on the card?",
    "Well? What do I owe?",
    "I was admiring my dials. Which was it?",
)
GOLD_WON = (  # by how many; each takes {name}
    Lines(
        "No gold, but plenty of style.",
        "No gold. I blame the card.",
        "No gold this time, {name}.",
        "Not there! I preferred yours.",
        "No gold. You were robbed!",
        "Nothing! The card will be spoken to.",
    ),
    Lines(
        "One gold for {name}!",
        "One gold. They all count!",
        "One gold. Small, but shiny!",
        "That's one gold!",
        "One gold. Don't spend it all at once.",
        "Just sneaked in! One gold.",
    ),
    Lines(
        "Two gold for {name}!",
        "Two gold! Very tidy.",
        "Two gold! One for each pocket.",
        "That's two gold!",
        "Two gold! Nicely done.",
        "Second from top! Two gold.",
    ),
    Lines(
        "Three gold for {name}!",
        "Top answer! Three gold!",
        "Three gold! Nearly as shiny as me.",
        "Jackpot! Three gold!",
        "Three gold! Simply showing off.",
        "Bullseye! Three gold!",
    ),
)

# The Head to Head. {name} is the contestant.

EARNED = Lines(
    "Blankety Blank! That's enough gold for a Head to Head.",
    "Blankety Blank! You could win it all, {name}.",
    "Blankety Blank! We're going Head to Head.",
)
HEAD_TO_HEAD = Lines(
    "Head to Head! The whole room, against {name}!",
    "{name} takes on the room, Head to Head!",
    "It's the Head to Head! Everybody, against {name}!",
)
PICK_IN_SECRET = Lines(
    "{name}, pick one in secret.",
    "{name}, choose one, and keep a straight face.",
    "{name}, make your secret pick.",
)
DEBATE = Lines(
    "Everyone else: which one did they not pick?",
    "Locked in! Now, room, agree on the least likely.",
    "Over to the room. Choose the one they'd never pick!",
)
ROOM_CHOSE = Lines(  # {answer}
    "The room says {answer}.",
    "The room has chosen {answer}.",
    "The sofa has spoken: {answer}.",
)
THE_DRAW_SAYS = Lines("I have drawn {answer}.", "Out of the hat comes {answer}.")
HEAD_TO_HEAD_WON = Lines(
    "They match! Take a bow, {name}!",
    "{name} has fooled the lot of you!",
    "It's a match! The room walked right into it!",
)
HEAD_TO_HEAD_LOST = Lines(
    "No match! They know you too well, {name}.",
    "No match. The room wins this one!",
    "Foiled! The room saw you coming.",
)
DRAW_WON = Lines("They match! Take a bow, {name}!")
DRAW_LOST = Lines("Oh, bad luck.", "Not this time.")
FORFEIT = Lines(  # {gold} is lost, 1 or more
    "That costs you {gold} in gold.",
    "I'll have some gold back, please: {gold}.",
    "Gold to pay, I'm afraid: {gold}.",
)

# The finale

FINALE = Lines(  # {name}, {prize}
    "The finale! {name} plays for {prize}!",
    "One last card. {name} could win {prize}!",
    "Dim the lights. {name} is going for {prize}!",
    "It's the big one. {name} plays for {prize}!",
    "And now, the star prize. {name} could win {prize}!",
    "I can hardly watch. {name} is going for {prize}!",
)
PRIZE_WON = Lines(  # {name}, {prize}
    "{name} wins {prize}!",
    "You've done it! You win {prize}!",
    "Dreams do come true! It's yours: {prize}!",
    "Don't let it change you. You've won {prize}!",
    "{name} goes home with {prize}!",
    "Tell the neighbours! You've won {prize}!",
)
PRIZE_MISSED = Lines(  # {name}, {prize}
    "Look what you could have won: {prize}.",
    "Still the champion! But say goodbye to {prize}.",
    "Oh, so close! I get to keep {prize}.",
    "You keep the crown, but not {prize}.",
    "Be brave. You must live without {prize}.",
    "No prize! Back in the van goes {prize}.",
)
