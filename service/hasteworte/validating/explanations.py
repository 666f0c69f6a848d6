"""Letter rules and understood tasks, put into words."""

from collections.abc import Iterable

from hasteworte.schemas.common import Lang
from hasteworte.validating.messages import MESSAGES
from hasteworte.validating.tasks.letter_rules import LetterRule, Test
from hasteworte.validating.tasks.understanding import Understanding

_LISTED_UP_TO = 4


def say(reason: str, lang: Lang, **values: object) -> str:
    return MESSAGES[reason][lang].format(**values)


def describe_rules(rules: Iterable[LetterRule], lang: Lang) -> str:
    return ", ".join(_describe(rule, lang) for rule in rules)


def _describe(rule: LetterRule, lang: Lang) -> str:
    name = "any_double" if rule.test is Test.DOUBLE and not rule.options else rule.test.value
    if len(rule.options) > _LISTED_UP_TO:
        options = "/".join(rule.options)
    else:
        options = say("or", lang).join(say("option", lang, text=each) for each in rule.options)
    if rule.most is None:
        bound = "at_least"
    else:
        bound = "exactly" if rule.least == rule.most else "between" if rule.least else "at_most"
    count = say(bound, lang, least=rule.least, most=rule.most)
    times = "" if (rule.least, rule.most) == (1, None) else f"{count} × "
    return say("not_" * rule.negated + name, lang, options=options, count=count, times=times)


def describe_task(understood: Understanding, lang: Lang) -> str:
    task, answers, rules, unread = understood
    said = []
    if task:
        said.append(say("as_task", lang, text=task.text))
    elif answers:
        kind = "as_category" if answers.source.path.parent.name == "categories" else "as_task"
        said.append(say(kind, lang, text=answers.text))
    elif rules:
        said.append(say("as_words", lang))
    if rules:
        said[0] += f": {describe_rules(rules, lang)}"
    if unread:
        said.append(say("as_unread", lang, text=unread))
    return "; ".join(said)
