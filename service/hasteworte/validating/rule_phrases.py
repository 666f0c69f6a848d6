"""Letter rules in words: what a word does, and which words a rule asks for.

Each entry gives the German and then the English; `[…]` stands only in a negated rule, and `[…|…]`
has the negated wording first.
"""

# What follows a word: „Zebra“ …
DOES = {
    "begins": ("beginnt [nicht ]mit {options}", "[does not begin|begins] with {options}"),
    "ends": ("endet [nicht ]auf {options}", "[does not end|ends] in {options}"),
    "contains": ("enthält [kein ]{options}", "contains [no ]{options}"),
    "contains_sound": ("enthält [keinen|einen] {options}", "contains [no|a] {options}"),
    "double_sound": ("hat [keinen|einen] doppelten {options}", "has [no|a] double {options}"),
    "contains_times": (
        "enthält [nicht ]{count} × {options}",
        "[does not contain|contains] {count} × {options}",
    ),
    "double": ("hat [kein|ein] doppeltes {options}", "has [no|a] double {options}"),
    "any_double": ("hat [keinen|einen] Doppelbuchstaben", "has [no|a] double letter"),
    "length": ("hat [nicht ]{count} Buchstaben", "[does not have|has] {count} letter{s}"),
    "rhymes": ("reimt sich [nicht ]auf {options}", "[does not rhyme|rhymes] with {options}"),
    "same_ends": ("beginnt und endet [verschieden|gleich]", "begins and ends [differently|alike]"),
    "compound": ("ist [nicht ]zusammengesetzt", "is [no|a] compound"),
    "syllables": ("hat [nicht ]{count} Silbe{n}", "[does not have|has] {count} syllable{s}"),
    "vowels": ("hat [nicht ]{count} Vokal{e}", "[does not have|has] {count} vowel{s}"),
    "one_vowel": ("hat [nicht ]nur einen Vokal", "[does not have|has] only one vowel"),
    "only_vowel": (
        "hat [nicht ]{options} als einzigen Vokal",
        "[does not have|has] {options} as its only vowel",
    ),
    "any_only_vowel": ("hat [nicht ]immer denselben Vokal", "[does not keep|keeps] to one vowel"),
    "palindrome": (
        "liest sich rückwärts [anders|genauso]",
        "reads [differently|the same] backwards",
    ),
    "backwards": ("heißt rückwärts {options}", "is {options} backwards"),
    "noun": ("ist [kein|ein] Nomen", "is [no|a] noun"),
    "verb": ("ist [kein|ein] Verb", "is [no|a] verb"),
    "adjective": ("ist [kein|ein] Adjektiv", "is [no|an] adjective"),
    "name": ("ist [kein|ein] Name", "is [no|a] name"),
    "hides": ("enthält {options}", "holds {options}"),
    "any_hides": (
        "enthält [nichts|etwas] aus „{category}“",
        "holds [nothing|something] from “{category}”",
    ),
    "hides_at_start": ("beginnt mit {options}", "begins with {options}"),
    "any_hides_at_start": (
        "beginnt mit [nichts|etwas] aus „{category}“",
        "begins with [nothing|something] from “{category}”",
    ),
    "hides_at_end": ("endet auf {options}", "ends in {options}"),
    "any_hides_at_end": (
        "endet auf [nichts|etwas] aus „{category}“",
        "ends in [nothing|something] from “{category}”",
    ),
    "goes_before": ("kann [nicht ]vor {options} stehen", "[cannot|can] stand before {options}"),
    "goes_after": ("kann [nicht ]nach {options} stehen", "[cannot|can] stand after {options}"),
    "joined": ("ergibt {options}", "makes {options}"),
}

# What follows "verlangt".
ASKED = {
    "begins": (
        "Wörter, die [nicht ]mit {options} beginnen",
        "words that [do not ]begin with {options}",
    ),
    "ends": ("Wörter, die [nicht ]auf {options} enden", "words that [do not ]end in {options}"),
    "contains": ("Wörter [ohne|mit] {options}", "words [without|with] {options}"),
    "contains_sound": ("Wörter [ohne|mit] {options}", "words [without|with] a {options}"),
    "double_sound": (
        "Wörter [ohne doppelten|mit doppeltem] {options}",
        "words [without|with] a double {options}",
    ),
    "contains_times": (
        "Wörter, die [nicht ]{count} × {options} enthalten",
        "words that [do not ]contain {count} × {options}",
    ),
    "double": (
        "Wörter [ohne doppeltes|mit doppeltem] {options}",
        "words [without|with] a double {options}",
    ),
    "any_double": ("Wörter [ohne|mit] Doppelbuchstaben", "words [without|with] a double letter"),
    "length": (
        "Wörter, die [nicht ]{count} Buchstaben haben",
        "words that [do not ]have {count} letter{s}",
    ),
    "rhymes": (
        "Wörter, die sich [nicht ]auf {options} reimen",
        "words that [do not ]rhyme with {options}",
    ),
    "same_ends": (
        "Wörter, die [verschieden|gleich] beginnen und enden",
        "words that begin and end [differently|alike]",
    ),
    "compound": ("Wörter, die [nicht ]zusammengesetzt sind", "[words that are no ]compounds"),
    "syllables": (
        "Wörter, die [nicht ]{count} Silbe{n} haben",
        "words that [do not ]have {count} syllable{s}",
    ),
    "vowels": (
        "Wörter, die [nicht ]{count} Vokal{e} haben",
        "words that [do not ]have {count} vowel{s}",
    ),
    "one_vowel": ("Wörter mit [mehr als|nur] einem Vokal", "words with [more than|only] one vowel"),
    "only_vowel": (
        "Wörter, die [nicht ]{options} als einzigen Vokal haben",
        "words whose only vowel is [not ]{options}",
    ),
    "any_only_vowel": (
        "Wörter mit [verschiedenen Vokalen|immer demselben Vokal]",
        "words that [do not ]keep to one vowel",
    ),
    "palindrome": (
        "Wörter, die sich rückwärts [anders|genauso] lesen",
        "words that read [differently|the same] backwards",
    ),
    "noun": ("[andere Wörter als ]Nomen", "[words other than ]nouns"),
    "verb": ("[andere Wörter als ]Verben", "[words other than ]verbs"),
    "adjective": ("[andere Wörter als ]Adjektive", "[words other than ]adjectives"),
    "name": ("[andere Wörter als ]Namen", "[words other than ]names"),
    "any_hides": (
        "Wörter, in denen [nichts|etwas] aus „{category}“ steckt",
        "words that hide [nothing|something] from “{category}”",
    ),
    "any_hides_at_start": (
        "Wörter, die mit [nichts|etwas] aus „{category}“ beginnen",
        "words that begin with [nothing|something] from “{category}”",
    ),
    "any_hides_at_end": (
        "Wörter, die auf [nichts|etwas] aus „{category}“ enden",
        "words that end in [nothing|something] from “{category}”",
    ),
    "goes_before": (
        "Wörter, die [nicht ]vor {options} stehen können",
        "words that [cannot|can] stand before {options}",
    ),
    "goes_after": (
        "Wörter, die [nicht ]nach {options} stehen können",
        "words that [cannot|can] stand after {options}",
    ),
}
