"""The words of the task, which every player may use again."""

from functools import lru_cache
from typing import NamedTuple

from hasteworte.german.analyser import Analyser
from hasteworte.german.parts import Kind, Parts
from hasteworte.striking.finding import Link, Rule


class TaskWords(NamedTuple):
    names: frozenset[str] = frozenset()  # each part of the task, and what it is derived from
    stems: frozenset[str] = frozenset()

    def explain(self, link: Link) -> bool:
        """Whether the link rests on the task's words alone."""
        if link.rule is Rule.SHARED_PART:
            return link.read.parts[0].stem in self.stems
        if link.rule is Rule.SAME_STEM:
            return self._cover(link.read.parts) or self._cover(link.written.parts)
        return self._cover(link.read.parts)

    def _cover(self, parts: Parts) -> bool:
        words = (part for part in parts if part.kind is Kind.WORD)
        return bool(self.names) and all(not self.names.isdisjoint(part.selves) for part in words)


NO_TASK = TaskWords()


@lru_cache(maxsize=500)
def task_words(analyser: Analyser, task: str) -> TaskWords:
    answer = analyser.analyse(task)
    parses = [parse for word in (answer.in_full or answer).words for parse in word.parses]
    parts = [part for each in parses if not (each.minor or each.unsure) for part in each.parts]
    names = frozenset(name for part in parts for name in part.line[part.loose :])
    return TaskWords(names, frozenset(part.stem for part in parts))
