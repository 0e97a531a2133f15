title: Little ones
kind: blanks
rating: little
cards:
  - text: I opened my lunch box and out jumped a ___!
    side: pink
    answers: [🐸 frog, 🕷 spider, 🐭 mouse, 🐰 rabbit, 🍌 banana, 🥪 sandwich, 🦘 kangaroo, 🤡 clown]
  - text: There's no room for me in the bath. A ___ got in first.
    side: yellow
    answers: [🦆 duck, 🐶 dog, 🐳 whale, 👶 baby, 🐊 crocodile, 🦛 hippo, 🧜 mermaid, ⛵ boat]
  - text: We had no carrots, so our snowman has a ___ for a nose.
    side: pink
    answers: [🍌 banana, 🥔 potato, 🍓 strawberry, 🥒 cucumber, 🍭 lollipop, 🥄 spoon, 🔑 key, 🎺 trumpet]
  - text: Mum couldn't find her hat, so she went out with a ___ on her head.
    side: yellow
    answers: [🥣 bowl, 🧦 sock, 📦 box, 🪣 bucket, 👑 crown, 🥞 pancake, 🍍 pineapple, 🐔 chicken]
  - text: Knock, knock! Who's that at the door? It's a ___, asking to use our toilet.
    side: pink
    answers: [🐯 tiger, 🤠 cowboy, 👻 ghost, 🦖 dinosaur, 🤖 robot, 🤴 prince, ⛄ snowman, 🐌 snail]
  - text: The witch waved her wand and turned my teacher into a ___.
    side: yellow
    answers: [🐸 frog, 🐷 pig, 🐭 mouse, 🎃 pumpkin, 💩 poo, 🧁 cupcake, 🦋 butterfly, 🪑 chair]
  - text: Yuck! Who put ___ on my ice cream?
    side: pink
    answers: [🍅 ketchup, 🪱 worms, 🧀 cheese, 🥦 broccoli, 🐜 ants, 🧂 salt, 🍝 spaghetti, 🧼 soap]
  - text: The car won't start, so we're going to school on a ___.
    side: yellow
    answers: [🚲 bike, 🚌 bus, 🐴 horse, 🛴 scooter, 🚀 rocket, 🐫 camel, 🦄 unicorn, 🧹 broom]
  - text: Grandpa sat down without looking. Oh no! He sat on the ___!
    side: pink
    answers: [🐱 cat, 🎂 cake, 👓 glasses, 🌵 cactus, 🥚 egg, 🦔 hedgehog, 🎈 balloon, 🍕 pizza]
  - text: The dragon is so hungry that he has just eaten a whole ___.
    side: yellow
    answers: [🐮 cow, 🏰 castle, 🏠 house, 👸 princess, 🚌 bus, 🍉 watermelon, 🌋 volcano, 🎹 piano]
  - text: Shh! Don't wake the ___. It's asleep in my bed.
    side: pink
    answers: [🐱 cat, 🐶 dog, 👶 baby, 🐻 bear, 👹 monster, 🐉 dragon, 🦒 giraffe, 🥔 potato]
  - text: The pirate dug and dug, and at last he found a ___.
    side: yellow
    answers: [💰 treasure chest, 🦴 bone, 👢 boot, 💎 diamond, 🦀 crab, 🪱 worm, 🦖 dinosaur, 🥕 carrot]
  - text: Achoo! The elephant sneezed, and a ___ flew out of his trunk.
    side: pink
    answers: [🥜 peanut, 🐭 mouse, 🐝 bee, 🐟 fish, 🪶 feather, 🎾 tennis ball, 🍩 doughnut, 🚁 helicopter]
  - text: What a funny day! It's raining ___.
    side: yellow
    answers: [🐱 cats and dogs, 🍬 sweets, 🐸 frogs, 🍫 chocolate, 💰 money, 🩲 pants, 🧸 teddies, 🍝 spaghetti]
  - text: Something is wiggling in my welly. I think it's a ___!
    side: pink
    answers: [🪱 worm, 🕷 spider, 🐭 mouse, 🐍 snake, 🐌 snail, 🦶 foot, 🦀 crab, 🧚 fairy]
  - text: Dad went fishing all day, and all he caught was a ___.
    side: yellow
    answers: [👢 boot, 🐟 fish, 🦈 shark, 🦆 duck, 🤧 cold, 🧜 mermaid, 🛒 trolley, 🚲 bike]
  - text: The egg went crack, and out came a baby ___.
    side: pink
    answers: [🐤 chick, 🦖 dinosaur, 🐉 dragon, 🐧 penguin, 🐢 turtle, 🐘 elephant, 👽 alien, 🚜 tractor]
  - text: We lost our ball, so we played football with a ___.
    side: yellow
    answers: [🍉 watermelon, 🎈 balloon, 🥥 coconut, 🎃 pumpkin, 👟 shoe, 🥫 tin, 🧻 toilet roll, 🥧 pie]
  - text: Granny's bag is so big that she keeps a ___ in it.
    side: pink
    answers: [🐶 dog, 🎂 cake, 📺 telly, 🚗 car, 🪜 ladder, 🐴 horse, 🛁 bath, 👴 grandpa]
  - text: The monster under my bed is scared of ___.
    side: yellow
    answers: [🙋 me, 🌙 the dark, 🕷 spiders, 🔦 torches, 🧸 teddies, 🐰 rabbits, 🥦 broccoli, 💋 kisses]
  - text: Amir planted a magic seed. Now he has a tree that grows ___.
    side: pink
    answers: [🍬 sweets, 💰 money, 🍎 apples, 🍭 lollipops, 🍔 burgers, 🎁 presents, 👟 shoes, ⚽ footballs]
  - text: The king has lost his crown. He'll have to wear a ___ to the party.
    side: yellow
    answers: [🎩 top hat, 🪣 bucket, 🥣 bowl, 🍩 doughnut, 🎀 bow, 🌻 sunflower, 🧺 basket, 🦜 parrot]
  - text: Phew! What's that smell? I think it's the ___.
    side: pink
    answers: [🗑 bin, 🐷 pig, 🚽 toilet, 👶 baby, 🧀 cheese, 🦨 skunk, 🦶 feet, 👸 princess]
  - text: We flew all the way to the moon, but we forgot to bring the ___.
    side: yellow
    answers: [🥪 sandwiches, 🚩 flag, 🧸 teddy, 📷 camera, 🧻 toilet roll, 🪥 toothbrush, 🔑 keys, 🚀 rocket]
  - text: The monkey is bored of bananas. Today he wants ___.
    side: pink
    answers: [🍕 pizza, 🍦 ice cream, 🍎 apples, 🍫 chocolate, 🍟 chips, 👟 shoes, 🪱 worms, 🧼 soap]
  - text: There's someone new in our class, and he has a tail! He's a ___.
    side: yellow
    answers: [🐵 monkey, 🐶 dog, 🐱 cat, 🦖 dinosaur, 🐭 mouse, 🐉 dragon, 🐊 crocodile, 🪁 kite]
  - text: The baby has dropped Mum's ___ down the toilet. Splash!
    side: pink
    answers: [📱 phone, 🔑 keys, 💍 ring, 👓 glasses, 🪥 toothbrush, 💄 lipstick, 👠 shoe, 🥪 sandwich]
  - text: Santa's reindeer are in bed with colds, so his sleigh is being pulled by ___.
    side: yellow
    answers: [🐴 horses, 🐧 penguins, 🧝 elves, 🦄 unicorns, 🐑 sheep, 🐌 snails, 🐹 hamsters, 🚜 tractors]
  - text: Mei hugged a ___. She won't do that again!
    side: pink
    answers: [🌵 cactus, 🦔 hedgehog, 🐻 bear, 🐝 bee, 🦨 skunk, ⛄ snowman, 🍍 pineapple, 🦈 shark]
  - text: The doctor looked in my ear and said, "Goodness me! There's a ___ in there!"
    side: yellow
    answers: [🕷 spider, 🪰 fly, 🥕 carrot, 🪙 coin, 🐦 bird, 🌷 flower, 🍓 strawberry, 🚂 train]
  - text: The robot ate too many ___, and now his tummy goes clank.
    side: pink
    answers: [🔋 batteries, 🔩 bolts, 🥄 spoons, 🥫 tins, 🚗 cars, 🍪 biscuits, 🔔 bells, ⏰ clocks]
  - text: For my birthday I asked for a puppy, but I got a ___.
    side: yellow
    answers: [🐱 cat, 🐠 goldfish, 📕 book, 🧣 scarf, 🪨 rock, 🐊 crocodile, 🥬 cabbage, 👧 sister]
  - text: Look out! A ___ is coming down the slide!
    side: pink
    answers: [🐧 penguin, 🦛 hippo, 👵 granny, 🐍 snake, 🐷 pig, 🎹 piano, 🍉 watermelon, 🚒 fire engine]
  - text: The giant wiped his nose on a ___.
    side: yellow
    answers: [🌳 tree, ☁ cloud, 🐑 sheep, ⛺ tent, 🚩 flag, 👗 dress, 🏠 house, 🌈 rainbow]
  - text: The cow doesn't say moo any more. She sounds just like a ___.
    side: pink
    answers: [🦆 duck, 🐑 sheep, 🐔 chicken, 🐷 pig, 🦁 lion, 🎺 trumpet, 🚂 train, 🚓 police car]
  - text: Dad is making soup. In go the carrots, in go the peas, and in go the ___!
    side: yellow
    answers: [🥔 potatoes, 🧦 socks, 🪱 worms, 🧅 onions, 🔑 keys, 🍬 sweets, 🧤 gloves, 🩲 pants]
  - text: The wind blew so hard that my ___ went up, up and away.
    side: pink
    answers: [🪁 kite, 🧢 cap, 🎈 balloon, 🌂 umbrella, 👖 trousers, 🏠 house, 👵 granny, 🐹 hamster]
  - text: We played hide-and-seek. The hippo hid behind a ___, but we could still see him.
    side: yellow
    answers: [🌳 tree, 🚪 door, 🪨 rock, 🌷 flower, 🪑 chair, 🍃 leaf, 🐞 ladybird, 🍄 mushroom]
  - text: The tooth fairy had no money left, so she put a ___ under my pillow.
    side: pink
    answers: [🍬 sweet, 🍪 biscuit, 🦷 tooth, ⭐ star, 🐚 shell, 🪶 feather, 🥒 cucumber, 🍳 fried egg]
  - text: Who has been eating my porridge? It wasn't Goldilocks. It was a ___!
    side: yellow
    answers: [🐻 bear, 🐺 wolf, 🐭 mouse, 🧙 wizard, 👻 ghost, 🐐 goat, 🐛 caterpillar, 👮 policeman]
  - text: The shark opened his mouth wide, and I saw a ___ inside.
    side: pink
    answers: [🐟 fish, 🦷 tooth, ⛵ boat, 👅 tongue, 🏄 surfer, 🐢 turtle, 🍔 burger, 📺 telly]
  - text: Zara's sandcastle is so big that a ___ has moved in.
    side: yellow
    answers: [🦀 crab, 👑 king, 👸 princess, 🧜 mermaid, 🐢 turtle, 🐫 camel, 🐳 whale, 👪 family]
  - text: I'm a superhero! I can lift a ___ with one finger.
    side: pink
    answers: [🚗 car, 🏠 house, 🚌 bus, 🦏 rhino, 🪶 feather, 🚢 ship, 🦍 gorilla, 🧁 cupcake]
  - text: The clown is juggling ___. This is going to be messy!
    side: yellow
    answers: [🥚 eggs, 🥧 pies, 🍅 tomatoes, 🍦 ice creams, 🎨 paints, 🧁 cupcakes, 🥞 pancakes, 🐔 chickens]
  - text: Oh dear. The goat has eaten Grandpa's ___.
    side: pink
    answers: [🎩 top hat, 👖 trousers, 📰 newspaper, 👓 glasses, 💐 flowers, 👔 tie, 🎻 violin, 🥬 cabbages]
  - text: The magician said the magic word, and pulled a ___ out of my nose!
    side: yellow
    answers: [🪙 coin, 🐰 rabbit, 🧣 scarf, 🌹 rose, 🐦 bird, 🥕 carrot, 🐍 snake, 🎸 guitar]
  - text: Mum snores so loudly that she sounds like a ___.
    side: pink
    answers: [🐷 pig, 🐻 bear, 🚂 train, 🦁 lion, 🚜 tractor, 🌋 volcano, 🚁 helicopter, 🦖 dinosaur]
  - text: The penguin is cold. Let's give him a ___.
    side: yellow
    answers: [🧣 scarf, 🧥 coat, 🤗 hug, ☕ hot drink, 🔥 fire, 🛁 bath, 👙 bikini, 🥧 pie]
  - text: An alien came to tea. He left the cake and ate the ___.
    side: pink
    answers: [🍽 plate, 🪑 chair, 🥄 spoon, 🫖 teapot, 📺 telly, 🧼 soap, 💡 light bulb, ⏰ clock]
  - text: Who's driving the bus today? Oh no, it's a ___!
    side: yellow
    answers: [🐵 monkey, 🐶 dog, 👶 baby, 🤡 clown, 🐮 cow, 👻 ghost, 🦩 flamingo, 🍐 pear]
  - text: The princess kissed the frog. Oops! She turned into a ___.
    side: pink
    answers: [🐸 frog, 🐷 pig, 🧙 witch, 🦄 unicorn, 🪰 fly, 👹 monster, 🍔 burger, 🎃 pumpkin]
  - text: I drew a picture of Dad. Everyone thinks it's a ___.
    side: yellow
    answers: [👹 monster, 🥔 potato, 🐷 pig, 🐻 bear, 🤡 clown, 🌳 tree, 🧹 broom, 🦙 llama]
  - text: Our puppy had no bone to bury, so he has buried Dad's ___.
    side: pink
    answers: [👞 shoe, 🔑 keys, 📱 phone, 🥪 lunch, 👓 glasses, 🩲 pants, 🎸 guitar, 🚲 bike]
  - text: The kangaroo looked in her pocket. "That's not my baby! That's a ___!"
    side: yellow
    answers: [🐨 koala, 🦔 hedgehog, 🥥 coconut, 📱 phone, 🏀 ball, 🦜 parrot, 🍋 lemon, 🤖 robot]
  - text: I can't get to sleep. There's a ___ dancing on the roof!
    side: pink
    answers: [🐱 cat, 🦌 reindeer, 🐦 bird, 🦊 fox, 🦇 bat, 🦏 rhino, 🧚 fairy, 🤠 cowboy]
  - text: The three little pigs have built a yummy new house. It's made of ___.
    side: yellow
    answers: [🍫 chocolate, 🍬 sweets, 🎂 cake, 🧀 cheese, 🍪 biscuits, 🍦 ice cream, 🍝 spaghetti, 🥦 broccoli]
  - text: The octopus has eight arms, and he's holding a ___ in every one.
    side: pink
    answers: [🐟 fish, 🍭 lollipop, 🐚 shell, 🍩 doughnut, 🥁 drum, 🎁 present, 🪥 toothbrush, 🧽 sponge]
  - text: We went camping, and a ___ got into Mum's sleeping bag.
    side: yellow
    answers: [🕷 spider, 🐍 snake, 🐻 bear, 🦊 fox, 🦡 badger, 🐝 bee, 🐮 cow, 🐊 crocodile]
  - text: It's Teddy's birthday. We have no candles, so we stuck ___ in his cake.
    side: pink
    answers: [🥕 carrots, 🖍 crayons, 🍓 strawberries, 🍟 chips, 🌭 hot dogs, 🔦 torches, 🍴 forks, 🦴 bones]
  - text: Ravi did a burp so big that it knocked over a ___.
    side: yellow
    answers: [🏠 house, 🌳 tree, 🪑 chair, 🥛 glass of milk, 🚚 lorry, 🦒 giraffe, 👮 policeman, 🗻 mountain]
