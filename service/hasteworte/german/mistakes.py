"""The mistakes that writers of German make, and what each costs. Ten times as seldom is 1 more.

Spellings are those of keys, so ä is ae. `^` and `$` are a word's beginning and end.
"""

# Any letter, anywhere.
DOUBLING = 0.9  # written once for twice, or twice for once
SWAPPED = 2.4
DROPPED, DROPPED_VOWEL, DROPPED_ENDING = 2.8, 2.4, 2.2
NEXT_KEY, OTHER_VOWEL, OTHER_LETTER = 2.5, 2.8, 3.6
ADDED_NEXT_KEY, ADDED = 2.9, 3.3
MOVED = 3.6  # by two places
AT_THE_START = 0.6  # more: people seldom get the first letter wrong, unless it sounds the same

VOWELS = "aeiouy"
KEYBOARD = ("qwertzuiop", "asdfghjkl", " yxcvbnm")
SAME_SOUND = 1.5  # a mistake that costs no more cannot be heard when the word is read aloud
AUDIBLE = 1.7  # and one that costs more is heard clearly

# Each spelling of a group is written for any other.
CONFUSED = {
    1.0: "f v ph | k c ck | z tz ts | t th dt | r rh | e ae | i ie | qu kw | d$ t$ dt$ | b$ p$"
    " | g$ k$ | ig ich | a ah | e eh | i ih | o oh | u uh | bt pt | gt kt | bs ps | nd nt",
    1.2: "v w | f pf | x ks chs cks gs | z c | ti zi | eu aeu oi oy | ei ai ay ey | i y j | ue y"
    " | sp schp | st scht | ck kk | tz zz | ng nk | k$ ck$ g$ | y$ ie$ | ee eh | aa ah | oo oh",
    1.5: "sch sh | k ch | a ae | o oe | u ue | u ou | er$ a$ | z ds | ig isch ik",
    1.7: "b p | d t | g k | s z | g ch | bb pp | dd tt | gg ck | ss z tz | g j | ng n | a ar",
    1.9: "sch ch | tt$ d$ | pp$ b$",
    2.2: "m n | e i | i ue | o u | e oe | f w | b w | sch s | sch tsch | ch r | ei e | au ao"
    " | oe ue | ei eu | z tsch",
    2.5: "ae oe ue | ae i | l r | ch h | ch c | sch sc | au a o u | ei i a | eu u | ie e | ue o",
}

# What is meant, and what is written for it, but not the other way round.
HEARD = {
    # Swallowed in speech.
    1.3: "er a | en n | el l | em m",
    1.6: "er r e ea | ar a | or o oa | ur u ua | ir i ia | ier ia | ehr ea | ohr oa | uhr ua"
    " | nd n | nds nz | nt n | cht ch | st s | qu q k ku kv | pf p",
    1.7: "e$ $ | en$ e$",
    2.0: "ol l | al l | il l | en m | ben m | gen ng | nf mf | nb mb | mt mpt | ms mps | lt l"
    " | ft f | zt z | ae 0 | oe 0 | ue 0",
    # Loanwords.
    1.8: "au o | eau o | ai e ae | aie e ae | eu oe | oi oa ua | ou au | ee i ie | ea i ie e ee"
    " | oo u | oa o | ow au o | a e ae aei ei ey | y ei ai | i ei ai | ew u ju | ui i"
    " | g sch dsch | j sch dsch ch | ch tsch | c tsch | cc tsch | cci tsch | ci tsch | dsch sch j"
    " | ll j lj | ill j lj | gn nj ni | gu g | g gu | gh g | hu w | nh nj | en an ang ong"
    " | em am | an ang ong | on ong | in eng | ain eng | le$ el$ | c s ss | ce s ss | sc s z sz"
    " | er$ ee$ eh$ | et$ e$ ee$ eh$ | que k ck | ant$ ang$ ong$ | ent$ ang$ ong$",
    2.3: "u a | ou$ u$ | ous$ u$ | ez e",
}

# How to bring a word that is written by ear nearer to its spelling, in order to look it up.
RESTORED = (("sch(?=[pt])", "s"), ("(?<=...)a$", "er"), ("(?<=..[^aeiouhlr])(?=[ln]$)", "e"))
# Sounds of a phonetic key, and what each may stand for.
NEAR_SOUNDS = {
    "b": ("p",), "p": ("b",), "d": ("t",), "t": ("d",), "g": ("k",), "k": ("g",),
    "a": ("er", "ar"), "e": ("er",), "o": ("or",), "S": ("g", "X"), "X": ("g", "S"),
}  # fmt: skip

# What two spellings of one name may differ in: Karl and Carl, Meier and Mayer, Sara and Sarah.
IN_NAMES = (
    ("ph|v$|^v(?=o)", "f"), ("ck|c(?![ehiy])|ch(?=[lr])", "k"), ("th|dt|d$", "t"), ("tz", "z"),
    ("x", "ks"), ("[ae][iy]", "ei"), ("^y(?=[aeou])", "j"), ("y", "i"),
    ("(?<=[aeiou])h(?![aeiou])", ""), (r"([^aeiou])\1", r"\1"),
)  # fmt: skip
