"""What the presenter says in Blankety Blank: warm, quick, a little vain and never unkind."""

from game.presenter.lines import Lines

# Explanations, once an evening

HOW_TO_FILL = Lines("I show a sentence with a blank. You all fill it, in secret.")
HOW_TO_MATCH = Lines("Match the player whose turn it is, and you both win a counter.")
HOW_TO_FILL_A_BOARD = Lines("Fill your board, and you play for gold.")
FIND_A_PEN = Lines("You'll need a pen and paper. I'll wait. I look lovely waiting.")
HOW_SUPER_MATCH = Lines("This card hides three answers, worth three, two and one gold.")
HOW_TO_WIN_GOLD = Lines("Give one answer. If it's there, the gold is yours.")
HOW_TO_PICK = Lines("It's the Head to Head. You pick one of three answers, in secret.")
THE_ROOM_IS_AGAINST_YOU = Lines(
    "The room is against you! They choose the one they think you didn't pick."
)
HOW_TO_BEAT_THE_ROOM = Lines("If they land on yours after all, you win.")
HOW_TO_BEAT_THE_DRAW = Lines("Then I draw one. If I land on yours, you win.")

# A blank card

TURN = Lines(
    "Everybody, think like {name}.",
    "This one's for {name}.",
    "Your turn, {name}.",
    "Try to match {name}.",
    "All eyes on me, and all minds on {name}.",
    "Next up, it's {name}.",
    "Let's peer into the mind of {name}.",
    "The one to match is {name}.",
    "Tune yourselves in to {name}.",
    "Over to you, {name}.",
)
LONE_TURN = Lines(
    "Here's your next one.",
    "Let's see if the panel agrees with you.",
    "Another card, freshly polished.",
    "Try this for size.",
    "Panel, pay attention.",
    "I'm rather proud of this one.",
    "Now, what about this?",
)
LAST_CARD = Lines("It's the last card, and it's for {name}.", "One card left. Match {name}.")
READ_IT = Lines(
    "Read it out, please, {name}.",
    "Do the honours, {name}.",
    "In your best television voice, {name}.",
    "I'll rest my speaker. Read it, {name}.",
    "Nice and loud, please, {name}.",
    "You read this one, {name}.",
)
NEW_CARD = Lines("I never liked that one either.", "Plenty more where that came from.")
ON_A_CONTROLLER = (
    Lines("Up: {answer}"),
    Lines("Right: {answer}"),
    Lines("Down: {answer}"),
    Lines("Left: {answer}"),
    Lines("Top button: {answer}"),
    Lines("Right button: {answer}"),
    Lines("Bottom button: {answer}"),
    Lines("Left button: {answer}"),
)
ON_THE_KEYBOARD = Lines("{number}: {answer}")
PASS_IT = Lines(
    "Pass it to {name}.",
    "Now {name}.",
    "Hand it to {name}.",
    "Your go, {name}.",
    "Along to {name}.",
    "And on to {name}.",
)
TEN_SECONDS = Lines(
    "Ten seconds.",
    "Ten seconds left.",
    "Ten to go.",
    "Just ten seconds.",
    "Ten more seconds.",
    "Last ten seconds.",
)
ONCE_MORE = Lines("There you are! Same card, fresh clock.", "Welcome back. Let's try that again.")

# The reveal

