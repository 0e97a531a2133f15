title: Stage and stories
kind: doubletake
rating: family
cards:
  - category: Fairy tales
    phrases:
      - snow + white = Snow White
      - sleeping + beauty = Sleeping Beauty
      - salad + tin = Aladdin
      - rap + pencil = Rapunzel
      - frog + prince = Frog Prince
      - gold + locks = Goldilocks
  - category: Comic-book characters
    phrases:
      - bat + man = Batman
      - wander + woman = Wonder Woman
      - black + panther = Black Panther
      - spied + man = Spider-Man
      - hawk + eye = Hawkeye
      - poison + ivy = Poison Ivy
  - category: Animated films
    phrases:
      - lion + king = Lion King
      - toy + story = Toy Story
      - happy + feet = Happy Feet
      - ice + age = Ice Age
      - moo + lawn = Mulan
      - dumb + bow = Dumbo
  - category: Cartoon characters
    phrases:
      - sponge + bob = SpongeBob
      - pop + eye = Popeye
      - road + runner = Road Runner
      - pink + panther = Pink Panther
      - peek + achoo = Pikachu
      - pepper + pig = Peppa Pig
  - category: Big-screen hits
    phrases:
      - star + wars = Star Wars
      - ghost + busters = Ghostbusters
      - home + alone = Home Alone
      - king + gong = King Kong
      - bar + bee = Barbie
      - tie + panic = Titanic
  - category: Nursery rhymes
    phrases:
      - yank + doodle = Yankee Doodle
      - bow + peep = Little Bo Peep
      - hump + dump = Humpty Dumpty
      - hot + cross buns = Hot Cross Buns
      - miss + muffin = Little Miss Muffet
      - little + teapot = I'm a Little Teapot
  - category: Stories to read at bedtime
    phrases:
      - hairy + potter = Harry Potter
      - jungle + book = The Jungle Book
      - cat + hat = The Cat in the Hat
      - gruff + follow = The Gruffalo
      - hop + bite = The Hobbit
      - giant + peach = James and the Giant Peach
  - category: Pirates
    phrases:
      - peg + leg
      - buck + ear = buccaneer
      - pieces + ate = pieces of eight
      - walk + plank = walk the plank
      - cut + lass = cutlass
      - black + beard = Blackbeard
  - category: Witches and wizards
    phrases:
      - broom + stick = broomstick
      - magic + wand
      - cold + run = cauldron
      - crystal + ball
      - pose + shin = potion
      - spell + book
  - category: Monsters and myths
    phrases:
      - wear + wolf = werewolf
      - big + foot = Bigfoot
      - drag + gun = dragon
      - gobble + bin = goblin
      - sigh + claps = Cyclops
      - fee + nicks = phoenix
  - category: In a haunted house
    phrases:
      - grave + stone = gravestone
      - rattling + chains
      - cough + fin = coffin
      - creaky + door
      - secret + passage
      - fan + tomb = phantom
  - category: At the circus
    phrases:
      - tight + rope = tightrope
      - ring + master = ringmaster
      - acre + bat = acrobat
      - strong + man = strongman
      - trap + peas = trapeze
      - jug + glare = juggler
  - category: A magic show
    phrases:
      - card + trick
      - hip + noses = hypnosis
      - trap + door = trapdoor
      - mind + reader
      - van + itch = vanish
      - smoke + mirrors = smoke and mirrors
  - category: Musical instruments
    phrases:
      - band + jaw = banjo
      - sacks + phone = saxophone
      - bag + pipes = bagpipes
      - two + bar = tuba
      - trump + pit = trumpet
      - chill + low = cello
  - category: At a rock concert
    phrases:
      - get + tar = guitar
      - drum + roll
      - crowd + surfing
      - hen + core = encore
      - smoke + machine
      - head + banging = headbanging
  - category: Kinds of music
    phrases:
      - heavy + metal
      - rock + roll = rock and roll
      - disk + go = disco
      - lull + bye = lullaby
      - rag + hay = reggae
      - love + song
  - category: At the theatre
    phrases:
      - spot + light = spotlight
      - curtain + call
      - stage + fright
      - pant + mime = pantomime
      - box + office
      - apple + paws = applause
  - category: Making a movie
    phrases:
      - stunt + double
      - green + screen
      - clapper + board = clapperboard
      - seek + well = sequel
      - slow + motion
      - axe + shin = action
  - category: On television
    phrases:
      - soap + opera
      - game + show
      - car + tune = cartoon
      - weather + report
      - sit + comb = sitcom
      - news + flash = newsflash
  - category: The Wild West
    phrases:
      - cow + girl = cowgirl
      - stage + coach = stagecoach
      - lass + sew = lasso
      - sell + loon = saloon
      - wanted + poster
      - share + riff = sheriff
  - category: Knights of old
    phrases:
      - jowl + sting = jousting
      - chain + mail
      - cross + bow = crossbow
      - arm + mower = armour
      - battle + axe = battleaxe
      - camel + lot = Camelot
  - category: Spies and detectives
    phrases:
      - sauce + pecked = suspect
      - foot + print = footprint
      - secret + agent
      - invisible + ink
      - shore + lock = Sherlock
      - disk + eyes = disguise
  - category: Science fiction
    phrases:
      - time + machine
      - ray + gun
      - light + sabre = lightsabre
      - space + ship = spaceship
      - sigh + bug = cyborg
      - lay + saw = laser
  - category: Cinderella's story
    phrases:
      - glass + slipper
      - fairy + godmother
      - ugly + sisters
      - prints + charming = Prince Charming
      - mid + knight = midnight
      - ball + gown
  - category: In Neverland and Wonderland
    phrases:
      - tinker + bell = Tinker Bell
      - captain + hook = Captain Hook
      - tea + party
      - queen + hearts = Queen of Hearts
      - pita + pan = Peter Pan
      - mad + hatter = Mad Hatter
  - category: Things found in fairy tales
    phrases:
      - bean + stalk = beanstalk
      - poison + apple
      - spinning + wheel
      - oh + grr = ogre
      - bread + crumbs = breadcrumbs
      - jean + knee = genie
  - category: Songs everyone knows
    phrases:
      - jingle + bells = Jingle Bells
      - baby + shark = Baby Shark
      - let + goat = Let It Go
      - yellow + submarine = Yellow Submarine
      - silent + knight = Silent Night
      - dancing + queen = Dancing Queen
  - category: Something to read
    phrases:
      - news + paper = newspaper
      - dye + hairy = diary
      - maggot + scene = magazine
      - cook + book = cookbook
      - hat + lass = atlas
      - fairy + tail = fairy tale
  - category: Royal life
    phrases:
      - prints + hiss = princess
      - crown + jewels
      - throne + room
      - butt + lure = butler
      - moon + ark = monarch
      - body + guard = bodyguard
  - category: Halloween night
    phrases:
      - trick + treat = trick or treat
      - van + pyre = vampire
      - lamb + turn = lantern
      - fake + blood
      - cost + tomb = costume
      - rubber + spider
  - category: Famous and legendary names
    phrases:
      - shake + spear = Shakespeare
      - robbing + hood = Robin Hood
      - seize + sir = Caesar
      - cue + pit = Cupid
      - Santa + claws = Santa Claus
      - mow + tart = Mozart
  - category: Nicknames for people
    phrases:
      - book + worm = bookworm
      - couch + potato
      - scared + cat = scaredy-cat
      - know + tall = know-it-all
      - smarty + pants
      - early + bird
  - category: Well-known sayings
    phrases:
      - brake + leg = break a leg
      - peace + cake = piece of cake
      - cold + feet
      - spill + beans = spill the beans
      - hold + horses = hold your horses
      - reigning + cats and dogs = raining cats and dogs
  - category: Ancient Egypt, Greece and Rome
    phrases:
      - glad + eater = gladiator
      - fair + row = pharaoh
      - wooden + horse
      - chariot + race
      - ten + pull = temple
      - sun + dial = sundial
  - category: In a galaxy far, far away
    phrases:
      - chew + backer = Chewbacca
      - dark + wader = Darth Vader
      - sky + walker = Skywalker
      - storm + trooper = stormtrooper
      - hand + solo = Han Solo
      - yo-yo + dough = Yoda
  - category: At Hogwarts
    phrases:
      - dumbbell + door = Dumbledore
      - slither + ring = Slytherin
      - raven + claw = Ravenclaw
      - quit + itch = Quidditch
      - mug + gull = Muggle
      - head + wig = Hedwig
  - category: Children's book characters
    phrases:
      - padding + tin = Paddington
      - whinny + poo = Winnie-the-Pooh
      - pita + rabbit = Peter Rabbit
      - wheelie + wonky = Willy Wonka
      - mat + builder = Matilda
      - horrid + hen = Horrid Henry
  - category: Musicals
    phrases:
      - olive + fur = Oliver!
      - hammer + tin = Hamilton
      - wick + kid = Wicked
      - marry + popping = Mary Poppins
      - west + side = West Side Story
      - guys + dolls = Guys and Dolls
  - category: Pop groups
    phrases:
      - beach + buoys = Beach Boys
      - rolling + stones = Rolling Stones
      - cold + play = Coldplay
      - spice + girls = Spice Girls
      - beat + tills = Beatles
      - one + direction = One Direction
  - category: In the orchestra
    phrases:
      - file + lean = violin
      - drum + bone = trombone
      - swim + bulls = cymbals
      - double + base = double bass
      - French + horn
      - try + ankle = triangle
  - category: Greek myths
    phrases:
      - mad + juicer = Medusa
      - peg + hiss = Pegasus
      - miner + tour = Minotaur
      - hairy + keys = Hercules
      - golden + fleas = Golden Fleece
      - panda + box = Pandora's box
  - category: Written by Shakespeare
    phrases:
      - ham + lit = Hamlet
      - mug + bath = Macbeth
      - row + meow = Romeo
      - jewel + yeti = Juliet
      - king + leer = King Lear
      - oh + hello = Othello
  - category: Baddies
    phrases:
      - cruel + umbrella = Cruella
      - big + bad wolf = Big Bad Wolf
      - snow + queen = Snow Queen
      - drag + cooler = Dracula
      - green + goblin = Green Goblin
      - vault + moat = Voldemort
  - category: Figures from history
    phrases:
      - nap + lion = Napoleon
      - church + hill = Churchill
      - clay + pat = Cleopatra
      - nail + swan = Nelson
      - dark + win = Darwin
      - knight + gale = Florence Nightingale
  - category: Christmas songs and carols
    phrases:
      - little + donkey = Little Donkey
      - three + kings = We Three Kings
      - rude + elf = Rudolph
      - deck + hauls = Deck the Halls
      - holly + ivy = The Holly and the Ivy
      - weigh + manger = Away in a Manger
  - category: At the cinema
    phrases:
      - trail + lure = trailer
      - back + row
      - mat + neigh = matinee
      - block + buster = blockbuster
      - happy + ending
      - holly + wood = Hollywood
  - category: Family television shows
    phrases:
      - doctor + hoot = Doctor Who
      - bake + cough = Bake Off
      - blue + pita = Blue Peter
      - top + gear = Top Gear
      - master + chef = MasterChef
      - belly + tubs = Teletubbies
  - category: Feeling very happy
    phrases:
      - over + moon = over the moon
      - cloud + nine
      - tickled + pink
      - walking + hair = walking on air
      - jump + joy = jump for joy
      - deal + lighted = delighted
  - category: Proverbs and wise words
    phrases:
      - look + leap = look before you leap
      - stitch + thyme = a stitch in time
      - time + flies
      - money + talks
      - waist + knot = waste not
      - finders + keepers
  - category: In an art gallery
    phrases:
      - moan + pizza = Mona Lisa
      - pick + lasso = Picasso
      - van + cough = Van Gogh
      - still + life
      - land + escape = landscape
      - water + collar = watercolour
