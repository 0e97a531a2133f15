title: Little stars
kind: blanks
rating: little
cards:
  - text: "{star} is a superhero, with the power to turn broccoli into ___!"
    side: pink
    answers: [🍫 chocolate, 🍦 ice cream, 🍕 pizza, 🧁 cupcakes, 🍓 strawberries, 💩 poo, 🐶 puppies, 🥦 more broccoli]
  - text: "{star} is late for school, and gallops in through the gate on a pet ___."
    side: yellow
    answers: [🦄 unicorn, 🦁 lion, 🦖 dinosaur, 🐴 pony, 🐷 pig, 🐉 dragon, 🐄 cow, 🐌 snail]
  - text: "{star} went to bed in the dark, and kissed the ___ goodnight by mistake."
    side: pink
    answers: [🐶 dog, 🐱 cat, 🧹 broom, 🚪 door, 💡 lamp, 🕷 spider, 🌵 cactus, 👹 monster]
  - text: "{star} has a new pet. It sleeps in the bath, and it's a ___."
    side: yellow
    answers: [🦆 duck, 🐟 fish, 🐊 crocodile, 🦈 shark, 🐧 penguin, 🐢 turtle, 🐳 whale, 🦒 giraffe]
  - text: "{star} isn't scared of lions or tigers, but runs away from a tiny ___."
    side: pink
    answers: [🕷 spider, 🐭 mouse, 🐝 bee, 🪱 worm, 👶 baby, 🐱 kitten, 🐞 ladybird, 🥕 carrot]
  - text: Oh no! {star} sat down without looking, right on a ___.
    side: yellow
    answers: [🎂 cake, 🐱 cat, 🌵 cactus, 🦔 hedgehog, 💩 poo, 🎈 balloon, 🍅 tomato, 👮 policeman]
  - text: "{star} did a burp so loud that it knocked over a ___."
    side: pink
    answers: [🏠 house, 🌳 tree, 🪑 chair, 🚌 bus, 🐄 cow, 🦖 dinosaur, 🏰 castle, ⛰ mountain]
  - text: "{star} is in the bath, and something is nibbling one toe. Eek! It's a ___!"
    side: yellow
    answers: [🦈 shark, 🐟 fish, 🦀 crab, 🦆 duck, 🐊 crocodile, 🐭 mouse, 🐸 frog, 🧜 mermaid]
  - text: "{star} lost the hairbrush, and had to use a ___."
    side: pink
    answers: [🍴 fork, 🪥 toothbrush, 🦔 hedgehog, 🧹 broom, 🌵 cactus, ✋ hand, 🍍 pineapple, 🐊 crocodile]
  - text: "{star} is in charge of the sky today, so it's raining ___!"
    side: yellow
    answers: [🍬 sweets, 🍦 ice cream, 🐶 puppies, 🎁 presents, 🐸 frogs, 🍓 strawberries, 🍔 burgers, 🩲 pants]
  - text: Splash! {star} has jumped into a swimming pool full of ___.
    side: pink
    answers: [🍫 chocolate, 🍦 ice cream, 🦈 sharks, 🦆 ducks, 🫧 bubbles, 🍝 spaghetti, 🐸 frogs, 🍮 custard]
  - text: "{star} painted a picture of {other}. Everyone thinks it's a ___."
    side: yellow
    answers: [🐒 monkey, 🥔 potato, 👹 monster, 🐸 frog, 👸 princess, 🤡 clown, 🌳 tree, 🚌 bus]
  - text: "{star} went fishing, and pulled out a very cross ___."
    side: pink
    answers: [🦈 shark, 🦀 crab, 🐟 fish, 🧜 mermaid, 🦆 duck, 🐊 crocodile, 👢 boot, 🎅 Santa]
  - text: Farmer {star} went to milk the cow, forgot to look, and tried to milk the ___.
    side: yellow
    answers: [🐷 pig, 🐴 horse, 🐔 chicken, 🐑 sheep, 🐂 bull, 🐐 goat, 🦆 duck, 🚜 tractor]
  - text: The monster under the bed is crying. {star} cheers it up with a ___.
    side: pink
    answers: [🤗 hug, 🧸 teddy, 🍪 biscuit, 💋 kiss, 🎵 song, 📖 story, 🎈 balloon, 🧦 smelly sock]
  - text: "{star} has a car with no wheels. It rolls along on four ___."
    side: yellow
    answers: [🍩 doughnuts, ⚽ balls, 🍕 pizzas, 🍊 oranges, 🎃 pumpkins, 🍉 watermelons, 🛹 skateboards, 🦔 hedgehogs]
  - text: Doctor {star} looked in {other}'s ear and found a ___.
    side: pink
    answers: [🕷 spider, 🥔 potato, 🪙 coin, 🐝 bee, 🥕 carrot, 🖍 crayon, 🧠 brain, 🚂 train]
  - text: "{star} opened the fridge, and a ___ said, \"Shut the door, I'm in the bath!\""
    side: yellow
    answers: [🐧 penguin, 🐭 mouse, ⛄ snowman, 🐻‍❄️ polar bear, 🥕 carrot, 🍅 tomato, 🐔 chicken, 🌭 sausage]
  - text: "{star} scored a goal! It was easy, because the goalkeeper was a ___."
    side: pink
    answers: [👶 baby, 🐌 snail, 🐭 mouse, 🧸 teddy, ⛄ snowman, 🐟 fish, 🐔 chicken, 🥔 potato]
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
  - text: "{star} has shrunk, and now goes to bed in a ___."
    side: pink
    answers: [👟 shoe, 🧦 sock, ☕ cup, 📦 box, 🌷 flower, 🥄 spoon, 🐚 shell, 🥪 sandwich]
  - text: A giant picked up {star} and said, "Yum! I'll have you with some ___."
    side: yellow
    answers: [🍅 ketchup, 🍟 chips, 🧀 cheese, 🧂 salt, 🍦 ice cream, 🧅 onions, 🥦 broccoli, 🍯 honey]
  - text: "{star} is tickling a big, grumpy bear, right on its ___. Run!"
    side: pink
    answers: [🍑 bottom, 👃 nose, 🦶 feet, 🐻 tummy, 👂 ears, 💪 armpit, 👅 tongue, 🦷 teeth]
  - text: "{star} is driving the bus, and the wheel has come off! Quick, steer with a ___!"
    side: yellow
    answers: [🍕 pizza, 🍩 doughnut, 🍽 plate, 🥏 frisbee, 🍌 banana, 🪵 stick, 🎩 hat, 🐢 tortoise]
  - text: "{star} has an ice cream van. Today's yucky flavour is ___!"
    side: pink
    answers: [💩 poo, 🥦 broccoli, 🐟 fish, 🐌 snail, 🥬 cabbage, 🪱 worm, 🧅 onion, 🦨 skunk]
  - text: "{star} snores so loudly that it sounds like a ___."
    side: yellow
    answers: [🐷 pig, 🦁 lion, 🚂 train, 🐻 bear, 🚜 tractor, 🎺 trumpet, 🌋 volcano, 🦆 duck]
  - text: Brave knight {star} has lost the sword, and must fight the dragon with a ___.
    side: pink
    answers: [🥄 spoon, 🪵 stick, 🍌 banana, 🥖 baguette, 🧹 broom, 🪶 feather, 🐟 fish, 💋 kiss]
  - text: An alien came to {star}'s house, bowed low, and said "Hello, Your Majesty" to the ___.
    side: yellow
    answers: [🐶 dog, 🐱 cat, 🪴 plant, 📺 telly, 👶 baby, 🧸 teddy, 🗑 bin, 🍌 banana]
  - text: '{star} has a new hat. It has just woken up and said, "___!"'
    side: pink
    answers: [🐱 Miaow, 🐶 Woof, 🦆 Quack, 👋 Hello, 🐸 Ribbit, 🦁 Roar, 🐭 Squeak, 🐄 Moo]
  - text: Pooh, what's that smell? {star} has been keeping a ___ under the pillow.
    side: yellow
    answers: [🧦 sock, 🐟 fish, 💩 poo, 🦨 skunk, 🧅 smelly onion, 🍌 banana, 🥚 rotten egg, 🐐 goat]
  - text: "{star} made a snowman, and it came alive and asked for a ___."
    side: pink
    answers: [🧣 scarf, 🤗 hug, 🥕 carrot, 🎩 hat, 🍭 lollipop, ☕ hot chocolate, 🛁 hot bath, 🧥 coat]
  - text: "{star} and {other} had a race, and they both lost to a ___."
    side: yellow
    answers: [🐌 snail, 🐢 tortoise, 🐆 cheetah, 👶 baby, 🐰 rabbit, 🪱 worm, 🐔 chicken, 🥔 potato]
  - text: Oops! {star} has put the ___ in the washing machine, and round it goes.
    side: pink
    answers: [🐱 cat, 🧸 teddy, 🔑 keys, 🥪 sandwich, 🐟 goldfish, 📚 homework, 🎺 trumpet, 📺 telly]
  - text: "{star} is going to the party dressed as a ___, and can't fit through the door."
    side: yellow
    answers: [🦖 dinosaur, 🦒 giraffe, 🤖 robot, 🦋 butterfly, 🎃 pumpkin, 🦀 crab, 🍔 burger, 🚪 door]
  - text: A monster has come to {star}'s house for lunch, and has politely eaten the ___.
    side: pink
    answers: [🛋 sofa, 🍽 plates, 🐱 cat, 📺 telly, 🚪 door, 🚗 car, 🧦 socks, 🚽 toilet]
  - text: "{star} is giving a lion a haircut. Oops! Now it looks like a ___."
    side: yellow
    answers: [🐱 cat, 🐩 poodle, 🐑 sheep, 🍍 pineapple, 🤡 clown, 🦔 hedgehog, 🥔 potato, 👵 granny]
  - text: "{star} has made {other} a sandwich. It's just crawled off! There was a ___ in it."
    side: pink
    answers: [🐌 snail, 🕷 spider, 🪱 worm, 🦀 crab, 🐭 mouse, 🐛 caterpillar, 🐢 tortoise, 👶 baby]
  - text: "{star} is stuck up a tree, and will only come down for ___."
    side: yellow
    answers: [🍦 ice cream, 🍕 pizza, 🍬 sweets, 🤗 a hug, 💰 money, 🐶 a puppy, 🚒 a fire engine, 🚽 the toilet]
  - text: Shh! {star} is sneaking past a sleeping giant, and has just stepped on a ___.
    side: pink
    answers: [🐱 cat, 🦆 duck, 🎈 balloon, 🧱 Lego brick, 🍌 banana, 🎹 piano, 🦔 hedgehog, 🐄 cow]
  - text: "{star} is playing hide-and-seek, standing very still and pretending to be a ___."
    side: yellow
    answers: [🌳 tree, 💡 lamp, 🪑 chair, 🗿 statue, 🧸 teddy, ⛄ snowman, 🍌 banana, 🚽 toilet]
  - text: "{star} peeped into a pram and said, \"Aren't you sweet?\" It was a ___."
    side: pink
    answers: [🐶 dog, 🐷 pig, 🐒 monkey, 🎃 pumpkin, 🥔 potato, 🍉 watermelon, 🐊 crocodile, 👴 grandpa]
  - text: "{star} threw a stick for the dog. It has come back with somebody's ___."
    side: yellow
    answers: [👟 shoe, ⚽ ball, 🌭 sausage, 👒 hat, 👖 trousers, 🐱 cat, 🚲 bike, 👵 granny]
  - text: "{star} is a pirate with no parrot. On one shoulder sits a very embarrassed ___."
    side: pink
    answers: [🐔 chicken, 🐱 cat, 🐒 monkey, 🦆 duck, 🐧 penguin, 🧸 teddy, 🐙 octopus, 🐄 cow]
  - text: The dragon is guarding its gold. {star} is next door, guarding a big pile of ___.
    side: yellow
    answers: [🍬 sweets, 🧸 teddies, 📚 books, 👟 shoes, 🍪 biscuits, 🧱 Lego, 🧀 cheese, 🧦 smelly socks]
  - text: "{star} has planted a magic bean. Hooray! It's a tree that grows ___!"
    side: pink
    answers: [🍬 sweets, 💰 money, 🧸 toys, 🍕 pizzas, 🐶 puppies, 🍩 doughnuts, 🌭 sausages, 🧦 socks]
  - text: The wolf huffed and puffed, then ate {star}'s house. It was made of ___!
    side: yellow
    answers: [🍬 sweets, 🧀 cheese, 🌭 sausages, 🍪 biscuits, 🍕 pizza, 🍦 ice cream, 🧇 waffles, 🥦 broccoli]
  - text: "{star} forgot {other}'s birthday, and has quickly wrapped up a ___ from the garden."
    side: pink
    answers: [🌸 flower, 🪱 worm, 🪨 stone, 🐌 snail, 🪵 stick, 🐸 frog, 🦔 hedgehog, 🌳 tree]
