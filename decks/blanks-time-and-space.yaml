title: Time and space
kind: blanks
rating: family
cards:
  - text: Captain Hook's cousin couldn't afford a hook, and has to frighten his enemies with a ___.
    side: yellow
    answers: [spoon, coat hanger, banana, plunger, whisk, sock puppet, feather duster, back scratcher]
  - text: Ten minutes into the spacewalk, the astronaut realised there was a ___ inside her helmet.
    side: pink
    answers: [wasp, hole, spider, smell, goldfish, moth, pickled onion, tiny alien]
  - text: '"Never mind your leader," said the aliens. "We have come nine billion miles for your ___."'
    side: yellow
    answers: [chocolate, pizza, brains, cows, tea, toilet paper, autograph, Wi-Fi password]
    retort: It's on the back of the router, O mighty ones.
  - text: The explorers heaved open the tomb. After three thousand years, the mummy sat up and complained about the ___.
    side: pink
    answers: [noise, draught, light, smell, bandages, neighbours, Wi-Fi, room service]
  - text: The pirate's parrot has been telling the whole crew that the captain can't sleep without his ___.
    side: yellow
    answers: [teddy bear, blanket, night light, mummy, bedtime story, cocoa, hairnet, rubber duck]
  - text: Gus has been unpopular on the space station ever since he let his ___ float around the cabin.
    side: pink
    answers: [socks, underpants, hamster, poo, soup, bogeys, sneeze, tarantula]
  - text: With such tiny arms, the T. rex has to ask a friend to help with his ___.
    side: yellow
    answers: [shoelaces, itchy back, toilet paper, flossing, dinner, selfies, deodorant, nose picking]
  - text: "\"No more cannonballs, Captain!\" \"Then load the cook's ___ and fire!\""
    side: pink
    answers: [meatballs, potatoes, saucepans, dumplings, underpants, wooden leg, parrot, mother]
    retort: She's been wanting a word with them anyway.
  - text: After a week of watching our house, the Martian reported that Earthlings worship the ___.
    side: yellow
    answers: [TV, fridge, sofa, phone, kettle, dishwasher, bin, delivery driver]
  - text: Pirate Pete tells everyone that a shark took his leg. It was really a ___.
    side: pink
    answers: [goldfish, crab, lawnmower, toddler, parrot, woodworm, revolving door, hamster]
  - text: Made to walk the plank, the cabin girl asked if she could go and get her ___ first.
    side: yellow
    answers: [goggles, towel, boat, mum, swimsuit, teddy bear, shark spray, lawyer]
  - text: The alien is so new to Earth that he spent all morning trying to make friends with a ___.
    side: pink
    answers: [lamppost, postbox, cow, parking meter, toaster, tree, garden gnome, traffic cone]
  - text: The sheriff went for his gun, but his little girl had swapped it for a ___.
    side: yellow
    answers: [water pistol, banana, doll, hair dryer, lollipop, bubble wand, recorder, fish finger]
  - text: The robots had conquered the world by lunchtime. By bedtime they had all been defeated by ___.
    side: pink
    answers: [water, flat batteries, the off switch, stairs, magnets, bad Wi-Fi, a toddler, an update]
    retort: Your doom will resume in forty minutes.
