title: Trips and travel
kind: blanks
rating: family
cards:
  - text: We were halfway to the airport when Dad counted heads and realised we'd forgotten ___.
    side: pink
    answers: [Grandma, the baby, the dog, Grandpa, my brother, my sister, the cat, the driver]
  - text: The customs officer unzipped sweet old Mrs Green's suitcase, and out jumped a ___.
    side: yellow
    answers: [monkey, cat, frog, kangaroo, snake, dog, rabbit, grandchild]
  - text: After a whole day asleep in the sun, Uncle Bob could easily be mistaken for a ___.
    side: pink
    answers: [lobster, tomato, sausage, strawberry, raisin, fire engine, stop sign, handbag]
  - text: "\"This is your captain speaking. Does anyone on board happen to have a spare ___?\""
    side: yellow
    answers: [parachute, engine, wing, map, pilot, wheel, screwdriver, pair of glasses]
  - text: The brochure promised a sea view. We opened the curtains and gazed out at a ___.
    side: pink
    answers: [brick wall, parking lot, dump, puddle, building site, sewer, graveyard, poster of the sea]
  - text: We buried Dad in the sand this morning. All we can find now is his ___.
    side: yellow
    answers: [hat, head, nose, foot, sunglasses, belly, hand, wallet]
  - text: "\"Stop snoring,\" said Jill in the dark tent. \"That's not me,\" said Jack. \"That's a ___.\""
    side: pink
    answers: [bear, cow, pig, wolf, sheep, badger, moose, tractor]
  - text: Grandpa won't ask the way. We set off for the beach on Monday, it's snowing, and we've just passed a ___.
    side: yellow
    answers: [polar bear, penguin, snowman, reindeer, ski lift, yeti, moose, sleigh]
  - text: Dear Gran, the hotel is very friendly. Every night I share my bed with a hundred ___.
    side: pink
    answers: [bedbugs, cockroaches, ants, fleas, spiders, mosquitoes, mice, other guests]
  - text: The officer studied Aunt Sue's passport photo and asked why she'd brought a picture of a ___.
    side: yellow
    answers: [monkey, ghost, dog, potato, zombie, horse, criminal, scarecrow]
  - text: Dad tried out his French at the café. He meant to order coffee, but the waiter brought ___.
    side: pink
    answers: [snails, frogs' legs, cheese, wine, tea, onions, a goat, the police]
  - text: At the top of the roller coaster Grandma lost her hat. At the bottom she lost her ___.
    side: yellow
    answers: [teeth, lunch, wig, glasses, voice, handbag, shoes, husband]
  - text: Our airline is really cheap. You even have to bring your own ___.
    side: pink
    answers: [seat, food, parachute, pilot, toilet, fuel, wings, oxygen]
  - text: Everyone ran screaming out of the sea, but the fin turned out to be Grandpa's ___.
    side: yellow
    answers: [nose, hat, flipper, toe, elbow, surfboard, belly, sandwich]
  - text: "\"Are we there yet?\" asked Archie, before the car had even left the ___."
    side: pink
    answers: [driveway, garage, street, house, town, parking space, car wash, showroom]
  - text: Uncle Len came down the water slide at top speed. His ___ arrived a minute later.
    side: yellow
    answers: [swimming trunks, wig, teeth, wife, goggles, stomach, scream, lunch]
  - text: On safari, the guide said to stay calm. Then we noticed a ___ was driving the jeep.
    side: pink
    answers: [lion, monkey, gorilla, giraffe, zebra, hippo, crocodile, meerkat]
  - text: "Stranded on a desert island, teenage Chloe spelled out a message in rocks: \"SEND ___.\""
    side: yellow
    answers: [help, Wi-Fi, pizza, a charger, a boat, chocolate, makeup, shampoo]
  - text: I don't want to worry the other cruise passengers, but the captain just went by in a ___.
    side: pink
    answers: [lifeboat, life jacket, canoe, wetsuit, helicopter, bathtub, barrel, shark]
  - text: Just one more step back for the perfect photo, Harold, just one more... and that's how he ended up in the ___.
    side: yellow
    answers: [sea, pool, fountain, Grand Canyon, hospital, river, volcano, newspapers]
  - text: Aunt Dot only meant to take the hotel soap, but somehow she has also packed the ___.
    side: pink
    answers: [towels, TV, bathrobe, bed, shampoo, bathtub, pillows, manager]
  - text: Mia held a seashell to her ear and clearly heard a ___ telling her to put it down.
    side: yellow
    answers: [crab, snail, mermaid, fish, lifeguard, shrimp, seagull, lobster]
  - text: It rained all week at the campsite. On Friday we woke to find a ___ in the sleeping bag.
    side: pink
    answers: [fish, frog, duck, slug, puddle, snake, beaver, scuba diver]
  - text: Grandpa's metal detector went wild, and he dug for three hours before noticing it was only his own ___.
    side: yellow
    answers: [watch, keys, belt, ring, boots, shovel, false teeth, metal knee]
  - text: The airport scanner kept beeping until Great-Aunt Edna handed over her ___.
    side: pink
    answers: [false teeth, knitting needles, earrings, keys, metal hip, walking stick, sword, frying pan]
  - text: Nobody will walk along the beach with Dad, because he insists on wearing ___ with his swimming trunks.
    side: yellow
    answers: [socks, a tie, boots, sandals, flippers, a top hat, water wings, earmuffs]
  - text: The car rental desk had only one thing left, so the six of us are touring Italy in a ___.
    side: pink
    answers: [Mini, bus, van, tractor, golf cart, fire engine, hearse, wheelbarrow]
  - text: Our sandcastle is the grandest on the beach. It even has a working ___.
    side: yellow
    answers: [drawbridge, toilet, moat, elevator, cannon, doorbell, TV, dungeon]
  - text: The mosquitoes held a meeting and voted Uncle Phil's ___ the best restaurant in town.
    side: pink
    answers: [bottom, leg, nose, bald head, arm, neck, ankle, belly]
  - text: Leo's suitcase was too heavy for the plane, so he got on board wearing eleven ___.
    side: yellow
    answers: [sweaters, coats, shirts, hats, pairs of socks, pairs of shorts, scarves, towels]
  - text: We called the front desk about the cockroach in our room, and they sent up a ___.
    side: pink
    answers: [shoe, can of bug spray, hammer, cat, maid, second cockroach, lizard, bill for three]
  - text: Gran dozed off on her inflatable flamingo after lunch. She has just phoned us from ___.
    side: yellow
    answers: [France, Australia, America, Africa, Spain, Hawaii, a cruise ship, inside a whale]
  - text: Other people bring home a fridge magnet from Australia. My brother brought home a live ___.
    side: pink
    answers: [kangaroo, koala, crocodile, spider, snake, wombat, shark, surfer]
  - text: After three days lost in the desert, Aunt Pam sent the rescuers' water back because it had no ___ in it.
    side: yellow
    answers: [ice, lemon, straw, bubbles, sugar, little umbrella, cucumber, goldfish]
  - text: To claim the best chair by the pool, Mr Fox creeps down at dawn and leaves his ___ on it.
    side: pink
    answers: [towel, wife, hat, book, underpants, teeth, baby, pet snake]
  - text: The campfire wouldn't light until Dad threw on the ___, which we are going to miss tonight.
    side: yellow
    answers: [tent, sleeping bags, marshmallows, toilet paper, blankets, map, sausages, guitar]
  - text: The ferry rolled, Uncle Stan turned green, and the lady next to him quickly moved her ___.
    side: pink
    answers: [handbag, hat, feet, lunch, chair, dog, baby, husband]
  - text: Ten hours on the plane, and the boy behind me never once stopped ___.
    side: yellow
    answers: [kicking, crying, talking, singing, farting, snoring, eating, yodelling]
  - text: We've sat through all nine hundred of Grandpa's photos of Paris. Most of them are of his ___.
    side: pink
    answers: [thumb, feet, nose, dinner, ear, wife, pocket, hotel room]
  - text: Packing light is easy, says Uncle Mo. For two weeks away he takes just one ___.
    side: yellow
    answers: [pair of undies, sock, shirt, toothbrush, bag, credit card, towel, sandwich]
  - text: "\"Is this bungee cord safe?\" asked Aunt Liz. \"Of course,\" said the man. \"I made it myself from ___.\""
    side: pink
    answers: [rubber bands, string, spaghetti, shoelaces, chewing gum, old underwear, liquorice, toilet paper]
  - text: As the plane took off, Dad went very quiet. He had just remembered leaving the ___ running.
    side: yellow
    answers: [bath, car, shower, washing machine, oven, hose, lawnmower, dog]