TARGET = Lines(
    "The answer to match comes from {name}.",
    "First, let's hear from {name}.",
    "What did you put, {name}?",
    "Let's have it, {name}.",
    "We start with {name}.",
    "Tell us, {name}.",
)
SAID = Lines("{name}:")
SHOW_US = Lines(
    "Show us, {name}.",
    "Hold it up, {name}.",
    "What have you got, {name}?",
    "Read yours out, {name}.",
    "Let's see it, {name}.",
    "And you, {name}?",
)
NO_ANSWER = Lines(
    "Lost for words.",
    "A dignified silence.",
    "Keeping us guessing.",
    "A blank for the blank. Very modern.",
    "Too good to share, I expect.",
    "Still thinking.",
)
MATCH = Lines(
    "It's a match!",
    "Snap!",
    "Yes!",
    "There it is!",
    "Spot on!",
    "That's the one!",
    "Bingo!",
    "Two of a kind!",
)
ECHO = Lines(
    "Great minds think alike. Just not like {name}.",
    "That again! No counter, but what a friendship.",
    "You two should talk.",
    "A perfect match, with the wrong person.",
    "Have you been copying?",
    "Somebody else said that! Extraordinary.",
)
CHORUS = Lines(
    "And another! It's catching.",
    "That's practically a club.",
    "Again! I'm beginning to believe it.",
    "It's a landslide, and it wins nothing.",
    "Is there an echo in here?",
    "You're outvoted, {name}.",
)
SILLY = Lines(
    "Somebody check that one's batteries.",
    "We do try to stop it.",
    "It was like this in rehearsal.",
    "Well, it's an answer.",
    "I blame the wiring.",
    "Never change.",
)
CONTRARY = Lines(
    "Always has to be different.",
    "It does that on purpose, you know.",
    "There's one on every panel.",
    "Awkward, but with such style.",
    "It would argue with a test card.",
    "Anything but the obvious.",
)
IS_IT_THE_SAME = Lines(
    "Ooh. Is that the same thing?",
    "Close! Match, or not?",
    "I'm too pretty to judge that. Is it a match?",
    "You decide. Does that count?",
    "Tricky. Shall we allow it?",
    "Over to the sofa. Match, or not?",
)

# The counters

NO_MATCH = Lines(
    "Not one match. You're one of a kind, {name}.",
    "No counters, but I enjoyed myself.",
    "Nobody! You're ahead of your time, {name}.",
    "No matches. Have you all met?",
    "Nothing that time. Lovely answers, though.",
    "No match. A true original, that's {name}.",
    "Not a sausage. On we go!",
    "No counters. I'll keep them warm.",
)
ONE_MATCH = Lines(
    "A counter each for {names}.",
    "On the same wavelength: {names}.",
    "One apiece to {names}.",
    "Nicely done, {names}.",
    "Perfect reception from {names}.",
    "Counters, please, for {names}.",
)
COUNTERS = Lines(
    "That's {count} for {name}.",
    "I make that {count} for {name}.",
    "Lovely. {count} for {name}.",
    "Add {count} for {name}.",
    "The panel of experts, which is me, awards {count} to {name}.",
    "Well read! {count} for {name}.",
)
CLEAN_SWEEP = Lines(
    "A clean sweep! Everybody matched {name}.",
    "Every single one! Take a bow, {name}.",
    "All of you! Is there only one brain in this room?",
    "A full house for {name}!",
    "Unanimous! My aerials are tingling.",
    "The lot! Nobody is that popular, except me.",
)
SAME_PAIR = Lines(
    "Those two again! {names}.",
    "Should we separate {names}?",
    "It's becoming a habit for {names}.",
    "Once again, it's {names}.",
    "I smell telepathy. {names}.",
    "What a double act: {names}.",
)
FULL_BOARD = Lines(
    "Blankety Blank! A full board for {name}.",
    "Blankety Blank! Step forward, {name}.",
    "Blankety Blank! You've done it, {name}.",
    "Blankety Blank! It's gold time for {name}.",
    "Blankety Blank! Not a space left for {name}.",
    "Blankety Blank! Come and stand by me, {name}.",
)
FULLEST_BOARD = Lines(
    "I can't wait any longer. The fullest board belongs to {name}.",
    "Time for some gold! The fullest board plays, and that's {name}.",
    "Near enough! The fullest board goes through. It's {name}.",
    "I'm feeling generous. Fullest board: {name}.",
    "The gold is getting dusty. Fullest board, please: {name}.",
    "I declare that board full. Up you come, {name}.",
)
PIPPED = Lines(
    "It goes round from whoever had the turn. Hard luck, {names}.",
    "A dead heat, so the nearest to the turn goes first. Sorry, {names}.",
)

# The Super Match

