title: Little ones
kind: blanks
rating: little
cards:
  - text: I opened my lunch box and out jumped a ___!
    side: pink
    answers: [🐸 frog, 🕷 spider, 🍌 banana, 🐭 mouse, 🐰 rabbit, 🥪 sandwich, 🦘 kangaroo, 🤡 clown]
  - text: There's no room for me in the bath. A ___ got in first.
    side: yellow
    answers: [🦆 duck, 🐳 whale, 🧜 mermaid, 🐊 crocodile, ⛵ boat, 🦈 shark, 🦛 hippo, 👮 policeman]
  - text: We had no carrots, so our snowman has a ___ for a nose.
    side: pink
    answers: [🍌 banana, 🪵 stick, 🪨 stone, 🥔 potato, 🥒 cucumber, 🍭 lollipop, 🎺 trumpet, 🌭 hot dog]
  - text: Mum couldn't find her hat, so she went out with a ___ on her head.
    side: yellow
    answers: [🥣 bowl, 🧦 sock, 📦 box, 🪣 bucket, 👑 crown, 🥞 pancake, 🍍 pineapple, 🐔 chicken]
  - text: Knock, knock! Who's that, all big and hairy? It's a ___, asking to use our toilet.
    side: pink
    answers: [🐻 bear, 👹 monster, 🦍 gorilla, 🐺 wolf, 🕷 spider, 🦁 lion, 🦣 mammoth, 🥥 coconut]
  - text: The witch tried to turn my teacher into a frog. Oops! Now he's a ___.
    side: yellow
    answers: [🐷 pig, 🍌 banana, 🎃 pumpkin, 🐭 mouse, 💩 poo, 🧁 cupcake, 🦋 butterfly, 🪑 chair]
  - text: Yuck! Who put ___ on my ice cream?
    side: pink
    answers: [🍅 ketchup, 🪱 worms, 🧀 cheese, 🥦 broccoli, 🐜 ants, 🧂 salt, 🍝 spaghetti, 🧼 soap]
  - text: The car won't start, so Grandma is riding to the shops on a ___.
    side: yellow
    answers: [🚲 bike, 🐴 horse, 🛹 skateboard, 🐷 pig, 🚀 rocket, 🦖 dinosaur, 🧹 broom, 🐌 snail]
  - text: Grandpa sat down without looking. Oh no! He sat on the ___!
    side: pink
    answers: [🐱 cat, 🎂 cake, 👶 baby, 🌵 cactus, 🥚 egg, 🦔 hedgehog, 🎈 balloon, 🍕 pizza]
  - text: The dragon is so hungry that he has just eaten a whole ___.
    side: yellow
    answers: [🐮 cow, 🏰 castle, 👸 princess, 🐑 sheep, 🚌 bus, 🎂 cake, 🌋 volcano, 🎹 piano]
  - text: Shh! Who's that snoring in my bed, with its tail sticking out? It's a ___!
    side: pink
    answers: [🐱 cat, 🐶 dog, 🦖 dinosaur, 🐵 monkey, 🐉 dragon, 🐊 crocodile, 🐷 pig, 🧜 mermaid]
  - text: The pirate opened his treasure chest. No gold! Just a smelly old ___.
    side: yellow
    answers: [🧦 sock, 🐟 fish, 👢 boot, 🧀 cheese, 🍌 banana, 🧸 teddy, 🐀 rat, 👴 grandpa]
  - text: Achoo! The elephant sneezed, and a ___ flew out of his trunk.
    side: pink
    answers: [🥜 peanut, 🐭 mouse, 🟢 bogey, 🐝 bee, 🪶 feather, 🩲 pair of pants, 🍩 doughnut, 🚁 helicopter]
  - text: Quick, get a bucket! That funny pink cloud is raining ___!
    side: yellow
    answers: [🍬 sweets, 🐷 pigs, 🍓 strawberries, 🍫 chocolate, 💰 money, 🩲 pants, 🧸 teddies, 🍝 spaghetti]
  - text: Something is wiggling in my welly. I think it's a ___!
    side: pink
    answers: [🪱 worm, 🐸 frog, 🐭 mouse, 🕷 spider, 🐍 snake, 🦶 toe, 🧚 fairy, 🐙 tiny octopus]
  - text: The postman has brought me a parcel, and it's wriggling! I hope it's a ___.
    side: yellow
    answers: [🐶 puppy, 🐍 snake, 🦕 dinosaur, 🐱 kitten, 🪱 worm, 🦄 unicorn, 🤖 robot, 🐧 penguin]
  - text: The hen got a big surprise. Her egg went crack, and out came a baby ___!
    side: pink
    answers: [🦖 dinosaur, 🦆 duck, 👽 alien, 🐊 crocodile, 🐘 elephant, 🤖 robot, ⛄ snowman, 🚜 tractor]
  - text: We lost our ball, so we played football with a ___.
    side: yellow
    answers: [🍉 watermelon, 🎈 balloon, 🥫 tin, 🥥 coconut, 🪨 rock, 👟 shoe, 🧻 toilet roll, 🥧 pie]
  - text: Granny's bag is so big that she keeps a ___ in it.
    side: pink
    answers: [🐶 dog, 🎂 cake, 📺 telly, 🚗 car, 🪜 ladder, 🐴 horse, 🛁 bath, 👴 grandpa]
  - text: The monster under my bed is scared of ___.
    side: yellow
    answers: [🙋 me, 🌙 the dark, 🕷 spiders, 🔦 torches, 🧸 teddies, 🐰 rabbits, 🥦 broccoli, 💋 kisses]
  - text: Amir planted a magic seed. Now he has a tree that grows ___.
    side: pink
    answers: [🍬 sweets, 💰 money, 🍎 apples, 🍔 burgers, 🎁 presents, 👟 shoes, 🩲 pants, 🐶 puppies]
  - text: The queen had nobody to dance with at the ball, so she danced with a ___.
    side: yellow
    answers: [🐶 dog, 🧹 broom, 🐸 frog, 🐴 horse, 🧸 teddy, 💂 guard, 🐉 dragon, 🦒 giraffe]
  - text: Phew! What's that smell? Somebody has put a ___ in Grandpa's slipper.
    side: pink
    answers: [💩 poo, 🐟 fish, 🦨 skunk, 🥚 rotten egg, 🧅 smelly onion, 🍌 banana, 🐸 frog, 🍔 burger]
  - text: We flew all the way to the moon, but we forgot to bring the ___.
    side: yellow
    answers: [🥪 food, 🚩 flag, 🧸 teddy, 📷 camera, 🧻 toilet roll, 🧀 cheese, 🔑 keys, 🚀 rocket]
  - text: The monkey peeled his banana. What a surprise! There was a ___ inside.
    side: pink
    answers: [🪱 worm, 🥕 carrot, 🌭 hot dog, 🕷 spider, 🖍 crayon, 🐟 fish, 🪥 toothbrush, 🚀 rocket]
  - text: There's a ___ in our class today, and he has just eaten the teacher's chair!
    side: yellow
    answers: [👹 monster, 🐊 crocodile, 🦖 dinosaur, 🐐 goat, 🦫 beaver, 🤖 robot, 👦 new boy, 🐛 caterpillar]
  - text: Oh no! The baby has found a pen. Now Daddy's ___ has a smiley face on it.
    side: pink
    answers: [👨 head, 👕 shirt, 🚗 car, 🍑 bottom, 📱 phone, 🦶 foot, 🎸 guitar, 🥪 sandwich]
  - text: Santa's reindeer are in bed with colds, so his sleigh is being pulled by ___.
    side: yellow
    answers: [🐴 horses, 🧝 elves, 🐧 penguins, 🐶 dogs, 🦄 unicorns, 🚜 tractors, 🐌 snails, 👵 grannies]
  - text: Mei hugged a ___. She won't do that again!
    side: pink
    answers: [🌵 cactus, 🦔 hedgehog, 🦨 skunk, 🐻 bear, 🐝 bee, ⛄ snowman, 🍍 pineapple, 🦈 shark]
  - text: The doctor looked in my ear and said, "Goodness me! There's a ___ in there!"
    side: yellow
    answers: [🕷 spider, 🥔 potato, 🪙 coin, 🪰 fly, 🥕 carrot, 🐦 bird, 🌷 flower, 🚂 train]
  - text: The robot ate too many ___, and now his tummy goes clank.
    side: pink
    answers: [🔩 bolts, 🔋 batteries, 🍪 biscuits, 🥄 spoons, 🥫 tins, 🚲 bikes, 🎺 trumpets, ⏰ clocks]
  - text: I asked for a puppy, but I didn't get one. So now I take my ___ for walks instead.
    side: yellow
    answers: [🐱 cat, 🧸 teddy, 🐠 goldfish, 👦 brother, 🐹 hamster, 🐌 snail, 👴 grandpa, 🥬 cabbage]
  - text: Nobody can go down the slide. A great big ___ has got stuck halfway!
    side: pink
    answers: [🦛 hippo, 🐻 bear, 👨 daddy, 🐘 elephant, 🦖 dinosaur, 🐷 pig, 🎹 piano, 🍉 watermelon]
  - text: The giant wiped his nose on a ___.
    side: yellow
    answers: [🌳 tree, ☁ cloud, 🐑 sheep, ⛺ tent, 🚩 flag, 👗 dress, 🏠 house, 🌈 rainbow]
  - text: The cow doesn't say moo any more. She sounds just like a ___.
    side: pink
    answers: [🦆 duck, 🐑 sheep, 🚂 train, 🐔 chicken, 🎺 trumpet, 🐷 pig, 🚓 police car, 🎤 pop star]
  - text: Dad is making soup. In go the carrots, in go the peas, and in go the ___!
    side: yellow
    answers: [🥔 potatoes, 🧦 socks, 🪱 worms, 🧅 onions, 🔑 keys, 🍬 sweets, 🐌 snails, 🩲 pants]
  - text: The wind blew so hard that my ___ went up, up and away.
    side: pink
    answers: [🎩 hat, 🪁 kite, 🌂 umbrella, 🎈 balloon, 👖 trousers, 🏠 house, 👵 granny, 🐹 hamster]
  - text: We played hide-and-seek. The hippo hid behind a ___, but we could still see him.
    side: yellow
    answers: [🌳 tree, 🚪 door, 🪨 rock, 🌷 flower, 🪑 chair, 🍃 leaf, 🐞 ladybird, 🍌 banana]
  - text: The tooth fairy had no money left, so she put a ___ under my pillow.
    side: pink
    answers: [🍬 sweet, 🪥 toothbrush, 🧸 teddy, 🍪 biscuit, 🦷 tooth, ⭐ star, 🥔 potato, 🍳 fried egg]
  - text: Daddy Bear has lost his spoon, so he is eating his porridge with a ___.
    side: yellow
    answers: [🍴 fork, 🐾 paw, 🥤 straw, 👟 shoe, 🪥 toothbrush, 🥕 carrot, 🖌 paintbrush, 🎺 trumpet]
  - text: The shark did a big burp, and out came a ___!
    side: pink
    answers: [🐟 fish, ⛵ boat, 👢 boot, 🏄 surfer, 🦆 duck, 🧜 mermaid, 🍔 burger, 📺 telly]
  - text: Zara's sandcastle is so big that a ___ has moved in.
    side: yellow
    answers: [🦀 crab, 👸 princess, 🐉 dragon, 👑 king, 🧜 mermaid, 🐢 turtle, 🐫 camel, 🐳 whale]
  - text: Granny is a superhero! She can lift a ___ with one finger.
    side: pink
    answers: [🚗 car, 🏠 house, 🐮 cow, 🚌 bus, 🐳 whale, 🎹 piano, 👮 policeman, 🧁 cupcake]
  - text: The clown is juggling ___. This is going to be messy!
    side: yellow
    answers: [🥚 eggs, 🥧 pies, 🎨 paints, 🍦 ice creams, 🍅 tomatoes, 💩 poos, 🐔 chickens, 👶 babies]
  - text: Oh dear. The goat has eaten Grandpa's ___.
    side: pink
    answers: [🎩 hat, 👖 trousers, 📰 newspaper, 👓 glasses, 🦷 teeth, 🧔 beard, 🩲 pants, 🚲 bike]
  - text: The magician said the magic word, and pulled a ___ out of my nose!
    side: yellow
    answers: [🐰 rabbit, 🪙 coin, 🟢 bogey, 🧣 scarf, 🐦 bird, 🥕 carrot, 🐍 snake, 🎸 guitar]
  - text: Mum snores so loudly that she sounds like a ___.
    side: pink
    answers: [🐷 pig, 🚂 train, 🐻 bear, 🦁 lion, 🚜 tractor, 🌋 volcano, 🚁 helicopter, 🦖 dinosaur]
  - text: The penguin slid down the hill on his tummy and landed in a ___!
    side: yellow
    answers: [💦 puddle, 🕳 hole, ⛄ snowman, 🎂 cake, 🛁 bath, 🗑 bin, 🚽 toilet, 🛒 trolley]
  - text: An alien came to tea. He left the cake and ate the ___.
    side: pink
    answers: [🍽 plate, 🪑 chair, 💐 flowers, 🥄 spoon, 🫖 teapot, 📺 telly, 🧼 soap, 🕯 candles]
  - text: Our bus driver has run off to join the circus, so today the bus is being driven by a ___!
    side: yellow
    answers: [🤡 clown, 🐵 monkey, 🦁 lion, 🐶 dog, 👶 baby, 👵 granny, 🦭 seal, 🦩 flamingo]
  - text: The princess couldn't find a frog, so she kissed a ___. Yuck!
    side: pink
    answers: [🐸 toad, 🐷 pig, 🤴 prince, 🐌 snail, 🐟 fish, 🪱 worm, 🦔 hedgehog, 🥔 potato]
  - text: I drew a picture of Dad. Everyone thinks it's a ___.
    side: yellow
    answers: [👹 monster, 🥔 potato, 🐷 pig, 🐻 bear, 🤡 clown, 🌳 tree, 🧹 broom, 🦙 llama]
  - text: Our puppy had no bone to bury, so he has buried Dad's ___.
    side: pink
    answers: [👞 shoe, 🔑 keys, 📱 phone, 🥪 lunch, 👓 glasses, 🩲 pants, 🎸 guitar, 🚲 bike]
  - text: The kangaroo looked in her pocket. "That's not my baby! That's a ___!"
    side: yellow
    answers: [🐨 koala, 🏀 ball, 📱 phone, 🐰 rabbit, 🥔 potato, 🦔 hedgehog, 🤖 robot, 👴 grandpa]
  - text: Clip, clop, clip, clop! I can't get to sleep. There's a ___ dancing on the roof!
    side: pink
    answers: [🐴 horse, 🦌 reindeer, 🦄 unicorn, 🐐 goat, 🐮 cow, 🤠 cowboy, 👵 granny, 🤖 robot]
  - text: The three little pigs have built a yummy new house. It's made of ___.
    side: yellow
    answers: [🍫 chocolate, 🧀 cheese, 🎂 cake, 🍬 sweets, 🍕 pizza, 🍦 ice cream, 🍝 spaghetti, 🌭 sausages]
  - text: The octopus went into a shop and said, "Eight ___, please!"
    side: pink
    answers: [👟 shoes, 🧤 gloves, 🍦 ice creams, 🧦 socks, 🐟 fish, ⌚ watches, 🍭 lollipops, 🎺 trumpets]
  - text: We went camping, and a ___ got into Mum's sleeping bag.
    side: yellow
    answers: [🕷 spider, 🐍 snake, 🐻 bear, 🦔 hedgehog, 👻 ghost, 🐮 cow, 🤡 clown, ⛄ snowman]
  - text: It's Teddy's birthday. We have no candles, so we stuck ___ in his cake.
    side: pink
    answers: [🥕 carrots, 🖍 crayons, 🍟 chips, 🌭 hot dogs, 🔦 torches, 🍴 forks, 🦴 bones, 🪱 worms]
  - text: Ravi did a burp so big that it knocked over a ___.
    side: yellow
    answers: [🏠 house, 🌳 tree, 🪑 chair, 🥛 glass of milk, 🚚 lorry, 🦒 giraffe, 👮 policeman, 🗻 mountain]
