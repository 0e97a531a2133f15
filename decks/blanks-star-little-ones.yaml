title: Little stars
kind: blanks
rating: little
cards:
  - text: "{star} has the hiccups! To scare them away, {other} jumps out dressed as a ___."
    side: yellow
    answers: [👻 ghost, 👹 monster, 🕷 spider, 🦖 dinosaur, 🤡 clown, 🧙 witch, 🦈 shark, 🥕 carrot]
  - text: "{star} is a superhero, with the power to turn broccoli into ___!"
    side: pink
    answers: [🍫 chocolate, 🍦 ice cream, 🍕 pizza, 🧁 cupcakes, 🍓 strawberries, 💩 poo, 🐶 puppies, 🥦 more broccoli]
  - text: "{star} is late for school, and gallops in through the gate on a pet ___."
    side: yellow
    answers: [🦄 unicorn, 🦁 lion, 🦖 dinosaur, 🐴 pony, 🐷 pig, 🐉 dragon, 🐄 cow, 🐌 snail]
  - text: "{star} went to bed in the dark, and kissed the ___ goodnight by mistake."
    side: pink
    answers: [🐶 dog, 🐱 cat, 🧹 broom, 🚪 door, 💡 lamp, 🕷 spider, 🌵 cactus, 👹 monster]
  - text: "{star} tried a magic spell, and now {other} has the ears of a ___!"
    side: yellow
    answers: [🐰 rabbit, 🐴 donkey, 🐭 mouse, 🐻 bear, 🦊 fox, 🐷 pig, 🐒 monkey, 🦇 bat]
  - text: "{star} has a new pet. It sleeps in the bath, and it's a ___."
    side: pink
    answers: [🦆 duck, 🐟 fish, 🐊 crocodile, 🦈 shark, 🐧 penguin, 🐢 turtle, 🐳 whale, 🦒 giraffe]
  - text: Chef {star} has made a pizza, with cheese and lots of ___ on top.
    side: yellow
    answers: [🍅 tomatoes, 🍩 doughnuts, 🍬 sweets, 🍍 pineapple, 🍌 bananas, 🪱 worms, 🐌 snails, 🖍 crayons]
  - text: "{star} isn't scared of lions or tigers, but runs away from a tiny ___."
    side: pink
    answers: [🕷 spider, 🐭 mouse, 🐝 bee, 🪱 worm, 👶 baby, 🐱 kitten, 🐞 ladybird, 🥕 carrot]
  - text: Oh no! {star} sat down without looking, right on a ___.
    side: yellow
    answers: [🎂 cake, 🐱 cat, 🌵 cactus, 🦔 hedgehog, 💩 poo, 🎈 balloon, 🍅 tomato, 👮 policeman]
  - text: "{star} did a burp so loud that it knocked over a ___."
    side: pink
    answers: [🏠 house, 🌳 tree, 🪑 chair, 🚌 bus, 🐄 cow, 🦖 dinosaur, 🏰 castle, ⛰ mountain]
  - text: '{star} is counting sheep. "One sheep, two sheep... Hey! You''re not a sheep! You''re a ___!"'
    side: yellow
    answers: [🐄 cow, 🐷 pig, 🐺 wolf, 🐐 goat, 🦖 dinosaur, 🦛 hippo, 🐔 chicken, 🚜 tractor]
  - text: "{star} is in the bath, and something is nibbling one toe. Eek! It's a ___!"
    side: pink
    answers: [🦈 shark, 🐟 fish, 🦀 crab, 🦆 duck, 🐊 crocodile, 🐭 mouse, 🐸 frog, 🧜 mermaid]
  - text: "{star} woke up with a tail, and has gone to ask the ___ if it's theirs."
    side: yellow
    answers: [🐒 monkeys, 🦁 lions, 🐷 pigs, 🐴 horses, 🧜 mermaids, 🐭 mice, 🦖 dinosaurs, 🦨 skunks]
  - text: A dragon sneezed at {star}'s party, and set fire to the ___!
    side: pink
    answers: [🎂 cake, 🎁 presents, 🎈 balloons, 🏠 house, 🪑 chairs, 🤡 clown, 🩲 pants, 🍦 ice cream]
  - text: "{star} lost the hairbrush, and had to use a ___."
    side: yellow
    answers: [🍴 fork, 🪥 toothbrush, 🦔 hedgehog, 🧹 broom, 🌵 cactus, ✋ hand, 🍍 pineapple, 🐊 crocodile]
  - text: "{star} is in charge of the sky today, so it's raining ___!"
    side: pink
    answers: [🍬 sweets, 🍦 ice cream, 🐶 puppies, 🎁 presents, 🐸 frogs, 🍓 strawberries, 🍔 burgers, 🩲 pants]
  - text: Splash! {star} has jumped into a swimming pool full of ___.
    side: yellow
    answers: [🍫 chocolate, 🍦 ice cream, 🦈 sharks, 🦆 ducks, 🫧 bubbles, 🍝 spaghetti, 🐸 frogs, 🍮 custard]
  - text: "{star} painted a picture of {other}. Everyone thinks it's a ___."
    side: pink
    answers: [🐒 monkey, 🥔 potato, 👹 monster, 🐷 pig, 👸 princess, 🤡 clown, 🌳 tree, 🚌 bus]
  - text: "{star} went fishing, and pulled out a very cross ___."
    side: yellow
    answers: [🦈 shark, 🦀 crab, 🐟 fish, 🧜 mermaid, 🦆 duck, 🐊 crocodile, 👢 boot, 🎅 Santa]
  - text: Farmer {star} went to milk the cow, forgot to look, and tried to milk the ___.
    side: pink
    answers: [🐷 pig, 🐴 horse, 🐔 chicken, 🐑 sheep, 🐂 bull, 🐐 goat, 🦆 duck, 🚜 tractor]
  - text: The monster under the bed is crying. {star} cheers it up with a ___.
    side: yellow
    answers: [🤗 hug, 🧸 teddy, 🍪 biscuit, 💋 kiss, 🎵 song, 📖 story, 🎈 balloon, 🧦 smelly sock]
  - text: "{star} has a car with no wheels. It rolls along on four ___."
    side: pink
    answers: [🍩 doughnuts, ⚽ balls, 🍕 pizzas, 🍊 oranges, 🎃 pumpkins, 🍉 watermelons, 🛹 skateboards, 🦔 hedgehogs]
  - text: "{star} has invited a zoo animal to a sleepover. Budge up! Here comes the ___."
    side: yellow
    answers: [🦁 lion, 🐘 elephant, 🐒 monkey, 🦒 giraffe, 🐧 penguin, 🦛 hippo, 🐍 snake, 🦨 skunk]
  - text: Doctor {star} looked in {other}'s ear and found a ___.
    side: pink
    answers: [🕷 spider, 🥔 potato, 🪙 coin, 🐝 bee, 🥕 carrot, 🖍 crayon, 🧠 brain, 🚂 train]
  - text: "{star} ran out of toothpaste, and is brushing with ___."
    side: yellow
    answers: [🧼 soap, 🥛 milk, 🍅 ketchup, 💧 water, 🍦 ice cream, 🎨 paint, 🍯 honey, 🐌 snail slime]
  - text: "{star} opened the fridge, and a ___ said, \"Shut the door, I'm in the bath!\""
    side: pink
    answers: [🐧 penguin, 🐭 mouse, ⛄ snowman, 🐻‍❄️ polar bear, 🥕 carrot, 🍅 tomato, 🐔 chicken, 🌭 sausage]
  - text: "{star} is hiding a yucky vegetable in {other}'s shoe. Squelch! It's the ___."
    side: yellow
    answers: [🥦 broccoli, 🥕 carrot, 🍅 tomato, 🥬 cabbage, 🍄 mushroom, 🧅 onion, 🥔 potato, 🎃 pumpkin]
  - text: "{star} is juggling with our dinner. Splat! There's ___ on the ceiling!"
    side: pink
    answers: [🍝 spaghetti, 🍕 pizza, 🥚 egg, 🍅 ketchup, 🥔 potato, 🥦 broccoli, 🍦 ice cream, 🍲 soup]
  - text: "{star} scored a goal! It was easy, because the goalkeeper was a ___."
    side: yellow
    answers: [👶 baby, 🐌 snail, 🐭 mouse, 🧸 teddy, ⛄ snowman, 🐟 fish, 🐔 chicken, 🥔 potato]
  - text: "{star}'s robot has gone wrong! It's tidying up by eating all the ___."
    side: pink
    answers: [🧸 toys, 🛋 cushions, 📚 books, 🎈 balloons, 🪑 chairs, 🖍 crayons, 🩲 pants, 👶 babies]
  - text: "{star} went to the zoo, and came home with a ___ up one sleeve."
    side: yellow
    answers: [🐒 monkey, 🐍 snake, 🐧 penguin, 🦜 parrot, 🦁 lion, 🐨 koala, 🦩 flamingo, 🦒 giraffe]
  - text: Witch {star} stirs the pot. "Nearly ready! It just needs one more ___."
    side: pink
    answers: [🐸 frog, 🕷 spider, 👁 eyeball, 🐀 rat, 🦇 bat, 🥕 carrot, 🎃 pumpkin, 🍒 cherry]
  - text: "{star} couldn't find any shoes, and went out with ___ on both feet."
    side: yellow
    answers: [🧦 socks, 📦 boxes, 🍌 bananas, 🪣 buckets, 🧤 gloves, 🥖 bread, 🐟 fish, 🐰 rabbits]
  - text: "{star}'s kite has swooped down, and flown off with the teacher's ___!"
    side: pink
    answers: [🎩 hat, 👓 glasses, 🥪 lunch, 🩲 pants, 💇 hair, 📚 books, ☕ tea, 🚗 car]
  - text: "{star} has lent {other} some pyjamas. Wriggle, wriggle! There's a ___ in the leg!"
    side: yellow
    answers: [🕷 spider, 🐍 snake, 🐭 mouse, 🪱 worm, 🐸 frog, 🐹 hamster, 🦀 crab, 🐟 fish]
  - text: '{star} is the teacher today, and can only talk like an animal. "Good morning! ___!"'
    side: pink
    answers: [🐄 Moo, 🐶 Woof, 🐷 Oink, 🐱 Miaow, 🦁 Roar, 🦆 Quack, 🐑 Baa, 🐍 Hiss]
  - text: "{star} has shrunk, and now goes to bed in a ___."
    side: yellow
    answers: [👟 shoe, 🧦 sock, ☕ cup, 📦 box, 🌷 flower, 🥄 spoon, 🐚 shell, 🥪 sandwich]
  - text: A giant picked up {star} and said, "Yum! I'll have you with some ___."
    side: pink
    answers: [🍅 ketchup, 🍟 chips, 🧀 cheese, 🧂 salt, 🍦 ice cream, 🧅 onions, 🥦 broccoli, 🍯 honey]
  - text: "{star} is tickling a big, grumpy bear, right on its ___. Run!"
    side: yellow
    answers: [🍑 bottom, 👃 nose, 🦶 feet, 🐻 tummy, 👂 ears, 💪 armpit, 👅 tongue, 🦷 teeth]
  - text: "{star} is driving the bus, and the wheel has come off! Quick, steer with a ___!"
    side: pink
    answers: [🍕 pizza, 🍩 doughnut, 🍽 plate, 🥏 frisbee, 🍌 banana, 🪵 stick, 🎩 hat, 🐢 tortoise]
  - text: "{star} has an ice cream van. Today's yucky flavour is ___!"
    side: yellow
    answers: [💩 poo, 🥦 broccoli, 🐟 fish, 🐌 snail, 🥬 cabbage, 🪱 worm, 🧅 onion, 🦨 skunk]
  - text: "{star} snores so loudly that it sounds like a ___."
    side: pink
    answers: [🐷 pig, 🦁 lion, 🚂 train, 🐻 bear, 🚜 tractor, 🎺 trumpet, 🌋 volcano, 🦆 duck]
  - text: Brave knight {star} has lost the sword, and must fight the dragon with a ___.
    side: yellow
    answers: [🥄 spoon, 🪵 stick, 🍌 banana, 🥖 baguette, 🧹 broom, 🪶 feather, 🐟 fish, 💋 kiss]
  - text: Pirate {star} dug all day for treasure, and found a chest full of smelly ___.
    side: pink
    answers: [🧦 socks, 🐟 fish, 🩲 pants, 💩 poo, 🧀 cheese, 🥚 eggs, 🧅 onions, 🦨 skunks]
  - text: An alien came to {star}'s house, bowed low, and said "Hello, Your Majesty" to the ___.
    side: yellow
    answers: [🐶 dog, 🐱 cat, 🪴 plant, 📺 telly, 👶 baby, 🧸 teddy, 🗑 bin, 🍌 banana]
  - text: "{star} is painting {other}'s face, and has run out of paint. Pass the ___!"
    side: pink
    answers: [🍅 ketchup, 🍯 honey, 🍓 jam, 💄 lipstick, 🖍 crayons, 🪥 toothpaste, 🍮 custard, 🐌 snail slime]
  - text: '{star} has a new hat. It has just woken up and said, "___!"'
    side: yellow
    answers: [🐱 Miaow, 🐶 Woof, 🦆 Quack, 👋 Hello, 🐸 Ribbit, 🦁 Roar, 🐭 Squeak, 🐄 Moo]
  - text: Pooh, what's that smell? {star} has been keeping a ___ under the pillow.
    side: pink
    answers: [🧦 sock, 🐟 fish, 💩 poo, 🦨 skunk, 🧅 smelly onion, 🍌 banana, 🥚 rotten egg, 🐐 goat]
  - text: "{star} made a snowman, and it came alive and asked for a ___."
    side: yellow
    answers: [🧣 scarf, 🤗 hug, 🥕 carrot, 🎩 hat, 🍭 lollipop, ☕ hot chocolate, 🛁 hot bath, 🧥 coat]
  - text: "{star} and {other} had a race, and they both lost to a ___."
    side: pink
    answers: [🐌 snail, 🐢 tortoise, 🐆 cheetah, 👶 baby, 🐰 rabbit, 🪱 worm, 🐔 chicken, 🥔 potato]
  - text: Oops! {star} has put the ___ in the washing machine, and round it goes.
    side: yellow
    answers: [🐱 cat, 🧸 teddy, 🔑 keys, 🥪 sandwich, 🐟 goldfish, 📚 homework, 🎺 trumpet, 📺 telly]
  - text: "{star} is going to the party dressed as a ___, and can't fit through the door."
    side: pink
    answers: [🦖 dinosaur, 🦒 giraffe, 🤖 robot, 🦋 butterfly, 🎃 pumpkin, 🐳 whale, 🍔 burger, 🚪 door]
  - text: The baby won't stop crying, until {star} pretends to be a ___.
    side: yellow
    answers: [🐒 monkey, 🤡 clown, 🐔 chicken, 🦍 gorilla, 🐸 frog, 🐄 cow, ✈️ plane, 🥔 potato]
