"""The sentences that explain a verdict on validity, by reason and language."""

MESSAGES = {
    "ruled_valid": {
        "de": "Laut Schiedsspruch ist „{word}“ gültig{other}.",
        "en": "By a ruling, “{word}” is valid{other}.",
    },
    "ruled_invalid": {
        "de": "Laut Schiedsspruch ist „{word}“ ungültig{other}.",
        "en": "By a ruling, “{word}” is invalid{other}.",
    },
    "listed": {
        "de": "„{word}“{meant} ist eine typische Antwort auf diese Aufgabe.",
        "en": "“{word}”{meant} is a typical answer to this task.",
    },
    "category": {
        "de": "„{word}“{meant} gehört zur Kategorie „{other}“.",
        "en": "“{word}”{meant} belongs to the category “{other}”.",
    },
    "head": {
        "de": "„{word}“ ist eine Art {entry}, und das passt zur Aufgabe.",
        "en": "“{word}” is a kind of {entry}, and that fits the task.",
    },
    "on_both": {
        "de": "„{word}“{meant} passt zu „{task}“ und auch zu „{other}“.",
        "en": "“{word}”{meant} fits “{task}”, and also “{other}”.",
    },
    "on_one": {
        "de": "„{word}“ passt zu „{task}“. Ob auch zu „{other}“, entscheidet die Runde.",
        "en": "“{word}” fits “{task}”. Whether it also fits “{other}” is for the table to say.",
    },
    "meets_letters": {
        "de": "„{word}“{meant} {does}, wie die Aufgabe es verlangt.",
        "en": "“{word}”{meant} {does}, as the task asks.",
    },
    "meets_handicap": {
        "de": "„{word}“{meant} {does} und erfüllt damit das Handicap.",
        "en": "“{word}”{meant} {does}, and so meets the handicap.",
    },
    "nothing_asked": {
        "de": "Dieses Handicap verlangt nichts von „{word}“.",
        "en": "This handicap asks nothing of “{word}”.",
    },
    "breaks_letters": {
        "de": "„{word}“{meant} {does}. Die Aufgabe verlangt {asked}.",
        "en": "“{word}”{meant} {does}. The task asks for {asked}.",
    },
    "breaks_handicap": {
        "de": "„{word}“{meant} {does}. Das Handicap verlangt {asked}.",
        "en": "“{word}”{meant} {does}. The handicap asks for {asked}.",
    },
    "maybe_letters": {
        "de": "Verlangt sind {asked}. Ob „{word}“ dazu zählt, entscheidet die Runde.",
        "en": "Wanted are {asked}. Whether “{word}” is one is for the table to say.",
    },
    "near_miss": {
        "de": "„{word}“{meant} liegt nahe, passt aber nicht zu „{task}“.",
        "en": "“{word}”{meant} comes close, but does not fit “{task}”.",
    },
    "excluded": {
        "de": "„{word}“ gehört zur Kategorie „{other}“ und passt nicht zu „{task}“.",
        "en": "“{word}” belongs to the category “{other}” and does not fit “{task}”.",
    },
    "closed": {
        "de": "„{word}“ steht nicht auf der vollständigen Liste zu „{task}“.",
        "en": "“{word}” is not on the complete list for “{task}”.",
    },
    "other_kind": {
        "de": "„{word}“ ist {kind}; danach fragt „{task}“ nicht.",
        "en": "“{word}” is {kind}, which “{task}” does not ask for.",
    },
    "other_topic": {
        "de": "„{word}“ gehört zu einem ganz anderen Thema als die Antworten auf „{task}“.",
        "en": "“{word}” belongs to quite another subject than the answers to “{task}”.",
    },
    "not_a_word": {
        "de": "„{word}“ steht nicht im Wörterbuch und ist keine plausible Zusammensetzung.",
        "en": "“{word}” is not in the dictionary and is no plausible compound.",
    },
    "mash": {
        "de": "„{word}“ ist kein Wort, sondern eine zufällige Folge von Buchstaben.",
        "en": "“{word}” is no word, but a random row of letters.",
    },
    "punctuation": {"de": "„{word}“ sind nur Satzzeichen.", "en": "“{word}” is only punctuation."},
    "lone_letter": {"de": "„{word}“ ist nur ein Buchstabe.", "en": "“{word}” is only a letter."},
    "symbol": {
        "de": "Was „{word}“ heißen soll, entscheidet die Runde.",
        "en": "What “{word}” stands for is for the table to say.",
    },
    "unread_unlisted": {
        "de": "Zu „{unread}“ gibt es keine Liste. Über „{word}“ entscheidet die Runde.",
        "en": "There is no list for “{unread}”. The table decides on “{word}”.",
    },
    "maybe_a_word": {
        "de": "„{word}“ erfüllt die Regel; ob es das Wort gibt, entscheidet die Runde.",
        "en": "“{word}” meets the rule; whether it is a word is for the table to say.",
    },
    "unread": {
        "de": "„{word}“ passt zum verstandenen Teil der Aufgabe; „{unread}“ prüft bitte selbst.",
        "en": "“{word}” fits what was understood of the task; please check “{unread}” yourselves.",
    },
    "ambiguous": {
        "de": "„{word}“ kann „{entry}“ meinen, aber auch „{other}“; nur das Erste passt.",
        "en": "“{word}” can mean “{entry}” or “{other}”; only the first fits.",
    },
    "hint": {
        "de": "„{word}“ steht nicht auf der Liste, aber „{entry}“. Die Runde entscheidet.",
        "en": "“{word}” is not on the list, but “{entry}” is. The table decides.",
    },
    "unlisted": {
        "de": "„{word}“ steht nicht auf der Liste, könnte aber passen. Die Runde entscheidet.",
        "en": "“{word}” is not on the list, but might fit. The table decides.",
    },
    "no_list": {
        "de": "Zu dieser Aufgabe gibt es keine Liste. Über „{word}“ entscheidet die Runde.",
        "en": "There is no list for this task. The table decides on “{word}”.",
    },
    "blank": {"de": "Der Eintrag ist leer.", "en": "The entry is blank."},
    "meant": {"de": " (gelesen als „{entry}“)", "en": " (read as “{entry}”)"},
    # What was understood.
    "as_task": {"de": "Aufgabe „{text}“", "en": "task “{text}”"},
    "as_category": {"de": "Kategorie „{text}“", "en": "category “{text}”"},
    "as_words": {"de": "Wörter", "en": "words"},
    "as_unread": {"de": "nicht verstanden: „{text}“", "en": "not understood: “{text}”"},
    "as_no_task": {"de": "keine Aufgabe", "en": "no task"},
    "or": {"de": " oder ", "en": " or "},
    "and": {"de": " und ", "en": " and "},
    "as_well": {"de": ", und zugleich ", "en": ", and at the same time "},
    "within": {"de": ", zugleich „{text}“", "en": ", and also “{text}”"},
    "vowel": {"de": "Vokal", "en": "vowel"},
    "consonant": {"de": "Mitlaut", "en": "consonant"},
    "option": {"de": "„{text}“", "en": "“{text}”"},
    "exactly": {"de": "genau {least}", "en": "exactly {least}"},
    "counted": {"de": "{least}", "en": "{least}"},
    "at_least": {"de": "mindestens {least}", "en": "at least {least}"},
    "at_most": {"de": "höchstens {most}", "en": "at most {most}"},
    "between": {"de": "{least} bis {most}", "en": "{least} to {most}"},
}
