"""`make outlines`: analyses the common words in advance. It needs none of the sources."""

from collections.abc import Iterator

from rich.progress import track

from hasteworte import paths
from hasteworte.german.analyser import Analyser
from hasteworte.german.lexicon import records
from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.outlines import store_outlines
from hasteworte.german.spelling import strict_key
from hasteworte.german.stored_readings import store_readings

# Rarer words would take models/ past its 30 MB.
_ZIPF = 1.5
_READINGS_ZIPF = 2.7


def common_words(lexicon: Lexicon) -> Iterator[str]:
    """The lemmas that are in use, and those of their forms that are."""
    yield from (strict_key(each.lemma) for each in lexicon.all_entries() if each.zipf >= _ZIPF)
    for line in records.read_spellings(paths.MODELS / records.SPELLINGS):
        for word in line.decode().split():
            if any(form.entry.zipf >= _ZIPF for form in lexicon.forms(word)):
                yield word


def main() -> None:
    analyser = Analyser(paths.MODELS, paths.LEXICON_TABLES)
    words = sorted({word for word in common_words(analyser.lexicon) if word.isalpha()})
    answers = map(analyser.analyse, track(words, description="Outlining"))
    count = store_outlines(paths.MODELS, analyser.stamp, answers, analyser.speller.rarity)
    lemmas = (each.lemma for each in analyser.lexicon.all_entries() if each.zipf >= _READINGS_ZIPF)
    keys = filter(str.isalpha, map(strict_key, lemmas))
    readings = {strict: found for strict in keys if (found := analyser.parser.storable(strict))}
    store_readings(paths.MODELS, analyser.stamp, readings)
    print(f"{count:,} outlines, and the readings of {len(readings):,} words")


if __name__ == "__main__":
    main()
