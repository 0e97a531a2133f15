title: Little ones
kind: blanks
rating: little
cards:
  - text: I opened my lunch box and out jumped a ___!
    side: pink
    answers: [🐸 frog, 🕷 spider, 🐭 mouse, 🐰 rabbit, 🍌 banana, 🥪 sandwich, 🦘 kangaroo, 🤡 clown]
  - text: There's no room for me in the bath. A ___ got in first.
    side: yellow
    answers: [🦆 duck, 🐳 whale, 👶 baby, 🐊 crocodile, 🧜 mermaid, ⛵ boat, 🦛 hippo, 👮 policeman]
  - text: We had no carrots, so our snowman has a ___ for a nose.
    side: pink
    answers: [🍌 banana, 🥔 potato, 🥒 cucumber, 🍭 lollipop, 🥄 spoon, 🔑 key, 🎺 trumpet, 🌭 hot dog]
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
  - text: The car won't start, so Grandma is riding to the shops on a ___.
    side: yellow
    answers: [🚲 bike, 🐴 horse, 🛹 skateboard, 🐷 pig, 🚀 rocket, 🦖 dinosaur, 🧹 broom, 🐌 snail]
  - text: Grandpa sat down without looking. Oh no! He sat on the ___!
    side: pink
    answers: [🐱 cat, 🎂 cake, 👓 glasses, 🌵 cactus, 🥚 egg, 🦔 hedgehog, 🎈 balloon, 🍕 pizza]
  - text: The dragon is so hungry that he has just eaten a whole ___.
    side: yellow
    answers: [🐮 cow, 🏰 castle, 🏠 house, 👸 princess, 🚌 bus, 🍉 watermelon, 🌋 volcano, 🎹 piano]
  - text: Shh! Don't wake the ___. It's asleep in my bed.
    side: pink
    answers: [🐱 cat, 👶 baby, 👹 monster, 🐻 bear, 🐉 dragon, 🦒 giraffe, 👑 king, 🥔 potato]
  - text: The pirate opened his treasure chest. No gold! Just a smelly old ___.
    side: yellow
    answers: [🧦 sock, 🐟 fish, 👢 boot, 🧀 cheese, 🍌 banana, 🧸 teddy, 🐀 rat, 👴 grandpa]
  - text: Achoo! The elephant sneezed, and a ___ flew out of his trunk.
    side: pink
    answers: [🥜 peanut, 🐭 mouse, 🐝 bee, 🐟 fish, 🪶 feather, 🩲 pair of pants, 🍩 doughnut, 🚁 helicopter]
  - text: What a funny day! It's raining ___.
    side: yellow
    answers: [🐱 cats and dogs, 🍬 sweets, 🐸 frogs, 🍫 chocolate, 💰 money, 🩲 pants, 🧸 teddies, 🍝 spaghetti]
  - text: Something is wiggling in my welly. I think it's a ___!
    side: pink
    answers: [🪱 worm, 🕷 spider, 🐭 mouse, 🐍 snake, 🦶 foot, 🦀 crab, 🧚 fairy, 🍮 pudding]
  - text: The postman has brought me a parcel, and it's wriggling! I hope it's a ___.
    side: yellow
    answers: [🐶 puppy, 🐱 kitten, 🐍 snake, 🦕 dinosaur, 🦀 crab, 🐨 koala, 🤖 robot, 🐧 penguin]
  - text: The hen got a big surprise. Her egg went crack, and out came a baby ___!
    side: pink
    answers: [🦖 dinosaur, 🦆 duck, 👽 alien, 🐊 crocodile, 🐘 elephant, 🤖 robot, ⛄ snowman, 🚜 tractor]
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
    answers: [🍬 sweets, 💰 money, 🍎 apples, 🍔 burgers, 🎁 presents, 👟 shoes, 🩲 pants, 🐶 puppies]
  - text: The queen is too busy to wave today. She is teaching her ___ to dance.
    side: yellow
    answers: [🐶 puppy, 🐴 horse, 🐱 kitten, 🤴 king, 🐉 dragon, 🧸 teddy, 🐷 pig, 🐙 octopus]
  - text: Phew! What's that smell? Somebody has put a ___ in Grandpa's slipper.
    side: pink
    answers: [💩 poo, 🐟 fish, 🦨 skunk, 🥚 rotten egg, 🧅 smelly onion, 🍌 banana, 🐸 frog, 🍔 burger]
  - text: We flew all the way to the moon, but we forgot to bring the ___.
    side: yellow
    answers: [🥪 sandwiches, 🚩 flag, 🧸 teddy, 📷 camera, 🧻 toilet roll, 🪥 toothbrush, 🔑 keys, 🚀 rocket]
  - text: The monkey peeled his banana. What a surprise! There was a ___ inside.
    side: pink
    answers: [🪱 worm, 🥕 carrot, 🌭 hot dog, 🕷 spider, 🖍 crayon, 🐟 fish, 🪥 toothbrush, 🚀 rocket]
  - text: There's a ___ in our class today, and he has just eaten the teacher's chair!
    side: yellow
    answers: [🐊 crocodile, 👹 monster, 🦖 dinosaur, 🐐 goat, 🤖 robot, 👦 new boy, 🐛 caterpillar, 🦈 shark]
  - text: Oh no! The baby has found a pen. Now Daddy's ___ has a smiley face on it.
    side: pink
    answers: [👕 shirt, 👨 head, 🚗 car, 🦵 knee, 📱 phone, 🦶 foot, 🎸 guitar, 🥪 sandwich]
  - text: Santa's reindeer are in bed with colds, so his sleigh is being pulled by ___.
    side: yellow
    answers: [🐴 horses, 🧝 elves, 🐧 penguins, 🐶 dogs, 🦄 unicorns, 🚜 tractors, 🐌 snails, 👵 grannies]
  - text: Mei hugged a ___. She won't do that again!
    side: pink
    answers: [🌵 cactus, 🦔 hedgehog, 🐻 bear, 🐝 bee, 🦨 skunk, ⛄ snowman, 🍍 pineapple, 🦈 shark]
  - text: The doctor looked in my ear and said, "Goodness me! There's a ___ in there!"
    side: yellow
    answers: [🕷 spider, 🪰 fly, 🥕 carrot, 🪙 coin, 🐦 bird, 🌷 flower, 🍓 strawberry, 🚂 train]
  - text: The robot ate too many ___, and now his tummy goes clank.
    side: pink
    answers: [🔋 batteries, 🔩 bolts, 🥄 spoons, 🥫 tins, 🚗 cars, 🍪 biscuits, 🎺 trumpets, ⏰ clocks]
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
    answers: [🦆 duck, 🐑 sheep, 🚂 train, 🐔 chicken, 🎺 trumpet, 🐷 pig, 🚓 police car, 📱 phone]
  - text: Dad is making soup. In go the carrots, in go the peas, and in go the ___!
    side: yellow
    answers: [🥔 potatoes, 🧦 socks, 🪱 worms, 🧅 onions, 🔑 keys, 🍬 sweets, 🐌 snails, 🩲 pants]
  - text: The wind blew so hard that my ___ went up, up and away.
    side: pink
    answers: [🪁 kite, 🧢 cap, 🎈 balloon, 🌂 umbrella, 👖 trousers, 🏠 house, 👵 granny, 🐹 hamster]
  - text: We played hide-and-seek. The hippo hid behind a ___, but we could still see him.
    side: yellow
    answers: [🌳 tree, 🚪 door, 🪨 rock, 🌷 flower, 🪑 chair, 🍃 leaf, 🐞 ladybird, 🍌 banana]
  - text: The tooth fairy had no money left, so she put a ___ under my pillow.
    side: pink
    answers: [🍬 sweet, 🍪 biscuit, 🦷 tooth, ⭐ star, 🐚 shell, 🥔 potato, 🥒 cucumber, 🍳 fried egg]
  - text: Daddy Bear has lost his spoon, so he is eating his porridge with a ___.
    side: yellow
    answers: [🍴 fork, 🐾 paw, 🥤 straw, 👟 shoe, 🪥 toothbrush, 🍌 banana, 🖌 paintbrush, 🎺 trumpet]
  - text: The shark did a big burp, and out came a ___!
    side: pink
    answers: [🐟 fish, ⛵ boat, 👢 boot, 🏄 surfer, 🦆 duck, 🧜 mermaid, 🍔 burger, 📺 telly]
  - text: Zara's sandcastle is so big that a ___ has moved in.
    side: yellow
    answers: [🦀 crab, 👑 king, 👸 princess, 🧜 mermaid, 🐢 turtle, 🐫 camel, 🐳 whale, 👪 family]
  - text: Granny is a superhero! She can lift a ___ with one finger.
    side: pink
    answers: [🚗 car, 🏠 house, 🐮 cow, 🚌 bus, 🐳 whale, 🎹 piano, 👮 policeman, 🧁 cupcake]
  - text: The clown is juggling ___. This is going to be messy!
    side: yellow
    answers: [🥚 eggs, 🥧 pies, 🎨 paints, 🍦 ice creams, 🍅 tomatoes, 💩 poos, 🐔 chickens, 👶 babies]
  - text: Oh dear. The goat has eaten Grandpa's ___.
    side: pink
    answers: [🎩 top hat, 👖 trousers, 📰 newspaper, 👓 glasses, 👔 tie, 🎻 violin, 🩲 pants, 🚲 bike]
  - text: The magician said the magic word, and pulled a ___ out of my nose!
    side: yellow
    answers: [🪙 coin, 🐰 rabbit, 🧣 scarf, 🐦 bird, 🥕 carrot, 🐍 snake, 🎸 guitar, 🐸 frog]
  - text: Mum snores so loudly that she sounds like a ___.
    side: pink
    answers: [🐷 pig, 🐻 bear, 🚂 train, 🦁 lion, 🚜 tractor, 🌋 volcano, 🚁 helicopter, 🦖 dinosaur]
  - text: The penguin slid down the hill on his tummy and landed in a ___!
    side: yellow
    answers: [💦 puddle, 🕳 hole, ⛄ snowman, 🎂 cake, 🛁 bath, 🗑 bin, 🚽 toilet, 🛒 trolley]
  - text: An alien came to tea. He left the cake and ate the ___.
    side: pink
    answers: [🍽 plate, 🪑 chair, 🥄 spoon, 🫖 teapot, 📺 telly, 🧼 soap, 💡 light bulb, ⏰ clock]
  - text: Who's driving the bus today? Oh no, it's a ___!
    side: yellow
    answers: [🐵 monkey, 🐶 dog, 👶 baby, 🤡 clown, 🐮 cow, 👻 ghost, 🦩 flamingo, 🍐 pear]
  - text: The princess couldn't find a frog, so she kissed a ___. Yuck!
    side: pink
    answers: [🐸 toad, 🐷 pig, 🦎 lizard, 🐌 snail, 🤴 prince, 🪱 worm, 🦔 hedgehog, 🥔 potato]
  - text: I drew a picture of Dad. Everyone thinks it's a ___.
    side: yellow
    answers: [👹 monster, 🥔 potato, 🐷 pig, 🐻 bear, 🤡 clown, 🌳 tree, 🧹 broom, 🦙 llama]
  - text: Our puppy had no bone to bury, so he has buried Dad's ___.
    side: pink
    answers: [👞 shoe, 🔑 keys, 📱 phone, 🥪 lunch, 👓 glasses, 🩲 pants, 🎸 guitar, 🚲 bike]
  - text: The kangaroo looked in her pocket. "That's not my baby! That's a ___!"
    side: yellow
    answers: [🐨 koala, 🏀 ball, 📱 phone, 🐰 rabbit, 🥔 potato, 🦔 hedgehog, 🤖 robot, 👴 grandpa]
  - text: I can't get to sleep. There's a ___ dancing on the roof!
    side: pink
    answers: [🐱 cat, 🦌 reindeer, 👻 ghost, 🐦 bird, 🐮 cow, 🤖 robot, 👵 granny, 🤠 cowboy]
  - text: The three little pigs have built a yummy new house. It's made of ___.
    side: yellow
    answers: [🍫 chocolate, 🍬 sweets, 🧀 cheese, 🎂 cake, 🍕 pizza, 🍦 ice cream, 🍝 spaghetti, 🥦 broccoli]
  - text: The octopus went into a shop and said, "Eight ___, please!"
    side: pink
    answers: [👟 shoes, 🧤 gloves, 🧦 socks, 🍦 ice creams, 🐟 fish, ⌚ watches, 🍭 lollipops, 🎺 trumpets]
  - text: We went camping, and a ___ got into Mum's sleeping bag.
    side: yellow
    answers: [🕷 spider, 🐍 snake, 🐻 bear, 🦔 hedgehog, 👻 ghost, 🐮 cow, 🤡 clown, ⛄ snowman]
  - text: It's Teddy's birthday. We have no candles, so we stuck ___ in his cake.
    side: pink
    answers: [🥕 carrots, 🖍 crayons, 🍟 chips, 🌭 hot dogs, 🔦 torches, 🍴 forks, 🦴 bones, 🪱 worms]
  - text: Ravi did a burp so big that it knocked over a ___.
    side: yellow
    answers: [🏠 house, 🌳 tree, 🪑 chair, 🥛 glass of milk, 🚚 lorry, 🦒 giraffe, 👮 policeman, 🗻 mountain]
