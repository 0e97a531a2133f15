title: Stage and stories
kind: doubletake
rating: family
cards:
  - category: Well-known sayings
    phrases:
      - ball + eyes = bawl your eyes out
      - over + moon = over the moon
      - turn + tables = turn the tables
      - hang + thread = hanging by a thread
      - push + luck = push your luck
      - pants + fire = liar, liar, pants on fire
  - category: Well-known sayings
    phrases:
      - sea + stars = seeing stars
      - wool + eyes = pull the wool over your eyes
      - tip + tongue = on the tip of your tongue
      - play + fire = playing with fire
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
      - waist + time = a waste of time
      - book + cover = don't judge a book by its cover
      - rein + parade = rain on your parade
      - bend + backwards = bend over backwards
      - knock + socks = knock your socks off
      - zip + lips = zip your lips
  - category: Well-known sayings
    phrases:
      - reed + lips = read my lips
      - blue + moon = once in a blue moon
      - fingers + cross = fingers crossed
      - last + straw = the last straw
      - nose + air = nose in the air
      - cloud + silver = every cloud has a silver lining
  - category: Well-known sayings
    phrases:
      - turn + leaf = turn over a new leaf
      - shake + leg = shake a leg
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
      - laugh + head = laugh your head off
      - drag + feet = drag your feet
  - category: Well-known sayings
    phrases:
      - jump + joy = jump for joy
      - white + sheet = white as a sheet
      - saw + eyes = a sight for sore eyes
      - pull + strings = pulling strings
      - sit + fence = sitting on the fence
      - hit + road = hit the road
  - category: Well-known sayings
    phrases:
      - sleep + baby = sleep like a baby
      - wring + bell = ring a bell
      - steel + thunder = steal someone's thunder
      - drive + wall = drive you up the wall
      - arm + leg = cost an arm and a leg
      - needle + haystack = a needle in a haystack
  - category: Well-known sayings
    phrases:
      - heart + sole = heart and soul
      - eyes + peel = keep your eyes peeled
      - shoot + foot = shoot yourself in the foot
      - sink + swim = sink or swim
      - knock + wood = knock on wood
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
      - hit + nail = hit the nail on the head
  - category: Well-known sayings
    phrases:
      - bone + pick = a bone to pick
      - bite + tongue = bite your tongue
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
      - paint + dry = like watching paint dry
      - piece + mind = peace of mind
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
      - shake + boots = shaking in your boots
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
      - peas + maker = peacemaker
      - dare + devil = daredevil
      - day + dreamer = daydreamer
      - team + player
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
      - magic + mirror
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
      - magic + beans
      - jean + knee = genie
  - category: Heroes and villains
    phrases:
      - doctor + octopus = Doctor Octopus
      - ninja + turtles = Ninja Turtles
      - power + rangers = Power Rangers
      - dead + pool = Deadpool
      - hawk + eye = Hawkeye
      - rock + key = Rocky
  - category: Heroes and villains
    phrases:
      - jet + eye = Jedi
      - soup + man = Superman
      - wonder + woman = Wonder Woman
      - green + lantern = Green Lantern
      - ram + bow = Rambo
      - queen + hearts = Queen of Hearts
  - category: Heroes and villains
    phrases:
      - sky + walker = Skywalker
      - ant + man = Ant-Man
      - storm + trooper = stormtrooper
      - captain + hook = Captain Hook
      - low + key = Loki
      - bat + girl = Batgirl
  - category: A character from a story
    phrases:
      - pink + panther = the Pink Panther
      - moo + lawn = Mulan
      - buzz + light = Buzz Lightyear
      - tweet + tea = Tweety
      - cookie + monster = Cookie Monster
      - mad + hatter = the Mad Hatter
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
      - mighty + mouse = Mighty Mouse
      - hello + kitty = Hello Kitty
  - category: Big-screen hits
    phrases:
      - parent + trap = The Parent Trap
      - planet + apes = Planet of the Apes
      - train + dragon = How to Train Your Dragon
      - home + alone = Home Alone
      - bug + life = A Bug's Life
      - shark + tail = Shark Tale
  - category: Big-screen hits
    phrases:
      - iron + giant = The Iron Giant
      - hunger + games = The Hunger Games
      - life + pie = Life of Pi
      - school + rock = School of Rock
      - grate + escape = The Great Escape
      - sound + music = The Sound of Music
  - category: Big-screen hits
    phrases:
      - cloud + meatballs = Cloudy with a Chance of Meatballs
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
      - wick + kid = Wicked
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
      - fox + hound = The Fox and the Hound
      - fast + furious = Fast and Furious
      - happy + feet = Happy Feet
  - category: Family television shows
    phrases:
      - bake + cough = Bake Off
      - dancing + stars = Dancing with the Stars
      - robot + wars = Robot Wars
      - blue + planet = Blue Planet
      - mask + singer = The Masked Singer
      - wheel + fortune = Wheel of Fortune
  - category: Cartoon characters
    phrases:
      - bam + bee = Bambi
      - thump + purr = Thumper
      - lightning + queen = Lightning McQueen
      - sponge + bob = SpongeBob
      - sleep + pea = Sleepy
      - boss + baby = Boss Baby
  - category: Family television shows
    phrases:
      - shark + tank = Shark Tank
      - master + chef = MasterChef
      - wipe + out = Wipeout
      - price + write = The Price Is Right
      - ninja + warrior = Ninja Warrior
      - bay + watch = Baywatch
  - category: Famous books
    phrases:
      - hairy + potter = Harry Potter
      - cat + hat = The Cat in the Hat
      - wind + willows = The Wind in the Willows
      - treasure + island = Treasure Island
      - bear + hunt = We're Going on a Bear Hunt
      - green + eggs = Green Eggs and Ham
  - category: Famous books
    phrases:
      - olive + twist = Oliver Twist
      - whinny + poo = Winnie-the-Pooh
      - chocolate + factory = Charlie and the Chocolate Factory
      - black + beauty = Black Beauty
      - little + women = Little Women
      - white + fang = White Fang
  - category: Famous books
    phrases:
      - secret + garden = The Secret Garden
      - lion + wardrobe = The Lion, the Witch and the Wardrobe
      - buy + bull = the Bible
      - little + prince = The Little Prince
      - animal + farm = Animal Farm
      - giant + peach = James and the Giant Peach
  - category: Magic and monsters
    phrases:
      - spell + book
      - dumbbell + door = Dumbledore
      - big + foot = Bigfoot
      - mug + gull = Muggle
      - sorting + hat = Sorting Hat
      - love + potion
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
      - dragon + egg
      - raven + claw = Ravenclaw
      - crystal + ball
      - pot + gold = pot of gold
      - secret + passage
  - category: Magic and monsters
    phrases:
      - mind + reader
      - rabbit + hat = rabbit out of a hat
      - haunted + house
      - press + toe = presto
      - card + trick
      - vanishing + act
  - category: Pirates
    phrases:
      - peg + leg
      - walk + plank = walk the plank
      - skull + bones = skull and crossbones
      - I + patch = eye patch
      - gold + tooth
      - desert + island
  - category: At the circus
    phrases:
      - sword + swallower
      - safety + net
      - bed + nails = bed of nails
      - trample + lean = trampoline
      - plate + spinning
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
      - wind + chimes
      - boy + band
      - beat + box = beatbox
  - category: Making music
    phrases:
      - boom + box
      - bag + pipes = bagpipes
      - sacks + phone = saxophone
      - cow + bell = cowbell
      - steal + drum = steel drum
      - tin + whistle
  - category: Making music
    phrases:
      - jam + session
      - heavy + medal = heavy metal
      - rap + purr = rapper
      - record + player
      - sound + check
      - rock + roll = rock and roll
  - category: Stage and screen
    phrases:
      - happy + ending
      - seek + well = sequel
      - queue + card = cue card
      - dressing + room
      - act + dress = actress
      - red + carpet
  - category: Stage and screen
    phrases:
      - game + show
      - news + flash = newsflash
      - add + brake = ad break
      - soap + opera
      - slow + motion
      - car + chase
  - category: Stage and screen
    phrases:
      - sit + comb = sitcom
      - back + drop = backdrop
      - voice + over = voice-over
      - plot + twist
      - camera + crew
      - stunt + double
  - category: Stage and screen
    phrases:
      - box + office
      - pant + mime = pantomime
      - cliff + hanger = cliffhanger
      - spot + light = spotlight
      - dress + rehearsal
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
      - hound + dog = Hound Dog
      - baby + shark = Baby Shark
      - shake + off = Shake It Off
      - knight + fever = Night Fever
      - circle + life = Circle of Life
      - hole + world = A Whole New World
  - category: Songs everyone knows
    phrases:
      - poker + face = Poker Face
      - twinkle + star = Twinkle, Twinkle, Little Star
      - row + boat = Row, Row, Row Your Boat
      - under + see = Under the Sea
      - crocodile + rock = Crocodile Rock
      - head + shoulders = Head, Shoulders, Knees and Toes
  - category: Songs everyone knows
    phrases:
      - ring + fire = Ring of Fire
      - wheels + bus = The Wheels on the Bus
      - deck + halls = Deck the Halls
      - drummer + boy = The Little Drummer Boy
      - black + sheep = Baa Baa Black Sheep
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
      - blind + mice = Three Blind Mice
      - spoon + sugar = A Spoonful of Sugar
      - over + rainbow = Over the Rainbow
  - category: Pop stars and groups
    phrases:
      - one + direction = One Direction
      - cold + play = Coldplay
      - beach + boys = Beach Boys
      - ring + go = Ringo
      - iron + maiden = Iron Maiden
      - smashing + pumpkins = Smashing Pumpkins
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
      - green + day = Green Day
      - imagine + dragons = Imagine Dragons
      - black + peas = the Black Eyed Peas
      - hairy + styles = Harry Styles
      - ewe + two = U2
      - lady + gargle = Lady Gaga
  - category: Something to read
    phrases:
      - miss + tree = mystery
      - wish + list
      - front + page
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
      - birthday + card
      - comic + strip
      - road + sign
      - fairy + tail = fairy tale
  - category: Nicknames for people
    phrases:
      - butter + fingers = butterfingers
      - saw + loser = sore loser
      - class + clown
      - worry + wart = worrywart
      - spoil + sport = spoilsport
      - goody + shoes = goody two-shoes
  - category: Nicknames for people
    phrases:
      - wet + blanket
      - hot + shot = hotshot
      - early + bird
      - penny + pincher = penny-pincher
      - prank + stir = prankster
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
      - social + butterfly
      - drama + queen
      - side + kick = sidekick
      - whizz + kid
      - eager + beaver
  - category: Nicknames for people
    phrases:
      - cheep + skate = cheapskate
      - show + off = show-off
      - gate + crasher = gatecrasher
      - busy + body = busybody
      - kill + joy = killjoy
      - pane + neck = pain in the neck
  - category: Nicknames for people
    phrases:
      - smart + pants = smarty-pants
      - air + head = airhead
      - wall + flower = wallflower
      - ring + leader = ringleader
      - hip + pea = hippie
      - trouble + maker = troublemaker
  - category: Nicknames for people
    phrases:
      - smart + cookie
      - silly + goose
      - money + bags = moneybags
      - knight + owl = night owl
      - cry + baby = crybaby
      - stick + mud = stick-in-the-mud
  - category: Words that describe someone
    phrases:
      - baby + face = baby-faced
      - pig + head = pig-headed
      - sell + fish = selfish
      - cheer + full = cheerful
      - jump + pea = jumpy
      - dog + tired = dog-tired
  - category: Words that describe someone
    phrases:
      - tie + knee = tiny
      - hand + sum = handsome
      - down + earth = down-to-earth
      - long + legs = long-legged
      - big + head = big-headed
      - stinking + rich
  - category: Words that describe someone
    phrases:
      - two + face = two-faced
      - thick + skin = thick-skinned
      - tickle + pink = tickled pink
      - oar + full = awful
      - open + mouth = open-mouthed
      - hopping + mad
  - category: Words that describe someone
    phrases:
      - wide + awake
      - tight + fist = tight-fisted
      - home + sick = homesick
      - board + stiff = bored stiff
      - spell + bound = spellbound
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
      - knot + tee = naughty
      - thunder + struck = thunderstruck
      - love + sick = lovesick
  - category: Two things that go together
    phrases:
      - son + moon = sun and moon
      - left + write = left and right
      - needle + thread = needle and thread
      - hot + cold = hot and cold
      - sticks + stones = sticks and stones
      - push + pull = push and pull
  - category: Two things that go together
    phrases:
      - king + queen = king and queen
      - hoarse + cart = horse and cart
      - song + dance = song and dance
      - cup + saucer = cup and saucer
      - bread + butter = bread and butter
      - hugs + kisses = hugs and kisses
  - category: Two things that go together
    phrases:
      - stars + stripes = Stars and Stripes
      - peas + quiet = peace and quiet
      - shoes + socks = shoes and socks
      - salt + pepper = salt and pepper
      - milk + cookies = milk and cookies
      - reed + write = read and write
  - category: Two things that go together
    phrases:
      - cat + mouse = cat and mouse
      - nuts + bolts = nuts and bolts
      - skin + bones = skin and bones
      - rein + shine = rain or shine
      - pins + needles = pins and needles
      - huff + puff = huff and puff
  - category: Two things that go together
    phrases:
      - knight + day = night and day
      - hammer + nail = hammer and nail
      - lost + found = lost and found
      - doctors + nurses = doctors and nurses
      - cops + robbers = cops and robbers
      - strawberries + cream = strawberries and cream
  - category: Two things that go together
    phrases:
      - thunder + lightning = thunder and lightning
      - bye + sell = buy and sell
      - bow + arrow = bow and arrow
      - brush + comb = brush and comb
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
      - jack + frost = Jack Frost
      - sure + lock = Sherlock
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
      - buffalo + bill = Buffalo Bill
      - column + bus = Columbus
      - seize + oar = Caesar
