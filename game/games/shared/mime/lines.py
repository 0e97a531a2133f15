"""What the presenter says in a mime. {name} is one Name, and {names} is several."""

from game.presenter.lines import Lines

EXPLAIN = (  # said in order
    Lines("Two actors mime at once, half a phrase each."),
    Lines("Everyone else, put the halves together, and shout!"),
    Lines("Six phrases, one clock. Noises, yes. Words, no."),
)

CATEGORY = Lines(  # {category}
    "The category is {category}.",
    "Your category: {category}.",
    "Tonight's performance: {category}.",
    "We proudly present: {category}.",
    "Here's your theme: {category}.",
    "The subject is {category}.",
)

# Seeing the card. {names} are the actors.

LEND_A_PHONE = Lines("Who will lend us a phone? Scan the code, and it becomes the card.")
LOOK_AT_THE_CARD = Lines(
    "{names}, have a look at your card.",
    "{names}, learn your parts.",
    "{names}, study your script.",
    "{names}, the card is for your eyes only.",
    "{names}, take a look, and say nothing.",
)
PASS_THE_PHONE = Lines(
    "Pass the phone to {names}.",
    "The phone, please, for {names}.",
    "Hand the phone to {names}.",
    "No peeking! The phone goes to {names}.",
    "Phone call for {names}!",
    "Send the phone along to {names}.",
)
BACKS_TO_THE_TV = Lines(
    "Audience, turn your backs to me. I won't be offended.",
    "Backs to the telly, audience!",
    "Audience, face the other way. Hard, I know.",
    "Audience, turn round. I'll still be here.",
    "Backs to me, please. Just this once.",
    "Audience, look away! You'll manage.",
)
EYES_SHUT = Lines(
    "Audience, eyes shut!",
    "Eyes shut, please!",
    "Eyes shut! No peeking.",
    "Close your eyes, audience!",
    "Eyes shut. I can see you!",
    "Eyes shut, and no snoring.",
)
EYES_OPEN = Lines(
    "Eyes open!",
    "Open your eyes!",
    "You can look now!",
    "Eyes open, everyone!",
    "Eyes open. Did you miss me?",
    "Wakey wakey! Eyes open.",
)
TURN_ROUND = Lines(
    "You can turn round now!",
    "Face the front, everyone!",
    "Turn round! Did you miss me?",
    "About turn, audience!",
    "You may gaze upon me again.",
    "Back to the telly, everyone!",
)

# Acting

GO = Lines(
    "Action!",
    "And, go!",
    "Lights, camera, go!",
    "Off you go!",
    "Curtain up! Go!",
    "Take it away!",
)
CUT = Lines(
    "Cut!",
    "And, cut!",
    "That's a wrap!",
    "Cut! Marvellous, darlings.",
    "Cut! I was moved.",
    "Cut! Curtain down.",
)
CARD_LOST = Lines("Stop the clock! We've lost the card.")
BROKEN_RULE = Lines(
    "Stop the clock! Was a rule broken?",
    "An objection! Was that against the rules?",
    "Scandal! Did they break a rule?",
    "Hold everything! Fair, or foul?",
    "A complaint from the stalls! Was a rule broken?",
    "Freeze! Was that allowed?",
)
UPHELD = Lines(  # {name} called it
    "Rule broken! Well spotted, {name}.",
    "Guilty! That phrase is out.",
    "A foul! Sharp eyes, {name}.",
)
NOT_UPHELD = Lines(
    "No rule broken. Sorry, {name}.",
    "Not guilty! Carry on.",
    "All above board. Play on!",
)

# The recap

RECAP = Lines(
    "Let's see what that was meant to be.",
    "Now, what on earth was all that?",
    "Here's what you were watching.",
    "Time for the reviews.",
    "Let's put the halves together.",
    "All is revealed!",
)
WHO_GUESSED = Lines(
    "Who got this one?",
    "Who guessed it?",
    "Whose was this?",
    "Who shouted first?",
    "Who gets the point?",
    "Own up. Who got it?",
)
SOME_GUESSED = Lines(  # {count}, from 1 to 5
    "{count} out of 6!",
    "{count} out of 6. The critics are pleased.",
    "{count} out of 6. Take a bow!",
    "{count} out of 6. I've seen worse on the telly.",
    "{count} out of 6. Bravo!",
    "{count} out of 6. Flowers to the stage door!",
)
ALL_SIX = Lines(
    "All six! Give them an award!",
    "Six out of six! Encore!",
    "All six! I'd stand up, if I could.",
    "The whole card! Hollywood is calling.",
    "All six! Do leave some applause for me.",
    "All six! A triumph, darlings!",
)
NONE_GUESSED = Lines(
    "None guessed. It was very modern.",
    "None! But I couldn't look away.",
    "No points. The world wasn't ready.",
    "None guessed. Art is often misunderstood.",
    "Not one! I blame the script.",
    "None, but what lovely arm work.",
)
