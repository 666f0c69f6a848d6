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
        "de": "„{word}“{meant} gehört zur Kategorie „{category}“.",
        "en": "“{word}”{meant} belongs to the category “{category}”.",
    },
    "head": {
        "de": "„{word}“ ist eine Art {entry}, und das passt zur Aufgabe.",
        "en": "“{word}” is a kind of {entry}, and that fits the task.",
    },
    "letters": {
        "de": "„{word}“{meant} erfüllt die Regel: {rule}.",
        "en": "“{word}”{meant} meets the rule: {rule}.",
    },
    "breaks_letters": {
        "de": "„{word}“{meant} erfüllt die Regel nicht: {rule}.",
        "en": "“{word}”{meant} does not meet the rule: {rule}.",
    },
    "breaks_handicap": {
        "de": "„{word}“{meant} verstößt gegen das Handicap: {rule}.",
        "en": "“{word}”{meant} breaks the handicap: {rule}.",
    },
    "maybe_letters": {
        "de": "Ob „{word}“ die Regel erfüllt ({rule}), entscheidet die Runde.",
        "en": "Whether “{word}” meets the rule ({rule}) is for the table to say.",
    },
    "near_miss": {
        "de": "„{word}“{meant} liegt nahe, passt aber nicht zu „{task}“.",
        "en": "“{word}”{meant} comes close, but does not fit “{task}”.",
    },
    "excluded": {
        "de": "„{word}“ gehört zur Kategorie „{category}“ und passt nicht zu „{task}“.",
        "en": "“{word}” belongs to the category “{category}” and does not fit “{task}”.",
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
    # Letter rules.
    "begins": {"de": "beginnt mit {options}", "en": "begins with {options}"},
    "not_begins": {"de": "beginnt nicht mit {options}", "en": "does not begin with {options}"},
    "ends": {"de": "endet auf {options}", "en": "ends in {options}"},
    "not_ends": {"de": "endet nicht auf {options}", "en": "does not end in {options}"},
    "contains": {"de": "enthält {times}{options}", "en": "contains {times}{options}"},
    "not_contains": {
        "de": "enthält nicht {times}{options}",
        "en": "does not contain {times}{options}",
    },
    "double": {"de": "hat doppeltes {options}", "en": "has a double {options}"},
    "not_double": {"de": "hat kein doppeltes {options}", "en": "has no double {options}"},
    "any_double": {"de": "hat einen Doppelbuchstaben", "en": "has a double letter"},
    "not_any_double": {"de": "hat keinen Doppelbuchstaben", "en": "has no double letter"},
    "length": {"de": "hat {count} Buchstaben", "en": "has {count} letters"},
    "not_length": {"de": "hat nicht {count} Buchstaben", "en": "does not have {count} letters"},
    "rhymes": {"de": "reimt sich auf {options}", "en": "rhymes with {options}"},
    "not_rhymes": {"de": "reimt sich nicht auf {options}", "en": "does not rhyme with {options}"},
    "same_ends": {"de": "beginnt und endet gleich", "en": "begins and ends with the same letter"},
    "not_same_ends": {
        "de": "beginnt und endet verschieden",
        "en": "begins and ends with different letters",
    },
    "compound": {"de": "ist zusammengesetzt", "en": "is a compound"},
    "not_compound": {"de": "ist nicht zusammengesetzt", "en": "is no compound"},
    "option": {"de": "„{text}“", "en": "“{text}”"},
    "or": {"de": " oder ", "en": " or "},
    "exactly": {"de": "genau {least}", "en": "exactly {least}"},
    "at_least": {"de": "mindestens {least}", "en": "at least {least}"},
    "at_most": {"de": "höchstens {most}", "en": "at most {most}"},
    "between": {"de": "{least} bis {most}", "en": "{least} to {most}"},
}
