"""The sentences that explain a strike, by reason and language."""

MESSAGES = {
    "ruled_struck": {
        "de": "Laut Schiedsspruch streicht „{read}“ auch „{written}“{note}.",
        "en": "By a ruling, “{read}” strikes “{written}”{note}.",
    },
    "ruled_kept": {
        "de": "Laut Schiedsspruch bleibt „{written}“ nach „{read}“ stehen{note}.",
        "en": "By a ruling, “{written}” stands after “{read}”{note}.",
    },
    "same_word": {
        "de": "„{written}“ ist dasselbe Wort wie „{read}“.",
        "en": "“{written}” is the same word as “{read}”.",
    },
    "person": {
        "de": "„{written}“ und „{read}“ können dieselbe Person meinen: Der Nachname ist gleich.",
        "en": "“{written}” and “{read}” can mean the same person: the surname is the same.",
    },
    "inflection": {
        "de": "„{written}“ und „{read}“ sind Formen desselben Wortes ({lemma}).",
        "en": "“{written}” and “{read}” are forms of the same word ({lemma}).",
    },
    "abbreviation": {
        "de": "„{short}“ ist eine Kurzform von „{long}“.",
        "en": "“{short}” is short for “{long}”.",
    },
    "typo": {
        "de": "„{wrong}“ ist wohl ein Schreibfehler für „{right}“.",
        "en": "“{wrong}” is probably a misspelling of “{right}”.",
    },
    "task_word": {
        "de": "„{written}“ und „{read}“ teilen nur „{stem}“, und das steht in der Aufgabe.",
        "en": "“{written}” and “{read}” share only “{stem}”, and that is in the task.",
    },
    "same_stem": {
        "de": "„{written}“ hat denselben Wortstamm wie „{read}“ ({stem}).",
        "en": "“{written}” has the same stem as “{read}” ({stem}).",
    },
    "contains": {
        "de": "„{written}“ enthält „{read}“ ({written_parts}).",
        "en": "“{written}” contains “{read}” ({written_parts}).",
    },
    "part_of_read": {
        "de": "„{written}“ ist nur ein Teil von „{read}“ ({read_parts}).",
        "en": "“{written}” is only a part of “{read}” ({read_parts}).",
    },
    "shared_part": {
        "de": "„{written}“ und „{read}“ haben nur „{stem}“ gemeinsam.",
        "en": "“{written}” and “{read}” have only “{stem}” in common.",
    },
    "unrelated": {
        "de": "„{written}“ ist ein anderes Wort als „{read}“.",
        "en": "“{written}” is a different word from “{read}”.",
    },
    "begins": {
        "de": "„{written}“ beginnt nur zufällig mit „{letters}“.",
        "en": "“{written}” begins with “{letters}” only by chance.",
    },
    "ends": {
        "de": "„{written}“ endet nur zufällig auf „{letters}“.",
        "en": "“{written}” ends in “{letters}” only by chance.",
    },
    "holds": {
        "de": "„{written}“ enthält die Buchstaben „{letters}“ nur zufällig.",
        "en": "“{written}” holds the letters “{letters}” only by chance.",
    },
    "fragment": {
        "de": "„{read}“ ist nur ein Buchstabe, eine Silbe oder ein Füllwort und streicht "
        "„{written}“ nicht.",
        "en": "“{read}” is only a letter, an affix or a function word, and does not strike "
        "“{written}”.",
    },
    "neighbours": {
        "de": "„{written}“ und „{read}“ sehen sich ähnlich, sind aber zwei verschiedene Wörter.",
        "en": "“{written}” and “{read}” look alike, but are two different words.",
    },
    "resembles": {
        "de": "„{written}“ ähnelt „{read}“, aber eines davon steht so nicht im Wörterbuch.",
        "en": "“{written}” resembles “{read}”, but the dictionary lacks one of the spellings.",
    },
    "faded": {
        "de": "„{written}“ und „{read}“ könnten verwandt sein, aber das ist nicht sicher genug.",
        "en": "“{written}” and “{read}” may be related, but that is not certain enough.",
    },
    "blank": {
        "de": "Ein leerer Eintrag streicht nichts und wird nicht gestrichen.",
        "en": "A blank entry strikes nothing and is not struck.",
    },
    "none_read": {
        "de": "„{written}“ passt zu keinem der vorgelesenen Wörter.",
        "en": "“{written}” matches none of the words read.",
    },
    "own_sheet": {
        "de": "„{written}“ unterscheidet sich von „{read}“ nur durch ein Adjektiv. "
        "Auf dem eigenen Zettel zählt das nur einmal.",
        "en": "“{written}” differs from “{read}” only by an adjective. "
        "On one's own sheet that counts only once.",
    },
    "struck_on_own_sheet": {
        "de": " Auf dem eigenen Zettel zählt das nur einmal.",
        "en": " On one's own sheet that counts only once.",
    },
    "kept_by_house_rule": {
        "de": " Nach eurer Hausregel bleibt es stehen.",
        "en": " Your house rule lets it stand.",
    },
    "struck_by_house_rule": {
        "de": " Nach eurer Hausregel wird es gestrichen.",
        "en": " Your house rule strikes it.",
    },
}