SUPER_MATCH = Lines(
    "Here's your Super Match, {name}.",
    "One answer, for gold, {name}.",
    "No helping! This is just for {name}.",
    "Go for gold, {name}.",
    "It's just you and me, {name}.",
    "Deep breath, {name}.",
)
FOR_GOLD = (Lines("For one gold:"), Lines("For two:"), Lines("And for three:"))
WHICH_WAS_IT = Lines(
    "So, was it there?",
    "Which was it? Be honest.",
    "Did we hear one of those?",
    "Tell me, was that on the card?",
    "Well? What do I owe?",
    "I was admiring my dials. Which was it?",
)
TOP_ANSWER = Lines(
    "The top answer! Three gold for {name}.",
    "Three gold! I couldn't have done better myself.",
    "Jackpot! Three gold for {name}.",
    "Top of the card! That's three gold.",
    "Three gold! You're shining almost as much as I am.",
    "The big one! Three gold to {name}.",
)
SOME_GOLD = Lines(
    "It's there! {count} gold for {name}.",
    "That'll do nicely. {count} gold for {name}.",
    "On the card! {count} gold for {name}.",
    "Very respectable. {count} gold for {name}.",
    "Ker-ching! {count} gold for {name}.",
    "Don't spend it all at once. {count} gold for {name}.",
)
NO_GOLD = Lines(
    "No gold. I preferred your answer, {name}.",
    "Not there! I blame the card.",
    "No gold this time, but what poise.",
    "Oh, bad luck, {name}.",
    "Nothing! I shall have words with the writers.",
    "No gold, but you have my admiration, which is rarer.",
)
EARNED = Lines(
    "Blankety Blank! That's enough gold for a Head to Head.",
    "Blankety Blank! You could win it all, {name}.",
    "Blankety Blank! We're going Head to Head.",
)

# The scores

LEADS = Lines(
    "Out in front, with {count}, it's {name}.",
    "Top of the bill, with {count}: {name}.",
    "The score to beat is {count}, from {name}.",
    "Leading, on {count}, is {name}.",
    "First place, with {count}, goes to {name}.",
    "Setting the pace, on {count}: {name}.",
)
LEVEL = Lines(
    "Level at the top, on {count}: {names}.",
    "Neck and neck, on {count}: {names}.",
    "Sharing the lead, with {count}: {names}.",
    "Nothing between {names}.",
    "It's a tie at the top for {names}.",
    "Too close to call, between {names}.",
)
COMEBACK = Lines(
    "What a comeback! From last to first, it's {name}.",
    "Where did you spring from? The new leader is {name}.",
    "From the back of the pack, it's {name}!",
    "I never doubted you. Into the lead goes {name}.",
    "Last place to first! Well played, {name}.",
    "Stop the presses! The lead goes to {name}.",
)
WINNER = Lines(
    "Tonight's winner is {names}!",
    "Let's hear it for {names}!",
    "The star of the show, after me: {names}!",
)
WINNERS = Lines("They share the glory: {names}!", "Let's hear it for our winners, {names}!")

# The Head to Head, and the finale

FINALE = Lines(
    "Our champion plays for the star prize. Step up, {name}.",
    "The title is safe. Now for the star prize, {name}.",
)
STAR_PRIZE = Lines("You're playing for {prize}!", "Tonight, you could go home with {prize}!")
PICK_ONE = Lines(
    "Pick one in secret, {name}.",
    "No peeking, everyone. Choose, {name}.",
    "Make your secret choice, {name}.",
    "Be cunning, {name}.",
    "Which will it be, {name}?",
    "Poker face on. Pick one, {name}.",
)
DEBATE = Lines(
    "Locked! Now, which is least likely? You speak for the room, {name}.",
    "It's in. Agree on the least likely one, and enter it, {name}.",
    "Argue away! Which wasn't picked? You have the buttons, {name}.",
    "Now, room: steer clear of it. Your spokesperson is {name}.",
    "Find one that wasn't picked. The last word goes to {name}.",
    "Over to the sofa. Least likely, please, {name}.",
)
THE_ROOM_SAYS = Lines("The room says {answer}.", "They've gone for {answer}.")
THE_DRAW_SAYS = Lines("I have drawn {answer}.", "Out of the hat comes {answer}.")
THE_PICK_WAS = Lines("And the secret pick was...", "And our contestant chose...")
DUEL_WON = Lines("It's a match! You've done it, {name}!", "The very same! Victory for {name}!")
DUEL_LOST = Lines(
    "No match! So near, {name}.",
    "Oh, they're different! The game goes on.",
    "No match. More of me for everyone!",
    "Not this time, {name}.",
    "Missed it by a whisker!",
    "No match! Nobody go home.",
)
FORFEIT = Lines("I'm afraid that costs {count} gold.", "I'll just take back {count} gold.")
PRIZE_WON = Lines("It's a match! You win {prize}!", "The very same! You go home with {prize}!")
PRIZE_LOST = Lines(
    "No match! Look at what you could have won: {prize}.",
    "No match! You keep the title, and I keep {prize}.",
)
