"""Scores a round of Stadt-Land-Fluss, without a server: python examples/stadt_land_fluss.py"""

import hasteworte

LETTER = "B"
SHEETS = {
    "Anna": {"Städte": "Berlin", "Länder": "Burma", "Flüsse": "Bode", "Tiere": "Bär"},
    "Benno": {"Städte": "Bonn", "Länder": "Belgien", "Flüsse": "", "Tiere": "Bären"},
    "Lisa": {"Städte": "berlin", "Länder": "Bolivien", "Flüsse": "Donau", "Tiere": "Biber"},
}


def score_column(column: str, letter: str, words: list[str]) -> list[int]:
    """20 points for the only answer, 10 for one that nobody else has, 5 for a shared one."""
    results = hasteworte.validate(f"{column} mit {letter}", words).results
    # An unsure word stands, as it would at the table until someone objects.
    good = [n for n, each in enumerate(results) if words[n].strip() and each.verdict != "invalid"]
    # `answer` is the list's own entry, and so the same for two names of one thing.
    answers = [results[n].answer or words[n] for n in good]
    points = [0] * len(words)
    for group in hasteworte.duplicates(answers, rules={"reach": "word"}).groups:
        for place in group:
            points[good[place]] = 20 if len(good) == 1 else 10 if len(group) == 1 else 5
    return points


def score(letter: str, sheets: dict[str, dict[str, str]]) -> dict[str, list[int]]:
    columns = dict.fromkeys(column for sheet in sheets.values() for column in sheet)
    by_column = [
        score_column(column, letter, [sheet.get(column, "") for sheet in sheets.values()])
        for column in columns
    ]
    return {name: [points[n] for points in by_column] for n, name in enumerate(sheets)}


if __name__ == "__main__":
    for name, points in score(LETTER, SHEETS).items():
        print(f"{name}: {' + '.join(map(str, points))} = {sum(points)}")
