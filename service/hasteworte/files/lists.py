"""Words as one types them: on lines, between commas, or after a player's name and a colon."""

import re

from hasteworte.files.decorations import undecorated, without_signs
from hasteworte.files.name_row import are_names

# Not the comma of 1,5 or of "Obama, B.", nor one in quotes or brackets.
_PIECE = re.compile(r'(?:"[^"]*"|\([^()]*\)|(?<=\d),(?=\d\d?\b)|,\s*(?:\w\.\s*)+(?=$|,)|[^,;\t])+')
_PIECE_WITH_COMMAS = re.compile(r'(?:"[^"]*"|[^;\t])+')
_QUOTED = re.compile(r'^"((?:[^"]|"")*)"$')
_LABEL = re.compile(r"(?:\d{1,3}\.\s*)?([^\W\d_][^:;,\t]{0,39}):(?:\s+(.*))?")


def pieces(line: str, *, commas: bool = True) -> list[str]:
    found = (piece.strip() for piece in (_PIECE if commas else _PIECE_WITH_COMMAS).findall(line))
    return [_QUOTED.sub(lambda m: m[1].replace('""', '"'), piece) for piece in found if piece]


def is_saying(parts: list[str]) -> bool:
    """Whether the commas of a line are those of a sentence: Ende gut, alles gut."""
    phrases = sum(" " in without_signs(part) for part in parts)
    return 2 * phrases > len(parts) and any(part[0].islower() for part in parts[1:])


def listed_words(lines: list[str]) -> list[str]:
    """A comma parts words where most lines have one, or a line has two: not in a lone Käse, alt."""
    split = [pieces(line) for line in lines]
    usual = 2 * sum(len(parts) > 1 for parts in split) >= len(lines)
    words = []
    for line, parts in zip(lines, split, strict=True):
        parted = (usual or len(parts) > 2) and not is_saying(parts)
        words += parts if parted else pieces(line, commas=False)
    return undecorated(words)


def labelled_sheets(lines: list[str]) -> list[tuple[str, list[str]]]:
    """A sheet for each "Anna:" or "Anna: Löwe, Gnu". Empty if the lines are not laid out so."""
    labels = [_LABEL.fullmatch(line.lstrip("-*•> ").rstrip(";, \t")) for line in lines]
    inline = [label for label in labels if label and label[2]]
    # Otherwise the colon is a part of the answer, as in Mission: Impossible.
    if 2 * len(inline) < len(lines) or not (
        any(len(pieces(label[2])) > 1 for label in inline)
        or are_names([label[1] for label in inline])
    ):
        labels = [None if label and label[2] else label for label in labels]
        if not any(labels[1:]):  # at most a title
            return []
    blocks: list[tuple[str, list[str], list[str]]] = [] if labels[0] else [("", [], [])]
    for line, label in zip(lines, labels, strict=True):
        if label:
            blocks.append((label[1].strip(), pieces(label[2] or ""), []))
        else:
            blocks[-1][2].append(line)
    sheets = [(name, undecorated(beside) + listed_words(below)) for name, beside, below in blocks]
    name, words = sheets[0]
    is_title = not (words or are_names([name])) if name else len(blocks[0][2]) == 1
    return sheets[1:] if is_title and len(sheets) > 2 else sheets


def title_of(line: str) -> str | None:
    label = _LABEL.fullmatch(line.rstrip(";, \t"))
    return label[1].strip() if label and not label[2] else None
