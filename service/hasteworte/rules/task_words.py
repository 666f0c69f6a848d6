"""The words of the task, which every player may use again."""

from typing import NamedTuple

from hasteworte.german.answer import Answer
from hasteworte.german.parts import Kind, Parts
from hasteworte.rules.links import Link, Rule


class TaskWords(NamedTuple):
    names: frozenset[str] = frozenset()  # each part of the task, and what it is derived from
    stems: frozenset[str] = frozenset()

    @classmethod
    def of(cls, task: Answer) -> "TaskWords":
        parts = [
            part
            for word in task.words
            for reading in word.readings
            if not (reading.minor or reading.unsure)
            for part in reading.parts
        ]
        names = frozenset(name for part in parts for name in part.line[part.loose :])
        return cls(names, frozenset(part.stem for part in parts))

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
