title: Down the shops
kind: blanks
rating: family
cards:
  - text: Aunt Nell is so stingy that she has just asked the shop for her money back on a used ___.
    side: yellow
    answers: [tea bag, tissue, toothbrush, nappy, Christmas tree, stamp, firework, coffin]
  - text: Would the owner of the ___ please come to aisle six, where it has cornered the manager.
    side: pink
    answers: [dog, toddler, trolley, goat, snake, robot vacuum, lobster, grandma]
  - text: "Today's special offer: buy one coffin, get a free ___!"
    side: yellow
    answers: [coffin, body, pillow, shovel, vampire, headstone, balloon, alarm bell]
    retort: We've never had a complaint. Well, one.
  - text: The baker found her glasses in a loaf. Now she's nervously checking the buns for her ___.
    side: pink
    answers: [ring, false teeth, earring, wristwatch, car keys, hearing aid, toenails, husband]
  - text: The queue at the post office was so slow that by the time I reached the front, I had ___.
    side: yellow
    answers: [a beard, died, wet myself, fallen asleep, cobwebs, got married, knitted a tent, grandchildren]
    retort: Lovely children. They're still in the queue.
  - text: The shoe shop lady took off my trainers, turned pale and sent for ___.
    side: pink
    answers: [a gas mask, an ambulance, air freshener, the manager, a peg, the army, a priest, some crackers]
    retort: She knows a ripe cheese when she meets one.
  - text: '"Try before you buy" was a fine idea, until the shop started selling ___.'
    side: yellow
    answers: [toilets, underpants, toothbrushes, chainsaws, fireworks, coffins, bagpipes, beds]
  - text: The toy shop's new doll is very lifelike. Press her tummy and she ___.
    side: pink
    answers: [farts, cries, wets herself, is sick, bites, asks for money, slams the door, calls her lawyer]
    retort: Lawyer sold separately.
  - text: 'Notice in the bed shop: "Customers may lie down, but please do not ___."'
    side: yellow
    answers: [snore, bounce, wet the beds, fart, undress, dribble, ask for a story, move in]
  - text: The cash machine took one look at Dad's card and started ___.
    side: pink
    answers: [laughing, crying, smoking, chewing, screaming, running, playing a violin, praying]
  - text: Lost in the furniture store for three days, the Garcias ran out of meatballs and started eating the ___.
    side: yellow
    answers: [sofas, candles, cushions, tables, plastic fruit, little pencils, instructions, staff]
