title: Little ones
kind: blanks
rating: little
cards:
  - text: I opened my lunch box and out jumped a ___!
    side: yellow
    answers: [🐸 frog, 🕷 spider, 🍌 banana, 🐭 mouse, 🐰 rabbit, 🐍 snake, 🦘 kangaroo, 🤡 clown]
  - text: There's no room for me in the bath. A ___ got in first.
    side: pink
    answers: [🦆 duck, 🐳 whale, 🧜 mermaid, 🐊 crocodile, ⛵ boat, 🦈 shark, 🦛 hippo, 👮 policeman]
  - text: We had no carrots, so our snowman has a ___ for a nose.
    side: yellow
    answers: [🍌 banana, 🪵 stick, 🪨 stone, 🥔 potato, 🥒 cucumber, 🍭 lollipop, 🎺 trumpet, 🌭 hot dog]
  - text: Mum couldn't find her hat, so she went out with a ___ on her head.
    side: pink
    answers: [🥣 bowl, 🧦 sock, 📦 box, 🪣 bucket, 👑 crown, 🥞 pancake, 🍍 pineapple, 🐔 chicken]
  - text: The witch tried to turn my teacher into a frog. Oops! Now he's a ___.
    side: yellow
    answers: [🐷 pig, 🍌 banana, 🎃 pumpkin, 🐭 mouse, 💩 poo, 🧁 cupcake, 🦋 butterfly, 🪑 chair]
  - text: Yuck! Who put ___ on my ice cream?
    side: pink
    answers: [🍅 ketchup, 🪱 worms, 🧀 cheese, 🥦 broccoli, 🐜 ants, 🧂 salt, 🍝 spaghetti, 🧼 soap]
  - text: The car won't start, so Grandma is riding to the shops on a ___.
    side: yellow
    answers: [🚲 bike, 🐴 horse, 🛹 skateboard, 🐷 pig, 🚀 rocket, 🦖 dinosaur, 🧹 broom, 🐌 snail]
  - text: The pirate opened his treasure chest. No gold! Just a smelly old ___.
    side: pink
    answers: [🧦 sock, 🐟 fish, 👢 boot, 🧀 cheese, 🍌 banana, 🧸 teddy, 🐀 rat, 👴 grandpa]
  - text: Something is wiggling in my boot. I think it's a ___!
    side: yellow
    answers: [🪱 worm, 🐸 frog, 🐭 mouse, 🕷 spider, 🐍 snake, 🦶 toe, 🧚 fairy, 🐙 tiny octopus]
  - text: The hen got a big surprise. Her egg went crack, and out came a baby ___!
    side: pink
    answers: [🦖 dinosaur, 🦆 duck, 👽 alien, 🐊 crocodile, 🐘 elephant, 🤖 robot, ⛄ snowman, 🚜 tractor]
  - text: We lost our ball, so we played football with a ___.
    side: yellow
    answers: [🍉 watermelon, 🎈 balloon, 🥫 tin, 🥥 coconut, 🪨 rock, 👟 shoe, 🧻 toilet roll, 🥧 pie]
  - text: Granny's bag is so big that she keeps a ___ in it.
    side: pink
    answers: [🐱 cat, 🎂 cake, 📺 telly, 🚗 car, 🪜 ladder, 🐴 horse, 🛁 bath, 👴 grandpa]
  - text: The monster under my bed is scared of ___.
    side: yellow
    answers: [🙋 me, 🌙 the dark, 🕷 spiders, 🔦 torches, 🧸 teddies, 🐰 rabbits, 🥦 broccoli, 💋 kisses]
  - text: Amir planted a magic seed. Now he has a tree that grows ___.
    side: pink
    answers: [🍬 sweets, 💰 money, 🍎 apples, 🍔 burgers, 🎁 presents, 👟 shoes, 🩲 pants, 🐶 puppies]
  - text: There's a ___ in our class today, and he has just eaten the teacher's chair!
    side: yellow
    answers: [👹 monster, 🐊 crocodile, 🦖 dinosaur, 🐐 goat, 🦫 beaver, 🤖 robot, 👦 new boy, 🐛 caterpillar]
  - text: Oh no! The baby has found a pen. Now Daddy's ___ has a smiley face on it.
    side: pink
    answers: [👨 head, 👕 shirt, 🚗 car, 🍑 bottom, 👞 shoe, 🦶 foot, 🎸 guitar, 🥪 sandwich]
  - text: Santa's reindeer are in bed with colds, so his sleigh is being pulled by ___.
    side: yellow
    answers: [🐴 horses, 🧝 elves, 🐧 penguins, 🐶 dogs, 🦄 unicorns, 🚜 tractors, 🐌 snails, 👵 grannies]
  - text: Mei hugged a ___. She won't do that again!
    side: pink
    answers: [🌵 cactus, 🦔 hedgehog, 🦨 skunk, 🐻 bear, 🐝 bee, ⛄ snowman, 🍍 pineapple, 🦈 shark]
  - text: I asked for a puppy, but I didn't get one. So now I take my ___ for walks instead.
    side: yellow
    answers: [🐱 cat, 🧸 teddy, 🐠 goldfish, 👦 brother, 🐹 hamster, 🐌 snail, 👴 grandpa, 🥬 cabbage]
  - text: The giant wiped his nose on a ___.
    side: pink
    answers: [🌳 tree, ☁ cloud, 🐑 sheep, ⛺ tent, 🚩 flag, 👗 dress, 🏠 house, 🌈 rainbow]
  - text: The cow doesn't say moo any more. She sounds just like a ___.
    side: yellow
    answers: [🦆 duck, 🐑 sheep, 🚂 train, 🐔 chicken, 🎺 trumpet, 🐷 pig, 🚓 police car, 🎤 pop star]
  - text: Dad is making soup. In go the carrots, in go the peas, and in go the ___!
    side: pink
    answers: [🥔 potatoes, 🧦 socks, 🪱 worms, 🧅 onions, 🔑 keys, 🍬 sweets, 🐌 snails, 🩲 pants]
  - text: We played hide-and-seek. The hippo hid behind a ___, but we could still see him.
    side: yellow
    answers: [🌳 tree, 🚪 door, 🪨 rock, 🌷 flower, 🪑 chair, 🍃 leaf, 🐞 ladybird, 🍌 banana]
  - text: The tooth fairy had no money left, so she put a ___ under my pillow.
    side: pink
    answers: [🍬 sweet, 🪥 toothbrush, 🧸 teddy, 🍪 biscuit, 🦷 tooth, ⭐ star, 🥔 potato, 🍳 fried egg]
  - text: Oh dear. The goat has eaten Grandpa's ___.
    side: yellow
    answers: [🎩 hat, 👖 trousers, 📰 newspaper, 👓 glasses, 🦷 teeth, 🧔 beard, 🩲 pants, 🚲 bike]
  - text: The magician said the magic word, and pulled a ___ out of my nose!
    side: pink
    answers: [🐰 rabbit, 🪙 coin, 🟢 bogey, 🧣 scarf, 🐦 bird, 🥕 carrot, 🐍 snake, 🎸 guitar]
  - text: An alien came to tea. He left the cake and ate the ___.
    side: yellow
    answers: [🍽 plate, 🪑 chair, 💐 flowers, 🥄 spoon, 🫖 teapot, 📺 telly, 🧼 soap, 🕯 candles]
  - text: Our bus driver has run off to join the circus, so today the bus is being driven by a ___!
    side: pink
    answers: [🤡 clown, 🐵 monkey, 🦁 lion, 🐻 bear, 👶 baby, 👵 granny, 🦭 seal, 🦩 flamingo]
  - text: The princess couldn't find a frog, so she kissed a ___. Yuck!
    side: yellow
    answers: [🐶 dog, 🐷 pig, 🤴 prince, 🐌 snail, 🐟 fish, 🪱 worm, 🦔 hedgehog, 🥔 potato]
  - text: Our puppy had no bone to bury, so he has buried Dad's ___.
    side: pink
    answers: [👞 shoe, 🔑 keys, 📱 phone, 🥪 lunch, 👓 glasses, 🩲 pants, 🎸 guitar, 🚲 bike]
  - text: The three little pigs have built a yummy new house. It's made of ___.
    side: yellow
    answers: [🍫 chocolate, 🧀 cheese, 🎂 cake, 🍬 sweets, 🍕 pizza, 🍦 ice cream, 🍝 spaghetti, 🌭 sausages]
  - text: The octopus went into a shop and said, "Eight ___, please!"
    side: pink
    answers: [👟 shoes, 🧤 gloves, 🍦 ice creams, 🧦 socks, 🐟 fish, ⌚ watches, 🍭 lollipops, 🎺 trumpets]
  - text: It's Teddy's birthday. We have no candles, so we stuck ___ in his cake.
    side: yellow
    answers: [🥕 carrots, 🖍 crayons, 🍟 chips, 🌭 hot dogs, 🔦 torches, 🍴 forks, 🦴 bones, 🪱 worms]
