import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.answers.judge import Verdict, judge

SAME = {
    "case": "Teapot | TEAPOT; a | A; Straße | STRASSE; Кошка | кошка",
    "accents": "café | cafe; crème brûlée | creme brulee; smørrebrød | smorrebrod; Ｔea | tea",
    "Greek and Russian accents": "γάτα | γατα; ΚΑΦΕΣ | καφές; ταΐζω | ταιζω; ёлка | Елка",
    "punctuation": "ice-cream | ice cream; Help! | help; don’t | dont; T.V. | tv; 'tea' | tea",
    "spacing": "tea pot | teapot; ice creams | icecream; no one | noone; 7 Up | 7up; a lot | alot",
    "and": "fish & chips | fish and chips; rock'n'roll | rock and roll; B&B | b and b",
    "articles": "some cheese | cheese; an egg | the egg; The Who | who; A-levels | a levels",
    "one possessive": (
        "her handbag | handbag; Gran's teeth | teeth; my dad's car | dad's car; Tesco's | Tesco;"
        "brush his teeth | brush teeth; his wig | the wig; Gran's teeth | grans teeth"
    ),
    "plurals": (
        "bus | buses; knife | knives; tooth | teeth; child | children; potato | potatoes;"
        "baby | babies; class | classes; cactuses | cacti; Dalek | Daleks; Monday | Mondays;"
        "TV | TVs; policeman | policemen; wellies | welly; mother-in-law | mothers-in-law"
    ),
    "numbers": (
        "2 dogs | two dogs; twenty-one | 21; a hundred and one | 101; 1,000 | one thousand;"
        "a dozen eggs | 12 eggs; third | 3rd; £5 | five pounds; 2 million | two million;"
        "two thousand three hundred and five | 2305; 50% | fifty per cent"
    ),
    "spellings": (
        "colour | color; mum | mom; pyjamas | pajamas; grey moustache | gray mustache;"
        "neighbours | neighbor; doughnut | donuts; realise | realize; tyre | tire"
    ),
    "clear typos": (
        "bananna | banana; sausgae | sausages; elephent | elephant; wierd | weird;"
        "choclate cake | chocolate cake; acomodation | accommodation"
    ),
    "spellings that no list gives": (
        "aerofoil | airfoil; titbits | tidbits; miaowing | meowing; hankie | hanky;"
        "colourwashed | colorwashed; Shrekised | Shrekized; megatheatres | megatheaters"
    ),
    "names for one thing": (
        "loo | toilet; mum | mother; sofa | couch; Santa | Father Christmas; telly | TV;"
        "bike | bicycles; fridge | refrigerator; tummy | belly; torch | flashlight;"
        "false teeth | dentures; a choo-choo | trains; car parks | parking lot; loo seat | bog seat"
    ),
    "names inside a phrase": (
        "big telly | large television; Gran's specs | grandma's glasses;"
        "a smelly old loo roll | stinky old toilet paper; choclate bickie | chocolate biscuits"
    ),
    "verbs in one tense": (
        "throwing up | vomiting; threw up | puked; nods off | falls asleep;"
        "cutting the grass | mowing his lawn; going to the loo | using the toilet;"
        "brushes her teeth | cleans her teeth"
    ),
    "fillers": "um, cheese | cheese; the dog, of course | probably a dog; his own feet | own feet",
    "stress": "a very big dog | big dog; really cold | chilly; nooooo | no; cheeeeese | cheese",
    "contractions": "can't swim | cannot swim; didn't flush | did not flush; wont go | will not go",
    "a name with two senses, alone or as an owner": (
        "mummy | mother; bog | loo; Mummy's handbag | mum's handbag"
    ),
    "a helping": "a pair of socks | socks; slice of toast | toast; lots of money | cash",
    "a picture on one side": (
        "🐶 dog | dog; 🐶 dog | a doggy; pizza 🍕 | pizza; 🧑‍🚀 astronaut | spaceman; 3️⃣ three | 3;"
        "🐶dog | 🐶 dogs; 🐱 кошка | кошка; 👍🏽 yes | yes"
    ),
    "an emoji and its name": (
        "🧸 | teddy bear; 🍕 | pizzas; 🐶 | a doggy; 🐕 | dog; 🔦 | torch; 🍆 | aubergine;"
        "💩💩💩 | poo; 🇫🇷 | France; 3️⃣ | three; 🧑‍🚀 | astronaut; ☂️ | umbrella;"
        "👍🏽 | thumbs up; 👍🏻 | 👍🏿; 🍕🍕 | 🍕; 🐶 | 🐶 dog; 🐶 food | dog food; my 🚗 | car"
    ),
    "itself": "?! | ?!; 🍕 | 🍕; ❤️ | ❤; 猫 | 猫; the | The; ' | '",
}
ASK = {
    "close in meaning": "sofa | armchair; cat | kitten; baffled | bewildered; giggle | laugh",
    "meaning depends on the country": (
        "chips | crisps; chips | fries; pants | trousers; purse | handbag; jelly | jam;"
        "football | soccer; biscuit | cookie; gas | petrol; rubber | eraser"
    ),
    "a kind of the other": (
        "oak | tree; sonnet | poem; beagle | dog; brie | cheese; fat beagle | dog;"
        "pet cobra | pet snake; chihuahua | dog; pizza | pie"
    ),
    "a brand and its kind": "Persil | washing powder; Smirnoff | vodka; Tesla | electric car",
    "one deed retold": "sat on the cat | squashed the cat; stuck in the loo | locked in a toilet",
    "a deed done to one person": "woke the baby | shook the baby",
    "one thing, described two ways": "rocking horse | wooden horse; sat on a banana | banana skin",
    "a word and its definition": "dumpling | dough ball; gingerbread | ginger biscuit",
    "a name and what it is": "Kit Kat | chocolate wafer; Nutella | nut spread; zoo man | zookeeper",
    "a brand of a kind": "Reebok | trainers; Reebok | shoes",
    "slang and what is close to its plain word": "gutted | upset; gaff | bungalow; rozzer | police",
    "nursery forms": "ribbit ribbit | frog; eggy weggy | omelette; cinn bun | cinnamon bun",
    "a plural with a sense of its own": "glass | glasses; wood | woods; spirit | spirits",
    "unlisted short forms": "cinn | cinnamon; mushies | mushrooms; HWB | hot water bottle",
    "close to another name for it": "TV | the box; neighbours | people next door; bum | keister",
    "a misspelt synonym": "refridgerator | fridge",
    "two tenses": "threw up | vomiting",
    "idioms": "mobile home | phone home; small talk | little talk; can of worms | worms",
    "forms of a word": "run | running; ate | eat; happy | happiness; teach | teacher; pants | pant",
    "one inside the other": (
        "cake | chocolate cake; bag | handbag; chips and fish | fish and chips;"
        "vitamin A | vitamin; C# | C; shepherd's pie | pie; cup of tea | nice cuppa;"
        "Mother's Day | day; wife's mother | mother"
    ),
    "an emoji and its keyword": "🧸 | toy; 👵 | Gran; ☕ | tea; ❤️ | love; 🎂 | cake; 🐷 | bacon",
    "two possessives": "his mother | her mother; his teeth | Gran's teeth",
    "unclear typos": (
        "elefant | elephant; resteraunt | restaurant; hamsetr | hamstar; dessert | desert;"
        "a cross | across; nineteen eighty-four | 1984"
    ),
}
NEVER_SAME = {
    "real words": (
        "horse | house; quiet | quite; trail | trial; four | for; filled | filed; game | gauge;"
        "singing | singeing; we'll | well; diner | dinner; car pen | carpet"
    ),
    "names": "Jason | Mason; Ronaldo | Ronald; Tigger | tiger; Bisto | bistro",
    "false plurals": (
        "new | news; hi | his; taxes | taxis; leaf | leave; hat | hates; cola | colon;"
        "princes | princess; short | shorts; trunk | trunks;"
        "us | uses; William | Williams; Mr | Mrs"
    ),
    "numbers": (
        "1.5 | 15; 1/2 | 12; -5 | 5; 1 2 | 12; two three | 5; £5 | $5; 100000 | 1000000;"
        "80s | 80; 2 dogs | 3 dogs; first | one; 007 | 7; 1½ | 11/2"
    ),
    "a name with two senses": "bike | motorbike; nanny | gran; His Majesty | the Queen",
    "names that only share a third": "telephone | smartphone; quick | quickly",
    "a name whose neighbour changes its sense": (
        "Egyptian mummy | Egyptian mother; pop star | soda star; garden centre | garden middle"
    ),
    "false tenses": "hops | hopes; taps | tapes; robs | robes; drank | drunk; bit | bitten",
    "a spelling of another word": "naan | nan; naan | grandma",
    "more than a filler": "maybe not | not; not very nice | not nice; own up | up; gooood | god",
    "two helpings": "glass of wine | bottle of wine; cup of tea | teacup; own goal | goal",
    "pictures": "🐶 food | 🐱 food; red 🍎 | red 🚗; I ❤️ you | I you; 🐶 | 🐶 food; 🐶 | 🐕",
    "owners": "Gran's teeth | Dad's teeth; kiss her | kiss; it's raining | raining; his | her",
}
DIFFERENT = {
    "unrelated": "cat | dog; bake | bike; good person | good service; a | the; of | cup of tea",
    "two of one kind": "beagle | poodle; brie | cheddar; a cup of tea | a cup of coffee",
    "two brands of one kind": "Reebok | Adidas; Aldi | Waitrose",
    "two compounds": "tennis ball | golf ball; fax | vending machine; good service | fast service",
    "a last word that says little": "fax machine | vending machine; hand care | hard work",
    "a word hidden in a common one": "carpet | pet",
    "a small word in common": "he likes him | he saw him; red wine | white wine",
    "other scripts": "кошка | мошка; мой | мои; かき | かぎ; 猫 | 犬; काम | कम; кот | kot",
    "emoji": "🍕 | 🍔; 🇬🇧 | 🇺🇸; 🍕 | sock; 🐶 | cat; 😀 | 😢",
    "punctuation": "? | !; ... | …?; :) | :(; & | and so",
}


