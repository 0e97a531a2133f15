title: Happily ever after
kind: blanks
rating: family
cards:
  - text: True love's kiss did nothing. {star} only woke up when the prince mentioned ___.
    side: pink
    answers: [breakfast, coffee, shopping, football, presents, money, gossip, free samples]
  - text: 'The dragon has returned {star} with a note: "Too ___."'
    side: yellow
    answers: [chatty, bossy, chewy, tough, salty, noisy, spicy, good at cards]
    retort: He's lost the gold and half the cave.
  - text: Super {star} can fly, lift trains and stop bullets, but is helpless against ___.
    side: pink
    answers: [kittens, spiders, tickling, puppies, mornings, sprouts, jam jars, cling film]
    retort: Nobody can find the end.
  - text: The evil Doctor {star} will destroy the moon, unless the world hands over all its ___.
    side: yellow
    answers: [sweets, money, cheese, wine, puppies, bubble wrap, tea bags, odd socks]
    retort: At last, someone's going to pair them up.
  - text: "{star} fled the ball at midnight, leaving behind a single ___."
    side: pink
    answers: [boot, slipper, flip-flop, roller skate, earring, sausage roll, burp, one-star review]
    retort: Nice palace. Finishes too early.
  - text: "{star} pulled the sword from the stone, and has been using it to ___."
    side: yellow
    answers: [cut cake, open parcels, butter toast, scratch, trim the hedge, slice pizza, jump the queue, reach the remote]
    retort: As the prophecy foretold.
  - text: "{star} has moved in with Snow White as the eighth dwarf, ___."
    side: pink
    answers: [Hungry, Chatty, Bossy, Lazy, Cheeky, Stinky, Clumsy, Keith]
    retort: They'd run out of adjectives.
  - text: "{star} has a cloak of invisibility, and uses it mainly to avoid ___."
    side: yellow
    answers: [chores, people, work, school, the neighbours, bedtime, paying, charades]
  - text: '{star} is haunting a castle. All night, a ghostly voice wails, "Who left the ___?"'
    side: pink
    answers: [lights on, door open, seat up, heating on, dishes, milk out, Lego there, drawbridge down]
    retort: Were you born in a barn?
  - text: Dracula has moved in with {star}, and is already being nagged about the ___.
    side: yellow
    answers: [bats, blood, coffin, cobwebs, curtains, late nights, rent, flossing]
  - text: The fortune teller took one look at {star}'s future, and said, "Buy a ___. Today."
    side: pink
    answers: [helmet, lottery ticket, boat, parachute, mop, fire extinguisher, wig, bigger plunger]
  - text: "{star} followed the yellow brick road all that way, to ask the wizard for a ___."
    side: yellow
    answers: [brain, sandwich, cup of tea, ride home, puppy, holiday, refund, charger]
  - text: "Zombies are at the door! {star} bravely grabs the nearest weapon: a ___."
    side: pink
    answers: [frying pan, slipper, cushion, broom, remote control, baguette, hairbrush, stern letter]
  - text: "{star} has a superhero sidekick, {other}, whose only job is to carry the ___."
    side: yellow
    answers: [snacks, bags, cape, shopping list, wallet, drinks, superhero, blame]
    retort: And it's heavier than it looks.
  - text: "{star} has a magic carpet, and has only ever flown it as far as the ___."
    side: pink
    answers: [fridge, shops, pub, kitchen, school, sofa, bins, carpet cleaner]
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
  - text: The love potion worked! Sadly, the first thing {star} saw was the ___.
    side: yellow
    answers: [dog, mirror, fridge, kettle, postman, vicar, garden gnome, ironing board]
    retort: It's a steamy affair.
  - text: The monster under {star}'s bed wants to move out. There's no room, with all the ___.
    side: pink
    answers: [toys, clothes, books, dust, plates, wrappers, boxes, other monsters]
  - text: The big bad wolf came to {star}'s door, and was sent away to ___.
    side: yellow
    answers: [have a bath, wipe his feet, brush his teeth, get pizza, try next door, do his homework, say please, book a slot]
  - text: "{star} can read minds, and is shocked at how often {other} thinks about ___."
    side: pink
    answers: [food, football, sleep, holidays, revenge, kittens, nothing, penguins]
    retort: Every eleven seconds.
  - text: The evil queen knows {star} won't touch an apple, so she's trying a poisoned ___.
    side: yellow
    answers: [doughnut, pizza, cup of tea, sausage roll, gin, curry, lollipop, free sample]
  - text: Robin Hood has let {star} go, for robbing the rich and spending it all on ___.
    side: pink
    answers: [sweets, shoes, holidays, takeaways, Lego, gadgets, plants, tights]
    retort: You do get through them in a forest.
  - text: King Midas got gold. Everything {star} touches just gets covered in ___.
    side: yellow
    answers: [crumbs, glitter, mud, ketchup, dog hair, paint, labels, gravy]
  - text: Gotham needs {star}! The police are lighting up the sky with a giant picture of a ___.
    side: pink
    answers: [pizza, teapot, wine glass, football, hamster, handbag, pillow, sale sign]
  - text: "{star} is a vampire now, but can't stand blood, and flies out at night in search of ___."
    side: yellow
    answers: [cheese, wine, milk, chips, tea, ketchup, gossip, a dentist]
  - text: '{star} wished upon a star. The star has written back: "You have enough ___."'
    side: pink
    answers: [shoes, toys, sweets, books, gadgets, plants, pets, cheek]
  - text: "{star} left a trail through the forest without meaning to. We just followed the ___."
    side: yellow
    answers: [crumbs, laundry, sweet wrappers, singing, perfume, tissues, coffee cups, complaints]
  - text: The Sorting Hat sat on {star} for a moment, then said, "It's all just ___ in here."
    side: pink
    answers: [food, football, music, fluff, gossip, video games, worry, echoes]
    retort: Hello? Hello? Hello?
  - text: The three bears came home to find {star} in the kitchen, criticising the ___.
    side: yellow
    answers: [porridge, mess, chairs, Wi-Fi, curtains, smell, parking, parenting]
    retort: Three bowls, three temperatures. It's chaos.
