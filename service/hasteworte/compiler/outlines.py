"""`make outlines`: analyses the common words in advance. It needs none of the sources."""

from collections.abc import Iterator

from rich.progress import track

from hasteworte import paths
from hasteworte.german import records
from hasteworte.german.analyser import Analyser
from hasteworte.german.lexicon import Lexicon
from hasteworte.german.outlines import store_outlines
from hasteworte.german.spelling import strict_key

_ZIPF = 1.1  # rarer words would take models/ past its 30 MB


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
    count = store_outlines(paths.MODELS, paths.LEXICON_TABLES, answers, analyser.speller.rarity)
    print(f"{count:,} outlines")


if __name__ == "__main__":
    main()
