title: Trips and travel
kind: blanks
rating: family
cards:
  - text: We were halfway to the airport when Mum looked round the car, screamed, and said we'd forgotten ___.
    side: pink
    answers: [Grandma, the passports, the baby, Dad, the suitcases, the tortoise, our trousers, the driver]
  - text: The customs officer unzipped sweet old Mrs Green's suitcase, and out jumped a ___.
    side: yellow
    answers: [monkey, grandchild, snake, kangaroo, ninja, waiter, jack-in-the-box, mariachi band]
  - text: Uncle Bob fell asleep in the sun, and now has a white patch on his tummy in the shape of a ___.
    side: pink
    answers: [hand, book, crab, bottle, starfish, flip-flop, seagull, small child]
  - text: "\"This is your captain speaking. Does anyone on board happen to have a spare ___?\""
    side: yellow
    answers: [parachute, engine, map, wing, pilot, wheel, screwdriver, pair of glasses]
  - text: The brochure promised a sea view. We opened the curtains and gazed out at a ___.
    side: pink
    answers: [brick wall, car park, rubbish tip, puddle, sewage works, graveyard, shark, poster of the sea]
  - text: We buried Dad in the sand this morning. All we can find now is his ___.
    side: yellow
    answers: [hat, head, big toe, sunglasses, belly, wallet, flip-flop, snorkel]
  - text: "\"Stop snoring,\" said Jill in the dark tent. \"That's not me,\" said Jack. \"That's a ___.\""
    side: pink
    answers: [bear, ghost, tractor, cow, scout leader, chainsaw, leaking airbed, yeti]
  - text: Grandpa is so bad at directions that on the way to the beach we passed a ___.
    side: yellow
    answers: [polar bear, pyramid, volcano, camel, kangaroo, yeti, space station, search party]
  - text: Dear Gran, the hotel is very friendly. Every night I share my bed with a hundred ___.
    side: pink
    answers: [bedbugs, crumbs, other guests, ants, cockroaches, mice, toenails, Morris dancers]
  - text: The officer studied Mum's passport photo and asked why she'd brought a picture of a ___.
    side: yellow
    answers: [monkey, ghost, potato, zombie, horse, bank robber, scarecrow, mop]
  - text: Dad tried out his French at the café. He meant to order coffee, but the waiter brought ___.
    side: pink
    answers: [snails, cheese, a goat, frogs' legs, onions, an accordion, his mother, the police]
  - text: At the top of the roller coaster Grandma lost her hat. At the bottom she lost her ___.
    side: yellow
    answers: [false teeth, lunch, wig, knickers, voice, handbag, knitting, temper]
  - text: Our airline is so cheap that you have to bring your own ___.
    side: pink
    answers: [seat, food, parachute, pilot, toilet, fuel, wings, oxygen]
  - text: Everyone ran screaming out of the sea, but the fin turned out to be Grandpa's ___.
    side: yellow
    answers: [nose, hat, surfboard, flipper, big toe, belly, Toblerone, toasted sandwich]
  - text: "\"Are we there yet?\" asked Archie for the ninetieth time, so Mum pulled over and swapped him for a ___."
    side: pink
    answers: [puppy, coffee, hitchhiker, sheep, sandwich, tank of petrol, traffic cone, quieter boy]
  - text: The water slide is closed until further notice, while staff try to shift Uncle Len with a ___.
    side: yellow
    answers: [plunger, crane, broom, rope, bar of soap, fire hose, doughnut, second uncle]
  - text: The monkeys at the safari park seem to be building a car. They already have our mirrors, our wipers and our ___.
    side: pink
    answers: [wheels, keys, driver, engine, doors, aerial, number plate, furry dice]
  - text: "Stranded on a desert island, teenage Chloe spelled out a message in rocks: \"SEND ___.\""
    side: yellow
    answers: [Wi-Fi, pizza, help, a charger, Mum, mascara, shampoo, more rocks]
  - text: I don't want to worry the other cruise passengers, but the captain just went by in a ___.
    side: pink
    answers: [lifeboat, life jacket, parachute, rubber ring, pedalo, bathtub, tutu, shark]
  - text: Just one more step back for the perfect photo, Harold, just one more... and that's how he ended up in the ___.
    side: yellow
    answers: [sea, hospital, Grand Canyon, swimming pool, volcano, lion enclosure, wedding cake, newspapers]
  - text: Mum only meant to take the hotel soap, but somehow she has also packed the ___.
    side: pink
    answers: [towels, TV, kettle, bed, bath, minibar, chandelier, manager]
  - text: Mia held a seashell to her ear. Instead of the sea, she could hear somebody ___.
    side: yellow
    answers: [singing, snoring, burping, laughing, flushing a toilet, ordering a pizza, hoovering, arguing]
  - text: Our campsite was so wet that on Friday we found a ___ in the sleeping bag.
    side: pink
    answers: [fish, frog, submarine, duck, beaver, lifeguard, shipwreck, mermaid]
  - text: Grandpa's metal detector went wild, and he dug for three hours before noticing it was only his own ___.
    side: yellow
    answers: [watch, metal knee, car keys, belt, spade, fillings, bicycle clips, nose ring]
  - text: The airport scanner kept beeping until Great-Aunt Edna handed over her ___.
    side: pink
    answers: [false teeth, knitting needles, metal hip, hip flask, sword, frying pan, knuckleduster, suit of armour]
  - text: Nobody will walk along the beach with Dad, because he insists on wearing ___ with his swimming trunks.
    side: yellow
    answers: [socks, a tie, wellies, braces, a top hat, armbands, earmuffs, high heels]
  - text: The car rental desk had only one thing left, so the six of us are touring Italy in a ___.
    side: pink
    answers: [Mini, tractor, fire engine, hearse, steamroller, tank, wheelbarrow, dodgem]
  - text: Keiko's sandcastle is so grand that it even has a working ___.
    side: yellow
    answers: [drawbridge, toilet, lift, cannon, doorbell, dungeon, dragon, gift shop]
  - text: The mosquitoes held a meeting and voted Uncle Phil's ___ the best restaurant in town.
    side: pink
    answers: [bottom, leg, bald patch, nose, neck, belly, big toe, mermaid tattoo]
  - text: Leo's suitcase was too heavy for the plane, so he got on board wearing eleven ___.
    side: yellow
    answers: [jumpers, pairs of pants, hats, coats, bikinis, pairs of flippers, snorkels, rubber rings]
  - text: We called the front desk about the cockroach in our room, and they sent up a ___.
    side: pink
    answers: [can of spray, hammer, second cockroach, slipper, lizard, flamethrower, tiny pillow, bill for three]
  - text: Gran dozed off on her inflatable flamingo and drifted out to sea. She has just been brought back by a ___.
    side: yellow
    answers: [lifeguard, dolphin, helicopter, fisherman, pirate, submarine, pelican, handsome Frenchman]
  - text: Other people bring home a fridge magnet. Auntie Parveen came back from Egypt with a ___ in her hand luggage.
    side: pink
    answers: [mummy, camel, pyramid, crocodile, sand dune, curse, tour guide, Sphinx's nose]
  - text: After three days lost in the desert, Aunt Pam waved away the water and croaked, "Has anybody got any ___?"
    side: yellow
    answers: [tea, gin, chocolate, sun cream, ice cream, lipstick, gossip, Wi-Fi]
  - text: Towels have been banned from the sunbeds, so Mr Fox creeps down at dawn and saves one with his ___.
    side: pink
    answers: [underpants, book, hat, flip-flops, false teeth, pet snake, butler, grandma]
  - text: The campfire wouldn't light until Dad threw on the ___. We may regret that later.
    side: yellow
    answers: [tent, toilet paper, map, sleeping bags, petrol, car keys, sausages, guitar]
  - text: The ferry rolled, Uncle Stan turned green, and the lady next to him quickly moved her ___.
    side: pink
    answers: [handbag, feet, sun hat, chips, deckchair, chihuahua, trombone, wedding cake]
  - text: The pilot left his microphone on, and for ten hours we listened to him ___.
    side: yellow
    answers: [snoring, singing, crying, eating, farting, praying, yodelling, asking the way]
  - text: We've sat through all nine hundred of Grandpa's photos of Paris. Most of them are of his ___.
    side: pink
    answers: [thumb, feet, nostrils, dinner, chin, pocket, hotel kettle, parking space]
  - text: Packing light is easy, says Uncle Mo. For two weeks away he takes just one ___.
    side: yellow
    answers: [pair of pants, sock, toothbrush, credit card, flip-flop, tea bag, wet wipe, pork pie]
  - text: "\"Is this bungee cord safe?\" asked Aunt Liz. \"Of course,\" said the man. \"I made it myself from ___.\""
    side: pink
    answers: [rubber bands, string, spaghetti, shoelaces, chewing gum, old underwear, liquorice, daisy chains]
  - text: As the plane took off, Mum went very quiet. "Did anyone," she whispered, "turn off the ___?"
    side: yellow
    answers: [oven, bath, iron, lights, hosepipe, lawnmower, popcorn machine, robot butler]
