"""What one of the deck's lists, and the facts behind it, say about an answer; in order."""

from functools import cache, lru_cache

from hasteworte import paths
from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Word
from hasteworte.german.lexicon import entry
from hasteworte.german.meanings import Meanings
from hasteworte.german.parts import Kind
from hasteworte.german.spelling import key
from hasteworte.striking import links, phrases
from hasteworte.validating.assessment import Assessment, by_fact, unsure
from hasteworte.validating.deck.deck import AnswerList, Deck
from hasteworte.validating.knowledge.genera import Genera
from hasteworte.validating.knowledge.kinds import Kinds
from hasteworte.validating.knowledge.relevance import Profile, Relevance
from hasteworte.validating.lists import CACHED_LISTS, Closeness, Entries, Hit, Lists
from hasteworte.validating.other_names import other_names
from hasteworte.validating.real_words import is_real
from hasteworte.validating.tasks.vocabulary import Vocabulary

_SHORTEST_NAME = 3  # letters; a list with shorter entries may lack a lone letter that is right


def on_lists(answer: Answer, answers: Entries, near_misses: Entries) -> Assessment | None:
    near, hit = near_misses.find(answer), answers.find(answer)
    if near and near.closeness is Closeness.MISSPELT and not answer.unknown:
        near = None  # a rare word may well be meant as it is spelled
    if near and hit and near.closeness == hit.closeness is Closeness.MISSPELT:
        return unsure("ambiguous", hit.entry, near.entry)
    # Among jazz musicians, Armstrong is Louis.
    namesake = near and hit and near.closeness == hit.closeness is Closeness.OTHER_NAME
    if near and (hit is None or near.closeness <= hit.closeness) and not namesake:
        return Assessment("invalid", "near_miss", "near_miss", near.entry, answer=near.usual)
    return _listed(hit) if hit else None


def _listed(hit: Hit) -> Assessment:
    misspelt = hit.closeness is Closeness.MISSPELT
    rule = "category" if hit.category else "listed"
    return Assessment("valid", rule, rule, hit.entry, hit.category, hit.usual, misspelt=misspelt)


