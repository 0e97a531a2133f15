title: Trips and travel
kind: blanks
rating: family
cards:
  - text: We were halfway to the airport when Mum looked round the car, screamed, and said we'd forgotten ___.
    side: pink
    answers: [Grandma, the passports, the baby, Dad, the suitcases, the tortoise, our trousers, the driver]
    retort: I thought it was going more smoothly than usual.
  - text: The brochure promised a sea view. We opened the curtains and gazed out at a ___.
    side: yellow
    answers: [brick wall, car park, rubbish tip, puddle, sewage works, graveyard, shark, poster of the sea]
  - text: The officer studied Mum's passport photo and asked why she'd brought a picture of a ___.
    side: pink
    answers: [monkey, corpse, pirate, zombie, horse, bank robber, scarecrow, mop]
  - text: Dad tried out his French at the café. He meant to order coffee, but the waiter brought ___.
    side: yellow
    answers: [snails, cheese, a goat, frogs' legs, onions, an accordion, his mother, the police]
  - text: At the top of the roller coaster Grandma lost her hat. At the bottom she lost her ___.
    side: pink
    answers: [false teeth, lunch, wig, glasses, voice, handbag, knitting, temper]
  - text: Our airline is so cheap that you have to bring your own ___.
    side: yellow
    answers: [seat, food, parachute, pilot, life jacket, fuel, oxygen, wings]
    retort: Kindly flap when the light comes on.
  - text: '"Are we there yet?" asked Archie for the ninetieth time, so Mum pulled over and swapped him for a ___.'
    side: pink
    answers: [puppy, coffee, hitchhiker, sheep, sandwich, tank of petrol, traffic cone, quieter boy]
    retort: We've had him six years now. Lovely lad.
  - text: The water slide is closed until further notice, while staff try to shift Uncle Len with a ___.
    side: yellow
    answers: [plunger, crane, broom, rope, bar of soap, fire hose, doughnut, second uncle]
    retort: We are now looking for a third.
  - text: 'Stranded on a desert island, teenage Chloe spelled out a message in rocks: "SEND ___."'
    side: pink
    answers: [Wi-Fi, pizza, help, a charger, Mum, mascara, shampoo, more rocks]
    retort: She had a great deal more to say.
  - text: Nobody will walk along the beach with Dad, because he insists on wearing ___ with his swimming trunks.
    side: yellow
    answers: [slippers, a tie, cowboy boots, a cape, a top hat, armbands, earmuffs, a suit of armour]
  - text: We called the front desk about the cockroach in our room, and they sent up a ___.
    side: pink
    answers: [cat, hammer, second cockroach, slipper, lizard, flamethrower, tiny pillow, bill for three]
    retort: Well, he did have the breakfast.
  - text: Other people bring home a fridge magnet. Auntie Parveen came back from Egypt with a ___ in her hand luggage.
    side: yellow
    answers: [mummy, camel, pyramid, crocodile, sand dune, curse, tour guide, Sphinx's nose]
  - text: The campfire wouldn't light until Dad threw on the ___. We may regret that later.
    side: pink
    answers: [tent, toilet paper, map, sleeping bags, guidebook, car keys, sausages, guitar]
  - text: The pilot left his microphone on, and for ten hours we listened to him ___.
    side: yellow
    answers: [snoring, singing, crying, eating, farting, praying, yodelling, asking the way]
    retort: Left at the big cloud, apparently.
  - text: '"Is this bungee cord safe?" asked Aunt Liz. "Of course," said the man. "I made it myself from ___."'
    side: pink
    answers: [rubber bands, string, spaghetti, shoelaces, chewing gum, old underwear, liquorice, daisy chains]
