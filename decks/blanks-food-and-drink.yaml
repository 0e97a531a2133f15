title: Food and drink
kind: blanks
rating: family
cards:
  - text: The waiter lifted the silver lid with a bow, and the ___ made a run for the door.
    side: pink
    answers: [chicken, lobster, turkey, crab, duck, snails, customer, cheese]
  - text: Aunt Mabel's fruitcake is a little firm this year. We're slicing it with a ___.
    side: yellow
    answers: [chainsaw, hammer, saw, drill, laser, sword, chisel, stick of dynamite]
  - text: One spoonful of Grandpa's curry and Uncle Dev ran outside to drink the ___.
    side: pink
    answers: [pond, swimming pool, birdbath, river, hose, rain, dog's water, sea]
  - text: Dad flipped the pancake with a flourish, and the ___ has been wearing it ever since.
    side: yellow
    answers: [dog, ceiling, cat, baby, lampshade, neighbour, parrot, chimney]
  - text: Luigi will put anything on a pizza, but he chased Dad down the street for ordering ___.
    side: pink
    answers: [pineapple, anchovies, banana, chocolate, ketchup, sprouts, marshmallows, a burger]
  - text: After his third helping of beans, Grandpa was asked to finish his dinner in the ___.
    side: yellow
    answers: [garden, bathroom, shed, garage, car, kitchen, basement, next town]
  - text: Little Omar swears he never touched the cake. The chocolate all over his ___ tells a different story.
    side: pink
    answers: [face, hands, shirt, hair, nose, bed, teddy bear, feet]
  - text: "The pizza took three hours to arrive. No wonder: the driver was riding a ___."
    side: yellow
    answers: [snail, tortoise, bicycle, donkey, tricycle, unicycle, skateboard, pogo stick]
  - text: Gran's homemade toffee is very useful. Grandpa has been mending the ___ with it.
    side: pink
    answers: [roof, car, fence, chair, wall, toilet, boat, road]
  - text: Nina's plate was clean at last, and all her broccoli was safely hidden in the ___.
    side: yellow
    answers: [dog, flowerpot, napkin, trash, vase, teapot, fish tank, piano]
  - text: The ice cream shop's newest flavour isn't selling. It seems nobody wants vanilla with ___.
    side: pink
    answers: [onions, fish, garlic, sprouts, ketchup, cheese, gravy, worms]
  - text: The cheese Uncle Pierre brought us is lovely, if you don't mind the smell of old ___.
    side: yellow
    answers: [socks, feet, fish, eggs, goats, cabbage, drains, underpants]
  - text: "Dad's barbecue went the usual way: ten minutes of cooking, then a visit from the ___."
    side: pink
    answers: [firefighters, ambulance, pizza driver, police, neighbours, doctor, wasps, dog next door]
  - text: "\"Is the fish fresh?\" asked Mrs Lee. Just then it sat up and ___ her."
    side: yellow
    answers: [slapped, bit, kissed, winked at, answered, splashed, waved at, ate]
  - text: Defeated by his chopsticks, Colin ate the rest of his noodles with a ___.
    side: pink
    answers: [fork, spoon, straw, comb, shovel, toothpick, vacuum cleaner, knitting needle]
  - text: Nobody told me the lid was off the ketchup. One good shake, and it was all over Aunt Grace's white ___.
    side: yellow
    answers: [dress, shirt, carpet, sofa, tablecloth, poodle, hair, wedding cake]
  - text: Grandma has finally told us the secret ingredient in her stew, and we wish she hadn't. It's ___.
    side: pink
    answers: [dog food, toenails, rat, worms, old socks, earwax, squirrel, Grandpa]
  - text: Mr Brown has eaten nothing but carrots for a month, and he's starting to grow ___.
    side: yellow
    answers: [long ears, whiskers, a fluffy tail, big teeth, fur, leaves, roots, orange hair]
  - text: The bill at the fancy restaurant came, Dad turned white, and we all left through the ___.
    side: pink
    answers: [window, back door, kitchen, bathroom, fire exit, roof, drains, cat flap]
  - text: Who gave Grandma six cups of coffee? She's out in the street, outrunning ___.
    side: yellow
    answers: [cars, buses, motorbikes, joggers, cyclists, trains, greyhounds, planes]
  - text: For breakfast in bed, the four-year-old proudly brought us toast spread with ___.
    side: pink
    answers: [toothpaste, jam, mud, ketchup, glue, cat food, chocolate, paint]
  - text: There's something green and furry at the back of our fridge. We think it used to be ___.
    side: yellow
    answers: [cheese, a sandwich, a cucumber, bread, yogurt, an orange, a sausage, the hamster]
  - text: Tilly downed a whole bottle of cola, opened her mouth, and blew the ___ clean off.
    side: pink
    answers: [roof, door, tablecloth, waiter's wig, curtains, lampshade, wallpaper, chimney]
  - text: The gingerbread man went to the doctor because somebody had bitten off his ___.
    side: yellow
    answers: [head, leg, arm, buttons, nose, foot, bottom, ear]
  - text: Uncle Sid slurped one very long strand of spaghetti before he realised it was his ___.
    side: pink
    answers: [shoelace, tie, beard, wife's hair, headphone cable, belt, scarf, pet worm]
  - text: Our picnic was going beautifully until the ___ marched off with the basket.
    side: yellow
    answers: [ants, bears, squirrels, seagulls, wasps, ducks, cows, scouts]
  - text: Bruno brought a ___ to the all-you-can-eat buffet, and the owner burst into tears.
    side: pink
    answers: [wheelbarrow, bucket, shovel, suitcase, sleeping bag, truck, pig, hippo]
  - text: "\"I'm having just a light salad,\" said Aunt Jo, hiding the ___ under a lettuce leaf."
    side: yellow
    answers: [burger, cake, chocolate, pizza, fries, doughnut, sausages, whole turkey]
  - text: Having lost her rolling pin, Gran flattened the pastry with her ___.
    side: pink
    answers: [bottom, car, feet, iron, wine bottle, walking stick, fist, husband]
  - text: Max cracked open his fortune cookie. It said, "Whatever you do, don't eat the ___."
    side: yellow
    answers: [cookie, chicken, fish, rice, soup, noodles, paper, waiter]
  - text: The baby has had her first taste of ___, and her face still hasn't unfolded.
    side: pink
    answers: [lemon, broccoli, pickle, sprouts, mustard, vinegar, coffee, Dad's cooking]
  - text: The cookbook said to separate two eggs, so Dad put one in the kitchen and one in the ___.
    side: yellow
    answers: [bathroom, living room, bedroom, garden, garage, car, attic, post office]
  - text: When he chops onions, Big Tony wears ___ so that nobody sees him cry.
    side: pink
    answers: [sunglasses, goggles, a mask, a paper bag, a helmet, a blindfold, a bucket, a veil]
  - text: The potato's last words were, "Hey, what are you doing with that ___?"
    side: yellow
    answers: [peeler, knife, masher, fork, frying pan, grater, butter, boiling water]
  - text: Zoe swallowed an apple seed last spring, and now there are leaves coming out of her ___.
    side: pink
    answers: [ears, nose, mouth, belly button, bottom, head, armpits, sleeves]
  - text: The kitchen inspector was about to give top marks when a ___ peeped out from under the chef's hat.
    side: yellow
    answers: [rat, mouse, cockroach, spider, chicken, lobster, frog, pigeon]
  - text: Creeping downstairs for a midnight snack, I opened the fridge and found ___ already in it.
    side: pink
    answers: [Dad, the cat, the dog, Grandma, a mouse, a penguin, my brother, a burglar]
  - text: "\"Waiter, what happened to the fly in my soup?\" \"Don't worry, sir. The ___ got it.\""
    side: yellow
    answers: [spider, frog, chef, fish, cat, rat, lizard, last customer]
  - text: Cousin Milo is a very picky eater. He only agreed to try a pea once it was dipped in ___.
    side: pink
    answers: [chocolate, ketchup, sugar, cheese, gravy, ice cream, honey, gold]
  - text: Lola's record-breaking bubble went bang, and we're still picking gum out of the ___.
    side: yellow
    answers: [carpet, dog, curtains, cat, sofa, trees, baby, judges]
  - text: Why is the gravy that colour? Because Grandpa strained it through his ___.
    side: pink
    answers: [sock, underpants, beard, hat, handkerchief, shirt, teeth, wig]
  - text: The sign on Benny's lemonade stand says, "Now with fewer ___!"
    side: yellow
    answers: [lemons, flies, seeds, wasps, hairs, lumps, germs, tadpoles]
