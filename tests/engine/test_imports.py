import ast
import sys
from pathlib import Path

import rulewright.engine


def test_the_engine_imports_only_what_pyodide_has():
    imported = set()
    for file in Path(rulewright.engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    outside = {name for name in imported if name.partition(".")[0] not in sys.stdlib_module_names}
    assert {name for name in outside if not name.startswith("rulewright.engine")} == {"icepool"}
