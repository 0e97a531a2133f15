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
    side: gold
    answers: [door, seat, teeth]
  - text: "Kitchen ___"
    side: plain
    answers: [sink, table, knife]
  - text: "___ chair"
    side: gold
    answers: [rocking, high, arm]
  - text: "___ table"
    side: plain
    answers: [coffee, dinner, picnic]
  - text: "Bath ___"
    side: gold
    answers: [tub, towel, mat]
  - text: "Bed ___"
    side: plain
    answers: [time, room, bug]
  - text: "___ door"
    side: gold
    answers: [front, back, trap]
  - text: "___ bag"
    side: plain
    answers: [shopping, sleeping, plastic]
  - text: "Tooth ___"
    side: gold
    answers: [brush, paste, fairy]
  - text: "Hair ___"
    side: plain
    answers: [cut, brush, dryer]
  - text: "___ machine"
    side: gold
    answers: [washing, sewing, time]
  - text: "___ paper"
    side: plain
    answers: [toilet, wrapping, tissue]
  - text: "Door ___"
    side: gold
    answers: [bell, handle, mat]
  - text: "Window ___"
    side: plain
    answers: [cleaner, sill, shopping]
  - text: "___ clock"
    side: gold
    answers: [alarm, grandfather, cuckoo]
  - text: "___ box"
    side: plain
    answers: [cardboard, lunch, toy]
  - text: "Baby ___"
    side: gold
    answers: [boy, girl, food]
  - text: "Family ___"
    side: plain
    answers: [tree, photo, car]
  - text: "___ brush"
    side: gold
    answers: [tooth, hair, paint]
  - text: "___ light"
    side: plain
    answers: [traffic, night, sun]
  - text: "Christmas ___"
    side: gold
    answers: [tree, present, Eve]
  - text: "Wedding ___"
    side: plain
    answers: [dress, ring, cake]
  - text: "___ card"
    side: gold
    answers: [birthday, credit, playing]
  - text: "___ ring"
    side: plain
    answers: [wedding, diamond, key]
  - text: "Garden ___"
    side: gold
    answers: [gnome, hose, shed]
  - text: "Toilet ___"
    side: plain
    answers: [paper, seat, brush]
  - text: "___ hat"
    side: gold
    answers: [top, cowboy, sun]
  - text: "___ shoes"
    side: plain
    answers: [running, tap, school]
  - text: "Dirty ___"
    side: gold
    answers: [dishes, laundry, socks]
  - text: "Broken ___"
    side: plain
    answers: [heart, leg, glass]
  - text: "___ glasses"
    side: gold
    answers: [sun, reading, wine]
  - text: "___ coat"
    side: plain
    answers: [rain, fur, winter]
  - text: "Paper ___"
    side: gold
    answers: [clip, bag, plane]
  - text: "Rubber ___"
    side: plain
    answers: [duck, band, gloves]
  - text: "___ belt"
    side: gold
    answers: [seat, black, leather]
  - text: "___ suit"
    side: plain
    answers: [swim, space, wet]
  - text: "Shower ___"
    side: gold
    answers: [curtain, gel, cap]
  - text: "Light ___"
    side: plain
    answers: [bulb, switch, house]
  - text: "___ bed"
    side: gold
    answers: [double, bunk, flower]
  - text: "___ phone"
    side: plain
    answers: [mobile, smart, pay]
  - text: "Pocket ___"
    side: gold
    answers: [money, watch, knife]
  - text: "Key ___"
    side: plain
    answers: [ring, hole, board]
  - text: "___ button"
    side: gold
    answers: [belly, panic, pause]
  - text: "___ pin"
    side: plain
    answers: [safety, rolling, bowling]
  - text: "Finger ___"
    side: gold
    answers: [nail, print, tip]
  - text: "Eye ___"
    side: plain
    answers: [ball, brow, lash]
  - text: "___ ache"
    side: gold
    answers: [head, tummy, tooth]
  - text: "___ nose"
    side: plain
    answers: [runny, red, big]
  - text: "Hand ___"
    side: gold
    answers: [shake, bag, writing]
  - text: "Head ___"
    side: plain
    answers: [ache, phones, band]
  - text: "___ teeth"
    side: gold
    answers: ["false", baby, wisdom]
  - text: "___ hair"
    side: plain
    answers: [long, curly, blonde]
  - text: "Sore ___"
    side: gold
    answers: [throat, loser, thumb]
  - text: "Ear ___"
    side: plain
    answers: [ring, wax, ache]
  - text: "___ brother"
    side: gold
    answers: [big, little, twin]
  - text: "___ friend"
    side: plain
    answers: [best, girl, imaginary]
  - text: "Home ___"
    side: gold
    answers: [work, made, sick]
  - text: "Electric ___"
    side: plain
    answers: [guitar, car, shock]
  - text: "___ case"
    side: gold
    answers: [suit, pencil, pillow]
  - text: "___ basket"
    side: plain
    answers: [laundry, picnic, shopping]
  - text: "Wooden ___"
    side: gold
    answers: [spoon, leg, floor]
  - text: "Plastic ___"
    side: plain
    answers: [bag, bottle, cup]
  - text: "___ boots"
    side: gold
    answers: [cowboy, hiking, rain]
  - text: "___ jacket"
    side: plain
    answers: [leather, life, denim]
  - text: "Pillow ___"
    side: gold
    answers: [case, fight, fort]
  - text: "Computer ___"
    side: plain
    answers: [game, screen, mouse]
  - text: "___ tape"
    side: gold
    answers: [sticky, duct, measuring]
  - text: "___ mat"
    side: plain
    answers: [door, bath, yoga]
  - text: "Shopping ___"
    side: gold
    answers: [list, bag, mall]
  - text: "Face ___"
    side: plain
    answers: [mask, paint, cream]
  - text: "___ gloves"
    side: gold
    answers: [boxing, rubber, oven]
  - text: "___ alarm"
    side: plain
    answers: [fire, burglar, "false"]
  - text: "Wall ___"
    side: gold
    answers: [paper, clock, socket]
  - text: "Wet ___"
    side: plain
    answers: [paint, floor, suit]
