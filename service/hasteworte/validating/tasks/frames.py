"""Rewrites that leave what a task asks for, without the turns of phrase around it."""

import re

_GAP = r"[\s,:]+"
_HOW_MANY = (
    r"(?:möglichst viele|so viele wie möglich|mindestens \w+|zwei|drei|vier|fünf|zehn|\d\d?)"
)
# Pattern and replacement, in order.
_REWRITES = [
    # How a quiz or a pad puts its question.
    (r"^(?:wir haben )?(?:100|hundert) \w+ (?:haben wir |wurden )?gefragt[\s.:,…]*", ""),
    (r"^(?:aufgabe|frage|kategorie|thema|gesucht(?: wird| werden| ist| sind)?)\s*:\s*", ""),
    (
        r"^(?:bitte )?(?:nenne?|nennt|nennen sie|sage?|sagt|sagen sie|finde|suche|"
        r"schreibe?(?!.* auf\W*$)|gesucht "
        rf"(?:wird|werden|ist|sind)|kennst du|kennen sie)(?:{_GAP}(?:mir|uns|bitte|mal|spontan))*"
        rf"(?:{_GAP}{_HOW_MANY}(?= \w+\b(?<!buchstaben)(?<!silben)))?{_GAP}",
        "",
    ),
    (
        r"^(?:zähle?|zählt|zählen sie|schreibe?|schreibt|schreiben sie)"
        rf"(?: {_HOW_MANY})? (.+) auf\W*$",
        r"\1",
    ),
    (r"(?<=\?) (?:nenne?|nennen sie|nennt) (?:ein\w*|welche|drei)(?: davon| beispiel\w*)?\W*$", ""),
    (r"^wie (?:heißen|nennt man) (?:die )?(\w+)\W*$", r"\1"),
    (r"^(für|in|an|auf|bei|mit|aus|zu) (welche\w?) (\w+) ", r"\3, \1 \2 "),
    (r"^was für (?:eine?n? )?", "Welche "),
    (r"^wie (?:heißt|heißen|kann|könnte|lautet) (?=(?:eine?|die) \w+\W*$)", ""),
    (r" (?:kennst du|kennen sie|kennt ihr|f[äa]ll\w+ (?:dir|ihnen|euch) ein)\W*$", ""),
    (r"^(welche\w? .+) gibt es(?: alles| so| überhaupt)?\W*$", r"\1"),
    # What one likes is for oneself to say, so any of the kind will do.
    (
        r"(?<=\w),? (?:de[nr]|die|das) (?:ich|du) (?:nicht |gern |sehr )?"
        r"(?:mag|magst|hasse|hasst|liebe|liebst)\W*$",
        "",
    ),
    (r"\blieblings-?(?=\w{3})", ""),
    (r"(?<=\w)(?:[/*:_]-?(?:in(?:nen)?|[rn])\b|\(-?(?:in(?:nen)?|[rn]|en)\))", ""),
    (r"/", " oder "),
    # Words that would otherwise count: rund is no shape here, and nicht no denial.
    (
        r"\b(?:rund(?= ums?\b)|nicht fehlen|"
        r"(?:in|von|mit) der Farbe(?= \w+\W*$)|in dieser Runde)\b",
        " ",
    ),
    (r"\b(?:auf (?:jeden|keinen) fall(?= fehlen)|zum beispiel|aller art|egal welche\w?)\b", " "),
    # Word play that is put in one word.
    (r"\b(?:eszett|scharfe[mns] s)\b", "ß"),
    (r"(\d+) ?\+", r"mindestens \1"),
    (r"^(\w)-(w[oö]rt\w*)", r"\2 mit \1"),
    (r"\b(wie|tun?|namen|ding)-(?=w[oö]rt)", r"\1"),
    (r"\bmehr-?silb(?:ig|er)\w*", "mindestens zwei Silben"),
    (r"\b(ein|zwei|drei|vier|fünf|sechs|sieben|acht|\d)-?silb(?:ig|er|ler)\w*", r"\1 Silben"),
    (
        r"\b(drei|vier|fünf|sechs|sieben|acht|\d\d?)-?buchstab(?:ig\w*|en-?(?=w[oö]rt))",
        r"\1 Buchstaben ",
    ),
]
_COMPILED = [(re.compile(pattern, re.IGNORECASE), new) for pattern, new in _REWRITES]


def unframed(task: str) -> str:
    text = " ".join(task.split())
    for pattern, new in _COMPILED:
        text = pattern.sub(new, text)
    return text if text.strip() else task
