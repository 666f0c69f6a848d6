"""Signs that one word is formed from another: its sound, its definition, its use."""

import re
from functools import lru_cache

from hasteworte.compiler import weights
from hasteworte.compiler.homographs import Meant
from hasteworte.compiler.lemmas import Lemma
from hasteworte.compiler.source_data import Sources
from hasteworte.compiler.vectors import Vectors
from hasteworte.german.spelling import key, strict_key, without_umlauts

_TOKEN = re.compile(r"[^\W\d_]{2,}")
# Differences in transcription that say nothing about a word's structure.
_NOISE = re.compile("[\u0300-\u036fːʔ‿ .]|ə(?=[nlm])")
_SAME = str.maketrans("ʁɐʀɡɪʊɔɛʏœzŋ", "rrrgiuoeyøsn")
_STRESS = str.maketrans("", "", "ˈˌ")


class Evidence:
    def __init__(self, sources: Sources, meant: Meant, vectors: Vectors) -> None:
        self._pronunciations = sources.pronunciations
        self._meant = meant
        self._vectors = vectors
        self._spoken = lru_cache(maxsize=200_000)(self._read_spoken)
        self._tokens = lru_cache(maxsize=50_000)(self._read_definition)

    def similarity(self, word: Lemma, other: Lemma) -> float | None:
        return self._vectors.similarity(word.text, other.text)

    def mentions(self, word: Lemma, other: Lemma) -> float:
        """1 if the word's definition names the other, less if one of its words holds it."""
        if not word.definition:
            return 0.0
        named, tokens = self._tokens(word)
        if other in named:
            return 1.0
        stem = without_umlauts(other.key)
        stem = re.sub("(ieren|en|e)$", "", stem) if len(stem) > 4 else stem
        if len(stem) > 4:
            return weights.LONG_STEM_HELD * any(stem in token for token in tokens)
        held = (t for t in tokens if t.startswith(stem) or t.endswith((stem, other.key)))
        return weights.SHORT_STEM_HELD * (len(stem) == 4 and any(held))

    def _read_definition(self, word: Lemma) -> tuple[frozenset[Lemma], tuple[str, ...]]:
        own = without_umlauts(word.key)
        named: set[Lemma] = set()
        tokens = []
        for token in _TOKEN.findall(word.definition):
            found = self._meant.get(strict_key(token), {})
            plain = without_umlauts(key(token))
            # The word itself, or a compound of it, proves nothing.
            if word not in found and not (own in plain and len(plain) > len(own) + 2):
                named.update(each for each in found if each.capital == token[0].isupper())
                tokens.append(plain)
        return frozenset(named), tuple(tokens)

    def _read_spoken(self, word: Lemma) -> list[str]:
        spoken = self._pronunciations.get(word.text)
        return _NOISE.sub("", spoken).translate(_SAME).split("|") if spoken else []

    def head_sound(self, word: Lemma, head: Lemma) -> str:
        """How the head sounds in the word: compound, stressed, plain, absent or unknown."""
        found = {
            _head_sound(whole, part.translate(_STRESS))
            for whole in self._spoken(word)
            for part in self._spoken(head)
        }
        order = ("compound", "plain", "stressed", "absent")
        return next((name for name in order if name in found), "unknown")

    def starts_with_sound(self, word: Lemma, first: Lemma) -> bool | None:
        wholes = [sound.translate(_STRESS) for sound in self._spoken(word)]
        parts = [sound.translate(_STRESS) for sound in self._spoken(first)]
        if not wholes or not parts or not word.key.startswith(first.key[:3]):
            return None
        return any(w.startswith(p[: max(len(p) - 2, 2)]) for w in wholes for p in parts)


def _head_sound(whole: str, head: str) -> str:
    bare = whole.translate(_STRESS)
    # Long heads may differ in a sound or so between two transcribers.
    if not bare.endswith(head) and not (len(head) > 5 and head[:3] in bare[-len(head) - 1 :][:5]):
        return "absent"
    cut = len(whole)
    for _ in head:
        cut = len(whole[:cut].rstrip("ˈˌ")) - 1
    front, back = whole[: max(cut, 0)], whole[max(cut, 0) :]
    marked = front.endswith(("ˈ", "ˌ")) or back != back.translate(_STRESS)
    if "ˈ" in front[:-1]:
        return "compound" if marked else "plain"
    return "stressed" if front.endswith("ˈ") or "ˈ" in back else "plain"
