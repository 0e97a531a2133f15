title: Around the house
kind: super-match
rating: family
cards:
  - text: "Birthday ___"
    side: gold
    answers: [cake, party, present]
  - text: "___ room"
    side: plain
    answers: [living, dining, waiting]
  - text: "Front ___"
    side: plain
    answers: [door, seat, teeth]
  - text: "Kitchen ___"
    side: gold
    answers: [sink, table, knife]
  - text: "___ chair"
    side: gold
    answers: [rocking, high, arm]
  - text: "___ table"
    side: plain
    answers: [coffee, dinner, picnic]
  - text: "Bath ___"
    side: plain
    answers: [tub, towel, mat]
  - text: "Bed ___"
    side: gold
    answers: [time, room, bug]
  - text: "___ door"
    side: gold
    answers: [front, back, trap]
  - text: "___ bag"
    side: plain
    answers: [shopping, sleeping, plastic]
  - text: "Tooth ___"
    side: plain
    answers: [brush, paste, fairy]
  - text: "Hair ___"
    side: gold
    answers: [cut, brush, dryer]
  - text: "___ machine"
    side: gold
    answers: [washing, sewing, time]
  - text: "___ paper"
    side: plain
    answers: [toilet, wrapping, tissue]
  - text: "Door ___"
    side: plain
    answers: [bell, handle, mat]
  - text: "Window ___"
    side: gold
    answers: [cleaner, sill, shopping]
  - text: "___ clock"
    side: gold
    answers: [alarm, grandfather, cuckoo]
  - text: "___ box"
    side: plain
    answers: [cardboard, lunch, toy]
  - text: "Baby ___"
    side: plain
    answers: [sitter, shower, food]
  - text: "Family ___"
    side: gold
    answers: [tree, photo, car]
  - text: "___ brush"
    side: gold
    answers: [tooth, hair, paint]
  - text: "___ light"
    side: plain
    answers: [traffic, night, sun]
  - text: "Christmas ___"
    side: plain
    answers: [tree, present, Eve]
  - text: "Wedding ___"
    side: gold
    answers: [dress, ring, cake]
  - text: "___ card"
    side: gold
    answers: [birthday, credit, playing]
  - text: "___ ring"
    side: plain
    answers: [wedding, diamond, key]
  - text: "Garden ___"
    side: plain
    answers: [gnome, hose, shed]
  - text: "Toilet ___"
    side: gold
    answers: [paper, seat, brush]
  - text: "___ hat"
    side: gold
    answers: [top, cowboy, sun]
  - text: "___ shoes"
    side: plain
    answers: [running, tennis, tap]
  - text: "Dirty ___"
    side: plain
    answers: [dishes, laundry, socks]
  - text: "Broken ___"
    side: gold
    answers: [heart, leg, glass]
  - text: "___ glasses"
    side: gold
    answers: [sun, reading, wine]
  - text: "___ coat"
    side: plain
    answers: [rain, fur, winter]
  - text: "Paper ___"
    side: plain
    answers: [clip, bag, plane]
  - text: "Rubber ___"
    side: gold
    answers: [duck, band, gloves]
  - text: "___ belt"
    side: gold
    answers: [seat, black, leather]
  - text: "___ suit"
    side: plain
    answers: [swim, space, wet]
  - text: "Shower ___"
    side: plain
    answers: [curtain, gel, cap]
  - text: "Light ___"
    side: gold
    answers: [bulb, switch, house]
  - text: "___ bed"
    side: gold
    answers: [double, bunk, flower]
  - text: "___ phone"
    side: plain
    answers: [mobile, smart, micro]
  - text: "Pocket ___"
    side: plain
    answers: [watch, money, knife]
  - text: "Key ___"
    side: gold
    answers: [ring, hole, board]
  - text: "___ button"
    side: gold
    answers: [belly, panic, pause]
  - text: "___ pin"
    side: plain
    answers: [safety, rolling, bowling]
  - text: "Finger ___"
    side: plain
    answers: [nail, print, tip]
  - text: "Eye ___"
    side: gold
    answers: [ball, brow, lash]
  - text: "___ ache"
    side: gold
    answers: [head, tummy, tooth]
  - text: "___ nose"
    side: plain
    answers: [runny, red, big]
  - text: "Hand ___"
    side: plain
    answers: [shake, bag, writing]
  - text: "Head ___"
    side: gold
    answers: [ache, phones, band]
  - text: "___ teeth"
    side: gold
    answers: ["false", baby, wisdom]
  - text: "___ hair"
    side: plain
    answers: [long, curly, blonde]
  - text: "Sore ___"
    side: plain
    answers: [throat, loser, thumb]
  - text: "Ear ___"
    side: gold
    answers: [ring, wax, ache]
  - text: "___ brother"
    side: gold
    answers: [big, little, twin]
  - text: "___ friend"
    side: plain
    answers: [best, girl, imaginary]
  - text: "Home ___"
    side: plain
    answers: [work, made, sick]
  - text: "Electric ___"
    side: gold
    answers: [guitar, car, shock]
  - text: "___ case"
    side: gold
    answers: [suit, pencil, pillow]
  - text: "___ basket"
    side: plain
    answers: [laundry, picnic, shopping]
  - text: "Wooden ___"
    side: plain
    answers: [spoon, leg, floor]
  - text: "Plastic ___"
    side: gold
    answers: [bag, bottle, cup]
  - text: "___ boots"
    side: gold
    answers: [cowboy, hiking, snow]
  - text: "___ jacket"
    side: plain
    answers: [leather, life, denim]
  - text: "Pillow ___"
    side: plain
    answers: [case, fight, fort]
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
    answers: [list, bag, mall]
  - text: "Face ___"
    side: gold
    answers: [mask, paint, cream]
  - text: "___ gloves"
    side: gold
    answers: [boxing, rubber, gardening]
  - text: "___ alarm"
    side: plain
    answers: [fire, burglar, "false"]
  - text: "Wall ___"
    side: plain
    answers: [paper, clock, socket]
  - text: "Wet ___"
    side: gold
    answers: [paint, floor, suit]
