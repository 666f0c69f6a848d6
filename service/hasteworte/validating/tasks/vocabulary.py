"""The roles that words play in a task's wording."""

from collections import defaultdict
from pathlib import Path

from hasteworte.german.lexicon.rows import items, read_rows
from hasteworte.german.spelling import key

_ROLES = (
    "things", "filler", "link", "at", "with", "of", "same", "word", "letter", "begin", "end",
    "first", "last", "contain", "rhyme", "double", "double letter", "double vowel",
    "double consonant", "vowel", "consonant", "umlaut", "equal", "in a row", "compound", "not",
    "or", "exactly", "at least", "at most", "more", "fewer", "padding", "onset", "idle",
    "who", "where", "means", "inside", "upon", "out of", "take along", "grow", "live", "wear",
    "need", "buy", "telling", "shifting", "kind of", "colour", "does", "character",
    "syllable", "one", "only", "once", "repeatedly", "palindrome", "forwards", "backwards", "read",
    "hidden", "put", "noun", "verb", "adjective", "name", "position",
    "famous", "what for", "word play",
)  # fmt: skip


class Vocabulary:
    def __init__(self, path: Path) -> None:
        self._roles: dict[str, set[str]] = defaultdict(set)
        self.synonyms: dict[str, str] = {}  # key → the key that stands for it
        self.lower_case: set[str] = set()  # the synonyms that are no nouns
        self.usual_verbs: dict[str, list[str]] = {}
        for row in read_rows(path, "role", "words"):
            role, words = row.choice(0, _ROLES), [key(word) for word in items(row.cells[1])]
            if role == "same":
                self.synonyms |= dict.fromkeys(words, words[0])
                self.lower_case.update(key(w) for w in items(row.cells[1]) if w.islower())
            elif role == "does":
                self.usual_verbs[words[0]] = words[1:]
            else:
                for word in words:
                    self._roles[word].add(role)

    def roles(self, *keys: str) -> frozenset[str]:
        """Those of a word, by any of its spelling and its lemmas."""
        return frozenset(role for each in keys for role in self._roles.get(each, ()))
