title: Once upon a time
kind: blanks
rating: family
cards:
  - text: The glass slipper fitted perfectly, but the prince had second thoughts when he noticed Cinderella's ___.
    side: pink
    answers: [smelly feet, toenails, moustache, breath, verruca, tattoo, pet rats, six children]
  - text: '"Rapunzel, let down your hair!" But she was sick of princes, so she dropped a ___ on him.'
    side: yellow
    answers: [brick, piano, wig, chamber pot, hairbrush, water balloon, frog, trifle]
  - text: Straw and sticks were bad enough, but the fourth little pig built his house out of ___.
    side: pink
    answers: [paper, jelly, Lego, bacon, mud, feathers, balloons, dog biscuits]
  - text: Dracula can't see himself in the mirror, so he has no idea he's spent three hundred years with a ___ on his head.
    side: yellow
    answers: [bat, bald patch, shower cap, spider, bird's nest, party hat, price tag, pancake]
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
  - text: Jack has been up the beanstalk again. There was no gold left, so he came down with the giant's ___.
    side: yellow
    answers: [underpants, wife, toothbrush, boot, false teeth, dinner, toenail, hamster]
  - text: Every full moon, the werewolf's wife puts out a fresh ___ for him and goes to bed.
    side: pink
    answers: [steak, bone, razor, litter tray, flea collar, hairbrush, tennis ball, postman]
  - text: Running short of parts, Dr Frankenstein gave his monster a ___ for a brain.
    side: yellow
    answers: [cabbage, sponge, calculator, walnut, potato, jelly, doughnut, hamster wheel]
  - text: Humpty Dumpty has finally admitted why he fell off that wall. He was ___.
    side: pink
    answers: [pushed, drunk, asleep, dancing, taking a selfie, sneezing, showing off, hatching]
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
  - text: '"Who''s that trip-trapping over my bridge?" roared the troll. "I''m in the middle of my ___!"'
    side: yellow
    answers: [dinner, bath, nap, yoga, crossword, wedding, knitting, ballet lesson]
  - text: On her first day with legs, the Little Mermaid walked straight past the shoe shop and bought ___.
    side: pink
    answers: [trousers, a bicycle, a razor, knickers, roller skates, a football, fish and chips, a pogo stick]
  - text: Pinocchio said he loved Geppetto's cooking, and his nose went straight through the ___.
    side: yellow
    answers: [window, meatballs, ceiling, wall, TV, cuckoo clock, neighbour, next village]
  - text: Eye of newt, toe of frog... The witch tasted her potion and decided it needed more ___.
    side: pink
    answers: [salt, spiders, sugar, bats, bogeys, ketchup, children, sprinkles]
  - text: Hansel and Gretel had eaten the door and half the roof, but neither of them wanted the chocolate ___.
    side: yellow
    answers: [toilet, doormat, witch, bin, drains, cobwebs, cat litter, toilet brush]
  - text: The fairy godmother aimed at the pumpkin and missed, so Cinderella went to the ball in a giant ___.
    side: pink
    answers: [potato, shoe, teapot, wheelie bin, watermelon, toilet roll, snail, pork pie]
  - text: Everything King Midas touches turns to gold. He's only been up ten minutes, and he already has a solid gold ___.
    side: yellow
    answers: [toilet, wife, toothbrush, cat, nose, pair of pants, cup of tea, bogey]
  - text: The emperor paraded by in his invisible clothes, and a kind old lady hurried out with a ___.
    side: pink
    answers: [towel, camera, pair of pants, fig leaf, sewing machine, tea cosy, hot water bottle, magnifying glass]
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
  - text: The rich have hidden all their gold, so Robin Hood has stolen their ___. The poor are not impressed.
    side: pink
    answers: [underpants, wigs, toilet paper, false teeth, sprouts, poodles, children, butlers]
  - text: Out of breath, the Big Bad Wolf came back to the brick house with a ___.
    side: yellow
    answers: [bulldozer, hammer, leaf blower, wrecking ball, bomb, key, hair dryer, fake moustache]
  - text: The Pied Piper played one wrong note, and all the town's ___ followed him down the road.
    side: pink
    answers: [cats, grannies, wheelie bins, pigs, teachers, garden gnomes, sausages, traffic wardens]
  - text: Young Arthur gave a mighty heave and pulled the sword from the stone. There was a ___ stuck on the end.
    side: yellow
    answers: [sausage, worm, price tag, rock, marshmallow, kebab, plug, very cross wizard]
  - text: The old wizard has combed his beard for the first time in a century, and at last he has found his ___.
    side: pink
    answers: [wand, lunch, owl, glasses, chin, keys, wife, apprentice]
  - text: Beauty loves the Beast dearly, but she is tired of finding his fur in the ___.
    side: yellow
    answers: [plughole, bed, soup, butter, teapot, toothpaste, trifle, toaster]
  - text: The zombies had very nearly caught us when they all stopped to admire a ___.
    side: pink
    answers: [puppy, brain, rainbow, squirrel, sports car, cauliflower, gravestone, wedding dress]
  - text: The giant's baby dropped her ___ out of the clouds and flattened the town hall.
    side: yellow
    answers: [rattle, nappy, dinner, teddy bear, potty, pet elephant, bogey, babysitter]
