"""What each step of a guess about an unknown word costs. A factor of ten in likelihood is 1."""

PART = 0.7  # each further part
PREFIX = 2.5
TWO_LETTER_PREFIX = 1.0
LINK = 1.5  # a linking element that the lexicon has not seen after this word
LINK_LETTER = 0.5
SMALL_WORD = 3.0  # these turn up in any string by chance

# The last part.
CHEAPEST_HEAD = 2.0
SHORT_HEAD = {2: 3.0, 3: 1.2}  # by its letters
MINOR_FORM = 2.0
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
MENDED_LETTER = 0.35
SLIP_FACTOR, SLIP_ALLOWANCE = 1.8, 1.2
SHORT_MENDED_PART = 1.2


def rarity(zipf: float) -> float:
    """Above a zipf of 5, words are all as likely to be played."""
    return 7 - min(zipf, 5)
