title: Little stars
kind: blanks
rating: little
cards:
  - text: "{star} sneezed a great big sneeze, and out flew a ___!"
    side: yellow
    answers: [🟢 bogey, 🐝 bee, 🐸 frog, 🦷 tooth, 🐦 bird, 🌈 rainbow, 🦛 hippo, 🚂 train]
  - text: "{star} is a superhero, with the power to turn broccoli into ___!"
    side: pink
    answers: [🍫 chocolate, 🍦 ice cream, 🍕 pizza, 🧁 cupcakes, 🍓 strawberries, 💩 poo, 🐶 puppies, 🥦 more broccoli]
  - text: '{star} is late for school, so jumps on a ___ and shouts, "Giddy-up!"'
    side: yellow
    answers: [🐴 horse, 🦄 unicorn, 🦖 dinosaur, 🚲 bike, 🐷 pig, 🚀 rocket, 🐄 cow, 🐌 snail]
  - text: Shh! {star} is fast asleep, cuddling a big, soft ___.
    side: pink
    answers: [🧸 teddy, 🐱 cat, 🐰 rabbit, 🦄 unicorn, 🐻 bear, ☁️ cloud, 🐑 sheep, 💩 poo]
  - text: "{star} waved a magic wand, and now {other} is a ___!"
    side: yellow
    answers: [🐸 frog, 🐷 pig, 👸 princess, 🐭 mouse, 🐔 chicken, 🐉 dragon, 🥔 potato, 🚽 toilet]
  - text: "{star} has a new pet. It sleeps in the bath, and it's a ___."
    side: pink
    answers: [🦆 duck, 🐟 fish, 🐊 crocodile, 🦈 shark, 🐧 penguin, 🐢 turtle, 🐳 whale, 🦒 giraffe]
  - text: Chef {star} has made a pizza, with cheese and lots of ___ on top.
    side: yellow
    answers: [🍅 tomatoes, 🍩 doughnuts, 🍬 sweets, 🍍 pineapple, 🍌 bananas, 🪱 worms, 🐌 snails, 🧦 socks]
  - text: "{star} isn't scared of lions or tigers, but runs away from a tiny ___."
    side: pink
    answers: [🕷 spider, 🐭 mouse, 🐝 bee, 🪱 worm, 👶 baby, 🐱 kitten, 🐞 ladybird, 🥕 carrot]
  - text: Oh no! {star} sat down without looking, right on a ___.
    side: yellow
    answers: [🎂 cake, 🐱 cat, 🌵 cactus, 🦔 hedgehog, 💩 poo, 🎈 balloon, 🍅 tomato, 👮 policeman]
  - text: "{star} did a burp so loud that it knocked over a ___."
    side: pink
    answers: [🏠 house, 🌳 tree, 🪑 chair, 🚌 bus, 🐄 cow, 🦖 dinosaur, 🏰 castle, ⛰ mountain]
  - text: "{star} flew to the moon, and forgot to bring any ___."
    side: yellow
    answers: [🍔 food, 🩲 pants, 💧 water, 🧸 teddies, 🪥 toothbrushes, 🥪 sandwiches, 🧻 toilet roll, 🧀 cheese]
  - text: "{star} and {other} are on the see-saw. Up they both go! On the other end is a ___."
    side: pink
    answers: [🦛 hippo, 🦖 dinosaur, 🐻 bear, 🐳 whale, 🦍 gorilla, 🐄 cow, 🚜 tractor, 🐭 mouse]
  - text: "{star} woke up with a tail, and now wants to live with the ___."
    side: yellow
    answers: [🐒 monkeys, 🐱 cats, 🐶 dogs, 🦁 lions, 🧜 mermaids, 🐷 pigs, 🐴 horses, 🦨 skunks]
  - text: A dragon came to tea, and {star} gave it a big plate of ___.
    side: pink
    answers: [🍰 cake, 🍪 biscuits, 🌶 chillies, 🍝 spaghetti, 🍟 chips, 🥦 broccoli, 🧊 ice, 👸 princesses]
  - text: "{star} lost the hairbrush, and had to use a ___."
    side: yellow
    answers: [🍴 fork, 🪥 toothbrush, 🦔 hedgehog, 🧹 broom, 🌵 cactus, ✋ hand, 🍍 pineapple, 🐊 crocodile]
  - text: "{star} is in charge of the sky today, so it's raining ___!"
    side: pink
    answers: [🍬 sweets, 🍫 chocolate, 🐶 puppies, 🎁 presents, 🐸 frogs, 🍓 strawberries, 🍔 burgers, 🩲 pants]
  - text: Splash! {star} has jumped into a swimming pool full of ___.
    side: yellow
    answers: [🍫 chocolate, 🍦 ice cream, 🦈 sharks, 🦆 ducks, 🫧 bubbles, 🍝 spaghetti, 🐸 frogs, 🍮 custard]
  - text: "{star} painted a picture of {other}. Everyone thinks it's a ___."
    side: pink
    answers: [🐒 monkey, 🥔 potato, 👹 monster, 🐷 pig, 👸 princess, 🤡 clown, 🌳 tree, 🚌 bus]
  - text: "{star} went fishing, and pulled out a very cross ___."
    side: yellow
    answers: [🦈 shark, 🦀 crab, 🐟 fish, 🧜 mermaid, 🦆 duck, 🐊 crocodile, 👢 boot, 🎅 Santa]
  - text: "{star} ate too many bananas, and is slowly turning into a ___."
    side: pink
    answers: [🐒 monkey, 🍌 banana, 🦍 gorilla, 🎈 balloon, 🌙 moon, 🐤 chick, 🥤 milkshake, 🚕 taxi]
  - text: The monster under the bed is crying. {star} cheers it up with a ___.
    side: yellow
    answers: [🤗 hug, 🧸 teddy, 🍪 biscuit, 💋 kiss, 🎵 song, 📖 story, 🎈 balloon, 🧦 smelly sock]
  - text: "{star} has a car with no wheels. It rolls along on four ___."
    side: pink
    answers: [🍩 doughnuts, ⚽ balls, 🍕 pizzas, 🍊 oranges, 🎃 pumpkins, 🍉 watermelons, 🛹 skateboards, 🦔 hedgehogs]
  - text: "{star} is dancing at the ball, round and round with a ___."
    side: yellow
    answers: [🤴 prince, 👸 princess, 🐻 bear, 🤖 robot, 🐧 penguin, 🧹 broom, 🦖 dinosaur, 🥒 cucumber]
  - text: Doctor {star} looked in {other}'s ear and found a ___.
    side: pink
    answers: [🕷 spider, 🥔 potato, 🪙 coin, 🐝 bee, 🥕 carrot, 🖍 crayon, 🧠 brain, 🚂 train]
  - text: "{star} ran out of toothpaste, and is brushing with ___."
    side: yellow
    answers: [🧼 soap, 🥛 milk, 🍅 ketchup, 💧 water, 🍦 ice cream, 🎨 paint, 🍯 honey, 🐌 snail slime]
  - text: "{star} opened the fridge, and a ___ said, \"Shut the door, I'm in the bath!\""
    side: pink
    answers: [🐧 penguin, 🐭 mouse, ⛄ snowman, 🐻‍❄️ polar bear, 🥕 carrot, 🍅 tomato, 🐔 chicken, 🌭 sausage]
  - text: "{star} sang a song, and all the ___ ran away."
    side: yellow
    answers: [🐱 cats, 🐶 dogs, 🧒 children, 🐦 birds, 🐭 mice, 👹 monsters, 🐄 cows, 🌳 trees]
  - text: "{star} is juggling three ___. This is going to be messy."
    side: pink
    answers: [🥚 eggs, 🍅 tomatoes, 🥧 pies, 🍦 ice creams, 🍉 watermelons, 💩 poos, 🐷 pigs, 👶 babies]
  - text: "{star} kicked the ball so high that it hit a ___."
    side: yellow
    answers: [🐦 bird, ✈️ plane, ☁️ cloud, ⭐ star, 🚀 rocket, 🦒 giraffe, 🧙 witch, 🐷 flying pig]
  - text: "{star} has a robot that does just one thing: it makes ___."
    side: pink
    answers: [🍕 pizza, 🍦 ice cream, 🧸 toys, 🍔 burgers, 🥞 pancakes, 🧁 cupcakes, 🫧 bubbles, 💨 rude noises]
  - text: "{star} went to the zoo, and came home with a ___ up one sleeve."
    side: yellow
    answers: [🐒 monkey, 🐍 snake, 🐧 penguin, 🦜 parrot, 🦁 lion, 🐨 koala, 🦩 flamingo, 🦒 giraffe]
  - text: Witch {star} stirs the pot. "Nearly ready! It just needs one more ___."
    side: pink
    answers: [🐸 frog, 🕷 spider, 👁 eyeball, 🐀 rat, 🦇 bat, 🥕 carrot, 🎃 pumpkin, 🍒 cherry]
  - text: "{star} couldn't find any shoes, and went out with ___ on both feet."
    side: yellow
    answers: [🧦 socks, 📦 boxes, 🍌 bananas, 🪣 buckets, 🧤 gloves, 🥖 bread, 🐟 fish, 🐰 rabbits]
  - text: "{star} blew a giant bubble, and floating away inside it is the ___."
    side: pink
    answers: [🐱 cat, 👶 baby, 🐶 dog, 🧑‍🏫 teacher, 🏠 house, 🚗 car, 🐹 hamster, 🚽 toilet]
  - text: "{star} has a present for {other}. It's wrapped up, and it's wiggling! It's a ___."
    side: yellow
    answers: [🐶 puppy, 🐱 kitten, 🐍 snake, 🪱 worm, 🐰 rabbit, 👶 baby, 🐟 fish, 🍮 jelly]
  - text: "{star} is the teacher today. Everybody sit down and draw a ___!"
    side: pink
    answers: [🐱 cat, 🦖 dinosaur, 🦄 unicorn, 🌈 rainbow, 🏠 house, 🚗 car, 👹 monster, 🍑 bottom]
  - text: "{star} has shrunk, and now goes to bed in a ___."
    side: yellow
    answers: [👟 shoe, 🧦 sock, ☕ cup, 📦 box, 🌷 flower, 🥄 spoon, 🐚 shell, 🥪 sandwich]
  - text: A giant picked up {star} and said, "Yum! I'll have you with some ___."
    side: pink
    answers: [🍅 ketchup, 🍟 chips, 🧀 cheese, 🧂 salt, 🍦 ice cream, 🧅 onions, 🥦 broccoli, 🍯 honey]
  - text: "{star} wants to tickle a ___. Is that a good idea?"
    side: yellow
    answers: [🦁 lion, 🐻 bear, 🦈 shark, 🐉 dragon, 👶 baby, 🐊 crocodile, 🦨 skunk, 🌵 cactus]
  - text: Ding-ding! {star} is driving the bus, and all the passengers are ___.
    side: pink
    answers: [🐒 monkeys, 🧸 teddies, 👶 babies, 🐑 sheep, 👵 grannies, 🐧 penguins, 👻 ghosts, 🍌 bananas]
  - text: "{star} has an ice cream van. Today's yucky flavour is ___!"
    side: yellow
    answers: [💩 poo, 🥦 broccoli, 🐟 fish, 🐌 snail, 🥬 cabbage, 🪱 worm, 🧅 onion, 🦨 skunk]
  - text: "{star} snores so loudly that it sounds like a ___."
    side: pink
    answers: [🐷 pig, 🦁 lion, 🚂 train, 🐻 bear, 🚜 tractor, 🎺 trumpet, 🌋 volcano, 🦆 duck]
  - text: Brave knight {star} has lost the sword, and must fight the dragon with a ___.
    side: yellow
    answers: [🥄 spoon, 🪵 stick, 🍌 banana, 🥖 baguette, 🧹 broom, 🪶 feather, 🐟 fish, 💋 kiss]
  - text: Wheee! {star} came down the slide and landed in the ___.
    side: pink
    answers: [💧 puddle, 💩 poo, 🗑 bin, 🌊 sea, 🌵 cactus, 🛁 bath, 🥧 pie, 🍲 soup]
  - text: An alien has landed, and {star} is teaching it to eat ___.
    side: yellow
    answers: [🍕 pizza, 🍝 spaghetti, 🍦 ice cream, 🍔 burgers, 🍌 bananas, 🥦 broccoli, 🥕 carrots, 📚 homework]
  - text: "{star} is playing the drums by banging two ___ together."
    side: pink
    answers: [🥄 spoons, 🪵 sticks, 🍳 pans, 🥥 coconuts, 🎃 pumpkins, 🥕 carrots, 🐟 fish, 🥚 eggs]
  - text: "{star} took a ___ for a walk, and it won't stop sniffing the lamp posts."
    side: yellow
    answers: [🐶 dog, 🐷 pig, 🦖 dinosaur, 🦙 llama, 🐐 goat, 🐉 dragon, 🐟 goldfish, 👴 grandad]
  - text: Pooh, what's that smell? {star} has been keeping a ___ under the pillow.
    side: pink
    answers: [🧦 sock, 🐟 fish, 💩 poo, 🦨 skunk, 🧅 smelly onion, 🍌 banana, 🥚 rotten egg, 🐐 goat]
  - text: "{star} made a snowman, and it came alive and asked for a ___."
    side: yellow
    answers: [🧣 scarf, 🤗 hug, 🥕 carrot, 🎩 hat, 🍭 lollipop, ☕ hot chocolate, 🛁 hot bath, 🚽 toilet]
  - text: "{star} and {other} had a race, and they both lost to a ___."
    side: pink
    answers: [🐌 snail, 🐢 tortoise, 🐆 cheetah, 👶 baby, 🐰 rabbit, 🪱 worm, 🐔 chicken, 🥔 potato]
  - text: Oops! {star} has put the ___ in the washing machine, and round it goes.
    side: yellow
    answers: [🐱 cat, 🧸 teddy, 📱 phone, 🥪 sandwich, 🐟 goldfish, 📚 homework, 🎺 trumpet, 📺 telly]
  - text: "{star} is going to the party dressed as a ___, and can't fit through the door."
    side: pink
    answers: [🦖 dinosaur, 🦒 giraffe, 🤖 robot, 🦋 butterfly, 🎃 pumpkin, 🐳 whale, 🍔 burger, 🚪 door]
  - text: The baby won't stop crying, until {star} pretends to be a ___.
    side: yellow
    answers: [🐒 monkey, 🤡 clown, 🐔 chicken, 🦍 gorilla, 🐸 frog, 🐄 cow, ✈️ plane, 🥔 potato]
