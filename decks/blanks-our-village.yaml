title: Our village
kind: blanks
rating: family
cards:
  - text: Our village is so dull that the top tourist attraction is a ___.
    side: yellow
    answers: [bench, duck, puddle, cow, tree, bin, traffic light, man called Keith]
    retort: He's closed on Mondays.
  - text: "Lost near the duck pond: one ___. Answers to Gerald. May bite."
    side: pink
    answers: [goose, dog, tortoise, crocodile, toddler, set of teeth, sandwich, husband]
    retort: No reward is offered.
  - text: Our village bus stops at every farm. Today I had to give up my seat to a ___.
    side: yellow
    answers: [sheep, chicken, scarecrow, cow, wet dog, pregnant pig, bale of hay, prize turnip]
  - text: "Polite notice: whoever keeps putting ___ on the statue, please stop. He was a general."
    side: pink
    answers: [traffic cones, sunglasses, underpants, googly eyes, party hats, wigs, bunny ears, nappies]
  - text: 'Sign on the farm gate: "Never mind the bull. Beware of the ___."'
    side: yellow
    answers: [farmer, goose, tractor, farmer's wife, goat, chickens, children, accordion]
  - text: The new people are from the city. They've just asked the farmer what time he switches off the ___.
    side: pink
    answers: [cows, rooster, smell, sheep, tractor, stars, river, rain]
  - text: Miss Lin's jam won first prize, until the judges saw the ___ in it.
    side: yellow
    answers: [wasp, hair, finger, price tag, slug, toenail, mouse, bribe]
  - text: Tonight in the village hall, Mr Gupta will show us all four thousand of his ___. Bring a cushion.
    side: pink
    answers: [stamps, holiday photos, teaspoons, toy trains, garden gnomes, bus tickets, beer mats, freckles]
  - text: "Neighbourhood Watch report: the prowler in Mrs Lamb's garden has been arrested, and turns out to be her ___."
    side: yellow
    answers: [husband, cat, gnome, washing, shadow, mother, scarecrow, rhubarb]
  - text: Our pub is so old that ___ still owes for two drinks.
    side: pink
    answers: [Henry the Eighth, Shakespeare, Grandad, Robin Hood, Julius Caesar, a caveman, Noah, a dinosaur]
    retort: He'd pay, but he can't reach his pockets.
  - text: Dad has declared war on the moles. Last night he went out on the lawn with a ___.
    side: yellow
    answers: [spade, hammer, bomb, hosepipe, tank, trumpet, lady mole, white flag]
    retort: The moles' terms were very reasonable.
  - text: Little Owen hasn't got a dog, so he turned up at the pet show with his ___ on a lead.
    side: pink
    answers: [cat, baby brother, goldfish, teddy bear, grandad, snail, vacuum cleaner, potato]
    retort: It came first in Sit and Stay.
  - text: We opened the village time capsule after a hundred years. Worryingly, the ___ was still warm.
    side: yellow
    answers: [tea, pie, pipe, hot water bottle, toast, mayor, school dinner, toilet seat]
    retort: I'd put the lid back on, if I were you.
  - text: Please drive slowly through the village. We are down to our last ___.
    side: pink
    answers: [duck, chicken, hedgehog, pensioner, postman, cow, lamp post, vicar]
