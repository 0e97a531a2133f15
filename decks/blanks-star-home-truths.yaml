title: Home truths
kind: blanks
rating: family
cards:
  - text: The house is on fire! {star} runs straight past {other} to rescue the ___.
    side: yellow
    answers: [dog, TV, tablet, cake, photos, kettle, games console, marshmallows]
    retort: Well, it's a shame to waste a good fire.
  - text: '{star} has no guard dog. The sign on the gate just says, "Beware of the ___."'
    side: pink
    answers: [cat, children, mess, cooking, smell, Lego, jokes, hugs]
  - text: "{other} has started a jar. {star} must put in a coin for every mention of ___."
    side: yellow
    answers: [football, food, the weather, work, video games, politics, knitting, the jar]
    retort: That's another coin.
  - text: We found {star}'s secret notebook. Page one is headed, "Reasons I deserve a ___".
    side: pink
    answers: [holiday, puppy, medal, pay rise, nap, pony, drink, statue]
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
  - text: "{star} has called an emergency family meeting, with slides, about the state of the ___."
    side: yellow
    answers: [bathroom, kitchen, fridge, garden, car, dishwasher, world, butter]
    retort: "Slide forty: the crumbs."
  - text: "{star} can't hear \"Please wash up\", but can hear the word \"___\" from three streets away."
    side: pink
    answers: [chocolate, dinner, presents, pub, takeaway, secret, bargain, walkies]
    retort: Good hearing, and a lovely glossy coat.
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
  - text: '{star} keeps a glass case on the wall: "In emergency, break glass for ___."'
    side: pink
    answers: [chocolate, wine, tea, earplugs, money, a charger, toilet paper, more glass]
  - text: Guests are due in five minutes! {star} runs round the house, hiding all the ___.
    side: yellow
    answers: [laundry, biscuits, bottles, dishes, toys, underpants, children, chairs]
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
    answers: [tea, snacks, a blanket, the remote, slippers, coffee, wine, a bigger bell]
  - text: The neighbours have written a polite note. Could {star} please stop ___ after midnight?
    side: pink
    answers: [singing, snoring, dancing, cooking, gaming, vacuuming, howling, mowing the roof]
  - text: "{star} made a speech and wiped away a tear today, on saying goodbye to the old ___."
    side: yellow
    answers: [car, sofa, slippers, kettle, teddy bear, dressing gown, underpants, sponge]
    retort: They'd been through a lot of dishes together.
  - text: "{star} could be ready to leave in two minutes, if only someone would find the ___."
    side: pink
    answers: [keys, phone, other shoe, glasses, hairbrush, trousers, energy, door]
  - text: "A new scented candle captures the essence of {star}: vanilla, with a strong hint of ___."
    side: yellow
    answers: [feet, coffee, shampoo, bacon, mud, wet dog, garlic, panic]
  - text: "{star} has a phone with room for ten thousand photos, and nine thousand are of ___."
    side: pink
    answers: [the cat, selfies, food, babies, clouds, flowers, tractors, a thumb]
  - text: '{star} was left in charge for one afternoon, and greets us with, "We never liked that ___."'
    side: yellow
    answers: [vase, carpet, sofa, goldfish, lamp, window, neighbour, ceiling]
  - text: "{star} has one thing to say before nine in the morning, and it's \"___\"."
    side: pink
    answers: [Go away, Coffee, "No", Five more minutes, Breakfast, Get up, Good morning, Who are you]
  - text: "{star} can mend anything in the house, using only bad language and a ___."
    side: yellow
    answers: [hammer, roll of tape, kick, spoon, brick, screwdriver, hairpin, plumber]
  - text: '{star} has stitched a motto on a cushion: "Home is where the ___."'
    side: pink
    answers: [food is, Wi-Fi is, bed is, cat is, wine is, mess is, telly is, trousers come off]
  - text: "{star} has a brand new hobby. By next week, the ___ will be up in the attic."
    side: yellow
    answers: [guitar, bike, yoga mat, golf clubs, paints, knitting, drums, horse]
  - text: "{star} sends the family one message a day, and it's nearly always \"___\"."
    side: pink
    answers: [I'm hungry, OK, Where are you, Love you, I'm late, Send money, Call me, Who is this]
  - text: The power is off, and the generator can run just one thing. {star} has chosen the ___.
    side: yellow
    answers: [telly, kettle, Wi-Fi, freezer, hair dryer, games console, heating, disco ball]
    retort: We'll freeze, but we'll freeze fabulous.
  - text: The robot vacuum went into {star}'s room, and crawled out three days later full of ___.
    side: pink
    answers: [socks, crumbs, Lego, hair, sweet wrappers, glitter, coins, regret]
    retort: It doesn't like to talk about it.
  - text: "{star} has made a time capsule, and dug it up the next morning to get the ___ back."
    side: yellow
    answers: [phone, sweets, money, teddy bear, keys, remote, biscuits, spade]
    retort: Don't ask how.
  - text: It's quiet. Too quiet. {other} calls upstairs, "{star}, put down the ___!"
    side: pink
    answers: [phone, scissors, biscuits, paint, hamster, drill, credit card, plumber]
    retort: You don't know where he's been.
  - text: "{star} has a slight cold, and has gathered us at the bedside to ask for ___."
    side: yellow
    answers: [soup, sympathy, the remote, ice cream, tea, whisky, a lawyer, a statue]
    retort: Nothing showy. Just the horse.
  - text: Archaeologists digging down the side of {star}'s chair have reached a layer of ___.
    side: pink
    answers: [crumbs, coins, sweet wrappers, peanuts, Lego, remotes, cat hair, Romans]
    retort: They only sat down for a minute.
  - text: "{star} has put the house up for sale, rather than deal with the ___."
    side: yellow
    answers: [spider, washing-up, laundry, neighbours, garden, Wi-Fi, mouse, fitted sheet]
    retort: Nobody knows how to fold them.
  - text: "{star} has a family crest now: two lions, fighting over a ___."
    side: pink
    answers: [remote, pizza, biscuit, charger, blanket, sausage, bill, parking space]
  - text: The delivery driver knows {star} by name. "Morning! More ___, is it?"
    side: yellow
    answers: [shoes, books, pie, toys, cat food, gadgets, plants, doorbells]
  - text: '{star} has forty alarms set for the morning. The last one is labelled "___".'
    side: pink
    answers: [Get up, Panic, Lunch, Too late, Coffee, Seriously, Call in sick, Bedtime]
    retort: A full day, well spent.
  - text: "{star} went upstairs for a pen, and was found two hours later, ___."
    side: yellow
    answers: [asleep, reading, tidying, gaming, in the bath, trying on hats, lost, redecorating]
    retort: Still no pen.
