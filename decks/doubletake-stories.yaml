title: Stage and stories
kind: doubletake
rating: family
cards:
  - category: Fairy tales
    phrases:
      - snow + wipe = Snow White
      - thumb + ballerina = Thumbelina
      - wrap + pencil = Rapunzel
      - sweeping + beauty = Sleeping Beauty
      - riding + hood = Red Riding Hood
      - salad + bin = Aladdin
  - category: Comic-book characters
    phrases:
      - wander + woman = Wonder Woman
      - snoop + pea = Snoopy
      - guard + field = Garfield
      - dead + pool = Deadpool
      - black + panther = Black Panther
      - bat + girl = Batgirl
  - category: Animated films
    phrases:
      - tan + gold = Tangled
      - toy + story = Toy Story
      - lion + king = The Lion King
      - ice + cage = Ice Age
      - mule + lawn = Mulan
      - thumb + bow = Dumbo
  - category: Cartoon characters
    phrases:
      - sponge + bob = SpongeBob
      - pop + eye = Popeye
      - road + runner = Road Runner
      - peek + achoo = Pikachu
      - pepper + pig = Peppa Pig
      - bugs + bunny = Bugs Bunny
  - category: Big-screen hits
    phrases:
      - star + wars = Star Wars
      - ghost + dusters = Ghostbusters
      - mini + onions = Minions
      - knight + museum = Night at the Museum
      - top + gun = Top Gun
      - tie + panic = Titanic
  - category: Nursery rhymes
    phrases:
      - yank + doodle = Yankee Doodle
      - three + mice = Three Blind Mice
      - black + sheep = Baa Baa Black Sheep
      - hump + dump = Humpty Dumpty
      - bow + peep = Little Bo Peep
      - hot + buns = Hot Cross Buns
  - category: Stories to read at bedtime
    phrases:
      - hairy + potter = Harry Potter
      - jungle + book = The Jungle Book
      - cat + hat = The Cat in the Hat
      - room + broom = Room on the Broom
      - bear + hunt = We're Going on a Bear Hunt
      - hungry + caterpillar = The Very Hungry Caterpillar
  - category: Pirates
    phrases:
      - peg + leg
      - black + beard = Blackbeard
      - bucket + ear = buccaneer
      - treasure + map
      - cut + glass = cutlass
      - walk + plank = walk the plank
  - category: Witches and wizards
    phrases:
      - cold + run = cauldron
      - crystal + ball
      - pose + shin = potion
      - spell + book
      - frog + legs = frogs' legs
      - magic + mirror
  - category: Creatures of legend
    phrases:
      - fee + necks = phoenix
      - big + foot = Bigfoot
      - gobble + bin = goblin
      - sigh + claps = Cyclops
      - lock + nest = Loch Ness Monster
      - ewe + acorn = unicorn
  - category: In a haunted house
    phrases:
      - cop + web = cobweb
      - cough + fin = coffin
      - fan + tomb = phantom
      - wear + wolf = werewolf
      - foot + steps = footsteps
      - spear + rat = spirit
  - category: At the circus
    phrases:
      - tight + rope = tightrope
      - big + top
      - ring + master = ringmaster
      - strong + man = strongman
      - trap + peas = trapeze
      - fire + eater = fire-eater
  - category: A magic show
    phrases:
      - hood + genie = Houdini
      - hip + noses = hypnosis
      - mind + reader
      - van + itch = vanish
      - ill + lotion = illusion
      - card + trick
  - category: Musical instruments
    phrases:
      - cow + bell = cowbell
      - sacks + phone = saxophone
      - bag + pipes = bagpipes
      - two + bar = tuba
      - mouth + organ
      - steal + drum = steel drum
  - category: At a rock concert
    phrases:
      - crowd + surfing
      - hair + guitar = air guitar
      - smoke + machine
      - loud + speaker = loudspeaker
      - wrist + band = wristband
      - drum + kick = drum kit
  - category: Kinds of music
    phrases:
      - heavy + medal = heavy metal
      - rock + roll = rock and roll
      - disc + goat = disco
      - lolly + bye = lullaby
      - rag + hay = reggae
      - love + song
  - category: At the theatre
    phrases:
      - spot + light = spotlight
      - axe + dress = actress
      - stage + fright
      - pant + mime = pantomime
      - box + office
      - apple + paws = applause
  - category: Making a movie
    phrases:
      - sound + track = soundtrack
      - clothes + cup = close-up
      - seek + well = sequel
      - slow + ocean = slow motion
      - axe + shin = action
      - read + carpet = red carpet
  - category: On television
    phrases:
      - soap + opera
      - chat + show
      - car + tune = cartoon
      - sit + comb = sitcom
      - news + flash = newsflash
      - add + brake = ad break
  - category: The Wild West
    phrases:
      - stage + coach = stagecoach
      - cow + girl = cowgirl
      - wagon + wheel
      - gun + fight = gunfight
      - cold + rush = gold rush
      - band + hit = bandit
  - category: Knights of old
    phrases:
      - battle + axe = battleaxe
      - chain + mail
      - cross + bow = crossbow
      - round + table = Round Table
      - camel + knot = Camelot
      - dam + sell = damsel
  - category: Spies and detectives
    phrases:
      - chains + pond = James Bond
      - shirt + lock = Sherlock
      - disc + eyes = disguise
      - miss + tree = mystery
      - under + cover = undercover
      - blood + hound = bloodhound
  - category: Science fiction
    phrases:
      - time + machine
      - ray + gun
      - march + shin = Martian
      - lay + saw = laser
      - space + station
      - ale + lion = alien
  - category: Cinderella's story
    phrases:
      - glass + slipper
      - prints + charming = Prince Charming
      - mitt + knight = midnight
      - step + blisters = stepsisters
      - magic + wand
      - bawl + gown = ball gown
  - category: In Neverland and Wonderland
    phrases:
      - thinker + bell = Tinker Bell
      - captain + hook = Captain Hook
      - tea + party
      - queen + hearts = Queen of Hearts
      - lost + boys = Lost Boys
      - march + hair = March Hare
  - category: Things found in fairy tales
    phrases:
      - poison + apple
      - wishing + well
      - king + dome = kingdom
      - jeans + knee = genie
      - spinning + wheel
      - magic + beans
  - category: Songs everyone knows
    phrases:
      - dancing + queen = Dancing Queen
      - lion + sleeps = The Lion Sleeps Tonight
      - singing + rain = Singin' in the Rain
      - twist + shout = Twist and Shout
      - shake + cough = Shake It Off
      - walking + sunshine = Walking on Sunshine
  - category: Something to read
    phrases:
      - news + paper = newspaper
      - comic + strip
      - cook + book = cookbook
      - die + hairy = diary
      - fairy + tail = fairy tale
      - road + sign
  - category: Royal life
    phrases:
      - print + hiss = princess
      - moon + ark = monarch
      - body + guard = bodyguard
      - duck + chess = duchess
      - knight + hood = knighthood
      - garden + party
  - category: Halloween night
    phrases:
      - trick + tweet = trick or treat
      - cost + tomb = costume
      - skull + ten = skeleton
      - grave + stone = gravestone
      - fool + moon = full moon
      - apple + bobbing
  - category: Famous and legendary names
    phrases:
      - shake + spear = Shakespeare
      - robbing + hood = Robin Hood
      - iron + sign = Einstein
      - mow + dart = Mozart
      - bait + oven = Beethoven
      - elf + hiss = Elvis
  - category: Nicknames for people
    phrases:
      - book + worm = bookworm
      - chatter + box = chatterbox
      - copy + cat = copycat
      - lazy + bones = lazybones
      - tell + tail = telltale
      - knight + owl = night owl
  - category: Well-known sayings
    phrases:
      - brake + leg = break a leg
      - cold + feet
      - head + clouds = head in the clouds
      - hit + hay = hit the hay
      - pane + neck = pain in the neck
      - pigs + fly = pigs might fly
  - category: Ancient Egypt, Greece and Rome
    phrases:
      - glad + eater = gladiator
      - hair + row = pharaoh
      - mum + me = mummy
      - chair + yacht = chariot
      - seize + oar = Caesar
      - wooden + horse
  - category: In a galaxy far, far away
    phrases:
      - chew + baker = Chewbacca
      - dart + waiter = Darth Vader
      - sky + walker = Skywalker
      - death + star = Death Star
      - jet + eye = Jedi
      - light + shaver = lightsaber
  - category: At Hogwarts
    phrases:
      - dumbbell + door = Dumbledore
      - shuffle + puff = Hufflepuff
      - hag + grid = Hagrid
      - squid + itch = Quidditch
      - mug + gull = Muggle
      - head + wig = Hedwig
  - category: Children's book characters
    phrases:
      - whinny + poo = Winnie-the-Pooh
      - wheelie + wonky = Willy Wonka
      - mat + builder = Matilda
      - pig + lit = Piglet
      - ear + oar = Eeyore
      - paddling + ten = Paddington
  - category: Films full of songs
    phrases:
      - marry + popping = Mary Poppins
      - beauty + beast = Beauty and the Beast
      - wig + kid = Wicked
      - school + rock = School of Rock
      - grater + snowman = The Greatest Showman
      - mama + mirror = Mamma Mia
  - category: Pop stars and groups
    phrases:
      - rolling + stones = Rolling Stones
      - cold + play = Coldplay
      - spies + girls = Spice Girls
      - beat + tills = Beatles
      - tailor + swift = Taylor Swift
      - head + shearing = Ed Sheeran
  - category: In the orchestra
    phrases:
      - carry + net = clarinet
      - drum + bone = trombone
      - swim + bulls = cymbals
      - shell + low = cello
      - hoe + bow = oboe
      - cone + doctor = conductor
  - category: Greek myths
    phrases:
      - mad + juicer = Medusa
      - scent + oar = centaur
      - peg + sauce = Pegasus
      - golden + fleas = Golden Fleece
      - panda + roar = Pandora
      - pose + iron = Poseidon
  - category: Famous pairs
    phrases:
      - bat + robbing = Batman and Robin
      - jack + chill = Jack and Jill
      - tum + cherry = Tom and Jerry
      - tortoise + hair = the tortoise and the hare
      - punch + judo = Punch and Judy
      - handle + kettle = Hansel and Gretel
  - category: Baddies
    phrases:
      - joke + car = the Joker
      - big + wolf = the Big Bad Wolf
      - drag + cooler = Dracula
      - shear + can = Shere Khan
      - grin + itch = The Grinch
      - trunk + bull = Miss Trunchbull
  - category: Figures from history
    phrases:
      - write + brothers = the Wright brothers
      - church + hill = Churchill
      - nappy + lion = Napoleon
      - arm + strong = Neil Armstrong
      - dart + win = Darwin
      - column + bus = Columbus
  - category: Christmas songs and carols
    phrases:
      - three + kings = We Three Kings
      - rude + elf = Rudolph
      - silent + knight = Silent Night
      - jungle + bells = Jingle Bells
      - walking + hair = Walking in the Air
      - little + donkey = Little Donkey
  - category: At the cinema
    phrases:
      - back + row
      - pick + mix = pick and mix
      - cliff + hanger = cliffhanger
      - block + duster = blockbuster
      - tray + lure = trailer
      - comb + teddy = comedy
  - category: Family television shows
    phrases:
      - doctor + hoot = Doctor Who
      - bake + cough = Bake Off
      - yawn + sheep = Shaun the Sheep
      - paw + petrol = PAW Patrol
      - mask + singer = The Masked Singer
      - dragon + den = Dragons' Den
  - category: Feeling very happy
    phrases:
      - over + moon = over the moon
      - cloud + nine = on cloud nine
      - top + world = on top of the world
      - tickle + pink = tickled pink
      - spring + step = a spring in your step
      - fool + beans = full of beans
  - category: Proverbs and wise words
    phrases:
      - look + leap = look before you leap
      - time + flies
      - eggs + basket = all your eggs in one basket
      - waist + knot = waste not, want not
      - count + chickens = don't count your chickens
      - curly + bird = the early bird
  - category: In an art gallery
    phrases:
      - moan + pizza = Mona Lisa
      - pick + lasso = Picasso
      - van + cough = Van Gogh
      - land + escape = landscape
      - water + collar = watercolour
      - bank + see = Banksy
