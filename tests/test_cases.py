"""Runs the positions in `tests/cases/` through the real rules.

`NAME.json` is read by `tests/games/NAME/cases.py`, whose `answer(case)` must equal its `expect`.
"""

import importlib
import json
from pathlib import Path

import pytest

CASES = [
    pytest.param(path.stem, case, id=f"{path.name}-{number}")
    for path in sorted((Path(__file__).parent / "cases").glob("*.json"))
    for number, case in enumerate(json.loads(path.read_bytes()))
]


@pytest.mark.parametrize(("name", "case"), CASES)
def test_case(name, case):
    question = {key: value for key, value in case.items() if key != "expect"}
    assert importlib.import_module(f"tests.games.{name}.cases").answer(question) == case["expect"]
