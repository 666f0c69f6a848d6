"""The README's examples do what it shows."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

from servers import serving

README = Path(__file__).parent.parent / "README.md"


def test_the_python_examples():
    result = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted) == (0, 3)


def test_the_console_examples():
    examples = re.findall(
        r"^\$ (.*)\n((?:[^$`].*\n)*)", README.read_text(encoding="utf-8"), re.MULTILINE
    )
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PYTHONUTF8": "1", "no_proxy": "127.0.0.1"}
    assert len(examples) == 4
    with serving() as (http, _):
        for command, shown in examples:
            local = command.replace(":8000", f":{http.base_url.port}")
            printed = subprocess.check_output(local, shell=True, env=environment).decode()
            assert re.fullmatch(re.escape(shown.strip()).replace("…", ".*"), printed.strip()), (
                printed
            )
