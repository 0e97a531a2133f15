title: Food and drink
kind: blanks
rating: family
cards:
  - text: Aunt Mabel's fruitcake is so heavy that the navy wants to use it as ___.
    side: yellow
    answers: [an anchor, a cannonball, a submarine, a torpedo, a doorstop, armour, an island, a punishment]
    retort: I believe there's a treaty against that.
  - text: Our pizza came three hours late, with a note on the box that said, "Sorry about the ___."
    side: pink
    answers: [missing slice, smell, teeth marks, wait, pineapple, hair, footprint, seagull]
  - text: Dad's barbecued sausages are so burnt that we've been using them as ___.
    side: yellow
    answers: [charcoal, pencils, drumsticks, tent pegs, doorstops, dog chews, eyeliner, chimney brushes]
  - text: Grandma has finally told us the secret ingredient in her stew, and we wish she hadn't. It's ___.
    side: pink
    answers: [dog food, toenails, rat, worms, her bathwater, earwax, squirrel, Grandpa]
    retort: She always said he had good taste.
  - text: Mum has put the whole family on a health kick. Tonight's dessert is ___ with a cherry on top.
    side: yellow
    answers: [broccoli, lettuce, an apple, tofu, porridge, water, seaweed, a brisk walk]
    retort: No second helping for me, thank you.
  - text: When the bill came, Dad went pale and asked the waiter if he'd accept a ___.
    side: pink
    answers: [cheque, hug, child, button, song, goat, library card, kidney]
    retort: And the other one for the tip.
  - text: For breakfast in bed, the four-year-old proudly brought Mum toast spread with ___.
    side: yellow
    answers: [toothpaste, mud, ketchup, glue, cat food, sun cream, paint, slugs]
  - text: There's something green and furry at the back of our fridge. We think it used to be ___.
    side: pink
    answers: [cheese, a sandwich, chicken, a cucumber, a tennis ball, a trifle, the hamster, the babysitter]
  - text: Bruno brought a ___ to the all-you-can-eat buffet, and the owner burst into tears.
    side: yellow
    answers: [wheelbarrow, bucket, spade, suitcase, sleeping bag, lorry, pig, hippo]
  - text: "\"I'm having just a light salad,\" said Mum, hiding the ___ under a lettuce leaf."
    side: pink
    answers: [burger, cake, chips, wine, receipt, sausages, trifle, whole turkey]
  - text: Having lost her rolling pin, Gran flattened the pastry with her ___.
    side: yellow
    answers: [bottom, car, wine bottle, iron, elbows, bowling ball, motorbike, husband]
  - text: The kitchen inspector was about to give top marks when she opened the oven and found the chef's ___.
    side: pink
    answers: [socks, hat, pet rat, underpants, boots, wig, laundry, assistant]
  - text: "\"It's not a fly, madam,\" said the waiter, peering into Mum's soup. \"It's only the chef's ___.\""
    side: yellow
    answers: [hair, toenail, false teeth, thumb, earring, wart, contact lens, pet beetle]
  - text: The sign on Benny's lemonade stand says, "Now with fewer ___!"
    side: pink
    answers: [lemons, flies, seeds, wasps, hairs, lumps, germs, tadpoles]
    retort: Fewer. I notice it doesn't say none.
