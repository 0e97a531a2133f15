title: Food and drink
kind: blanks
rating: family
cards:
  - text: The waiter lifted the silver lid with a bow, and the ___ made a run for the door.
    side: pink
    answers: [lobster, chicken, cheese, snails, jelly, haggis, customer, pork pie]
  - text: Aunt Mabel's fruitcake is so heavy that the navy wants to use it as ___.
    side: yellow
    answers: [an anchor, a cannonball, a submarine, a torpedo, a doorstop, armour, an island, a punishment]
  - text: Grandpa's chilli is so hot that Uncle Dev ran outside and drank the ___.
    side: pink
    answers: [pond, dog's water, paddling pool, birdbath, water butt, neighbour's milk, car wash, North Sea]
  - text: Mum flipped the pancake with a flourish, and the ___ has been wearing it ever since.
    side: yellow
    answers: [dog, ceiling, baby, lampshade, postman, budgie, smoke alarm, vicar]
  - text: Luigi has run out of cheese, so tonight's pizzas are topped with ___.
    side: pink
    answers: [custard, old socks, chocolate, pineapple, baked beans, butter, shaving foam, toenails]
  - text: After his third helping of beans, Grandpa was asked to finish his dinner in the ___.
    side: yellow
    answers: [garden, bathroom, car, shed, tree house, wind tunnel, next town, hot-air balloon]
  - text: Little Omar swears he never touched the birthday cake. So why is there icing in his ___?
    side: pink
    answers: [hair, ears, pockets, bed, eyebrows, belly button, wellies, piggy bank]
  - text: Our pizza came three hours late, with a note on the box that said, "Sorry about the ___."
    side: yellow
    answers: [missing slice, smell, teeth marks, wait, pineapple, hair, footprint, seagull]
  - text: Gran's homemade toffee is very useful. Grandpa has been mending the ___ with it.
    side: pink
    answers: [roof, car, fence, garden gnome, toilet seat, boat, motorway, cat flap]
  - text: Nina's plate was clean at last, and all her broccoli was safely hidden in the ___.
    side: yellow
    answers: [dog, plant pot, napkin, bin, teapot, fish tank, piano, baby's nappy]
  - text: The ice cream shop's newest flavour isn't selling. It seems nobody wants vanilla with ___.
    side: pink
    answers: [sprouts, onions, fish, bogeys, ketchup, gravy, worms, toenails]
  - text: Uncle Pierre's cheese is so smelly that we have to keep it in the ___.
    side: yellow
    answers: [shed, safe, sock drawer, garden, fridge, neighbour's car, North Sea, nuclear bunker]
  - text: Dad's barbecued sausages are so burnt that we've been using them as ___.
    side: pink
    answers: [charcoal, pencils, drumsticks, tent pegs, doorstops, dog chews, eyeliner, skittles]
  - text: "\"Is the fish fresh?\" asked Mrs Lee. Just then it sat up and ___ her."
    side: yellow
    answers: [slapped, kissed, winked at, bit, answered, splashed, proposed to, ate]
  - text: Defeated by his chopsticks, and too proud to ask for a fork, Colin ate his noodles with a ___.
    side: pink
    answers: [spoon, straw, comb, pencil, spade, knitting needle, vacuum cleaner, fishing rod]
  - text: One good shake of the ketchup, and the lid flew across the restaurant into a lady's ___.
    side: yellow
    answers: [soup, handbag, eye, mouth, wine, hairdo, ear trumpet, chihuahua]
  - text: Grandma has finally told us the secret ingredient in her stew, and we wish she hadn't. It's ___.
    side: pink
    answers: [dog food, toenails, rat, worms, her bathwater, earwax, squirrel, Grandpa]
  - text: Mum has put the whole family on a health kick. Tonight's pudding is ___ with a cherry on top.
    side: yellow
    answers: [broccoli, lettuce, an apple, tofu, porridge, water, seaweed, a brisk walk]
  - text: When the bill came, Dad went pale and asked the waiter if he'd accept a ___.
    side: pink
    answers: [cheque, hug, child, button, song, goat, kidney, library card]
  - text: After six cups of coffee, Grandma has hoovered the house, the lawn and the ___.
    side: yellow
    answers: [roof, car, neighbours, budgie, street, goldfish bowl, clouds, milkman]
  - text: For breakfast in bed, the four-year-old proudly brought Mum toast spread with ___.
    side: pink
    answers: [toothpaste, mud, ketchup, glue, cat food, sun cream, paint, slugs]
  - text: There's something green and furry at the back of our fridge. We think it used to be ___.
    side: yellow
    answers: [cheese, a sandwich, chicken, a cucumber, a tennis ball, a trifle, the hamster, the lodger]
  - text: Tilly downed a whole bottle of cola, opened her mouth, and blew the ___ clean off.
    side: pink
    answers: [roof, windows, waiter's wig, door, tablecloth, lampshade, wallpaper, budgie's feathers]
  - text: "\"I see the problem,\" the doctor told the gingerbread man. \"You've been sitting in ___.\""
    side: yellow
    answers: [tea, the oven, the bath, milk, custard, the rain, the biscuit tin, a toddler's pocket]
  - text: Uncle Sid slurped one very long strand of spaghetti before he realised it was his ___.
    side: pink
    answers: [shoelace, tie, beard, phone charger, bandage, dog's lead, pet worm, cardigan]
  - text: The ants at our picnic must have been lifting weights. They've just marched off with the ___.
    side: yellow
    answers: [basket, cake, baby, watermelon, blanket, car, barbecue, vicar]
  - text: Bruno brought a ___ to the all-you-can-eat buffet, and the owner burst into tears.
    side: pink
    answers: [wheelbarrow, bucket, spade, suitcase, sleeping bag, lorry, pig, hippo]
  - text: "\"I'm having just a light salad,\" said Mum, hiding the ___ under a lettuce leaf."
    side: yellow
    answers: [burger, cake, chips, wine, receipt, pork pie, trifle, whole turkey]
  - text: Having lost her rolling pin, Gran flattened the pastry with her ___.
    side: pink
    answers: [bottom, car, wine bottle, iron, elbows, bowling ball, motorbike, lodger]
  - text: Mei cracked open her fortune cookie. It said, "Don't look now, but there's a ___ behind you."
    side: yellow
    answers: [ghost, spider, waiter, tiger, clown, hungry panda, ninja, head teacher]
  - text: The baby has turned down carrots, peas and porridge. The only thing she will eat is ___.
    side: pink
    answers: [chocolate, mud, dog food, ice cream, her own foot, crayons, carpet fluff, lobster]
  - text: The recipe said to beat the eggs, so Grandpa challenged them to a game of ___.
    side: yellow
    answers: [chess, football, cards, tennis, conkers, hide-and-seek, tiddlywinks, musical chairs]
  - text: When he chops onions, Big Tony wears ___ so that nobody sees him cry.
    side: pink
    answers: [sunglasses, goggles, a mask, a paper bag, a space helmet, a gorilla suit, a bucket, a veil]
  - text: Mrs Adeyemi's tea is so strong that the builders are using it instead of ___.
    side: yellow
    answers: [cement, paint, petrol, glue, bricks, dynamite, scaffolding, a bulldozer]
  - text: Zoe swallowed an apple seed last spring. This morning the doctor found a ___ in her ear.
    side: pink
    answers: [tree, leaf, worm, bird's nest, branch, squirrel, tyre swing, fruit picker]
  - text: The kitchen inspector was about to give top marks when she opened the oven and found the chef's ___.
    side: yellow
    answers: [socks, hat, pet rat, underpants, boots, wig, false teeth, assistant]
  - text: Creeping downstairs for a midnight snack, I opened the fridge and found ___ already in it.
    side: pink
    answers: [Dad, a mouse, a penguin, Grandma, the tortoise, my brother, a burglar, my dentist]
  - text: "\"It's not a fly, madam,\" said the waiter, peering into Mum's soup. \"It's only the chef's ___.\""
    side: yellow
    answers: [hair, toenail, plaster, eyebrow, earring, wart, contact lens, pet beetle]
  - text: Cousin Idris is so fussy that he won't eat a pea until it's been ___.
    side: pink
    answers: [peeled, washed, fried, mashed, cut in half, polished, iced, introduced to him]
  - text: Lola's bubble gum bubble grew and grew, and when it finally went bang, we had to peel the ___ off the ceiling.
    side: yellow
    answers: [cat, baby, babysitter, carpet, curtains, budgie, piano teacher, whole family]
  - text: Why is the gravy that colour? Because Grandpa strained it through his ___.
    side: pink
    answers: [sock, underpants, beard, wig, hanky, string vest, tennis racket, teeth]
  - text: The sign on Benny's lemonade stand says, "Now with fewer ___!"
    side: yellow
    answers: [lemons, flies, seeds, wasps, hairs, lumps, germs, tadpoles]
