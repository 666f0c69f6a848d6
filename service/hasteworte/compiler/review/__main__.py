"""Prints a listing of the lexicon, for reading it in batches."""

import argparse

from hasteworte.compiler.review.listings import Listings
from hasteworte.german.analyser import default_analyser

_LISTINGS = {
    "words": Listings.words,
    "homographs": Listings.homographs,
    "strikes": Listings.strikes,
    "families": Listings.families,
    "deck": Listings.deck,
    "pairs": Listings.short_and_misspelt,
}


def main() -> None:
    epilog = "\n".join(f"{name:12}{listing.__doc__}" for name, listing in _LISTINGS.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=epilog, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("listing", choices=_LISTINGS)
    parser.add_argument("--start", type=int, default=0, help="the first rank to list")
    parser.add_argument("--end", type=int, default=20_000, help="the rank to stop before")
    parser.add_argument("--frequent", type=int, default=20_000, help="how many words are frequent")
    arguments = parser.parse_args()
    listings = Listings(default_analyser(), arguments.frequent)
    for line in _LISTINGS[arguments.listing](listings, arguments.start, arguments.end):
        print(line)


if __name__ == "__main__":
    main()
