title: The great outdoors
kind: super-match
rating: family
cards:
  - text: "Snow ___"
    side: gold
    answers: [man, ball, flake]
  - text: "White ___"
    side: plain
    answers: [Christmas, House, chocolate]
  - text: "Rain ___"
    side: plain
    answers: [bow, coat, drop]
  - text: "___ fish"
    side: gold
    answers: [gold, jelly, star]
  - text: "Sun ___"
    side: gold
    answers: [shine, flower, glasses]
  - text: "___ whale"
    side: plain
    answers: [blue, killer, humpback]
  - text: "Sea ___"
    side: plain
    answers: [side, weed, shell]
  - text: "Blue ___"
    side: gold
    answers: [sky, berry, whale]
  - text: "Black ___"
    side: gold
    answers: [cat, hole, bird]
  - text: "___ storm"
    side: plain
    answers: [thunder, snow, sand]
  - text: "Fire ___"
    side: plain
    answers: [engine, works, man]
  - text: "___ park"
    side: gold
    answers: [car, theme, water]
  - text: "Water ___"
    side: gold
    answers: [fall, bottle, melon]
  - text: "___ station"
    side: plain
    answers: [train, police, fire]
  - text: "Moon ___"
    side: plain
    answers: [light, walk, landing]
  - text: "___ boat"
    side: gold
    answers: [sailing, rowing, speed]
  - text: "Horse ___"
    side: gold
    answers: [riding, shoe, racing]
  - text: "Dog ___"
    side: plain
    answers: [food, lead, bed]
  - text: "Star ___"
    side: plain
    answers: [Wars, fish, light]
  - text: "Red ___"
    side: gold
    answers: [wine, carpet, nose]
  - text: "Road ___"
    side: gold
    answers: [works, sign, trip]
  - text: "___ car"
    side: plain
    answers: [racing, police, electric]
  - text: "Cat ___"
    side: plain
    answers: [food, flap, nap]
  - text: "___ horse"
    side: gold
    answers: [rocking, sea, race]
  - text: "Flower ___"
    side: gold
    answers: [pot, bed, power]
  - text: "Spring ___"
    side: plain
    answers: [onion, roll, cleaning]
  - text: "Tree ___"
    side: plain
    answers: [house, trunk, top]
  - text: "Winter ___"
    side: gold
    answers: [coat, wonderland, time]
  - text: "Car ___"
    side: gold
    answers: [park, wash, keys]
  - text: "___ star"
    side: plain
    answers: [shooting, pop, super]
  - text: "Space ___"
    side: plain
    answers: [ship, station, man]
  - text: "___ driver"
    side: gold
    answers: [bus, taxi, screw]
  - text: "Traffic ___"
    side: gold
    answers: [lights, jam, warden]
  - text: "Night ___"
    side: plain
    answers: [time, mare, light]
  - text: "___ ticket"
    side: plain
    answers: [train, bus, parking]
  - text: "___ road"
    side: gold
    answers: [main, busy, rail]
  - text: "Train ___"
    side: gold
    answers: [station, driver, track]
  - text: "___ bike"
    side: plain
    answers: [motor, mountain, push]
  - text: "Air ___"
    side: plain
    answers: [port, plane, bag]
  - text: "___ hole"
    side: gold
    answers: [black, key, rabbit]
  - text: "Mountain ___"
    side: gold
    answers: [bike, climbing, goat]
  - text: "Baby ___"
    side: plain
    answers: [boy, shark, sitter]
  - text: "___ light"
    side: plain
    answers: [traffic, sun, moon]
  - text: "___ engine"
    side: gold
    answers: [fire, steam, car]
  - text: "Wild ___"
    side: gold
    answers: [animal, life, West]
  - text: "___ pig"
    side: plain
    answers: [guinea, Peppa, flying]
  - text: "Summer ___"
    side: plain
    answers: [holiday, time, sun]
  - text: "___ shell"
    side: gold
    answers: [sea, egg, snail]
  - text: "Wind ___"
    side: gold
    answers: [mill, turbine, screen]
  - text: "___ worm"
    side: plain
    answers: [earth, book, glow]
  - text: "Life ___"
    side: plain
    answers: [guard, boat, jacket]
  - text: "___ truck"
    side: gold
    answers: [monster, fire, dumper]
  - text: "Camp ___"
    side: gold
    answers: [fire, site, bed]
  - text: "___ water"
    side: plain
    answers: [hot, cold, tap]
  - text: "Police ___"
    side: plain
    answers: [car, man, station]
  - text: "Farm ___"
    side: gold
    answers: [animals, yard, house]
  - text: "Rabbit ___"
    side: gold
    answers: [hutch, hole, ears]
  - text: "___ bird"
    side: plain
    answers: [black, blue, lady]
  - text: "___ shark"
    side: plain
    answers: [great white, baby, hammerhead]
  - text: "___ ship"
    side: gold
    answers: [pirate, space, cruise]
  - text: "River ___"
    side: gold
    answers: [bank, Thames, boat]
  - text: "___ moon"
    side: plain
    answers: [full, blue, honey]
  - text: "Bee ___"
    side: plain
    answers: [hive, sting, keeper]
  - text: "___ wave"
    side: gold
    answers: [micro, heat, tidal]
  - text: "___ bear"
    side: gold
    answers: [teddy, polar, grizzly]
  - text: "___ ground"
    side: plain
    answers: [play, under, fair]
  - text: "Deep ___"
    side: plain
    answers: [sea, end, breath]
  - text: "Sky ___"
    side: gold
    answers: [scraper, diving, blue]
  - text: "Bunch of ___"
    side: gold
    answers: [flowers, grapes, bananas]
  - text: "Green ___"
    side: plain
    answers: [house, grass, light]
  - text: "Cold ___"
    side: plain
    answers: [water, feet, weather]
  - text: "Bird ___"
    side: gold
    answers: [nest, cage, bath]
  - text: "Speed ___"
    side: gold
    answers: [limit, camera, boat]
  - text: "___ trip"
    side: plain
    answers: [school, road, day]
  - text: "Pet ___"
    side: plain
    answers: [shop, food, dog]
  - text: "___ wheel"
    side: gold
    answers: [steering, big, spare]
