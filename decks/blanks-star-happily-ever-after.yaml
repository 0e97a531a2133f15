title: Happily ever after
kind: blanks
rating: family
cards:
  - text: True love's kiss did nothing. {star} only woke up when the prince mentioned ___.
    side: yellow
    answers: [breakfast, coffee, bacon, presents, shopping, pancakes, the time, free samples]
  - text: "{star} has been turned into a frog, and frankly is enjoying the ___."
    side: pink
    answers: [flies, peace and quiet, swimming, jumping, kisses, pond, mud, legs]
    retort: Just stay out of France.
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
    answers: [chocolate, money, cheese, wine, puppies, bubble wrap, tea bags, odd socks]
    retort: At last, someone's going to pair them up.
  - text: "{star} fled the ball at midnight, leaving behind a single ___."
    side: pink
    answers: [boot, slipper, flip-flop, roller skate, earring, sausage roll, burp, one-star review]
    retort: Nice palace. Finishes too early.
  - text: The fairy godmother looked {star} up and down and said, "I'm going to need a bigger ___."
    side: yellow
    answers: [wand, pumpkin, budget, hairbrush, spell, drink, bath, team]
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
  - text: The wizard school has expelled {star} for turning {other} into a ___.
    side: yellow
    answers: [frog, pig, hamster, teapot, slug, potato, butler, nicer person]
    retort: The family has asked them not to undo it.
  - text: '{star} is haunting a castle. All night, a ghostly voice wails, "Who left the ___?"'
    side: pink
    answers: [lights on, door open, seat up, heating on, dishes, milk out, Lego there, drawbridge down]
    retort: Were you born in a barn?
  - text: "{star} is the new Cupid, but has run out of arrows and is firing ___ at people."
    side: yellow
    answers: [roses, doughnuts, sausages, darts, peas, spaghetti, marshmallows, bricks]
    retort: You'll know when love hits you.
  - text: The troll under the bridge let {star} cross for free, just to stop the ___.
    side: pink
    answers: [talking, singing, complaining, crying, questions, jokes, smell, holiday photos]
  - text: The fortune teller gazed into the ball, then at {star}. "I see a tall, dark ___."
    side: yellow
    answers: [coffee, stranger, beer, chocolate cake, horse, wardrobe, gorilla, pile of laundry]
    retort: And you'll be seeing a lot of each other.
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
  - text: The witch's house was gingerbread, until {star} came by. Now there's only the ___.
    side: yellow
    answers: [door, witch, chimney, roof, doorbell, broom, crumbs, mortgage]
  - text: When Pinocchio lies, his nose grows. When {star} lies, you can tell by the ___.
    side: pink
    answers: [giggling, red face, big eyes, hiccups, eyebrows, sweat, smell, moving lips]
  - text: The Pied Piper got the rats. When {star} played the recorder, out came all the ___.
    side: yellow
    answers: [cats, neighbours, rats, police, earplugs, children, worms, windows]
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
  - text: The monster under the bed has asked to move. {star} keeps frightening it with ___.
    side: yellow
    answers: [snoring, smelly socks, farts, yodelling, toenails, cuddles, the vacuum, small talk]
  - text: Little pig {star} built a house of ___, and the wolf didn't even need to puff.
    side: pink
    answers: [cards, marshmallows, Lego, pillows, jelly, toilet paper, bubbles, good intentions]
  - text: "{star} can read minds, and is shocked at how often {other} thinks about ___."
    side: yellow
    answers: [food, football, sleep, holidays, revenge, kittens, nothing, penguins]
    retort: Every eleven seconds.
  - text: Frankenstein's new monster has {star}'s brain. It sat up and groaned, "___!"
    side: pink
    answers: [Food, Coffee, Five more minutes, Bedtime, Where's my phone, Mummy, Ouch, Nice stitching]
