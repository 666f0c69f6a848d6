"""The usual wordings of letter rules, as patterns over the roles of terms.

A pattern is a row of slots. `a|b` is either role or word, `?` makes a slot optional, and `*` lets
it repeat. X stands for one or more letters or words, as alternatives; N for a number,
and C for the name of a category.
"""

# What may stand between "mit" and the letters: mit dem Buchstaben B, ohne das Wort Haus.
_NAMED = "article|not* letter|word?"
_BOUND = "only? exactly|at_least|at_most|more|fewer? als|zu?"
# What says nothing more in a clause about word play.
_PAD = "function|filler|link|padding|contain|article|things|word|read*"
_ONLY = "mit|aus? article? only article|one? only?"

# Of two matches that overlap the longer wins, and of two as long the earlier pattern.
PATTERNS = (
    ("same_ends", "mit article? equal letter begin und end"),
    ("same_ends", "mit? article? equal first und last"),
    ("same_ends", "first und last equal"),
    ("begins", f"mit {_NAMED} X begin"),
    ("begins", f"begin not? mit {_NAMED} X an?"),
    ("begins", "mit|ohne? article? first ist|steht? article? X"),
    ("begins", f"mit? {_NAMED} X am|als? first"),
    ("begins", "mit? erste|erster|erstem|ersten letter ist? article? X ist?"),
    ("ends", f"auf|mit {_NAMED} X end"),
    ("ends", f"end not? auf|mit {_NAMED} X"),
    ("ends", "mit|ohne? article? last ist|steht? article? X"),
    ("ends", f"mit? {_NAMED} X am|als? last"),
    ("ends", "mit? letzte|letzter|letztem|letzten letter ist? article? X ist?"),
    ("begins", f"mit? {_NAMED} X als|an erste|erster|erstem|ersten letter|stelle"),
    ("ends", f"mit? {_NAMED} X als|an letzte|letzter|letztem|letzten letter|stelle"),
    ("ends", f"hoert|hoeren not? mit {_NAMED} X auf"),
    ("rhymes", "auf article? word? X rhyme"),
    ("rhymes", "rhyme sich? auf|zu|mit article? word? X"),
    ("length", f"mit|aus? {_BOUND} N character lang? or? more|fewer?"),
    ("length", "mit|aus? N or more|fewer character"),
    ("length", "mit|aus? zwischen? N bis|und|or? N character"),
    ("double", "mit|ohne? article|not? double X"),
    ("double", "mit|ohne? article|not? double letter|consonant"),
    ("double", "mit|ohne? article|not? double_letter|double_vowel|double_consonant"),
    ("double", "mit|ohne? article|not? N equal letter|consonant in_a_row"),
    ("umlaut", "mit|ohne? at_least? article|not? umlaut"),
    ("compound", "compound"),
    ("syllables", f"mit|aus? {_BOUND} N|one only? syllable lang? or? more|fewer?"),
    ("syllables", "mit|aus? N|one or more|fewer syllable"),
    ("syllables", "mit|aus? zwischen? N|one bis|und|or? N syllable"),
    ("vowels", f"{_ONLY} vowel {_PAD} only? once"),
    ("one_vowel", f"{_ONLY} vowel"),
    ("only_vowel", f"als|mit? article? only vowel {_PAD} X {_PAD} repeatedly?"),
    ("only_vowel", f"only mit? article? vowel X {_PAD} repeatedly?"),
    ("only_vowel", "only? article? X als only? vowel"),
    ("only_vowel", f"only? {_PAD} equal vowel"),
    ("vowels", f"mit? {_BOUND} N vowel"),
    ("vowels", "mit? exactly|at_least|at_most one vowel"),
    ("vowels", "mit? zwischen? N bis|und|or N vowel"),
    ("palindrome", "palindrome"),
    ("palindrome", f"forwards|first und|wie|als {_PAD} backwards|last {_PAD} equal"),
    ("palindrome", f"backwards {_PAD} equal {_PAD} forwards?"),
    ("palindrome", "forwards wie backwards equal?"),
    ("class", "only? noun|verb|adjective|name"),
    ("hides_at_start", f"mit article? C {_PAD} begin|first"),
    ("hides_at_start", f"begin|first {_PAD} C"),
    ("hides_at_end", f"mit|auf article? C {_PAD} end|last"),
    ("hides_at_end", f"end|last {_PAD} C"),
    ("hides", f"mit|ohne? article|not? C {_PAD} hidden|contain"),
    ("hides", "hidden|contain article|not? C"),
    ("hides", "mit|ohne article? C im? word|namen?"),
    ("goes_before", f"vor article? word? X {_PAD} put"),
    ("goes_before", "put vor article? word? X"),
    ("goes_after", f"nach|hinter|an article? word? X {_PAD} put"),
    ("goes_after", "put nach|hinter|an article? word? X"),
    ("count", "mit? only|exactly|at_most one X"),
    ("count", f"mit? {_BOUND} N mal? X"),
    ("contains", f"{_NAMED} X contain"),
    ("contains", f"contain {_NAMED} X"),
    ("contains", f"mit {_NAMED} X im word|namen"),
    ("contains", f"ohne {_NAMED} X"),
    ("contains", "mit at_least? ein|einem|einen X"),
    ("with", f"mit {_NAMED} X"),
    ("on", "auf X"),
    ("forbidden", f"{_NAMED} X"),
)
