"""Assessments, letter rules and understood tasks, put into words."""

import re
from collections.abc import Iterable, Mapping

from hasteworte.german.spelling import key
from hasteworte.schemas.common import Lang
from hasteworte.validating.assessment import Assessment
from hasteworte.validating.deck.deck import AnswerList
from hasteworte.validating.messages import MESSAGES
from hasteworte.validating.rule_phrases import ASKED, DOES
from hasteworte.validating.tasks.letter_rules import CONSONANTS, VOWELS, LetterRule, Test
from hasteworte.validating.tasks.understanding import Understanding

_LISTED_UP_TO = 4
_SOUNDS = {VOWELS: "vowel", CONSONANTS: "consonant"}
_WITH_ARTICLE = {"contains": "contains_sound", "double": "double_sound"}
_IF_NEGATED = re.compile(r"\[([^|\]]*)\|?([^\]]*)\]")


def explain(word: str, found: Assessment, task: Understanding, text: str, lang: Lang) -> str:
    if found.fact and found.reason == "fact":
        return found.fact.sentences[lang]
    differs = found.entry and key(found.entry) != key(word)
    return _say(
        found.reason,
        lang,
        word=" ".join(word.split()),
        entry=found.entry,
        meant=_say("meant", lang, entry=found.entry) if differs else "",
        other=found.other,
        task=task.lists[0].text if len(task.lists) == 1 else text,
        unread=task.unread or text,
        does=_say("and", lang).join(_phrases(DOES, found.instead, lang, "counted")),
        asked=_say("as_well", lang).join(_phrases(ASKED, found.rules, lang)),
        kind=found.kind.labels[lang] if found.kind else "",
    )


def describe_task(task: Understanding, lang: Lang) -> str:
    lists = [task.task] if task.task else task.lists
    known = _say("or", lang).join(_named(each, lang) for each in lists)
    known = known or (task.place.texts[lang] if task.place else "")
    if task.within:
        known += _say("within", lang, text=task.within.text)
    if task.rules:
        known = f"{known or _say('as_words', lang)}: {', '.join(_phrases(DOES, task.rules, lang))}"
    unread = task.unread and _say("as_unread", lang, text=task.unread)
    return "; ".join(filter(None, (known, unread))) or _say("as_no_task", lang)


def _named(answers: AnswerList, lang: Lang) -> str:
    return _say("as_task" if answers.is_task else "as_category", lang, text=answers.text)


def _say(reason: str, lang: Lang, **values: object) -> str:
    return MESSAGES[reason][lang].format(**values)


def _phrases(
    phrases: Mapping[str, tuple[str, str]],
    rules: Iterable[LetterRule],
    lang: Lang,
    exactly: str = "exactly",
) -> list[str]:
    return list(dict.fromkeys(_phrase(phrases, rule, lang, exactly) for rule in rules))


def _phrase(
    phrases: Mapping[str, tuple[str, str]], rule: LetterRule, lang: Lang, exactly: str
) -> str:
    name = rule.test.value
    if not rule.options and f"any_{name}" in phrases:
        name = f"any_{name}"
    elif rule.test is Test.CONTAINS and (rule.least, rule.most) != (1, None):
        name = "contains_times"
    if rule.options in _SOUNDS:
        options, name = _say(_SOUNDS[rule.options], lang), _WITH_ARTICLE.get(name, name)
    elif len(rule.options) > _LISTED_UP_TO:
        options = "/".join(rule.options)
    else:
        options = _say("or", lang).join(_say("option", lang, text=each) for each in rule.options)
    if rule.most is None:
        bound = "at_least"
    else:
        bound = exactly if rule.least == rule.most else "between" if rule.least else "at_most"
    plural = (rule.most or rule.least) != 1
    template = _IF_NEGATED.sub(r"\1" if rule.negated else r"\2", phrases[name][lang == "en"])
    return template.format(
        options=options,
        count=_say(bound, lang, least=rule.least, most=rule.most),
        category=rule.category.text if rule.category else "",
        **{ending: ending * plural for ending in ("n", "e", "s")},
    )
