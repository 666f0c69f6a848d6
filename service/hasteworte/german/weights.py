"""What each step of a guess about an unknown word costs. A factor of ten in likelihood is 1."""

from hasteworte.german import mistakes

PART = 0.7  # each further part
PREFIX = 2.5
TWO_LETTER_PREFIX = 1.0
SHORT_NOUN = 6.0  # of three letters, that the lexicon has not seen as a first part: Yakwolle
LINK = 1.5  # a linking element that the lexicon has not seen after this word
LINK_LETTER = 0.5
SMALL_WORD = 3.0  # these turn up in any string by chance

# The last part.
SHORT_HEAD = {2: 3.0, 3: 1.2}  # by its letters
MINOR_FORM = 2.0
OBSCURE = 2.0
INFLECTED_NOUN = 0.3
NAME = 2.0
LOWER_CASE_LEMMA = 0.7
INFLECTED_ADJECTIVE = 2.0
FINITE_VERB = 4.0
ABBREVIATION = 2.0
ABBREVIATION_WITHOUT_DOT = 6.0
TWO_LETTER_ABBREVIATION = 1.0

SUFFIX = 3.0
SUFFIX_LETTER = -0.3  # for up to four: a longer one is less likely to be chance
INFLECTED_SUFFIX = 1.0
SHORT_BASE = 1.5

# A misspelt part.
MENDED_PART = 1.0
CHEAPEST_MENDED_PART = 4.0  # with the joints on both sides
MENDED_LETTER = 0.35
SHORT_MENDED_PART = 1.2

# What a misspelling was meant as: the cost of its mistakes and of that word's rarity, and these.
MEANT_INFLECTED = 0.8
MEANT_CONJUGATED = 0.7  # more, as a verb shares its count among many forms
MEANT_NAME = 1.0
RIVAL = 0.9  # another word that costs so little more could have been meant as well
RIVAL_ENTRY = 0.5  # the same for two entries of a list
LIKELY = 7.5  # nothing far-fetched is looked for beside a correction that costs no more
EVERYDAY_CORRECTION = 5.0  # one that costs less replaces an obscure word of the dictionary
FAR_SLIP = 4.5  # a correction by worse mistakes supports no further step
SLIP_FACTOR, SLIP_ALLOWANCE = 2.0, 2.0
READ_ALOUD = 1.2  # the rarity of a word that was just read, or that stands on the task's list

# A split, for each of its letters.
PLAUSIBLE = 1.15  # above this it is a jumble of scraps
TWO_NOUNS = 10.5  # in all, however short they are
PLAIN = 0.85  # one that costs less is believed even of an obscure word of the dictionary

# A split is in doubt beside a word that it may respell: so rare, by such a slip, and this near.
RESPELLED_RARITY, RESPELLING, RESPELLED_WITHIN = 4.5, 2.7, 2.2

# A word's leeway: what its mistakes may cost, for it to count as a misspelling of the read word.
# It is none for a word that everyone knows, so that Hand is not Hund.
# A word of the dictionary is misspelt only by ear.
LEEWAY_OF_RARE = 1.7
LEEWAY_OF_OBSCURE = 3.4
# A spelling that is no ordinary word also has as much leeway as the read word is more frequent.
FREQUENT_ZIPF, FREQUENT_NAME_ZIPF = 6.3, 4.3  # more counts no more; no such name is a misspelling
OBSCURE_ZIPF = 2.5  # at most, as the count of an obscure word is that of its look-alikes
PER_LETTER = 0.35  # for those after the fourth: long words are seldom one slip apart by chance
NO_NAME = 0.6  # for a spelling that is neither a name nor an ordinary word
LEEWAY_OF_COMPOUND = 2.1  # at least; and at most, where one familiar part stands for another
LEEWAY_OF_PLAIN, LEEWAY_OF_SPLIT = 4.4, 5.6  # at most, with familiar parts and with others
LEEWAY_BY_EAR = 0.9  # more beside a rival, if it sounds like the read word as well
LEEWAY_TO_UNKNOWN = 2.0  # at most, if no dictionary has the read word either
# At most, as no list has all the names that are spelled alike.
LEEWAY_TO_FIRST_NAME, LEEWAY_TO_NAME = 2.6, 4.2
FAMILIAR_ZIPF, FAMILIAR_VERB_ZIPF, FAMILIAR_NAME_ZIPF, RARE_NAME_ZIPF = 1.8, 3.3, 3.1, 2.5


def against_a_split(slip: float) -> float:
    """A word is more often coined than audibly misspelt, but less often than respelled."""
    return SLIP_FACTOR * slip - SLIP_ALLOWANCE


def beside_a_rival(slip: float, rarity: float) -> float:
    """The leeway that a rival leaves: little, if it is an everyday word and sounds the same."""
    return slip + rarity * (0.3 if slip <= mistakes.SAME_SOUND and rarity <= 3.7 else 0.5)


def rarity(zipf: float) -> float:
    """Above a zipf of 5, words are all as likely to be played."""
    return 7 - min(zipf, 5)
