title: Around the house
kind: super-match
rating: family
cards:
  - text: "Table ___"
    side: gold
    answers: [cloth, tennis, manners]
  - text: "___ room"
    side: plain
    answers: [bed, living, bath]
  - text: "Bottle ___"
    side: plain
    answers: [top, opener, bank]
  - text: "Kitchen ___"
    side: gold
    answers: [sink, table, roll]
  - text: "___ chair"
    side: gold
    answers: [arm, rocking, high]
  - text: "___ table"
    side: plain
    answers: [dining, coffee, time]
  - text: "Bath ___"
    side: plain
    answers: [room, tub, time]
  - text: "Bed ___"
    side: gold
    answers: [room, time, bug]
  - text: "___ door"
    side: gold
    answers: [front, back, trap]
  - text: "___ bag"
    side: plain
    answers: [hand, shopping, school]
  - text: "Tooth ___"
    side: plain
    answers: [brush, paste, ache]
  - text: "Hair ___"
    side: gold
    answers: [brush, cut, dryer]
  - text: "___ glass"
    side: gold
    answers: [wine, magnifying, stained]
  - text: "___ paper"
    side: plain
    answers: [toilet, news, wrapping]
  - text: "Door ___"
    side: plain
    answers: [bell, handle, mat]
  - text: "Window ___"
    side: gold
    answers: [sill, cleaner, pane]
  - text: "___ shoes"
    side: gold
    answers: [school, running, ballet]
  - text: "___ box"
    side: plain
    answers: [cardboard, lunch, post]
  - text: "Post ___"
    side: plain
    answers: [box, man, office]
  - text: "Arm ___"
    side: gold
    answers: [chair, pit, band]
  - text: "___ brush"
    side: gold
    answers: [tooth, hair, paint]
  - text: "Shoe ___"
    side: plain
    answers: [lace, shop, box]
  - text: "Ball of ___"
    side: plain
    answers: [wool, string, fire]
  - text: "Wedding ___"
    side: gold
    answers: [dress, cake, ring]
  - text: "___ card"
    side: gold
    answers: [birthday, Christmas, credit]
  - text: "___ ring"
    side: plain
    answers: [wedding, ear, diamond]
  - text: "Garden ___"
    side: plain
    answers: [shed, centre, gnome]
  - text: "Toilet ___"
    side: gold
    answers: [paper, seat, brush]
  - text: "___ hat"
    side: gold
    answers: [top, bowler, woolly]
  - text: "Box of ___"
    side: plain
    answers: [chocolates, matches, tissues]
  - text: "Back ___"
    side: plain
    answers: [door, pack, garden]
  - text: "Broken ___"
    side: gold
    answers: [heart, leg, glass]
  - text: "___ cup"
    side: gold
    answers: [tea, World, egg]
  - text: "___ coat"
    side: plain
    answers: [rain, fur, winter]
  - text: "Paper ___"
    side: plain
    answers: [clip, aeroplane, bag]
  - text: "Rubber ___"
    side: gold
    answers: [band, duck, gloves]
  - text: "___ belt"
    side: gold
    answers: [seat, black, leather]
  - text: "___ suit"
    side: plain
    answers: [swim, track, wet]
  - text: "Shower ___"
    side: plain
    answers: [gel, curtain, cap]
  - text: "Light ___"
    side: gold
    answers: [bulb, switch, house]
  - text: "___ bed"
    side: gold
    answers: [double, bunk, flower]
  - text: "Phone ___"
    side: plain
    answers: [call, number, case]
  - text: "___ knife"
    side: plain
    answers: [sharp, butter, pen]
  - text: "Key ___"
    side: gold
    answers: [ring, hole, board]
  - text: "___ towel"
    side: gold
    answers: [tea, bath, beach]
  - text: "___ pin"
    side: plain
    answers: [safety, drawing, rolling]
  - text: "Finger ___"
    side: plain
    answers: [nail, print, tip]
  - text: "Eye ___"
    side: gold
    answers: [brow, ball, lash]
  - text: "___ ache"
    side: gold
    answers: [head, tooth, tummy]
  - text: "___ nose"
    side: plain
    answers: [runny, red, big]
  - text: "Hand ___"
    side: plain
    answers: [shake, bag, writing]
  - text: "Head ___"
    side: gold
    answers: [ache, phones, teacher]
  - text: "___ teeth"
    side: gold
    answers: ["false", white, wisdom]
  - text: "Bubble ___"
    side: plain
    answers: [bath, gum, wrap]
  - text: "___ paint"
    side: plain
    answers: [face, spray, wet]
  - text: "Ear ___"
    side: gold
    answers: [ring, wax, ache]
  - text: "___ brother"
    side: gold
    answers: [big, little, twin]
  - text: "___ house"
    side: plain
    answers: [tree, green, light]
  - text: "___ key"
    side: plain
    answers: [car, door, piano]
  - text: "Electric ___"
    side: gold
    answers: [car, shock, guitar]
  - text: "___ case"
    side: gold
    answers: [suit, pencil, pillow]
  - text: "___ basket"
    side: plain
    answers: [shopping, washing, picnic]
  - text: "___ floor"
    side: plain
    answers: [dance, ground, wooden]
  - text: "Plastic ___"
    side: gold
    answers: [bag, bottle, surgery]
  - text: "___ boots"
    side: gold
    answers: [wellington, football, walking]
  - text: "___ jacket"
    side: plain
    answers: [leather, life, denim]
  - text: "___ cupboard"
    side: plain
    answers: [kitchen, airing, broom]
  - text: "Computer ___"
    side: gold
    answers: [game, screen, mouse]
  - text: "___ tape"
    side: gold
    answers: [sticky, duct, measuring]
  - text: "___ mat"
    side: plain
    answers: [door, bath, yoga]
  - text: "Shopping ___"
    side: plain
    answers: [list, trolley, bag]
  - text: "Face ___"
    side: gold
    answers: [mask, paint, book]
  - text: "___ gloves"
    side: gold
    answers: [rubber, boxing, oven]
  - text: "___ alarm"
    side: plain
    answers: [fire, burglar, smoke]
  - text: "___ line"
    side: plain
    answers: [washing, straight, finish]
  - text: "Pair of ___"
    side: gold
    answers: [shoes, socks, trousers]
