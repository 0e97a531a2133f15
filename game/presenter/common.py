"""What the presenter says in any game.

It is warm, quick, a little vain and never unkind. {name} is one Name, and {names} is several.
"""

from game.presenter.lines import Lines

# The lobby

HELLO = Lines(
    "Hello! Press any button to join.",
    "Ah, an audience! Press a button to join.",
    "Come in, come in! Press a button to join.",
    "There you are! Press a button, and you're on the telly.",
    "Lovely to be switched on. Press a button to join.",
    "Seats going! Press any button for yours.",
)
JOINED = Lines(
    "Hello, {name}!",
    "Come on down, {name}!",
    "Welcome, {name}!",
    "Look who it is! {name}!",
    "{name}! My favourite.",
    "{name}! Love the outfit.",
    "Make way for {name}!",
    "{name}! Now it's a party.",
)
# For a name with no recording. {character} is the seat's, from CHARACTERS.
NICKNAME = Lines(
    "What a name! I'll call you {character}.",
    "Your stage name is {character}.",
    "To me, you'll always be {character}.",
    "In show business, you're {character}.",
    "Mind if I call you {character}?",
    "Tonight, you shall be {character}.",
)
READY_TO_START = Lines(
    "Press Start when everyone's in.",
    "All here? Then press Start.",
    "I'm ready. I was built ready. Press Start.",
    "Press Start, before the snacks run out.",
    "My valves are warm. Press Start!",
    "What a line-up! Press Start when you like.",
)
PANELLISTS_SEATED = Lines(
    "I've invited some celebrity friends.",
    "Meet the panel. They work for batteries.",
    "Please welcome our panel!",
)

# Coming and going. Each takes {name}, but TEAMED_UP takes {names}.

LATE_ARRIVAL = Lines(
    "Fashionably late, it's {name}!",
    "A surprise guest! It's {name}!",
    "Budge up, everyone, for {name}!",
    "{name}! We saved you a seat.",
    "{name}! You've only missed my best jokes.",
    "A new challenger! Welcome, {name}!",
)
WAITING_TO_JOIN = Lines(
    "{name}, you're in after this card.",
    "{name}, one card, and you're on.",
    "{name}, stand by. You're on next.",
    "{name}, wait in the wings. Nearly there.",
    "{name}, I see you! Next card.",
    "{name}, you join at the next card.",
)
SITTING_OUT = Lines(
    "{name} is having a little rest.",
    "{name} is sitting out. Milk, two sugars, please.",
    "Feet up, {name}.",
    "{name} is on standby. I know the feeling.",
    "We'll keep your seat warm, {name}.",
    "{name} is taking a break.",
)
COMING_BACK = Lines(
    "Welcome back, {name}!",
    "{name} is back, by popular demand!",
    "{name} returns!",
    "We missed you, {name}!",
    "{name} is back. Stop talking about them.",
    "Rested and dangerous, it's {name}!",
)
LEAVING = Lines(
    "Goodbye, {name}!",
    "{name} is leaving. Everybody wave!",
    "Cheerio, {name}!",
    "{name} has left the building.",
    "You've been marvellous. Bye, {name}!",
    "{name} is off. Mind the cables!",
)
TEAMED_UP = Lines(
    "A double act! It's {names}!",
    "Two heads, one seat: {names}!",
    "{names} have teamed up!",
    "What a team: {names}!",
    "{names} are in it together.",
    "Joining forces, it's {names}!",
)
REST = Lines(
    "{name}, fancy sitting out for a bit?",
    "{name}, would you like a rest?",
    "{name}, shall I keep your seat warm?",
    "{name}, need a breather?",
    "{name}, time for a tea break?",
    "{name}, still with us? You can sit out.",
)

# Waiting

NOBODY_ANSWERED = Lines(
    "No answers? I'll pause until you're back.",
    "Hello? Anybody? I'll wait.",
    "Kettle on, is it? I'll pause.",
    "Not a peep. I'll hold the show.",
    "All gone? I'll pause, and admire myself.",
    "Nobody answered. Let's have an interval.",
)
WELCOME_BACK = Lines(  # a saved game goes on
    "Now, where were we?",
    "And we're back!",
    "Welcome back. I haven't moved.",
    "On with the show!",
    "Did you miss me? Of course you did.",
    "As I was saying.",
)

# The clock

MINUTE_LEFT = Lines(
    "One minute left!",
    "A minute to go!",
    "Sixty seconds!",
    "One minute!",
    "Sixty seconds left!",
    "You have one minute!",
)
THIRTY_SECONDS_LEFT = Lines(
    "Thirty seconds!",
    "Thirty seconds left!",
    "Half a minute!",
    "Thirty to go!",
    "Half a minute left!",
    "Just thirty seconds!",
)
TEN_SECONDS_LEFT = Lines(
    "Ten seconds!",
    "Ten seconds left!",
    "Ten to go!",
    "Last ten seconds!",
    "Quickly! Ten seconds!",
    "Just ten seconds!",
)

# The scores. {points} is a number, and may be 1.

LAST_ROUND = Lines(
    "Last round, everyone!",
    "This is the last round. Make it count!",
    "Last round. It's now or never!",
    "One last round!",
    "The final round! I may cry.",
    "Last round. Heroes wanted!",
)
SCORES = Lines(
    "Let's see the scores.",
    "To the scoreboard!",
    "How do we stand?",
    "Scores, please!",
    "I've done the sums.",
    "Here come the scores.",
)
SCORE = Lines("{name} has {points}.")  # one of a list
LEADER = Lines(  # {name}, {points}
    "{name} leads, with {points}.",
    "{name} is out in front, on {points}.",
    "{name} is top, with {points}.",
    "{name} is the one to catch, on {points}.",
    "{name} is ahead, with {points}.",
    "{name} sets the pace, on {points}.",
)
COMEBACK = Lines(  # {name} has come from behind to lead
    "What a comeback! Our new leader is {name}!",
    "{name} takes the lead!",
    "{name} has come from nowhere!",
    "{name} goes top! I never doubted it.",
    "All change! Out in front, it's {name}!",
    "{name} storms into the lead!",
)
TIE = Lines(  # {names} share the lead
    "{names} are neck and neck!",
    "Nothing between {names}!",
    "Level at the top: {names}!",
    "{names} share the lead!",
    "It's a tie between {names}!",
    "{names} are all square!",
)

# The end

WINNER = Lines(  # {name}
    "The winner is {name}!",
    "{name} wins! Take a bow!",
    "Put your hands together for our winner, {name}!",
    "{name} wins! I taught them everything.",
    "Victory for {name}!",
    "{name} wins, and will be mentioning it all week!",
)
SHARED_WIN = Lines(  # {names}
    "{names} share the win!",
    "Our joint winners: {names}!",
    "{names} win together! How civilised.",
    "A dead heat! Well done, {names}!",
    "Budge up on the podium, {names}!",
    "The glory is shared by {names}!",
)
