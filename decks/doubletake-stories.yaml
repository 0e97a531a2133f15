title: Stage and stories
kind: doubletake
rating: family
cards:
  - category: Fairy tales
    phrases:
      - riding + hood = Red Riding Hood
      - snow + white = Snow White
      - sleeping + beauty = Sleeping Beauty
      - puss + boots = Puss in Boots
      - princess + pee = The Princess and the Pea
      - ugly + duck = The Ugly Duckling
  - category: Comic-book characters
    phrases:
      - wonder + woman = Wonder Woman
      - snoop + pea = Snoopy
      - tin + tin = Tintin
      - dead + pool = Deadpool
      - black + panther = Black Panther
      - bat + girl = Batgirl
  - category: Animated films
    phrases:
      - toy + story = Toy Story
      - lion + king = The Lion King
      - ice + age = Ice Age
      - happy + feet = Happy Feet
      - chicken + run = Chicken Run
      - moo + lawn = Mulan
  - category: Cartoon characters
    phrases:
      - pop + eye = Popeye
      - road + runner = Road Runner
      - peek + achoo = Pikachu
      - pepper + pig = Peppa Pig
      - bugs + bunny = Bugs Bunny
      - mini + mouse = Minnie Mouse
  - category: Big-screen hits
    phrases:
      - star + wars = Star Wars
      - lord + wrings = The Lord of the Rings
      - top + gun = Top Gun
      - iron + man = Iron Man
      - dirty + dancing = Dirty Dancing
      - gold + finger = Goldfinger
  - category: Nursery rhymes
    phrases:
      - three + mice = Three Blind Mice
      - black + sheep = Baa Baa Black Sheep
      - hump + dump = Humpty Dumpty
      - bow + peep = Little Bo Peep
      - hot + buns = Hot Cross Buns
      - twinkle + star = Twinkle, Twinkle, Little Star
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
      - treasure + map
      - walk + plank = walk the plank
      - skull + bones = skull and crossbones
      - peace + eight = pieces of eight
  - category: Witches and wizards
    phrases:
      - crystal + ball
      - rat + tale = rat's tail
      - spell + book
      - frog + legs = frogs' legs
      - magic + mirror
      - black + cat
  - category: Creatures of legend
    phrases:
      - fee + necks = phoenix
      - big + foot = Bigfoot
      - gobble + in = goblin
      - cave + troll
      - sea + serpent
      - scent + oar = centaur
  - category: In a haunted house
    phrases:
      - secret + passage
      - cough + fin = coffin
      - creak + stairs = creaking stairs
      - grave + yard = graveyard
      - foot + steps = footsteps
      - rattling + chains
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
      - mind + reader
      - card + trick
      - press + toe = presto
      - rabbit + hat = rabbit out of a hat
      - saw + lady = sawing a lady in half
      - smoke + mirrors = smoke and mirrors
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
      - guitar + cord = guitar chord
      - smoke + machine
      - loud + speaker = loudspeaker
      - wrist + band = wristband
      - stage + dive
  - category: Kinds of music
    phrases:
      - rock + roll = rock and roll
      - love + song
      - heavy + medal = heavy metal
      - big + band
      - punk + rock
      - drum + base = drum and bass
  - category: At the theatre
    phrases:
      - spot + light = spotlight
      - stage + fright
      - pant + mime = pantomime
      - box + office
      - curtain + call
      - leading + roll = leading role
  - category: Making a movie
    phrases:
      - sound + track = soundtrack
      - seek + well = sequel
      - red + carpet
      - stunt + double
      - clapper + board = clapperboard
      - slow + motion
  - category: On television
    phrases:
      - soap + opera
      - chat + show
      - car + tune = cartoon
      - weather + map
      - news + flash = newsflash
      - add + brake = ad break
  - category: The Wild West
    phrases:
      - stage + coach = stagecoach
      - cow + girl = cowgirl
      - wagon + wheel
      - gun + fight = gunfight
      - gold + rush
      - band + hit = bandit
  - category: Knights of old
    phrases:
      - battle + axe = battleaxe
      - chain + mail
      - cross + bow = crossbow
      - round + table = Round Table
      - dam + sell = damsel
      - suit + armour = suit of armour
  - category: Spies and detectives
    phrases:
      - disc + eyes = disguise
      - miss + tree = mystery
      - under + cover = undercover
      - blood + hound = bloodhound
      - spy + glass = spyglass
      - trench + coat
  - category: Science fiction
    phrases:
      - time + machine
      - ray + gun
      - lay + saw = laser
      - space + station
      - robot + arm
      - mind + control
  - category: Cinderella's story
    phrases:
      - glass + slipper
      - prints + charming = Prince Charming
      - bawl + gown = ball gown
      - pumpkin + coach
      - step + sisters = stepsisters
      - mid + knight = midnight
  - category: In Neverland and Wonderland
    phrases:
      - captain + hook = Captain Hook
      - tea + party
      - queen + hearts = Queen of Hearts
      - lost + boys = Lost Boys
      - march + hair = March Hare
      - looking + glass
  - category: Things found in fairy tales
    phrases:
      - poison + apple
      - wishing + well
      - oh + grr = ogre
      - spinning + wheel
      - magic + beans
      - golden + goose
  - category: Songs everyone knows
    phrases:
      - dancing + queen = Dancing Queen
      - lion + sleeps = The Lion Sleeps Tonight
      - singing + rain = Singin' in the Rain
      - twist + shout = Twist and Shout
      - yellow + submarine = Yellow Submarine
      - purple + rein = Purple Rain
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
      - body + guard = bodyguard
      - queen + mother = Queen Mother
      - knight + hood = knighthood
      - garden + party
      - gold + coach
      - prints + wails = Prince of Wales
  - category: Halloween night
    phrases:
      - cost + tomb = costume
      - grave + stone = gravestone
      - apple + bobbing
      - trick + treat = trick or treat
      - pumpkin + pie
      - grim + reaper = Grim Reaper
  - category: Famous and legendary names
    phrases:
      - shake + spear = Shakespeare
      - robbing + hood = Robin Hood
      - bait + oven = Beethoven
      - mother + goose = Mother Goose
      - father + time = Father Time
      - sitting + bull = Sitting Bull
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
      - pigs + fly = when pigs fly
  - category: Ancient Egypt, Greece and Rome
    phrases:
      - sun + dial = sundial
      - mum + me = mummy
      - seize + oar = Caesar
      - wooden + horse
      - chariot + race
      - fair + row = pharaoh
  - category: In a galaxy far, far away
    phrases:
      - X + wing = X-wing
      - sky + walker = Skywalker
      - death + star = Death Star
      - jet + eye = Jedi
      - storm + trooper = stormtrooper
      - light + sabre = lightsaber
  - category: At Hogwarts
    phrases:
      - dumbbell + door = Dumbledore
      - hag + grid = Hagrid
      - mug + gull = Muggle
      - head + wig = Hedwig
      - flying + car
      - sorting + hat = Sorting Hat
  - category: Children's book characters
    phrases:
      - whinny + poo = Winnie-the-Pooh
      - pig + lit = Piglet
      - ear + oar = Eeyore
      - mad + hatter = Mad Hatter
      - friendly + giant = the Big Friendly Giant
      - white + rabbit = the White Rabbit
  - category: Films full of songs
    phrases:
      - beauty + beast = Beauty and the Beast
      - school + rock = School of Rock
      - sound + music = The Sound of Music
      - wick + kid = Wicked
      - little + mermaid = The Little Mermaid
      - fiddle + roof = Fiddler on the Roof
  - category: Pop stars and groups
    phrases:
      - rolling + stones = Rolling Stones
      - cold + play = Coldplay
      - tailor + swift = Taylor Swift
      - spice + girls = Spice Girls
      - beach + boys = Beach Boys
      - guns + roses = Guns N' Roses
  - category: In the orchestra
    phrases:
      - kettle + drum = kettledrum
      - French + horn
      - double + base = double bass
      - music + stand
      - oh + bow = oboe
      - grand + piano
  - category: Opposites
    phrases:
      - hot + cold = hot and cold
      - left + write = left and right
      - push + pull = push and pull
      - big + small = big and small
      - wet + dry = wet and dry
      - fast + slow = fast and slow
  - category: Famous pairs
    phrases:
      - tortoise + hair = the tortoise and the hare
      - knife + fork = knife and fork
      - salt + pepper = salt and pepper
      - bow + arrow = bow and arrow
      - lock + key = lock and key
      - thunder + lightning = thunder and lightning
  - category: Baddies
    phrases:
      - big + wolf = the Big Bad Wolf
      - poison + ivy = Poison Ivy
      - wicked + witch = the Wicked Witch
      - evil + queen = the Evil Queen
      - bow + sir = Bowser
      - child + catcher = the Child Catcher
  - category: Figures from history
    phrases:
      - write + brothers = the Wright brothers
      - church + hill = Churchill
      - arm + strong = Neil Armstrong
      - captain + cook = Captain Cook
      - column + bus = Columbus
      - lion + heart = Richard the Lionheart
  - category: Christmas songs and carols
    phrases:
      - three + kings = We Three Kings
      - silent + knight = Silent Night
      - little + donkey = Little Donkey
      - jingle + bells = Jingle Bells
      - deck + halls = Deck the Halls
      - holly + ivy = The Holly and the Ivy
  - category: At the cinema
    phrases:
      - back + row
      - pick + mix = pick and mix
      - cliff + hanger = cliffhanger
      - big + screen
      - tray + lure = trailer
      - ticket + booth
  - category: Family television shows
    phrases:
      - bake + cough = Bake Off
      - mask + singer = The Masked Singer
      - dragon + den = Dragons' Den
      - pour + patrol = PAW Patrol
      - robot + wars = Robot Wars
      - dancing + ice = Dancing on Ice
  - category: Feeling very happy
    phrases:
      - over + moon = over the moon
      - cloud + nine = on cloud nine
      - top + world = on top of the world
      - tickle + pink = tickled pink
      - spring + step = a spring in your step
      - dog + tales = like a dog with two tails
  - category: Proverbs and wise words
    phrases:
      - look + leap = look before you leap
      - time + flies
      - eggs + basket = all your eggs in one basket
      - waist + knot = waste not, want not
      - count + chickens = don't count your chickens
      - bird + worm = the early bird catches the worm
  - category: In an art gallery
    phrases:
      - van + cough = Van Gogh
      - wall + hanging
      - bank + see = Banksy
      - picture + frame
      - clay + model
      - girl + earring = Girl with a Pearl Earring
