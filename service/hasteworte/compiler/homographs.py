"""Which of a spelling's lemmas a player may mean: Eis is not Ei + s."""

from collections import Counter, defaultdict

from hasteworte.compiler.forms import Forms, Role
from hasteworte.compiler.lemmas import Lemma, Lemmas, zipf
from hasteworte.compiler.source_data import Sources
from hasteworte.german.lexicon import entry
from hasteworte.german.spelling import loosen

# Key → lemma → whether it is minor: possible, but not what the word usually means.
Meant = dict[str, dict[Lemma, bool]]

# Even pure nouns are written in lower case now and then; below this share, that is all it is.
_NOISE = 0.13
_FAR_RARER = 1.2  # in zipf
# With these shares in lower case, a spelling is ever less likely to be a noun.
_HARDLY_LOWER, _SELDOM_LOWER, _MOSTLY_LOWER = 0.02, 0.4, 0.7
_NEARLY_ALWAYS_LOWER, _ALWAYS_LOWER = 0.96, 0.99
_SHARE_BY_ROLE = {Role.RARE_PLURAL: 0.2, Role.OTHER: 0.1}
_SHARE_BESIDE_PLURAL = 0.02  # Blicke is a fish, too
_PLURALS = (Role.PLURAL, Role.RARE_PLURAL)


def choose_meant(lemmas: Lemmas, forms: Forms, sources: Sources) -> Meant:
    heads = _count_heads(lemmas)
    everything = {form: dict.fromkeys(roles, False) for form, roles in forms.roles.items()}
    _count(everything, forms, lemmas, sources, heads)
    meant = {}
    for form, roles in forms.roles.items():
        share = sources.lower_case_share.get(loosen(form))
        if chosen := _choose(roles, share, heads) if len(roles) > 1 else everything[form]:
            meant[form] = chosen
    _add_loose_spellings(meant, forms, sources)
    _count(meant, forms, lemmas, sources, heads)
    return meant


def _count(
    meant: Meant, forms: Forms, lemmas: Lemmas, sources: Sources, heads: Counter[str]
) -> None:
    """Shares each spelling's frequency out among its lemmas."""
    uses: dict[Lemma, float] = defaultdict(float)
    for form, roles in forms.roles.items():
        if not (frequency := sources.frequency.get(loosen(form), 0)):
            continue
        lower = sources.lower_case_share.get(loosen(form), 0.5)
        usual = [lemma for lemma in roles if not meant.get(form, {}).get(lemma, True)]
        weights = [_weight(lemma, roles, lower, heads) for lemma in usual]
        for lemma, weight in zip(usual, weights, strict=True):
            found = frequency * weight / sum(weights)
            # A rare word must not inherit the count of a common form that it happens to share.
            cap = 10 * sources.frequency.get(lemma.key, 1)
            uses[lemma] += round(min(found, cap), 2)
    for lemma in lemmas:
        lemma.zipf = zipf(round(uses[lemma], 2))


def _weight(lemma: Lemma, roles: dict[Lemma, Role], lower: float, heads: Counter[str]) -> float:
    if not lemma.capital:
        return max(lower - _NOISE / 2, 0.01)
    if roles[lemma] == Role.BASE and Role.PLURAL in (roles[o] for o in roles if o is not lemma):
        return (1.02 - lower) * (1 if heads[lemma.key] >= 2 else _SHARE_BESIDE_PLURAL)
    return (1.02 - lower) * _SHARE_BY_ROLE.get(roles[lemma], 1)


def _count_heads(lemmas: Lemmas) -> Counter[str]:
    """How many nouns end in each word: many for Schale, none for Tore."""
    heads: Counter[str] = Counter()
    for lemma in lemmas:
        if lemma.genders and lemma.has_singular and not lemma.adjectival:
            heads.update(lemma.key[cut:] for cut in range(3, len(lemma.key) - 2))
    return heads


