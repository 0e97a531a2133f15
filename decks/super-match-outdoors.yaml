title: The great outdoors
kind: super-match
rating: family
cards:
  - text: "Snow ___"
    side: gold
    answers: [man, ball, flake]
  - text: "___ bear"
    side: plain
    answers: [teddy, polar, grizzly]
  - text: "Rain ___"
    side: plain
    answers: [bow, coat, drop]
  - text: "___ fish"
    side: gold
    answers: [gold, star, jelly]
  - text: "Sun ___"
    side: gold
    answers: [shine, flower, glasses]
  - text: "___ tree"
    side: plain
    answers: [Christmas, apple, oak]
  - text: "Sea ___"
    side: plain
    answers: [shell, horse, weed]
  - text: "___ dog"
    side: gold
    answers: [hot, guide, sheep]
  - text: "Sand ___"
    side: gold
    answers: [castle, paper, storm]
  - text: "___ storm"
    side: plain
    answers: [thunder, snow, sand]
  - text: "Fire ___"
    side: plain
    answers: [engine, fighter, place]
  - text: "___ park"
    side: gold
    answers: [theme, water, skate]
  - text: "Water ___"
    side: gold
    answers: [bottle, fall, melon]
  - text: "___ station"
    side: plain
    answers: [train, police, fire]
  - text: "Moon ___"
    side: plain
    answers: [light, walk, landing]
  - text: "___ boat"
    side: gold
    answers: [sailing, speed, fishing]
  - text: "Horse ___"
    side: gold
    answers: [shoe, riding, racing]
  - text: "___ fly"
    side: plain
    answers: [butter, dragon, fire]
  - text: "Bird ___"
    side: plain
    answers: [nest, cage, bath]
  - text: "___ whale"
    side: gold
    answers: [blue, killer, humpback]
  - text: "Dog ___"
    side: gold
    answers: [food, collar, bone]
  - text: "___ car"
    side: plain
    answers: [race, police, sports]
  - text: "Cat ___"
    side: plain
    answers: [food, nap, fish]
  - text: "___ horse"
    side: gold
    answers: [rocking, sea, race]
  - text: "Flower ___"
    side: gold
    answers: [pot, bed, girl]
  - text: "___ bee"
    side: plain
    answers: [bumble, honey, queen]
  - text: "Tree ___"
    side: plain
    answers: [house, trunk, top]
  - text: "___ pool"
    side: gold
    answers: [swimming, whirl, car]
  - text: "Beach ___"
    side: gold
    answers: [ball, towel, house]
  - text: "___ star"
    side: plain
    answers: [shooting, movie, pop]
  - text: "Space ___"
    side: plain
    answers: [ship, station, suit]
  - text: "___ driver"
    side: gold
    answers: [bus, taxi, screw]
  - text: "Traffic ___"
    side: gold
    answers: [light, jam, cone]
  - text: "___ house"
    side: plain
    answers: [tree, light, haunted]
  - text: "Bus ___"
    side: plain
    answers: [stop, driver, ticket]
  - text: "___ island"
    side: gold
    answers: [desert, treasure, tropical]
  - text: "Train ___"
    side: gold
    answers: [station, track, driver]
  - text: "___ bike"
    side: plain
    answers: [motor, mountain, exercise]
  - text: "Air ___"
    side: plain
    answers: [port, plane, bag]
  - text: "___ hole"
    side: gold
    answers: [black, rabbit, key]
  - text: "Mountain ___"
    side: gold
    answers: [bike, goat, climbing]
  - text: "___ hill"
    side: plain
    answers: [up, down, ant]
  - text: "North ___"
    side: plain
    answers: [Pole, America, Star]
  - text: "___ shark"
    side: gold
    answers: [great white, baby, hammerhead]
  - text: "Wild ___"
    side: gold
    answers: [animal, West, flower]
  - text: "___ cat"
    side: plain
    answers: [black, copy, wild]
  - text: "Summer ___"
    side: plain
    answers: [holiday, time, camp]
  - text: "___ shell"
    side: gold
    answers: [sea, egg, snail]
  - text: "Wind ___"
    side: gold
    answers: [mill, turbine, chimes]
  - text: "___ worm"
    side: plain
    answers: [earth, book, glow]
  - text: "Monkey ___"
    side: plain
    answers: [bars, business, wrench]
  - text: "___ truck"
    side: gold
    answers: [fire, monster, dump]
  - text: "Road ___"
    side: gold
    answers: [trip, sign, map]
  - text: "___ water"
    side: plain
    answers: [tap, hot, sparkling]
  - text: "Police ___"
    side: plain
    answers: [officer, car, station]
  - text: "___ farm"
    side: gold
    answers: [dairy, wind, pig]
  - text: "Rabbit ___"
    side: gold
    answers: [hole, ears, hutch]
  - text: "___ bird"
    side: plain
    answers: [black, blue, early]
  - text: "Fishing ___"
    side: plain
    answers: [rod, boat, net]
  - text: "___ ship"
    side: gold
    answers: [pirate, space, cruise]
  - text: "River ___"
    side: gold
    answers: [bank, boat, bed]
  - text: "___ moon"
    side: plain
    answers: [full, honey, blue]
  - text: "Forest ___"
    side: plain
    answers: [fire, ranger, floor]
  - text: "___ wave"
    side: gold
    answers: [micro, heat, tidal]
  - text: "Flock of ___"
    side: gold
    answers: [birds, sheep, geese]
  - text: "___ ground"
    side: plain
    answers: [play, under, camp]
  - text: "Herd of ___"
    side: plain
    answers: [cows, elephants, goats]
  - text: "___ stone"
    side: gold
    answers: [stepping, grave, lime]
  - text: "Bunch of ___"
    side: gold
    answers: [flowers, grapes, bananas]
  - text: "___ weather"
    side: plain
    answers: [bad, sunny, cold]
  - text: "Cold ___"
    side: plain
    answers: [water, feet, weather]
  - text: "___ tail"
    side: gold
    answers: [pony, pig, fairy]
  - text: "Speed ___"
    side: gold
    answers: [limit, boat, bump]
  - text: "___ trip"
    side: plain
    answers: [road, school, day]
  - text: "Pet ___"
    side: plain
    answers: [shop, dog, food]
  - text: "___ pole"
    side: gold
    answers: [North, South, flag]
