"""What each piece of evidence counts for, when the compiler scores how a word may be formed.

All are sizes: the formula that uses one says whether it is added or taken away.
"""

ACCEPT = 3.0
# From here up a refused formation is remembered, and makes a kept word disputable.
DOUBT = 2.0
RARE_ZIPF = 3

# How the head is pronounced in the word, and how much a suffix proves by itself.
HEAD_SOUND = {"compound": 2.5, "plain": 0.8, "unknown": 0.8, "stressed": -0.8, "absent": -4.0}
TRUST = {"sure": 3.6, "likely": 1.9, "weak": 0.4}

# A first part's cost by its shape; the bare word or stem costs nothing.
VERB_STEM_VARIANT = 0.3  # Badehose, Zeichenblock
INFINITIVE = 1
INFINITIVE_WITH_S = 0.5  # Lebensmittel
ODD_SHAPE = 1.5
PLURAL = 0.2
USUAL_LINK = 0.4
LAST_LETTER_DROPPED = 0.6  # Schulhof
E_TO_S = 1.2  # Geschichtsbuch

# A part of a compound.
PER_LETTER = 0.4
PER_ZIPF = 0.5
PART_IN_DEFINITION = 2.5
PART_NEAR_FROM = 0.2  # the similarity of vectors that chance gives
PART_NEAR = 5
UNTRUSTED_PART = 0.8

# The head.
HEAD_SEEN = 0.3  # by the root of its count in sure compounds
HEAD_DERIVED = 1.0
SAME_GENDER = 0.3
OTHER_GENDER = 3.5
HEAD_IS_NAME = 3
HEAD_IS_SUFFIX_OR_SMALL = 3

# The first part.
FIRST_SEEN = 0.35
FIRST_IS_NAME = 1.0
FIRST_IS_SMALL = 2.5
FIRST_SOUNDS_OTHERWISE = 2.0
FIRST_MEANING = 0.8  # against 1 for the head's

# The whole compound.
HYPHENATED = 10
BEYOND_DOUBT = 3  # this far above ACCEPT, its parts count as seen
SEEN_IN_CORRECTION = 3  # a correction counts as so many compounds
PER_FRONT_LETTER = 0.3
THREE_PARTS_AT_MOST = 0.7  # above ACCEPT
AD_HOC = 1.5  # rare, and without a definition
IS_PLACE = 1.5
IS_ONLY_ATTESTED = 0.7
IS_NAME = 3
BOUND_FRONT = 2.2  # Himbeere
BOUND_FRONT_AT_MOST = 0.5  # above ACCEPT

# A prefix or particle before a word.
IN_HEADS_DEFINITION = 1.5
PREFIX = 0.8
PREFIX_AT_MOST = 1.6
UN = 1.4
RARE_PREFIXED = 1.2
RARE_PREFIXED_DERIVED = 0.8
PARTICLE = 1.0
PREFIXED_NAME = 2.5
FIRM_MEANING = 0.6  # below this, referees would differ

# A derivation, by its form alone.
FEMININE = 2
AGAINST_GENDER = 2
DIMINUTIVE = 0.7
AGENT_NOT_MASCULINE = 1.5
BASE_IS_NAME = 0.5
PARTICIPLE = 2.6
NOUN_OF_ADJECTIVE = 3.0
NOUN_OF_PARTICIPLE = 2.0
GE_NOUN = 2.4
NOUN_OF_STRONG_VERB = 1.2

# A derivation, by the evidence.
BASE_IN_DEFINITION = 2.6
RARE_WITHOUT_VECTOR = 0.8
BASE_NEAR_FROM = 0.17
BASE_NEAR = 8
PER_STEM_LETTER = 0.3
UNTRUSTED_BASE = 0.7
FAR_RARER_BASE = 0.6
UNDEFINED_BASE = 1.0
COMMONER_BASE = 0.15
FIRM_DERIVATION = 0.3  # above ACCEPT; below it, referees would differ
RIVAL_DERIVATION = 0.5  # above ACCEPT, it may beat a split at a prefix

# A definition that holds a word's stem only inside another word, against 1 for the word itself.
LONG_STEM_HELD = 0.7
SHORT_STEM_HELD = 0.5
