title: Seaside postcards
kind: blanks
rating: cheeky
cards:
  - text: A big wave took Doreen's bikini top, so she walked back up the beach behind two ___.
    side: pink
    answers: [coconuts, shells, buckets, beach balls, ice creams, melons, starfish, lifeguards]
  - text: "\"What a whopper!\" gasped the ladies on the pier, as Stanley proudly held up his ___."
    side: yellow
    answers: [fish, rod, sausage, eel, cucumber, ice cream, crab, telescope]
  - text: On his first day at the nudist camp, Norman learned not to stand too near the ___.
    side: pink
    answers: [barbecue, cactus, campfire, beehive, nettles, fan, dog, hedge trimmer]
  - text: The landlady rapped on the honeymooners' door to ask if they could do something about the ___.
    side: yellow
    answers: [noise, bedsprings, banging, headboard, screaming, curtains, giggling, chandelier]
  - text: Alf says his wife is an animal in bed. Pressed for details, he admits the animal is a ___.
    side: pink
    answers: [sloth, pig, dead fish, bear, cow, tortoise, starfish, porcupine]
  - text: "\"My husband's back early!\" cried Rita. \"Quick, get in the ___!\""
    side: yellow
    answers: [wardrobe, shower, laundry basket, suitcase, sea, fridge, chimney, queue]
  - text: The deckchair snapped shut, and the whole beach heard what it had done to Herbert's ___.
    side: pink
    answers: [bottom, privates, fingers, nose, pride, voice, ice cream, love life]
  - text: Mavis has been rescued five times today. She's very taken with the lifeguard's ___.
    side: yellow
    answers: [muscles, trunks, kiss of life, bottom, chest, whistle, tan, big red float]
  - text: The man at the fruit stall went crimson when Gloria leaned over and asked if she could squeeze his ___.
    side: pink
    answers: [plums, melons, banana, cucumber, peaches, tomatoes, lemons, coconuts]
  - text: "One gust on the promenade revealed what Angus keeps under his kilt: his ___."
    side: yellow
    answers: [bagpipes, haggis, underpants, sausage, whisky, wallet, crown jewels, sandwiches]
  - text: After thirty years of marriage, the only thing Ethel wants in bed is a nice hot ___.
    side: pink
    answers: [cup of tea, water bottle, chocolate, fireman, sausage, breakfast, blanket, curry]
  - text: Cyril says the binoculars are for birdwatching. Odd, then, that they're pointing at the ___.
    side: yellow
    answers: [nudist beach, changing rooms, sunbathers, lifeguard, hotel windows, showers, landlady, bikinis]
  - text: "\"Is that a ___ in your trunks, Arthur, or have you been stung again?\""
    side: pink
    answers: [banana, jellyfish, sausage, cucumber, crab, sock, fish, lighthouse]
  - text: To spice things up, Brenda came to bed wearing nothing but ___. Ken asked if she'd locked the car.
    side: yellow
    answers: [a smile, stockings, whipped cream, perfume, high heels, socks, a feather boa, flippers]
  - text: Dear Mother, the honeymoon is going well. Tomorrow we hope to see the ___.
    side: pink
    answers: [sea, beach, daylight, outside, sights, dining room, doctor, bed repairer]
  - text: Skinny-dipping at midnight seemed romantic, until a passing ___ mistook part of George for bait.
    side: yellow
    answers: [crab, fish, shark, lobster, jellyfish, seagull, seal, swan]
  - text: The vicar opened the wrong changing room and hurriedly covered his eyes with Mrs Pratt's ___.
    side: pink
    answers: [bra, bloomers, towel, hat, swimsuit, stockings, hands, poodle]
  - text: Reg offered to rub in Sandra's sun lotion. He has now spent forty minutes on her ___.
    side: yellow
    answers: [bottom, back, chest, legs, shoulders, feet, sister, left knee]
  - text: "\"It's the cold water!\" protested Clive after his swim, but his wife had already nicknamed him \"the ___\"."
    side: pink
    answers: [shrimp, cocktail sausage, peanut, worm, button mushroom, baby carrot, gherkin, raisin]
  - text: "Hotel notice: guests are kindly asked not to ___ on the balcony, as it puts people off their breakfast."
    side: yellow
    answers: [undress, sunbathe, kiss, canoodle, do yoga, shave, bend over, wrestle]
  - text: The fortune teller took one look at Beryl's night ahead, blushed, and covered the crystal ball with her ___.
    side: pink
    answers: [scarf, hands, skirt, hat, handkerchief, tablecloth, cat, wig]
  - text: Morning found Derek still handcuffed to the hotel bed. The maid tactfully covered him with a ___ and went on dusting.
    side: yellow
    answers: [towel, sheet, pillow, napkin, lampshade, hat, doily, tea cosy]
  - text: Grandma's new tattoo of a sailor can only be seen when she takes off her ___.
    side: pink
    answers: [bra, bloomers, top, corset, stockings, skirt, socks, wig]
  - text: The doctor told Wilf to avoid all excitement, so his wife has put on her ___.
    side: yellow
    answers: [flannel nightie, clothes, curlers, bathrobe, biggest bloomers, face mask, overcoat, mother's voice]
  - text: "\"We're Mr and Mrs Smith,\" said the couple at reception. Their only luggage was a ___."
    side: pink
    answers: [toothbrush, bottle of wine, nightie, whip, pair of handcuffs, feather duster, tub of cream, trampoline]
  - text: Monty has no pockets on the nudist beach, and nobody likes to ask where he keeps his ___.
    side: yellow
    answers: [money, keys, phone, sunscreen, glasses, sandwiches, pipe, umbrella]
  - text: Vera's knitted swimsuit looked lovely going into the sea. Coming out, it was around her ___.
    side: pink
    answers: [ankles, knees, waist, neck, ears, thighs, husband, little toe]
  - text: The plumber came to look at Marjorie's pipes on Monday. It's Thursday, and he's still in her ___.
    side: yellow
    answers: [bed, bath, shower, wardrobe, kitchen, bathrobe, nightie, good books]
  - text: When Sheila whispered, "Talk dirty to me," Bernard told her all about the ___.
    side: pink
    answers: [dishes, laundry, drains, compost, toilet, garbage, oven, car]
  - text: Strip poker at the guest house is getting tense. The Colonel is down to his ___.
    side: yellow
    answers: [underpants, socks, medals, monocle, hat, moustache, false teeth, garters]
  - text: They came out of the Tunnel of Love looking flushed, and he was wearing her ___.
    side: pink
    answers: [lipstick, bra, underwear, dress, hat, wig, earrings, teeth]
  - text: Harold's little blue pill fell in the window box, and now nobody can bend the ___.
    side: yellow
    answers: [flowers, tulips, geraniums, cucumber, worms, daffodils, weeds, gnome]
  - text: Every sailor in port knows Lil, and they all speak warmly of her two big ___.
    side: pink
    answers: [melons, eyes, buoys, jugs, dumplings, pillows, dogs, brothers]
  - text: "\"I can't,\" sighed Maureen, \"I've got a headache.\" It cleared up the moment she saw the ___."
    side: yellow
    answers: [lifeguard, waiter, diamonds, milkman, champagne, pool boy, chocolates, credit card]
  - text: Eric whispered that he could keep going all night. Sadly for Joan, he meant ___.
    side: pink
    answers: [snoring, talking, sleeping, eating, drinking, dancing, fishing, to the toilet]
  - text: The couple in the camper van say they were only playing ___. That doesn't explain the broken suspension.
    side: yellow
    answers: [cards, Twister, Scrabble, chess, leapfrog, Monopoly, doctors, dominoes]
  - text: Asked what she first saw in her ninety-year-old sweetheart, Trixie said it was the bulge in his ___.
    side: pink
    answers: [wallet, trousers, bank account, pocket, trunks, mattress, will, cardigan]
  - text: Nobody would tell Gladys why they were staring. She'd walked the length of the pier with her skirt tucked into her ___.
    side: yellow
    answers: [underwear, tights, bra, swimsuit, belt, handbag, socks, earrings]
  - text: Ted leapt from the top of the wardrobe in his Tarzan outfit, missed his wife, and landed on the ___.
    side: pink
    answers: [floor, cat, bedpost, cactus, dog, lamp, chamber pot, landlady]
  - text: "\"___ always puts me in the mood,\" purred Connie, and Albert ran off to get some."
    side: yellow
    answers: [Champagne, Chocolate, Wine, Gin, Money, Whipped cream, Seafood, Cheese]
  - text: Mr Peabody only came to the life drawing class to watch, but his ___ steamed up all the same.
    side: pink
    answers: [glasses, monocle, binoculars, camera, collar, trousers, wig, sandwiches]
  - text: After a roll in the dunes with Fred, Elsie was still shaking sand out of her ___ a week later.
    side: yellow
    answers: [underwear, bra, hair, bottom, ears, belly button, shoes, dentures]