def cases(groups):
    return [
        pytest.param(*map(str.strip, pair.split("|")), id=f"{name}: {pair.strip()}")
        for name, pairs in groups.items()
        for pair in pairs.split(";")
    ]


@pytest.mark.parametrize(("a", "b"), cases(SAME))
def test_sees_through(a, b):
    assert judge(a, b) is Verdict.SAME


@pytest.mark.parametrize(("a", "b"), cases(ASK))
def test_asks_about(a, b):
    assert judge(a, b) is Verdict.ASK


@pytest.mark.parametrize(("a", "b"), cases(NEVER_SAME))
def test_never_matches(a, b):
    assert judge(a, b) is not Verdict.SAME


@pytest.mark.parametrize(("a", "b"), cases(DIFFERENT))
def test_does_not_trouble_the_table_with(a, b):
    assert judge(a, b) is Verdict.DIFFERENT


@pytest.mark.parametrize("blank", ["", " ", "\t\n", "\u00a0\u200b", " " * 1000])
def test_a_blank_answer_matches_nothing(blank):
    assert {judge(blank, other) for other in (blank, "", "a", "?")} == {Verdict.DIFFERENT}


def test_a_very_long_answer_matches_only_its_copy():
    essay = "and another thing " * 50_000
    assert judge(essay, essay[:-1] + " ") is Verdict.SAME
    assert judge(essay + "cat", essay + "dog") is Verdict.DIFFERENT


PIECES = (
    "a the his gran's 's ' s two hundred and dozen 0 12 . - & £ ½ ² dog dogs dgos ice cream 🍕🐶"
)
answers = st.text(st.characters()) | st.lists(
    st.sampled_from([*PIECES.split(), *"     ", "\ud800", "\0"]), max_size=12
).map("".join)


@settings(deadline=None)
@given(answers, answers)
def test_any_two_answers_get_one_verdict_in_either_order(a, b):
    assert judge(a, b) is judge(b, a)


@settings(deadline=None)
@given(answers)
def test_anything_visible_matches_itself(answer):
    assert judge(answer + "?", answer + "?") is Verdict.SAME
