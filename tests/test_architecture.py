import ast
from pathlib import Path

import hasteworte

PACKAGE = Path(hasteworte.__file__).parent
# A package may import those of a lower number.
LAYERS = {
    "schemas": 0, "paths": 0, "settings": 0, "errors": 1, "files": 2, "german": 3, "deck": 4, "tasks": 5, "rules": 6,
    "api": 9, "commands": 9, "__init__": 9, "cli": 10, "__main__": 11, "compiler": 12, "review": 12,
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
