title: Stage and stories
kind: doubletake
rating: family
cards:
  - category: Fairy tales
    phrases:
      - snow + white = Snow White
      - sleeping + beauty = Sleeping Beauty
      - puss + boots = Puss in Boots
      - ugly + duckling = Ugly Duckling
      - frog + prince = Frog Prince
      - gold + locks = Goldilocks
  - category: Comic-book characters
    phrases:
      - bat + man = Batman
      - wonder + woman = Wonder Woman
      - black + panther = Black Panther
      - joke + car = Joker
      - hawk + eye = Hawkeye
      - poison + ivy = Poison Ivy
  - category: Animated films
    phrases:
      - lion + king = Lion King
      - toy + story = Toy Story
      - happy + feet = Happy Feet
      - ice + age = Ice Age
      - moo + lawn = Mulan
      - chicken + run = Chicken Run
  - category: Cartoon characters
    phrases:
      - sponge + bob = SpongeBob
      - pop + eye = Popeye
      - road + runner = Road Runner
      - pink + panther = Pink Panther
      - snoop + pea = Snoopy
      - bugs + bunny = Bugs Bunny
  - category: Big-screen hits
    phrases:
      - star + wars = Star Wars
      - ghost + busters = Ghostbusters
      - home + alone = Home Alone
      - king + gong = King Kong
      - bar + bee = Barbie
      - rock + key = Rocky
  - category: Nursery rhymes
    phrases:
      - three + blind mice = Three Blind Mice
      - twinkle + star = Twinkle Twinkle Little Star
      - baa + black sheep = Baa Baa Black Sheep
      - hot + cross buns = Hot Cross Buns
      - wheels + bus = Wheels on the Bus
      - little + teapot = I'm a Little Teapot
  - category: Stories to read at bedtime
    phrases:
      - hairy + potter = Harry Potter
      - jungle + book = The Jungle Book
      - cat + hat = The Cat in the Hat
      - hungry + caterpillar = The Very Hungry Caterpillar
      - hop + bit = The Hobbit
      - giant + peach = James and the Giant Peach
  - category: Pirates
    phrases:
      - peg + leg
      - skull + crossbones = skull and crossbones
      - treasure + map
      - walk + plank = walk the plank
      - cut + lass = cutlass
      - black + beard = Blackbeard
  - category: Witches and wizards
    phrases:
      - broom + stick = broomstick
      - magic + wand
      - cold + run = cauldron
      - crystal + ball
      - black + cat
      - spell + book
  - category: Monsters and myths
    phrases:
      - wear + wolf = werewolf
      - big + foot = Bigfoot
      - drag + gun = dragon
      - gobble + bin = goblin
      - sigh + claps = Cyclops
      - sea + serpent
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
      - fire + eater = fire-eater
      - strong + man = strongman
      - trap + peas = trapeze
      - jug + glare = juggler
  - category: A magic show
    phrases:
      - card + trick
      - white + rabbit
      - trap + door = trapdoor
      - mind + reader
      - escape + artist
      - smoke + mirrors = smoke and mirrors
  - category: Musical instruments
    phrases:
      - kettle + drum = kettledrum
      - sacks + phone = saxophone
      - bag + pipes = bagpipes
      - two + bar = tuba
      - record + door = recorder
      - chill + low = cello
  - category: At a rock concert
    phrases:
      - electric + guitar
      - drum + roll
      - crowd + surfing
      - lead + singer
      - smoke + machine
      - head + banging = headbanging
  - category: Kinds of music
    phrases:
      - heavy + metal
      - rock + roll = rock and roll
      - disk + go = disco
      - lull + bye = lullaby
      - marching + band
      - love + song
  - category: At the theatre
    phrases:
      - spot + light = spotlight
      - curtain + call
      - stage + fright
      - dressing + room
      - box + office
      - apple + paws = applause
  - category: Making a movie
    phrases:
      - stunt + double
      - green + screen
      - clapper + board = clapperboard
      - red + carpet
      - slow + motion
      - act + tear = actor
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
      - gold + rush
      - wanted + poster
      - share + riff = sheriff
  - category: Knights of old
    phrases:
      - round + table
      - chain + mail
      - cross + bow = crossbow
      - arm + mower = armour
      - battle + axe = battleaxe
      - camel + lot = Camelot
  - category: Spies and detectives
    phrases:
      - magnifying + glass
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
      - force + field
      - lay + sir = laser
  - category: Cinderella's story
    phrases:
      - glass + slipper
      - fairy + godmother
      - ugly + sisters
      - prince + charming
      - mid + knight = midnight
      - ball + gown
  - category: In Neverland and Wonderland
    phrases:
      - tinker + bell = Tinker Bell
      - captain + hook = Captain Hook
      - mad + hatter = Mad Hatter
      - queen + hearts = Queen of Hearts
      - tea + party
      - rabbit + hole
  - category: Things found in fairy tales
    phrases:
      - bean + stalk = beanstalk
      - poison + apple
      - spinning + wheel
      - flying + carpet
      - bread + crumbs = breadcrumbs
      - golden + goose
  - category: Songs everyone knows
    phrases:
      - jingle + bells = Jingle Bells
      - baby + shark = Baby Shark
      - happy + birthday = Happy Birthday
      - yellow + submarine = Yellow Submarine
      - silent + knight = Silent Night
      - dancing + queen = Dancing Queen
  - category: Something to read
    phrases:
      - news + paper = newspaper
      - dye + hairy = diary
      - comic + strip
      - cook + book = cookbook
      - hat + lass = atlas
      - fairy + tail = fairy tale
  - category: Royal life
    phrases:
      - prints + hiss = princess
      - crown + jewels
      - throne + room
      - butt + lure = butler
      - jest + stir = jester
      - body + guard = bodyguard
  - category: Halloween night
    phrases:
      - trick + treat = trick or treat
      - vampire + fangs
      - lamb + turn = lantern
      - fake + blood
      - cost + tomb = costume
      - witch's + hat
  - category: Famous and legendary names
    phrases:
      - shake + spear = Shakespeare
      - robbing + hood = Robin Hood
      - seize + sir = Caesar
      - cue + pit = Cupid
      - Santa + claws = Santa Claus
      - king + tut = King Tut
  - category: Nicknames for people
    phrases:
      - book + worm = bookworm
      - couch + potato
      - copy + cat = copycat
      - chatter + box = chatterbox
      - night + owl
      - cry + baby = crybaby
  - category: Well-known sayings
    phrases:
      - break + leg = break a leg
      - piece + cake = piece of cake
      - cold + feet
      - spill + beans = spill the beans
      - hold + horses = hold your horses
      - raining + cats and dogs = raining cats and dogs
  - category: Ancient Egypt, Greece and Rome
    phrases:
      - glad + eater = gladiator
      - chariot + race
      - wooden + horse
      - toe + car = toga
      - ten + pull = temple
      - sun + dial = sundial