def _choose(
    roles: dict[Lemma, Role], share: float | None, heads: Counter[str]
) -> dict[Lemma, bool]:
    bases = [lemma for lemma, role in roles.items() if role == Role.BASE]
    infinitive = any(entry.VERB in lemma.classes for lemma in bases)
    nouns = [
        lemma
        for lemma in bases
        if entry.NOUN in lemma.classes
        and lemma.trusted
        and (lemma.genders or not any(role in _PLURALS for role in roles.values()))
        and lemma.has_singular
        and not lemma.adjectival
        and not (infinitive and lemma.genders <= {"n"})
    ]
    chosen = {}
    minor: bool | None  # None drops the lemma
    for lemma, role in roles.items():
        if role == Role.BASE:
            minor = _minor_as_base(lemma, roles, share)
        elif lemma.capital:
            minor = _minor_as_noun(lemma, roles, nouns, share, heads)
        else:
            minor = _minor_in_lower_case(lemma, roles, nouns, share)
        if minor is not None:
            chosen[lemma] = minor
    if all(chosen.values()):
        chosen[max(roles, key=lambda lemma: (lemma.zipf, lemma.text))] = False
    return chosen


def _minor_as_base(lemma: Lemma, roles: dict[Lemma, Role], share: float | None) -> bool:
    if lemma.capital and lemma.common:
        plural_of = (other for other, role in roles.items() if role == Role.PLURAL)
        return any(other.zipf > lemma.zipf + _FAR_RARER for other in plural_of)
    if share is None or all(other.capital == lemma.capital for other in roles):
        return False
    return not lemma.capital and share < _NOISE and (not lemma.trusted or share < _HARDLY_LOWER)


def _minor_as_noun(
    lemma: Lemma,
    roles: dict[Lemma, Role],
    nouns: list[Lemma],
    share: float | None,
    heads: Counter[str],
) -> bool | None:
    role = roles[lemma]
    stronger = [other for other in roles if roles[other] <= Role.PLURAL and other is not lemma]
    if role >= Role.RARE_PLURAL and any(
        other.zipf > lemma.zipf - 2 * _FAR_RARER if role == Role.OTHER else other in nouns
        for other in stronger
        if other.trusted or not other.common
    ):
        return None
    for noun in nouns:
        if heads[noun.key] >= 2 or noun.zipf > lemma.zipf + _FAR_RARER / 2:
            return None if noun.key[-1] in "es" or lemma.zipf < noun.zipf - _FAR_RARER else True
    if (
        any(not other.capital for other in roles)
        and share is not None
        and share > _NEARLY_ALWAYS_LOWER
    ):
        # Sagen is a plural in use; Wollen is not.
        return True if share < _ALWAYS_LOWER else None
    return False


def _minor_in_lower_case(
    lemma: Lemma, roles: dict[Lemma, Role], nouns: list[Lemma], share: float | None
) -> bool | None:
    role = roles[lemma]
    others = [other for other in roles if other is not lemma]
    if any(o.capital and o.trusted and roles[o] <= Role.PLURAL for o in others):
        if share is not None and share < _NOISE:
            return None
        if nouns and role != Role.PARTICIPLE:
            # An imperative that is spelled like a noun is never the answer: Reis, Buche.
            if lemma.key.startswith(nouns[0].key) and nouns[0].zipf >= 2.5:
                return None
            if (share or 0) < _MOSTLY_LOWER:
                return True
        if share is not None and share < _SELDOM_LOWER:
            return True
    rivals = [other for other in others if not other.capital and other.trusted]
    if role == Role.OTHER and any(roles[other] == Role.BASE for other in rivals):
        return lemma.word_class == entry.VERB
    return any(other.zipf > lemma.zipf + 1.5 * _FAR_RARER for other in rivals)


def _add_loose_spellings(meant: Meant, forms: Forms, sources: Sources) -> None:
    """Lets Strasse find Straße, but not Masse find Maße."""
    for form in sorted(form for form in meant if loosen(form) != form):
        plain = meant.setdefault(loosen(form), {})
        roles = forms.roles.get(loosen(form), {})
        frequency = sources.frequency.get(loosen(form), 0)
        rivals = [
            other
            for other in plain
            if other.definition and other.common and roles.get(other, Role.OTHER) <= Role.PLURAL
            if sources.frequency.get(other.key, 0) * 3 >= frequency
        ]
        for lemma, minor in meant[form].items():
            if all(rival.strict == lemma.strict for rival in rivals):
                plain[lemma] = minor
            elif lemma.capital and lemma.key != lemma.strict:
                plain.pop(lemma, None)
        if loosen(form) not in forms.roles:
            continue
        for lemma in plain:
            if sources.frequency.get(lemma.key, 0) * 30 < frequency:
                plain[lemma] = plain[lemma] or (lemma.capital and lemma not in meant[form])
