title: Happily ever after
kind: blanks
rating: family
cards:
  - text: The genie sighed. "{star}, are you sure you want all three wishes to be ___?"
    side: yellow
    answers: [doughnuts, money, cars, holidays, puppies, sleep, a lie-in, socks]
    retort: That's a pair and a spare.
  - text: "{star} was bitten by a radioactive sloth, and can now ___ for days."
    side: pink
    answers: [sleep, hang around, yawn, eat, watch TV, cuddle, chew, blink]
  - text: True love's kiss did nothing. {star} only woke up when the prince mentioned ___.
    side: yellow
    answers: [breakfast, coffee, bacon, presents, shopping, pancakes, the time, free samples]
  - text: "{star} has been turned into a frog, and frankly is enjoying the ___."
    side: pink
    answers: [flies, peace and quiet, swimming, jumping, kisses, pond, long tongue, legs]
    retort: Just stay out of France.
  - text: "The dragon has returned {star} with a note: \"Too ___.\""
    side: yellow
    answers: [chatty, bossy, chewy, tough, salty, noisy, spicy, good at cards]
    retort: He's lost the gold and half the cave.
  - text: "\"Mirror, mirror, on the wall,\" began {star}. The mirror said, \"___.\""
    side: pink
    answers: [Not you again, Wow, Go back to bed, Brush your hair, No comment, It's you, I'm on my break, I'm a window]
    retort: And the neighbours would like a word.
  - text: When the city needs {star}, it lights up the sky with a giant ___.
    side: yellow
    answers: [pizza, teacup, question mark, wine glass, remote control, kebab, pillow, please]
    retort: Manners cost nothing, even in a crisis.
  - text: Super {star} can fly, lift trains and stop bullets, but is helpless against ___.
    side: pink
    answers: [kittens, spiders, tickling, puppies, mornings, sprouts, jam jars, cling film]
    retort: Nobody can find the end.
  - text: At the full moon, {star} lets out a howl and turns into a ___.
    side: yellow
    answers: [werewolf, sloth, ballerina, pumpkin, toddler, chicken, poodle, morning person]
  - text: The evil Doctor {star} will destroy the moon, unless the world hands over all its ___.
    side: pink
    answers: [diamonds, money, cheese, puddings, puppies, bubble wrap, tea bags, odd socks]
    retort: At last, someone's going to pair them up.
  - text: The three bears came home to find {star} had ignored the porridge and gone for the ___.
    side: yellow
    answers: [bed, TV, hot tub, biscuit tin, honey, fridge, Wi-Fi password, spare room]
  - text: "{star} fled the ball at midnight, leaving behind a single ___."
    side: pink
    answers: [slipper, flip-flop, roller skate, crisp packet, earring, sausage roll, burp, one-star review]
    retort: Nice palace. Finishes too early.
  - text: The fairy godmother looked {star} up and down and said, "I'm going to need a bigger ___."
    side: yellow
    answers: [wand, pumpkin, budget, hairbrush, spell, drink, bath, team]
  - text: "{star} pulled the sword from the stone, and has been using it to ___."
    side: pink
    answers: [cut cake, open parcels, butter toast, scratch, trim the hedge, slice pizza, jump the queue, reach the remote]
    retort: As the prophecy foretold.
  - text: A vampire bit {star} last night, and now has a strange craving for ___.
    side: yellow
    answers: [crisps, tea, cheese, gin, curry, custard, garlic bread, an early night]
    retort: It's ruining his career.
  - text: "{star} has moved in with Snow White as the eighth dwarf, ___."
    side: pink
    answers: [Hungry, Chatty, Bossy, Lazy, Cheeky, Windy, Clumsy, Keith]
    retort: They'd run out of adjectives.
  - text: "{star} has a cloak of invisibility, and uses it mainly to avoid ___."
    side: yellow
    answers: [chores, people, work, school, the neighbours, bedtime, paying, charades]
  - text: To summon {star}, draw a circle on the floor and say "___" three times.
    side: pink
    answers: [dinner, pudding, bacon, cheers, kettle, gossip, sale, I'll pay]
  - text: "{star} traded the family cow for a handful of ___."
    side: yellow
    answers: [sweets, beans, chips, coins, Lego, peanuts, coupons, smaller cows]
  - text: The wizard school has expelled {star} for turning {other} into a ___.
    side: pink
    answers: [frog, pig, hamster, teapot, slug, potato, butler, nicer person]
    retort: The family has asked them not to undo it.
  - text: "{star} is haunting a castle. All night, a ghostly voice wails, \"Who left the ___?\""
    side: yellow
    answers: [lights on, door open, seat up, heating on, dishes, milk out, Lego there, drawbridge down]
    retort: Were you born in a barn?
  - text: Everything King Midas touched turned to feathers. Everything {star} touches turns to ___.
    side: pink
    answers: [crumbs, mess, dust, glitter, slime, gold, mud, custard]
    retort: Lovely to meet you. I won't shake hands.
  - text: The wolf put on a nightie and got into bed. {star} said, "My, what big ___ you have!"
    side: yellow
    answers: [teeth, eyes, ears, feet, pants, pillows, eyebrows, heating bills]
  - text: The troll under the bridge let {star} cross for free, just to stop the ___.
    side: pink
    answers: [talking, singing, complaining, crying, questions, jokes, smell, holiday photos]
  - text: The fortune teller gazed into the ball, then at {star}. "I see a tall, dark ___."
    side: yellow
    answers: [stranger, coffee, beer, chocolate cake, horse, wardrobe, gorilla, pile of laundry]
    retort: And you'll be seeing a lot of each other.
  - text: "{star} followed the yellow brick road all that way, to ask the wizard for a ___."
    side: pink
    answers: [brain, sandwich, cup of tea, lift home, puppy, holiday, refund, charger]
  - text: "Zombies are at the door! {star} bravely grabs the nearest weapon: a ___."
    side: yellow
    answers: [frying pan, slipper, cushion, broom, remote control, baguette, hairbrush, stern letter]
  - text: "{star} has a superhero sidekick, {other}, whose only job is to carry the ___."
    side: pink
    answers: [snacks, bags, cape, shopping list, wallet, drinks, superhero, blame]
    retort: And it's heavier than it looks.
  - text: The witch's house was gingerbread, until {star} came by. Now there's only the ___.
    side: yellow
    answers: [door, witch, chimney, roof, doorbell, broom, crumbs, mortgage]
  - text: When Pinocchio lies, his nose grows. When {star} lies, you can tell by the ___.
    side: pink
    answers: [giggling, red face, smile, hiccups, eyebrows, sweat, smell, moving lips]
  - text: "{star} lives in a tall tower, and will only let down the rope for ___."
    side: yellow
    answers: [pizza, presents, takeaways, the postman, a prince, a plumber, fish and chips, the Wi-Fi man]
  - text: Robin Hood has a new recruit. {star} robs from the rich and gives to the ___.
    side: pink
    answers: [poor, pigeons, pub, children, shops, bingo, bank, rich again]
  - text: The Pied Piper got the rats. When {star} played the recorder, out came all the ___.
    side: yellow
    answers: [neighbours, rats, babies, police, earplugs, children, worms, windows]
  - text: "{star} has a dragon now, and uses it mostly for ___."
    side: pink
    answers: [toast, sausages, heating, the school run, marshmallows, boiling water, drying socks, winning arguments]
    retort: It's amazing how people come round.
  - text: "The tooth fairy found a note from {star} under the pillow: \"No coins. I only accept ___.\""
    side: yellow
    answers: [notes, cards, cheques, gold, Lego, diamonds, vouchers, better teeth]
  - text: "{star} has joined the gods on Mount Olympus, as the god of ___."
    side: pink
    answers: [sleep, thunder, toast, mischief, shopping, wind, sarcasm, leftovers]
  - text: The magic carpet won't take off until {star} gets rid of the ___.
    side: yellow
    answers: [luggage, piano, sofa, wellies, crumbs, camel, sandals, vacuum cleaner]
    retort: It's a very nervous flyer.
  - text: An angel sits on one shoulder. On the other, {star} has a little devil whispering, "___."
    side: pink
    answers: [Eat it, Buy it, Stay in bed, One more, Do it, Cheat, Blame the dog, Reply all]
  - text: "{star} stepped through the wardrobe into a magic land, and at once asked for the ___."
    side: yellow
    answers: [toilet, Wi-Fi password, heating on, menu, way out, gift shop, manager, coat hangers back]
  - text: The love potion worked! Sadly, the first thing {star} saw was the ___.
    side: pink
    answers: [mirror, fridge, hamster, kettle, postman, vicar, garden gnome, ironing board]
    retort: It's a steamy affair.
  - text: The monster under the bed has asked to move. {star} keeps frightening it with ___.
    side: yellow
    answers: [snoring, smelly socks, farts, yodelling, toenails, cuddles, the vacuum, small talk]
  - text: Little pig {star} built a house of ___, and the wolf didn't even need to puff.
    side: pink
    answers: [cards, marshmallows, Lego, pillows, straw, toilet paper, bubbles, good intentions]
  - text: "{star} can read minds, and is shocked at how often {other} thinks about ___."
    side: yellow
    answers: [food, football, sleep, holidays, revenge, kittens, nothing, penguins]
    retort: Every eleven seconds.
  - text: "{star} gave up being a mermaid after one day, because of the soggy ___."
    side: pink
    answers: [chips, toast, crisps, slippers, hair, pillows, newspapers, sofa]
  - text: Frankenstein's new monster has the brain of {star}. It sat up and groaned, "___!"
    side: yellow
    answers: [Food, Coffee, Five more minutes, Brains, Where's my phone, Mummy, Ouch, Nice stitching]