class LookUp:
    def __init__(
        self, analyser: Analyser, deck: Deck, lists: Lists, vocabulary: Vocabulary
    ) -> None:
        self._analyser, self._deck, self._lists = analyser, deck, lists
        self._vocabulary = vocabulary
        meanings, genera = Meanings(paths.MODELS, paths.LEXICON_TABLES), Genera(paths.MODELS)
        self._kinds = Kinds(analyser, deck, meanings, genera)
        self._relevance = Relevance(analyser.lexicon, meanings, genera)
        self._profile = lru_cache(CACHED_LISTS)(self._make_profile)
        self._heads = cache(self._find_heads)

    def assess(self, answer: Answer, answers: AnswerList) -> Assessment:
        return (
            self._listed(answer, answers)
            or self._by_other_name(answer, answers)
            or self._in_phrase(answer, answers)
            or self._excluded(answer, answers)
            or self._by_head(answer, answers)
            or self._by_definition(answer, answers)
            or self._hint(answer, answers)
            or self._outside_closed_set(answers)
            or self._lone_letter(answer, answers)
            or self._unrelated(answer, answers)
            or unsure("unlisted")
        )

    def _listed(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        return on_lists(answer, self._lists.answers_of(answers), self._lists.near_of(answers))

    def _by_other_name(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        """A Hendl is a Huhn, and a Schweinchen a Schwein. This only ever accepts."""
        for name in other_names(answer):
            found = self._listed(self._analyser.analyse(name), answers)
            if found and found.verdict == "valid" and not found.misspelt:
                return found
        return None

    def _in_phrase(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        """A listed answer with words around it that change nothing: frische Brötchen."""
        small = self._analyser.lexicon.tables.small_words
        if len(answer.words) < 2 or any(small.get(w.key) == "negation" for w in answer.words):
            return None
        if any(_held(each, answer) for each in self._lists.near_of(answers).candidates(answer)):
            return None
        task, entries = self._analyser.analyse(answers.text), self._lists.answers_of(answers)
        for listed in entries.candidates(answer):
            rest = _held(listed, answer)
            if rest and (_is_action(listed) or all(self._is_idle(word, task) for word in rest)):
                return _listed(entries.hit(Closeness.SAME_WORD, listed.text))
        return None

    def _is_idle(self, word: Word, task: Answer) -> bool:
        roles = self._vocabulary.roles(word.key, *(key(each.lemma) for each in word.parses))
        if "colour" in roles and len(task.text.split()) == 1:
            return True
        in_task = any(links.same_word(own, word, False) for own in task.words)
        return in_task or not roles.isdisjoint(("idle", "filler", "link")) or word.key.isdecimal()

    def _excluded(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        names = (name for each in self._deck.defining(answers) for name in each.exclude)
        for category in self._deck.named(names):
            hit = self._lists.answers_of(category).find(answer)
            if hit and hit.closeness <= Closeness.SAME_WORD:
                return Assessment("invalid", "category", "excluded", other=category.text)
        return None

    def _by_head(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        """Only where the list allows it: a Hundekuchen is no Kuchen."""
        word = answer.words[0]
        lemma = key(word.parses[0].lemma)
        heads = [head for head_key, head in self._heads(answers) if lemma.endswith(head_key)]
        if len(answer.words) > 1 or len(word.parses[0].parts) < 2 or not heads:
            return None
        for head in heads if is_real(answer, self._analyser.lexicon) else ():
            link = links.contains(self._analyser.analyse(head).words[0], word, False)
            if (
                link
                and not link.disputable
                and link.written.parts[-1] == link.written.parse.parts[-1]
            ):
                return Assessment("valid", "category", "head", head)
        return None

    def _find_heads(self, answers: AnswerList) -> list[tuple[str, str]]:
        heads = (head for each in self._deck.members(answers) for head in each.heads)
        return [(key(head), head) for head in heads if key(head)]

    def _by_definition(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        if self._deck.is_closed(answers):
            return None
        categories = answers.include if answers.is_task else [answers.id]
        return by_fact(self._kinds.judge(categories, answer))

    def _hint(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        """Names a listed answer that this one is a kind of, a relative, or perhaps a slip for."""
        entries, knows = self._lists.answers_of(answers), self._analyser.lexicon.knows
        for word in reversed(answer.words):
            parts = word.parses[0].parts
            tails = [word.key[p.start :] for p in parts if p.kind is Kind.WORD and not p.short]
            bases = parts[-1].line[:-1] if len(parts) == 1 else ()
            for tail in filter(knows, (*tails[len(answer.words) == 1 :], *bases)):
                hit = entries.find(self._analyser.analyse(tail))
                if hit and hit.closeness <= Closeness.SAME_WORD:
                    return unsure("hint", hit.entry)
        nearest = entries.nearest(answer)
        return unsure("hint", nearest) if nearest else None

    def _outside_closed_set(self, answers: AnswerList) -> Assessment | None:
        closed = self._deck.is_closed(answers)
        return Assessment("invalid", "category", "closed") if closed else None

    def _lone_letter(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        if len(answer.key) == 1 and answer.key.isalpha() and "." not in answer.text:
            names = self._lists.answers_of(answers)
            if sum(len(name) < _SHORTEST_NAME for name in names) < len(names) / 100:
                return Assessment("invalid", "not_a_word", "lone_letter")
        return None

    def _make_profile(self, answers: AnswerList) -> Profile | None:
        return self._relevance.profile(self._lists.answers_of(answers))

    def _unrelated(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        profile = self._profile(answers)
        mismatch = self._relevance.mismatch(answer, profile) if profile else None
        if mismatch is None:
            return None
        if phrases.shared_parts(self._analyser.analyse(answers.text), answer, typos=False):
            return None
        return Assessment("invalid", "unrelated", mismatch.reason, kind=mismatch.kind)


def _held(listed: Answer, answer: Answer) -> list[Word]:
    """The answer's other words, if it holds all those of the entry as words of their own."""
    partners = [
        next((word for word in answer.words if links.same_word(own, word, True)), None)
        for own in listed.words
    ]
    if not partners or None in partners:
        return []
    return [word for word in answer.words if word not in partners]


def _is_action(listed: Answer) -> bool:
    """Who wrote "Geld stehlen" has written "stehlen"."""
    return (
        listed.text.split()[-1][0].islower()
        and entry.VERB in listed.words[-1].parses[0].classes
        and len(listed.words) > 1
    )
