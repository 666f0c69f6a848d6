"""How many of the tasks in some files, one a line, are understood. --missed lists the others."""

import sys
from collections import Counter
from pathlib import Path

import hasteworte

for path in (Path(name) for name in sys.argv[1:] if name != "--missed"):
    texts = [line for line in path.read_text("utf-8").splitlines() if line and line[0] != "#"]
    tasks = [hasteworte.validate(text, []).task for text in texts]
    for task in tasks if "--missed" in sys.argv else ():
        if task.understood != "whole":
            print(task.text, task.understood_as, " | ".join(task.suggestions), sep="\t")
    counts = Counter(task.understood for task in tasks)
    shares = (f"{name} {counts[name] / len(tasks):.1%}" for name in ("whole", "part", "none"))
    print(f"{path.name}, {len(tasks):,} tasks: {', '.join(shares)}")
