title: Once upon a time
kind: blanks
rating: family
cards:
  - text: The glass slipper fitted perfectly, but the prince had second thoughts when he noticed Cinderella's ___.
    side: pink
    answers: [smelly feet, toenails, moustache, breath, verruca, tattoo, pet rats, six children]
  - text: "\"Rapunzel, let down your hair!\" But she had just had it cut, so she threw him a ___."
    side: yellow
    answers: [rope, ladder, hairnet, door key, kiss, trampoline, yo-yo, brick]
  - text: The third little pig wishes he had never let his brothers move in. They keep leaving ___ in the bath.
    side: pink
    answers: [mud, straw, hair, sticks, poo, apple cores, turnips, wolves]
  - text: Dracula's dentist has told him to give up blood and try ___.
    side: yellow
    answers: [tomato juice, ketchup, milk, red wine, beetroot, jam, yoga, knitting]
  - text: The frog turned into a handsome prince, but at royal banquets he still can't help ___.
    side: pink
    answers: [eating flies, croaking, hopping, burping, licking people, swimming, turning green, dripping]
  - text: Her broomstick is in for repairs, so tonight the witch is riding a ___.
    side: yellow
    answers: [vacuum cleaner, mop, bicycle, rake, pogo stick, leaf blower, toilet brush, feather duster]
  - text: One sneeze from the baby dragon, and that was the end of the king's ___.
    side: pink
    answers: [beard, castle, eyebrows, throne, curtains, ice sculpture, stamp collection, birthday cards]
  - text: After a hundred years in bed, Sleeping Beauty opened her eyes and asked for ___.
    side: yellow
    answers: [five more minutes, coffee, breakfast, the toilet, water, a toothbrush, a kiss, her phone]
  - text: "\"Mirror, mirror, on the wall,\" began the queen. \"Before you ask,\" said the mirror, \"do something about your ___.\""
    side: pink
    answers: [hair, nose, breath, moustache, dressing gown, bogey, singing, manners]
  - text: Snow White has just met the eighth dwarf, and now she knows why they call him ___ and make him sleep outside.
    side: yellow
    answers: [Stinky, Farty, Snorey, Burpy, Itchy, Bitey, Leaky, Keith]
  - text: Red Riding Hood was fooled by the eyes and the ears, but she was sure Grandma never used to have a ___.
    side: pink
    answers: [tail, beard, hairy chest, wet nose, flea collar, tattoo, squeaky bone, motorbike]
  - text: Jack reached the top of the beanstalk and was knocked flat by the smell of the giant's ___.
    side: yellow
    answers: [feet, breath, socks, armpits, farts, cooking, nappy bin, hamster]
  - text: Every full moon, the werewolf's wife puts out a fresh ___ for him and goes to bed.
    side: pink
    answers: [steak, bone, razor, litter tray, flea collar, hairbrush, tennis ball, postman]
  - text: Running short of parts, Dr Frankenstein gave his monster a ___ for a nose.
    side: yellow
    answers: [carrot, potato, sausage, doorknob, toe, light bulb, tap, trumpet]
  - text: The king's men had run out of glue, so they put Humpty together again with ___.
    side: pink
    answers: [sticky tape, chewing gum, plasters, string, jam, staples, mayonnaise, toast soldiers]
  - text: Aladdin really shouldn't mumble. He wished for a million pounds, and the genie gave him a million ___.
    side: yellow
    answers: [hounds, ponds, pennies, pants, prawns, ponies, puddings, clowns]
  - text: Goldilocks is back, and this time Daddy Bear has caught her using his ___.
    side: pink
    answers: [toothbrush, toilet, hot tub, razor, credit card, Wi-Fi, motorbike, flea powder]
  - text: Before he can go to sleep, the little monster makes his mum check under the bed for ___.
    side: yellow
    answers: [children, kittens, teddy bears, fairies, soap, dentists, broccoli, ballerinas]
  - text: Our castle ghost is so shy that he only dares to haunt the ___.
    side: pink
    answers: [toilet, cellar, attic, broom cupboard, mice, fridge, sock drawer, gift shop]
  - text: Facing the dragon at last, Sir Percy reached for his sword and found that his mum had packed him a ___ instead.
    side: yellow
    answers: [sandwich, spoon, baguette, toothbrush, clean vest, hot water bottle, cucumber, note]
  - text: The tooth fairy has finally told us what she does with all those teeth. She turns them into ___.
    side: pink
    answers: [necklaces, false teeth, money, castles, piano keys, mints, fairy dust, popcorn]
  - text: Goats give the troll indigestion, so these days you can cross his bridge for the price of a ___.
    side: yellow
    answers: [sandwich, burger, sheep, salad, hug, joke, foot rub, bar of soap]
  - text: On her first day with legs, the Little Mermaid rushed out to buy ___.
    side: pink
    answers: [shoes, knickers, a bicycle, a razor, roller skates, a football, corn plasters, a pogo stick]
  - text: Pinocchio said he loved Geppetto's cooking, and his nose went straight through the ___.
    side: yellow
    answers: [window, wall, ceiling, meatballs, TV, cuckoo clock, neighbour, next village]
  - text: Eye of newt, toe of frog... The witch tasted her potion and decided it needed more ___.
    side: pink
    answers: [salt, spiders, sugar, bats, bogeys, ketchup, children, sprinkles]
  - text: Hansel and Gretel had eaten the door and half the roof, but neither of them wanted the chocolate ___.
    side: yellow
    answers: [toilet, doormat, witch, bin, drains, cobwebs, cat litter, toilet brush]
  - text: The shop was out of pumpkins, so the fairy godmother sent Cinderella to the ball in a giant ___.
    side: pink
    answers: [potato, watermelon, banana, tin of beans, teapot, sprout, pork pie, Scotch egg]
  - text: King Midas, who turned all he touched to gold, really wishes he hadn't scratched his ___.
    side: yellow
    answers: [bottom, nose, head, dandruff, corgi, chickenpox, flea bite, verruca]
  - text: The emperor paraded by in his invisible clothes, and a kind old lady hurried out with a ___.
    side: pink
    answers: [towel, blanket, pair of pants, fig leaf, camera, tea cosy, flannel, magnifying glass]
  - text: Medusa's snakes were so restless that the hairdresser had to give them each a ___.
    side: yellow
    answers: [mouse, lollipop, sleeping pill, perm, rattle, little hat, magazine, lullaby]
  - text: The unicorn is a noble, magical beast, and he wishes people would stop hanging ___ on his horn.
    side: pink
    answers: [coats, doughnuts, washing, handbags, car keys, toilet rolls, baubles, onion rings]
  - text: The skeleton danced all night at the monsters' ball and went home without his ___.
    side: yellow
    answers: [head, leg, funny bone, umbrella, trousers, ribs, coffin, ghoul-friend]
  - text: "\"It wasn't the pea that kept me awake,\" yawned the princess. \"It was the ___.\""
    side: pink
    answers: [snoring, mattress, prince, bedbugs, ghost, curry, bagpipes, pineapple]
  - text: Bigfoot has finally come out of the forest, and all he wants is a decent ___.
    side: yellow
    answers: [pair of shoes, haircut, bath, meal, photo, foot rub, bed, hug]
  - text: Robin Hood has run out of rich people to rob, so this week the poor are getting ___.
    side: pink
    answers: [nothing, acorns, turnips, green tights, arrows, hugs, squirrels, Friar Tuck]
  - text: Out of breath, the Big Bad Wolf came back to the brick house with a ___.
    side: yellow
    answers: [bulldozer, hammer, leaf blower, wrecking ball, bomb, key, hair dryer, fake moustache]
  - text: The Pied Piper played one wrong note, and all the town's ___ followed him down the road.
    side: pink
    answers: [children, cats, grannies, pigs, teachers, wheelie bins, garden gnomes, traffic wardens]
  - text: A hundred knights had failed, but young Arthur slid the sword out of the stone with a little dab of ___.
    side: yellow
    answers: [butter, oil, soap, magic, spit, mayonnaise, earwax, dynamite]
  - text: The old wizard hasn't combed his beard for three hundred years, and a family of ___ has moved in.
    side: pink
    answers: [birds, mice, fleas, elves, dragons, gnomes, campers, estate agents]
  - text: Beauty loves the Beast dearly, but she is tired of finding his fur in the ___.
    side: yellow
    answers: [plughole, bed, soup, butter, teapot, toothpaste, trifle, toaster]
  - text: The zombie sent his dinner back. "I ordered brains," he groaned, "and this is ___."
    side: pink
    answers: [cauliflower, spaghetti, jelly, salad, chewing gum, a bath sponge, porridge, my own foot]
  - text: The giant's baby dropped her ___ out of the clouds and flattened the town hall.
    side: yellow
    answers: [rattle, building block, dummy, teddy bear, nappy, pet elephant, rubber duck, potty]
