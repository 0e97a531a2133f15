title: Happily ever after
kind: blanks
rating: family
cards:
  - text: True love's kiss did nothing. {star} only woke up when the prince mentioned ___.
    side: yellow
    answers: [breakfast, coffee, shopping, football, presents, money, gossip, free samples]
  - text: "{star} has been turned into a frog, and won't be kissed back until after ___."
    side: pink
    answers: [dinner, Christmas, school, the holidays, Monday, a swim, the washing-up, the tax deadline]
  - text: 'The dragon has returned {star} with a note: "Too ___."'
    side: yellow
    answers: [chatty, bossy, chewy, tough, salty, noisy, spicy, good at cards]
    retort: He's lost the gold and half the cave.
  - text: "{star} has been granted three wishes, and wasted the first on finding the ___."
    side: pink
    answers: [remote, keys, phone, exit, glasses, lamp, other sock, genie]
    retort: He was right there.
  - text: Super {star} can fly, lift trains and stop bullets, but is helpless against ___.
    side: yellow
    answers: [kittens, spiders, tickling, puppies, mornings, sprouts, jam jars, cling film]
    retort: Nobody can find the end.
  - text: At the full moon, {star} lets out a howl and turns into a ___.
    side: pink
    answers: [werewolf, sloth, ballerina, pumpkin, toddler, chicken, poodle, morning person]
  - text: The evil Doctor {star} will destroy the moon, unless the world hands over all its ___.
    side: yellow
    answers: [sweets, money, cheese, wine, puppies, bubble wrap, tea bags, odd socks]
    retort: At last, someone's going to pair them up.
  - text: "{star} fled the ball at midnight, leaving behind a single ___."
    side: pink
    answers: [boot, slipper, flip-flop, roller skate, earring, sausage roll, burp, one-star review]
    retort: Nice palace. Finishes too early.
  - text: '"You shall go to the ball!" said the fairy. {star} said, "Only if there''s ___."'
    side: yellow
    answers: [food, cake, dancing, Wi-Fi, karaoke, parking, a disco, a bouncy castle]
  - text: "{star} pulled the sword from the stone, and has been using it to ___."
    side: pink
    answers: [cut cake, open parcels, butter toast, scratch, trim the hedge, slice pizza, jump the queue, reach the remote]
    retort: As the prophecy foretold.
  - text: "{star} has moved in with Snow White as the eighth dwarf, ___."
    side: yellow
    answers: [Hungry, Chatty, Bossy, Lazy, Cheeky, Stinky, Clumsy, Keith]
    retort: They'd run out of adjectives.
  - text: "{star} has a cloak of invisibility, and uses it mainly to avoid ___."
    side: pink
    answers: [chores, people, work, school, the neighbours, bedtime, paying, charades]
  - text: The wizard school has expelled {star}, for using the wand as a ___.
    side: yellow
    answers: [back scratcher, toothpick, nose picker, spoon, drumstick, selfie stick, toilet brush, kebab skewer]
  - text: '{star} is haunting a castle. All night, a ghostly voice wails, "Who left the ___?"'
    side: pink
    answers: [lights on, door open, seat up, heating on, dishes, milk out, Lego there, drawbridge down]
    retort: Were you born in a barn?
  - text: Dracula has moved in with {star}, and is already being nagged about the ___.
    side: yellow
    answers: [bats, blood, coffin, cobwebs, curtains, late nights, rent, flossing]
  - text: The troll says, "Pay to cross my bridge!" {star} has no money, and offers a ___.
    side: pink
    answers: [hug, sandwich, song, kiss, joke, goat, mint, makeover]
  - text: The fortune teller took one look at {star}'s future, and said, "Buy a ___. Today."
    side: yellow
    answers: [helmet, lottery ticket, boat, parachute, mop, fire extinguisher, wig, bigger plunger]
  - text: "{star} followed the yellow brick road all that way, to ask the wizard for a ___."
    side: pink
    answers: [brain, sandwich, cup of tea, ride home, puppy, holiday, refund, charger]
  - text: "Zombies are at the door! {star} bravely grabs the nearest weapon: a ___."
    side: yellow
    answers: [frying pan, slipper, cushion, broom, remote control, baguette, hairbrush, stern letter]
  - text: "{star} has a superhero sidekick, {other}, whose only job is to carry the ___."
    side: pink
    answers: [snacks, bags, cape, shopping list, wallet, drinks, superhero, blame]
    retort: And it's heavier than it looks.
  - text: "{star} has a magic carpet, and has only ever flown it as far as the ___."
    side: yellow
    answers: [fridge, shops, pub, kitchen, school, sofa, bins, carpet cleaner]
  - text: When Pinocchio lies, his nose grows. When {star} lies, you can tell by the ___.
    side: pink
    answers: [giggling, red face, big eyes, hiccups, eyebrows, sweat, smell, moving lips]
  - text: "{star} is the new Tooth Fairy. Children are waking up to find ___ under the pillow."
    side: yellow
    answers: [sweets, nothing, a bill, a toothbrush, buttons, a tea bag, more teeth, a lecture]
  - text: "{star} has a dragon now, and uses it mostly for ___."
    side: pink
    answers: [barbecues, toast, heating, the school run, marshmallows, boiling water, drying socks, winning arguments]
    retort: It's amazing how people come round.
  - text: "{star} has joined the gods on Mount Olympus, as the god of ___."
    side: yellow
    answers: [sleep, thunder, snacks, mischief, shopping, farts, sarcasm, leftovers]
  - text: An angel sits on one shoulder. On the other, {star} has a little devil whispering, "___."
    side: pink
    answers: [Eat it, Buy it, Stay in bed, One more, Do it, Cheat, Blame the dog, Reply all]
  - text: "{star} stepped through the wardrobe into a magic land, and at once asked for the ___."
    side: yellow
    answers: [toilet, Wi-Fi password, heating on, menu, way out, gift shop, manager, coat hangers back]
  - text: The love potion worked! Sadly, the first thing {star} saw was the ___.
    side: pink
    answers: [dog, mirror, fridge, kettle, postman, vicar, garden gnome, ironing board]
    retort: It's a steamy affair.
  - text: The monster under {star}'s bed wants to move out. There's no room, with all the ___.
    side: yellow
    answers: [toys, clothes, books, dust, plates, wrappers, boxes, other monsters]
  - text: The big bad wolf came to {star}'s door, and was sent away to ___.
    side: pink
    answers: [have a bath, wipe his feet, brush his teeth, get pizza, try next door, do his homework, say please, book a slot]
  - text: "{star} can read minds, and is shocked at how often {other} thinks about ___."
    side: yellow
    answers: [food, football, sleep, holidays, revenge, kittens, nothing, penguins]
    retort: Every eleven seconds.
  - text: "{star} is a genie now, and grants any wish, as long as it's for ___."
    side: pink
    answers: [cake, tea, silence, a hug, a biscuit, slippers, advice, an early night]
