title: Our village
kind: blanks
rating: family
cards:
  - text: Welcome to Nether Wallow, population ninety-three, or ninety-four if you count the ___.
    side: pink
    answers: [dog, ghost, vicar, scarecrow, cow, pub cat, statue, thing in the pond]
  - text: Our village is so dull that the top tourist attraction is a ___.
    side: yellow
    answers: [bench, duck, puddle, postbox, tree, bin, cowpat, man called Keith]
  - text: At the summer fair, it's a pound to throw a wet sponge at the head teacher. Mum has offered fifty to throw a ___.
    side: pink
    answers: [brick, custard pie, tomato, bucket, rotten egg, cowpat, piano, dinner lady]
  - text: "Lost near the duck pond: one ___. Answers to Gerald. May bite."
    side: yellow
    answers: [goose, dog, husband, tortoise, crocodile, toddler, set of teeth, sandwich]
  - text: The church bell is away for repairs, so on Sundays the vicar rounds us up with a ___.
    side: pink
    answers: [megaphone, sheepdog, trumpet, lasso, saucepan, tractor, water pistol, bacon roll]
  - text: Scandal at the vegetable show! The winning marrow turned out to be a painted ___.
    side: yellow
    answers: [balloon, melon, rock, rugby ball, pig, cucumber, bowling pin, sausage dog]
  - text: Farmer Singh's scarecrow is so useless that the crows are using it as a ___.
    side: pink
    answers: [toilet, nest, sofa, hotel, swing, dartboard, babysitter, restaurant]
  - text: Mrs Pike has trimmed her hedge into the shape of a ___, and aimed it at next door.
    side: yellow
    answers: [bottom, cannon, finger, dragon, tongue, skunk, tank, lawyer]
  - text: Our village bus stops at every farm. Today I had to give up my seat to a ___.
    side: pink
    answers: [sheep, chicken, scarecrow, cow, wet dog, pregnant pig, bale of hay, prize turnip]
  - text: We bought fifty raffle tickets and won back our own ___.
    side: yellow
    answers: [wine, cake, bath salts, money, fruit basket, fondue set, ugly vase, grandma]
  - text: They drained the village pond and found eleven bikes and a ___.
    side: pink
    answers: [shopping trolley, body, boot, car, shark, mermaid, submarine, very cross diver]
  - text: The parish council argued for six hours last night about the colour of the new ___.
    side: yellow
    answers: [bench, bins, toilet seat, bus shelter, biscuits, zebra crossing, gravel, paper clips]
  - text: "Polite notice: whoever keeps putting ___ on the statue, please stop. He was a general."
    side: pink
    answers: [traffic cones, lipstick, knickers, googly eyes, dresses, wigs, bunny ears, nappies]
  - text: Gossip travels so fast here that I heard about my own ___ from the postman.
    side: yellow
    answers: [wedding, baby, death, divorce, birthday, operation, surprise party, arrest]
  - text: The pothole in our lane is now so deep that there's a ___ living in it.
    side: pink
    answers: [family, fish, troll, duck, whale, submarine crew, bus driver, hermit]
  - text: Nobody remembers why, but every May the villagers put on bells and hit each other with ___.
    side: yellow
    answers: [sticks, fish, hankies, pillows, leeks, sausages, wellies, the vicar]
  - text: Our postwoman has been bitten by three dogs, a goose and a ___.
    side: pink
    answers: [cat, toddler, letterbox, pensioner, horse, vampire, tortoise, parcel]
  - text: The brass band sounded much better once they got the ___ out of the tuba.
    side: yellow
    answers: [cat, sock, spit, sandwich, pigeon, toddler, beer, conductor]
  - text: Bingo night ended in a riot when Mrs Abara was caught with a ___ up her sleeve.
    side: pink
    answers: [ball, spare card, magnet, pen, calculator, ferret, rolling pin, fortune teller]
  - text: 'Sign on the farm gate: "Never mind the bull. Beware of the ___."'
    side: yellow
    answers: [farmer, goose, cowpats, farmer's wife, nettles, chickens, children, accordion]
  - text: The new people are from the city. They've just asked the farmer what time he switches off the ___.
    side: pink
    answers: [cows, cockerel, smell, sheep, tractor, stars, river, rain]
  - text: Nothing ever happens here. This week's front page says, "Cow Looks at ___."
    side: yellow
    answers: [Grass, Farmer, Sheep, Gate, Moon, Tractor, Other Cow, Our Reporter]
  - text: Miss Lin's jam won first prize, until the judges saw the ___ in it.
    side: pink
    answers: [wasp, hair, finger, price tag, slug, plaster, false teeth, bribe]
  - text: To raise money for the church roof, the vicar is doing a sponsored ___.
    side: yellow
    answers: [walk, silence, skydive, swim, leg wax, burp, nap, bank robbery]
  - text: Lord Fothergill is so hard up that he's charging tourists a pound to see his ___.
    side: pink
    answers: [toilet, long johns, ghost, bedroom, knees, bath time, butler, overdraft]
  - text: The village fire brigade is just Maureen, a bucket and a ___.
    side: yellow
    answers: [ladder, bicycle, damp sponge, water pistol, whistle, donkey, prayer, toasting fork]
  - text: It was so windy on Tuesday that Mrs Evans's ___ ended up in the next village.
    side: pink
    answers: [washing, hat, trampoline, shed, wig, chihuahua, hairdo, grandad]
  - text: Fresh eggs for sale. Our hens are very free-range, and are often seen at the ___.
    side: yellow
    answers: [pub, shops, beach, bus stop, cinema, bingo, gym, airport]
  - text: Our cricket match was stopped for an hour while a cow ate the ___.
    side: pink
    answers: [ball, grass, sandwiches, stumps, bat, umpire's hat, scoreboard, captain's trousers]
  - text: "New rule at the tea room, after last Tuesday: customers may not settle arguments with a ___."
    side: yellow
    answers: [teapot, handbag, cake, fork, walking stick, duel, cream horn, tractor]
  - text: To get a phone signal round here, you have to stand on the ___.
    side: pink
    answers: [roof, hill, church, war memorial, table, cow, vicar, moon]
  - text: Old Seth never needs the weather forecast. He can always feel rain coming in his ___.
    side: yellow
    answers: [knees, bones, beard, big toe, belly button, moustache, wooden leg, long johns]
  - text: The river has burst its banks, and Mum has just caught a ___ in the living room.
    side: pink
    answers: [fish, frog, cold, shark, wave, ferry, canoeist, neighbour]
  - text: Tonight in the village hall, Mr Gupta will show us all four thousand of his ___. Bring a cushion.
    side: yellow
    answers: [stamps, holiday photos, teaspoons, toy trains, garden gnomes, bus tickets, toenails, freckles]
  - text: We'd have won Best Kept Village if the judge hadn't stepped in the ___.
    side: pink
    answers: [dog poo, pond, manure, wet cement, flower bed, manhole, trifle, bear trap]
  - text: 'Neighbourhood Watch report: the prowler in Mrs Lamb''s garden has been arrested, and turns out to be her ___.'
    side: yellow
    answers: [husband, cat, gnome, washing, shadow, mother, wheelie bin, rhubarb]
  - text: The fortune teller at the fair is really Mrs Boggs, gazing into a ___.
    side: pink
    answers: [fish bowl, football, light bulb, teacup, cabbage, snow globe, pickled onion, bald man's head]
  - text: Our pub is so old that ___ still owes for two drinks.
    side: yellow
    answers: [Henry the Eighth, Shakespeare, Grandad, Robin Hood, Julius Caesar, a caveman, Noah, a dinosaur]
  - text: Dad has declared war on the moles. Last night he went out on the lawn with a ___.
    side: pink
    answers: [spade, hammer, bomb, hosepipe, tank, trumpet, lady mole, white flag]
  - text: The school has so few pupils that they've put a ___ in the football team.
    side: yellow
    answers: [teacher, sheep, goat, scarecrow, granny, wheelie bin, garden gnome, dinner lady]
  - text: I put my coat down at the jumble sale and it was sold. So was my ___.
    side: pink
    answers: [handbag, umbrella, lunch, bicycle, chair, wig, husband, place in the queue]
  - text: Little Owen hasn't got a dog, so he turned up at the pet show with his ___ on a lead.
    side: yellow
    answers: [cat, sister, goldfish, teddy bear, grandad, snail, potato, vacuum cleaner]
  - text: We opened the village time capsule after a hundred years. Worryingly, the ___ was still warm.
    side: pink
    answers: [tea, pie, toilet seat, pipe, hot water bottle, toast, mayor, school dinner]
  - text: Please drive slowly through the village. We are down to our last ___.
    side: yellow
    answers: [duck, chicken, hedgehog, pensioner, postman, lollipop lady, lamp post, vicar]
