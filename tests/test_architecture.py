import ast
from pathlib import Path

import hasteworte

PACKAGE = Path(hasteworte.__file__).parent
# A package may import those of a lower number.
LAYERS = {
    name: level
    for level, names in enumerate(
        [
            "caching loading logs paths schemas settings", "errors", "budget files", "german",
            "deck", "tasks", "rules",
            "game store", "hosting", "__init__ api commands", "cli", "__main__", "compiler review",
        ]
    )
    for name in names.split()
}  # fmt: skip


def test_imports_run_one_way():
    wrong = []
    for path in PACKAGE.rglob("*.py"):
        own = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("hasteworte"):
                used = [*node.module.split("."), node.names[0].name][1]
                if used != own and LAYERS[used] >= LAYERS[own]:
                    wrong.append((path.name, node.module))
    assert wrong == []
