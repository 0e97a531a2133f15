title: Stage and stories
kind: doubletake
rating: family
cards:
  - category: Fairy tales
    phrases:
      - snow + wipe = Snow White
      - thumb + ballerina = Thumbelina
      - wrap + pencil = Rapunzel
      - crumple + stilts = Rumpelstiltskin
      - riding + hood = Red Riding Hood
      - salad + bin = Aladdin
  - category: Comic-book characters
    phrases:
      - wander + woman = Wonder Woman
      - black + panther = Black Panther
      - iron + man = Iron Man
      - dead + pool = Deadpool
      - bat + girl = Batgirl
      - captain + marble = Captain Marvel
  - category: Animated films
    phrases:
      - lion + king = The Lion King
      - toy + story = Toy Story
      - happy + feet = Happy Feet
      - ice + cage = Ice Age
      - moo + lawn = Mulan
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
      - home + alone = Home Alone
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
      - parrot + shoulder = parrot on the shoulder
      - treasure + map
      - walk + plank = walk the plank
      - cut + glass = cutlass
      - skull + bones = skull and crossbones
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
      - wear + woof = werewolf
      - big + foot = Bigfoot
      - gobble + bin = goblin
      - sigh + claps = Cyclops
      - lock + nest = Loch Ness Monster
      - ewe + corn = unicorn
  - category: In a haunted house
    phrases:
      - cop + web = cobweb
      - cough + fin = coffin
      - fan + tomb = phantom
      - trap + door = trapdoor
      - foot + steps = footsteps
      - spear + rat = spirit
  - category: At the circus
    phrases:
      - tight + rope = tightrope
      - clown + shoes
      - ring + master = ringmaster
      - strong + man = strongman
      - trap + peas = trapeze
      - fire + eater = fire-eater
  - category: A magic show
    phrases:
      - card + trick
      - hip + noses = hypnosis
      - mind + reader
      - van + itch = vanish
      - rabbit + hat = rabbit out of a hat
      - white + dove
  - category: Musical instruments
    phrases:
      - cow + bell = cowbell
      - sacks + phone = saxophone
      - bag + pipes = bagpipes
      - two + bar = tuba
      - mouth + organ
      - steel + drum
  - category: At a rock concert
    phrases:
      - crowd + surfing
      - drum + kick = drum kit
      - smoke + machine
      - loud + speaker = loudspeaker
      - wrist + band = wristband
      - fan + club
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
      - dressing + room
      - apple + paws = applause
  - category: Making a movie
    phrases:
      - sound + track = soundtrack
      - clap + bored = clapperboard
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
      - sword + stone = the sword in the stone
  - category: Spies and detectives
    phrases:
      - invisible + ink
      - shh + lock = Sherlock
      - disc + eyes = disguise
      - false + beard
      - under + cover = undercover
      - blood + hound = bloodhound
  - category: Science fiction
    phrases:
      - time + machine
      - ray + gun
      - march + shin = Martian
      - lay + saw = laser
      - space + station
      - robot + dog
  - category: Cinderella's story
    phrases:
      - glass + slipper
      - prints + charming = Prince Charming
      - mitt + knight = midnight
      - step + blisters = stepsisters
      - pumpkin + coach
      - bawl + gown = ball gown
  - category: In Neverland and Wonderland
    phrases:
      - thinker + bell = Tinker Bell
      - captain + hook = Captain Hook
      - tea + party
      - queen + hearts = Queen of Hearts
      - lost + boys = Lost Boys
      - rabbit + hole
  - category: Things found in fairy tales
    phrases:
      - poison + apple
      - wishing + well
      - oar + grr = ogre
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
      - birthday + card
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
      - apple + bobbing
      - grave + stone = gravestone
      - fool + moon = full moon
      - witch + hat = witch's hat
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
      - toe + grr = toga
      - wooden + horse
  - category: In a galaxy far, far away
    phrases:
      - chew + back = Chewbacca
      - dart + waiter = Darth Vader
      - sky + walker = Skywalker
      - death + star = Death Star
      - jet + eye = Jedi
      - light + sabre = lightsaber
  - category: At Hogwarts
    phrases:
      - dumbbell + door = Dumbledore
      - slither + ring = Slytherin
      - raven + claw = Ravenclaw
      - squid + itch = Quidditch
      - mug + gull = Muggle
      - head + wig = Hedwig
  - category: Children's book characters
    phrases:
      - whinny + poo = Winnie-the-Pooh
      - wheelie + wonky = Willy Wonka
      - mat + builder = Matilda
      - tick + grr = Tigger
      - ear + oar = Eeyore
      - paddling + ten = Paddington
  - category: Films full of songs
    phrases:
      - marry + popping = Mary Poppins
      - freeze + hen = Frozen
      - wig + kid = Wicked
      - school + rock = School of Rock
      - beauty + beast = Beauty and the Beast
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
      - music + stand
      - drum + bone = trombone
      - swim + bulls = cymbals
      - shell + low = cello
      - French + horn
      - cone + doctor = conductor
  - category: Greek myths
    phrases:
      - mad + juicer = Medusa
      - scent + oar = centaur
      - winged + horse
      - golden + fleas = Golden Fleece
      - panda + box = Pandora's box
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
      - snow + queen = Snow Queen
      - drag + cooler = Dracula
      - big + wolf = the Big Bad Wolf
      - grin + itch = The Grinch
      - trunk + bull = Miss Trunchbull
  - category: Figures from history
    phrases:
      - write + brothers = the Wright brothers
      - church + hill = Churchill
      - queen + victory = Queen Victoria
      - arm + strong = Neil Armstrong
      - dart + win = Darwin
      - hen + eight = Henry the Eighth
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
      - big + screen
      - cup + holder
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
      - cry + milk = don't cry over spilt milk
      - count + chickens = don't count your chickens
      - curly + bird = the early bird
  - category: In an art gallery
    phrases:
      - moan + pizza = Mona Lisa
      - pick + lasso = Picasso
      - van + cough = Van Gogh
      - land + escape = landscape
      - water + collar = watercolour
      - picture + frame
