title: Home truths
kind: blanks
rating: family
cards:
  - text: The house is on fire! {star} runs straight past {other} to rescue the ___.
    side: pink
    answers: [dog, TV, phone, cake, photos, kettle, games console, marshmallows]
    retort: Well, it's a shame to waste a good fire.
  - text: '{star} has a new doormat. Instead of "Welcome", it says "___".'
    side: yellow
    answers: [Go away, Shoes off, Bring snacks, Not you again, I'm asleep, Wipe your feet, Kneel, Other side up]
  - text: '{star} sat bolt upright at three in the morning and shouted, "___!"'
    side: pink
    answers: [Help, Mummy, Sharks, Goal, I'm late, Bingo, It wasn't me, The bins]
    retort: The cry that haunts us all.
  - text: "{star} has a secret door behind the bookcase. It leads to a room full of ___."
    side: yellow
    answers: [chocolate, books, shoes, teddy bears, wine, Lego, dirty laundry, more bookcases]
  - text: "{other} has started a jar. {star} must put in a coin for every mention of ___."
    side: pink
    answers: [football, food, the weather, work, video games, politics, knitting, the jar]
    retort: That's another coin.
  - text: "{star} will share a home with anyone, on one condition: absolutely no ___."
    side: yellow
    answers: [snoring, singing, farting, children, pets, bagpipes, vegetables, breathing]
    retort: It's the in and out that grates.
  - text: We lifted the sofa cushion where {star} sits, and found a year's supply of ___.
    side: pink
    answers: [crumbs, coins, sweets, popcorn, toenails, remote controls, tissues, hidden sprouts]
  - text: "{star} says \"I'm just resting my eyes\", and then sleeps through the entire ___."
    side: yellow
    answers: [film, day, weekend, party, match, winter, earthquake, driving test]
    retort: Passed, too.
  - text: "{star} has been in the bathroom for two hours. Through the door we can hear ___."
    side: pink
    answers: [singing, snoring, splashing, crying, farting, drilling, quacking, applause]
    retort: And, worryingly, an encore.
  - text: "{star} built the flat-pack wardrobe without the instructions. It's a lovely ___."
    side: yellow
    answers: [table, bed, pile of wood, boat, bookcase, kennel, bonfire, giraffe]
  - text: "{star} is so tidy that even the ___ are kept in alphabetical order."
    side: pink
    answers: [socks, underpants, books, biscuits, toys, vegetables, children, cobwebs]
  - text: The robot vacuum went under {star}'s bed, and came out wearing ___.
    side: yellow
    answers: [underpants, a tutu, pyjamas, slippers, cobwebs, a wig, a gas mask, a medal]
  - text: "{star} says a shortcut is a shortcut, even if it goes through the neighbours' ___."
    side: pink
    answers: [garden, kitchen, hedge, pond, bathroom, cat flap, bed, wedding]
  - text: "{star} can't hear \"Please wash up\", but can hear the word \"___\" from three streets away."
    side: yellow
    answers: [chocolate, dinner, presents, pub, takeaway, secret, bargain, walkies]
    retort: Good hearing, and a lovely glossy coat.
  - text: "{star} and {other} haven't spoken since Tuesday. It all began with the ___."
    side: pink
    answers: [remote, last biscuit, dishes, thermostat, toilet seat, board game, hair dryer, superglue]
    retort: They'd love to speak. They can't.
  - text: 'A plaque marks the spot on the sofa: "On this site, {star} spent many years ___."'
    side: yellow
    answers: [sleeping, watching TV, snacking, gaming, reading, complaining, knitting, about to get up]
  - text: '{star} comes with a label, like a sweater. It says "Keep away from ___".'
    side: pink
    answers: [chocolate, children, water, mornings, shops, fire, karaoke, moths]
    retort: They've already had one elbow.
  - text: "{star} saw a spider, stayed perfectly calm, and sent for the ___."
    side: yellow
    answers: [vacuum cleaner, army, police, neighbours, fire brigade, zookeeper, flamethrower, moving van]
    retort: The spider can keep the house.
  - text: "{star} owns a mug that says \"World's Best ___\", and bought it personally."
    side: pink
    answers: [Cook, Boss, Driver, Dancer, Sleeper, Gamer, Know-all, Mug]
  - text: "{star} only went out for milk, and has come home with a ___."
    side: yellow
    answers: [cake, puppy, TV, car, bottle of wine, tattoo, canoe, cow]
    retort: Well, that's thinking long term.
  - text: '{star} keeps a glass case on the wall: "In emergency, break glass for ___."'
    side: pink
    answers: [chocolate, wine, tea, earplugs, money, a charger, toilet paper, more glass]
  - text: "{star} tidied the whole house in five minutes. Whatever you do, don't open the ___."
    side: yellow
    answers: [cupboard, wardrobe, oven, garage, fridge, curtains, washing machine, piano]
  - text: The bathroom mirror has seen things. Every morning {star} pretends to be a ___.
    side: pink
    answers: [pop star, model, superhero, sumo wrestler, footballer, spy, gorilla, morning person]
    retort: The performance of a lifetime.
  - text: "{star} has a drawer of things that might come in handy. It's mostly ___."
    side: yellow
    answers: [batteries, cables, keys, string, rubber bands, stamps, paper clips, smaller drawers]
  - text: Dear Diary, today {star} did the dishes without being asked. We have called the ___.
    side: pink
    answers: [doctor, police, newspapers, King, neighbours, army, fire brigade, exorcist]
    retort: He says he's never seen a case like it.
  - text: '{star} has trained the whole household. One ring of the little bell means "Bring me ___".'
    side: yellow
    answers: [tea, snacks, a blanket, the remote, slippers, a cuddle, wine, a bigger bell]
  - text: The neighbours have written a polite note. Could {star} please stop ___ after midnight?
    side: pink
    answers: [singing, snoring, dancing, cooking, gaming, vacuuming, howling, mowing the roof]
  - text: "{star} made a speech and wiped away a tear today, on saying goodbye to the old ___."
    side: yellow
    answers: [car, sofa, slippers, kettle, teddy bear, dressing gown, underpants, sponge]
    retort: They'd been through a lot of dishes together.
  - text: "{star} is hiding behind the sofa with the lights off. At the door is the ___."
    side: pink
    answers: [neighbour, police, teacher, vicar, boss, dentist, Easter Bunny, librarian]
  - text: "{star} could be ready to leave in two minutes, if only someone would find the ___."
    side: yellow
    answers: [keys, phone, other shoe, glasses, hairbrush, trousers, energy, door]
  - text: "A new scented candle captures the essence of {star}: vanilla, with a strong hint of ___."
    side: pink
    answers: [socks, coffee, shampoo, bacon, mud, wet dog, garlic, panic]
  - text: "{star} has a phone with room for ten thousand photos, and nine thousand are of ___."
    side: yellow
    answers: [the cat, selfies, food, babies, clouds, flowers, tractors, a thumb]
  - text: "{star} was left in charge for one afternoon. The good news is that we still have a ___."
    side: pink
    answers: [roof, house, goldfish, front door, fridge, wall, doorbell, lovely view]
    retort: Much better, now the wall's gone.
  - text: Before nine in the morning, {star} can only be safely approached with ___.
    side: yellow
    answers: [coffee, toast, breakfast, a long stick, a hug, armour, earplugs, a lion tamer]
    retort: And even he sends the lion in first.
  - text: "{star} mended the leaky tap. Now when you turn it on, you get ___."
    side: pink
    answers: [soaked, nothing, sparks, cola, soup, spiders, gravy, the radio]
    retort: Hot for news, cold for music.
  - text: '{star} has stitched a motto on a cushion: "Home is where the ___."'
    side: yellow
    answers: [food is, Wi-Fi is, bed is, cat is, wine is, mess is, telly is, trousers come off]
  - text: "{star} and {other} are sharing a bunk bed. By midnight they've had three arguments about ___."
    side: pink
    answers: [snoring, the top bunk, farting, the light, crumbs, smelly feet, ghosts, who's the captain]
  - text: "{star} does have an exercise bike. It's been marvellous for ___."
    side: yellow
    answers: [hanging clothes, cobwebs, napping, watching TV, towels, showing off, spiders, growing beans]
    retort: Runner beans. At least something's running.
  - text: "{star} sends the family one message a day, and it's nearly always \"___\"."
    side: pink
    answers: [I'm hungry, OK, Where are you, Love you, I'm late, Send money, Call me, Who is this]
