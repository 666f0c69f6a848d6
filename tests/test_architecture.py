import ast
from graphlib import TopologicalSorter
from pathlib import Path

import hasteworte

PACKAGE = Path(hasteworte.__file__).parent
# A package may import those of a lower number.
LAYERS = {
    name: level
    for level, names in enumerate(
        [
            "paths schemas", "errors", "budget decoding", "german", "files striking",
            "game validating", "__init__ server", "commands", "__main__", "compiler",
        ]
    )
    for name in names.split()
}  # fmt: skip
MODULES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): path
    for path in PACKAGE.rglob("*.py")
}


def imports_of(module):
    for node in ast.walk(ast.parse(MODULES[module].read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("hasteworte"):
            for name in node.names:
                whole = f"{node.module}.{name.name}".removeprefix("hasteworte.")
                yield whole if whole in MODULES else whole.rpartition(".")[0] or "__init__"


def test_imports_run_one_way():
    wrong = [
        (module, used)
        for module in MODULES
        for used in imports_of(module)
        if (own := module.split(".")[0]) != (other := used.split(".")[0])
        and LAYERS[other] >= LAYERS[own]
    ]
    assert wrong == []


def test_no_modules_import_each_other_in_a_circle():
    order = TopologicalSorter({module: set(imports_of(module)) for module in MODULES})
    assert set(order.static_order()) >= set(MODULES)
