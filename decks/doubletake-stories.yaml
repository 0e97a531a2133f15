title: Stage and stories
kind: doubletake
rating: family
cards:
  - category: Well-known sayings
    phrases:
      - ball + eyes = bawl your eyes out
      - over + moon = over the moon
      - tongue + cheek = tongue in cheek
      - hang + thread = hanging by a thread
      - scrape + barrel = scraping the barrel
      - pants + fire = liar, liar, pants on fire
  - category: Well-known sayings
    phrases:
      - sea + stars = seeing stars
      - wool + eyes = pull the wool over your eyes
      - tip + tongue = on the tip of your tongue
      - fit + fiddle = fit as a fiddle
      - sweep + carpet = sweep it under the carpet
      - salt + wound = rub salt in the wound
  - category: Well-known sayings
    phrases:
      - head + clouds = head in the clouds
      - brake + ice = break the ice
      - bark + tree = barking up the wrong tree
      - skin + teeth = by the skin of your teeth
      - blow + trumpet = blow your own trumpet
      - lose + marbles = lose your marbles
  - category: Well-known sayings
    phrases:
      - sale + wind = sail close to the wind
      - book + cover = don't judge a book by its cover
      - silver + spoon = born with a silver spoon
      - bend + backwards = bend over backwards
      - lion + share = the lion's share
      - square + one = back to square one
  - category: Well-known sayings
    phrases:
      - hole + hog = go the whole hog
      - blue + moon = once in a blue moon
      - thorn + side = a thorn in your side
      - last + straw = the last straw
      - nose + air = nose in the air
      - cloud + silver = every cloud has a silver lining
  - category: Well-known sayings
    phrases:
      - turn + leaf = turn over a new leaf
      - stitch + nine = a stitch in time saves nine
      - twist + arm = twist someone's arm
      - meat + match = meet your match
      - spring + step = a spring in your step
      - berry + sand = bury your head in the sand
  - category: Well-known sayings
    phrases:
      - throw + towel = throw in the towel
      - apple + doctor = an apple a day keeps the doctor away
      - pull + wait = pull your weight
      - split + hares = splitting hairs
      - pot + kettle = the pot calling the kettle black
      - baby + bath = throw the baby out with the bathwater
  - category: Well-known sayings
    phrases:
      - penny + drop = the penny drops
      - feather + cap = a feather in your cap
      - saw + eyes = a sight for sore eyes
      - pull + strings = pulling strings
      - sit + fence = sitting on the fence
      - hit + road = hit the road
  - category: Well-known sayings
    phrases:
      - wet + ears = wet behind the ears
      - wring + bell = ring a bell
      - steel + thunder = steal someone's thunder
      - blood + stone = blood from a stone
      - arm + leg = cost an arm and a leg
      - needle + haystack = a needle in a haystack
  - category: Well-known sayings
    phrases:
      - heart + sole = heart and soul
      - eyes + peel = keep your eyes peeled
      - shoot + foot = shoot yourself in the foot
      - sink + swim = sink or swim
      - axe + grind = an axe to grind
      - music + ears = music to my ears
  - category: Well-known sayings
    phrases:
      - board + tears = bored to tears
      - sleep + log = sleep like a log
      - jump + gun = jump the gun
      - kick + teeth = a kick in the teeth
      - tow + line = toe the line
      - hold + tongue = hold your tongue
  - category: Well-known sayings
    phrases:
      - beet + bush = beat about the bush
      - brake + bank = break the bank
      - burn + bridges = burn your bridges
      - climb + walls = climbing the walls
      - miss + boat = miss the boat
      - clutch + straws = clutching at straws
  - category: Well-known sayings
    phrases:
      - bone + pick = a bone to pick
      - berry + hatchet = bury the hatchet
      - heart + sleeve = wear your heart on your sleeve
      - foot + mouth = put your foot in your mouth
      - hare + raising = hair-raising
      - pull + socks = pull your socks up
  - category: Well-known sayings
    phrases:
      - eat + hat = I'll eat my hat
      - face + music = face the music
      - time + flies
      - waist + knot = waste not, want not
      - look + leap = look before you leap
      - eggs + basket = all your eggs in one basket
  - category: Well-known sayings
    phrases:
      - hit + roof = hit the roof
      - cold + shoulder = the cold shoulder
      - bite + bullet = bite the bullet
      - pull + plug = pull the plug
      - steel + show = steal the show
      - cloud + nine = on cloud nine
  - category: Well-known sayings
    phrases:
      - paint + town = paint the town red
      - mountain + molehill = a mountain out of a molehill
      - pen + sword = the pen is mightier than the sword
      - write + track = on the right track
      - bite + dust = bite the dust
      - walls + ears = walls have ears
  - category: Well-known sayings
    phrases:
      - cut + corners = cutting corners
      - thin + ice = on thin ice
      - light + tunnel = light at the end of the tunnel
      - money + trees = money doesn't grow on trees
      - hare + down = let your hair down
      - storm + teacup = a storm in a teacup
  - category: Well-known sayings
    phrases:
      - drop + hat = at the drop of a hat
      - rock + boat = rock the boat
      - cold + feet
      - brake + leg = break a leg
      - pail + ghost = pale as a ghost
      - hit + hay = hit the hay
  - category: Kinds of people
    phrases:
      - groan + up = grown-up
      - under + dog = underdog
      - spring + chicken
      - dream + boat = dreamboat
      - grease + monkey
      - land + lady = landlady
  - category: Fairy tales and fables
    phrases:
      - cry + wolf = The Boy Who Cried Wolf
      - poison + apple
      - tortoise + hair = the tortoise and the hare
      - spinning + wheel
      - golden + goose
      - pie + piper = the Pied Piper
  - category: Fairy tales and fables
    phrases:
      - match + girl = The Little Match Girl
      - prints + charming = Prince Charming
      - pumpkin + coach
      - beauty + beast = Beauty and the Beast
      - bawl + gown = ball gown
      - step + sisters = stepsisters
  - category: Fairy tales and fables
    phrases:
      - ugly + duck = The Ugly Duckling
      - princess + pee = The Princess and the Pea
      - three + wishes
      - puss + boots = Puss in Boots
      - blue + beard = Bluebeard
      - jean + knee = genie
  - category: Heroes and villains
    phrases:
      - two + face = Two-Face
      - child + catcher = the Child Catcher
      - silver + surfer = Silver Surfer
      - dead + pool = Deadpool
      - hawk + eye = Hawkeye
      - rock + key = Rocky
  - category: Heroes and villains
    phrases:
      - jet + eye = Jedi
      - soup + man = Superman
      - gold + finger = Goldfinger
      - green + lantern = Green Lantern
      - ram + bow = Rambo
      - queen + hearts = Queen of Hearts
  - category: Heroes and villains
    phrases:
      - sky + walker = Skywalker
      - ant + man = Ant-Man
      - ghost + rider = Ghost Rider
      - captain + hook = Captain Hook
      - low + key = Loki
      - bat + girl = Batgirl
  - category: A character from a story
    phrases:
      - pink + panther = the Pink Panther
      - moo + lawn = Mulan
      - buzz + light = Buzz Lightyear
      - care + bears = the Care Bears
      - cookie + monster = Cookie Monster
      - thunder + birds = Thunderbirds
  - category: Cartoon characters
    phrases:
      - ball + loo = Baloo
      - pop + eye = Popeye
      - road + runner = Road Runner
      - knee + mow = Nemo
      - bugs + bunny = Bugs Bunny
      - daisy + duck = Daisy Duck
  - category: Cartoon characters
    phrases:
      - mini + yawns = Minions
      - yoga + bear = Yogi Bear
      - wood + tea = Woody
      - snoop + pea = Snoopy
      - danger + mouse = Danger Mouse
      - hello + kitty = Hello Kitty
  - category: Big-screen hits
    phrases:
      - parent + trap = The Parent Trap
      - planet + apes = Planet of the Apes
      - train + dragon = How to Train Your Dragon
      - blade + runner = Blade Runner
      - bug + life = A Bug's Life
      - shark + tail = Shark Tale
  - category: Big-screen hits
    phrases:
      - wrong + trousers = The Wrong Trousers
      - fiddle + roof = Fiddler on the Roof
      - life + pie = Life of Pi
      - school + rock = School of Rock
      - grate + escape = The Great Escape
      - sound + music = The Sound of Music
  - category: Big-screen hits
    phrases:
      - war + horse = War Horse
      - inside + out = Inside Out
      - knight + museum = Night at the Museum
      - space + jam = Space Jam
      - princess + bride = The Princess Bride
      - karate + kid = The Karate Kid
  - category: Big-screen hits
    phrases:
      - dirty + dancing = Dirty Dancing
      - star + wars = Star Wars
      - scissor + hands = Edward Scissorhands
      - lord + wrings = The Lord of the Rings
      - pretty + woman = Pretty Woman
      - top + gun = Top Gun
  - category: Big-screen hits
    phrases:
      - flash + dance = Flashdance
      - brave + heart = Braveheart
      - beetle + juice = Beetlejuice
      - cool + running = Cool Runnings
      - sky + fall = Skyfall
      - dye + hard = Die Hard
  - category: Big-screen hits
    phrases:
      - chicken + run = Chicken Run
      - toy + story = Toy Story
      - cast + weigh = Cast Away
      - dances + wolves = Dances with Wolves
      - fast + furious = Fast and Furious
      - happy + feet = Happy Feet
  - category: Family television shows
    phrases:
      - bake + cough = Bake Off
      - dancing + ice = Dancing on Ice
      - robot + wars = Robot Wars
      - blue + planet = Blue Planet
      - mask + singer = The Masked Singer
      - dragon + den = Dragons' Den
  - category: Family television shows
    phrases:
      - bay + watch = Baywatch
      - wipe + out = Wipeout
      - neigh + boars = Neighbours
      - black + adder = Blackadder
      - egg + heads = Eggheads
      - master + chef = MasterChef
  - category: Family television shows
    phrases:
      - shark + tank = Shark Tank
      - goggle + box = Gogglebox
      - dad + army = Dad's Army
      - price + write = The Price Is Right
      - crystal + maze = The Crystal Maze
      - catch + phrase = Catchphrase
  - category: Famous books
    phrases:
      - hairy + potter = Harry Potter
      - room + broom = Room on the Broom
      - wind + willows = The Wind in the Willows
      - treasure + island = Treasure Island
      - bear + hunt = We're Going on a Bear Hunt
      - green + eggs = Green Eggs and Ham
  - category: Famous books
    phrases:
      - olive + twist = Oliver Twist
      - whinny + poo = Winnie-the-Pooh
      - snail + whale = The Snail and the Whale
      - black + beauty = Black Beauty
      - war + peas = War and Peace
      - lord + flies = Lord of the Flies
  - category: Famous books
    phrases:
      - secret + garden = The Secret Garden
      - lion + wardrobe = The Lion, the Witch and the Wardrobe
      - buy + bull = the Bible
      - war + worlds = The War of the Worlds
      - animal + farm = Animal Farm
      - giant + peach = James and the Giant Peach
  - category: Magic and monsters
    phrases:
      - spell + book
      - dumbbell + door = Dumbledore
      - big + foot = Bigfoot
      - mug + gull = Muggle
      - sorting + hat = Sorting Hat
      - death + eater = Death Eater
  - category: Magic and monsters
    phrases:
      - hog + warts = Hogwarts
      - drag + cooler = Dracula
      - fairy + dust
      - fee + necks = phoenix
      - grave + stone = gravestone
      - wishing + well
  - category: Magic and monsters
    phrases:
      - ewe + corn = unicorn
      - war + lock = warlock
      - raven + claw = Ravenclaw
      - crystal + ball
      - pot + gold = pot of gold
      - butter + beer = Butterbeer
  - category: Magic and monsters
    phrases:
      - silver + bullet
      - rabbit + hat = rabbit out of a hat
      - smoke + mirrors = smoke and mirrors
      - press + toe = presto
      - card + trick
      - palm + reader
  - category: Pirates
    phrases:
      - peg + leg
      - walk + plank = walk the plank
      - skull + bones = skull and crossbones
      - peace + eight = pieces of eight
      - spy + glass = spyglass
      - desert + island
  - category: At the circus
    phrases:
      - saw + dust = sawdust
      - safety + net
      - bed + nails = bed of nails
      - trample + lean = trampoline
      - side + show = sideshow
      - high + wire
  - category: At the circus
    phrases:
      - trap + peas = trapeze
      - strong + man = strongman
      - drum + roll
      - big + top
      - tight + rope = tightrope
      - ring + master = ringmaster
  - category: Making music
    phrases:
      - sound + track = soundtrack
      - lip + sink = lip-sync
      - play + list = playlist
      - wood + wind = woodwind
      - air + guitar
      - two + bar = tuba
  - category: Making music
    phrases:
      - pan + pipes = panpipes
      - oh + bow = oboe
      - trump + pit = trumpet
      - kettle + drum = kettledrum
      - tuning + fork
      - beat + box = beatbox
  - category: Making music
    phrases:
      - boom + box
      - bag + pipes = bagpipes
      - sacks + phone = saxophone
      - cow + bell = cowbell
      - steal + drum = steel drum
      - mouth + organ
  - category: Making music
    phrases:
      - drum + base = drum and bass
      - heavy + medal = heavy metal
      - hi + hat = hi-hat
      - ear + worm = earworm
      - sound + check
      - rock + roll = rock and roll
  - category: Stage and screen
    phrases:
      - chick + flick
      - seek + well = sequel
      - queue + card = cue card
      - dressing + room
      - act + dress = actress
      - red + carpet
  - category: Stage and screen
    phrases:
      - chat + show
      - news + flash = newsflash
      - add + brake = ad break
      - soap + opera
      - sound + bite
      - foot + lights = footlights
  - category: Stage and screen
    phrases:
      - sit + comb = sitcom
      - back + drop = backdrop
      - voice + over = voice-over
      - spin + off = spin-off
      - green + room
      - stunt + double
  - category: Stage and screen
    phrases:
      - box + office
      - pant + mime = pantomime
      - cliff + hanger = cliffhanger
      - spot + light = spotlight
      - show + stopper = showstopper
      - curtain + call
  - category: The Wild West
    phrases:
      - stage + coach = stagecoach
      - cow + girl = cowgirl
      - gold + rush
      - ghost + town
      - six + shooter = six-shooter
      - can + yawn = canyon
  - category: Songs everyone knows
    phrases:
      - rocket + man = Rocket Man
      - candle + wind = Candle in the Wind
      - jailhouse + rock = Jailhouse Rock
      - knight + fever = Night Fever
      - circle + life = Circle of Life
      - hole + world = A Whole New World
  - category: Songs everyone knows
    phrases:
      - poker + face = Poker Face
      - walking + air = Walking in the Air
      - oranges + lemons = Oranges and Lemons
      - under + see = Under the Sea
      - crocodile + rock = Crocodile Rock
      - hot + buns = Hot Cross Buns
  - category: Songs everyone knows
    phrases:
      - ring + fire = Ring of Fire
      - ten + bottles = Ten Green Bottles
      - deck + halls = Deck the Halls
      - little + donkey = Little Donkey
      - moon + river = Moon River
      - silent + knight = Silent Night
  - category: Songs everyone knows
    phrases:
      - dancing + queen = Dancing Queen
      - stare + heaven = Stairway to Heaven
      - yellow + submarine = Yellow Submarine
      - singing + rain = Singin' in the Rain
      - lion + sleeps = The Lion Sleeps Tonight
      - twist + shout = Twist and Shout
  - category: Songs everyone knows
    phrases:
      - eye + tiger = Eye of the Tiger
      - rock + clock = Rock Around the Clock
      - pop + weasel = Pop Goes the Weasel
      - walking + sunshine = Walking on Sunshine
      - purple + rein = Purple Rain
      - monster + mash = Monster Mash
  - category: Songs everyone knows
    phrases:
      - grate + balls = Great Balls of Fire
      - hard + knight = A Hard Day's Night
      - strawberry + fields = Strawberry Fields Forever
      - smoke + water = Smoke on the Water
      - spoon + sugar = A Spoonful of Sugar
      - over + rainbow = Over the Rainbow
  - category: Pop stars and groups
    phrases:
      - talking + heads = Talking Heads
      - cold + play = Coldplay
      - beach + boys = Beach Boys
      - ring + go = Ringo
      - scissor + sisters = Scissor Sisters
      - pearl + jam = Pearl Jam
  - category: Pop stars and groups
    phrases:
      - guns + roses = Guns N' Roses
      - rolling + stones = Rolling Stones
      - tailor + swift = Taylor Swift
      - bow + wee = Bowie
      - spice + girls = Spice Girls
      - beat + dolls = the Beatles
  - category: Pop stars and groups
    phrases:
      - little + mix = Little Mix
      - radio + head = Radiohead
      - black + peas = the Black Eyed Peas
      - hairy + styles = Harry Styles
      - ewe + two = U2
      - lady + gargle = Lady Gaga
  - category: Something to read
    phrases:
      - miss + tree = mystery
      - wish + list
      - foot + note = footnote
      - post + stir = poster
      - speech + bubble
      - paper + back = paperback
  - category: Something to read
    phrases:
      - mess + itch = message
      - star + sign
      - bucket + list
      - small + print
      - time + table = timetable
      - bumper + sticker
  - category: Something to read
    phrases:
      - die + hairy = diary
      - news + paper = newspaper
      - dust + jacket
      - comic + strip
      - road + sign
      - fairy + tail = fairy tale
  - category: Nicknames for people
    phrases:
      - butter + fingers = butterfingers
      - saw + loser = sore loser
      - gym + bunny
      - bright + spark
      - big + wig = bigwig
      - fuss + pot = fusspot
  - category: Nicknames for people
    phrases:
      - wet + blanket
      - hot + shot = hotshot
      - early + bird
      - penny + pincher = penny-pincher
      - hip + stir = hipster
      - back + driver = back-seat driver
  - category: Nicknames for people
    phrases:
      - loud + mouth = loudmouth
      - miss + fit = misfit
      - road + hog
      - sour + puss = sourpuss
      - tough + cookie
      - scatter + brain = scatterbrain
  - category: Nicknames for people
    phrases:
      - lazy + bones = lazybones
      - chatter + box = chatterbox
      - copy + cat = copycat
      - party + animal
      - book + worm = bookworm
      - tell + tail = telltale
  - category: Nicknames for people
    phrases:
      - knit + picker = nitpicker
      - dog + body = dogsbody
      - drama + queen
      - side + kick = sidekick
      - whizz + kid
      - cold + fish
  - category: Nicknames for people
    phrases:
      - cheep + skate = cheapskate
      - slow + coach = slowcoach
      - gate + crasher = gatecrasher
      - busy + body = busybody
      - kill + joy = killjoy
      - pane + neck = pain in the neck
  - category: Nicknames for people
    phrases:
      - turn + coat = turncoat
      - air + head = airhead
      - wall + flower = wallflower
      - ring + leader = ringleader
      - hip + pea = hippie
      - trail + blazer = trailblazer
  - category: Nicknames for people
    phrases:
      - smart + cookie
      - whistle + blower = whistle-blower
      - money + bags = moneybags
      - knight + owl = night owl
      - cry + baby = crybaby
      - stick + mud = stick-in-the-mud
  - category: Words that describe someone
    phrases:
      - baby + face = baby-faced
      - pig + head = pig-headed
      - sell + fish = selfish
      - hum + bull = humble
      - jump + pea = jumpy
      - dog + tired = dog-tired
  - category: Words that describe someone
    phrases:
      - tie + knee = tiny
      - hand + sum = handsome
      - down + earth = down-to-earth
      - ham + fist = ham-fisted
      - big + head = big-headed
      - stinking + rich
  - category: Words that describe someone
    phrases:
      - two + face = two-faced
      - thick + skin = thick-skinned
      - tickle + pink = tickled pink
      - oar + full = awful
      - fighting + fit
      - hopping + mad
  - category: Words that describe someone
    phrases:
      - wide + awake
      - tight + fist = tight-fisted
      - home + sick = homesick
      - board + stiff = bored stiff
      - sharp + tongue = sharp-tongued
      - cold + blood = cold-blooded
  - category: Words that describe someone
    phrases:
      - tongue + tie = tongue-tied
      - grate + full = grateful
      - see + sick = seasick
      - fast + asleep
      - light + heart = light-hearted
      - razor + sharp = razor-sharp
  - category: Words that describe someone
    phrases:
      - stuck + up = stuck-up
      - hair + brain = hare-brained
      - heart + broken = heartbroken
      - light + finger = light-fingered
      - hard + boil = hard-boiled
      - love + sick = lovesick
  - category: Famous pairs
    phrases:
      - son + moon = sun and moon
      - left + write = left and right
      - needle + thread = needle and thread
      - hot + cold = hot and cold
      - sticks + stones = sticks and stones
      - push + pull = push and pull
  - category: Famous pairs
    phrases:
      - tooth + nail = tooth and nail
      - hoarse + cart = horse and cart
      - song + dance = song and dance
      - rise + shine = rise and shine
      - bread + butter = bread and butter
      - hugs + kisses = hugs and kisses
  - category: Famous pairs
    phrases:
      - stars + stripes = Stars and Stripes
      - peas + quiet = peace and quiet
      - chalk + cheese = chalk and cheese
      - salt + pepper = salt and pepper
      - carrot + stick = carrot and stick
      - reed + write = read and write
  - category: Famous pairs
    phrases:
      - cat + mouse = cat and mouse
      - nuts + bolts = nuts and bolts
      - skin + bones = skin and bones
      - rein + shine = rain or shine
      - pins + needles = pins and needles
      - milk + honey = milk and honey
  - category: Famous pairs
    phrases:
      - brake + enter = breaking and entering
      - meat + greet = meet and greet
      - hammer + tongs = hammer and tongs
      - sugar + spice = sugar and spice
      - cops + robbers = cops and robbers
      - bells + whistles = bells and whistles
  - category: Famous pairs
    phrases:
      - thunder + lightning = thunder and lightning
      - bye + sell = buy and sell
      - bow + arrow = bow and arrow
      - spit + polish = spit and polish
      - knife + fork = knife and fork
      - lock + key = lock and key
  - category: Long, long ago
    phrases:
      - tea + wrecks = T. rex
      - cave + painting
      - sun + dial = sundial
      - ice + age = Ice Age
      - hour + glass = hourglass
      - type + writer = typewriter
  - category: Famous and legendary names
    phrases:
      - shake + spear = Shakespeare
      - robbing + hood = Robin Hood
      - bait + oven = Beethoven
      - mother + goose = Mother Goose
      - father + time = Father Time
      - sitting + bull = Sitting Bull
  - category: At a rock concert
    phrases:
      - crowd + surfing
      - guitar + cord = guitar chord
      - smoke + machine
      - loud + speaker = loudspeaker
      - wrist + band = wristband
      - stage + dive
  - category: Figures from history
    phrases:
      - write + brothers = the Wright brothers
      - church + hill = Churchill
      - arm + strong = Neil Armstrong
      - captain + cook = Captain Cook
      - column + bus = Columbus
      - lion + heart = Richard the Lionheart
