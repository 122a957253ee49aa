"""Writes docs/vocabulary.md from the words' docstrings: `python -m tests.vocabulary_page`. A test fails if stale."""

import ast
import inspect
from itertools import pairwise
from pathlib import Path
from typing import get_args

from ygo_fsm.games.yugioh import declare

PAGE = Path(__file__).parents[1] / "docs" / "vocabulary.md"
SOURCE = Path(declare.__file__).parent
SECTIONS = {
    "Effects": ["vocabulary/effects"],
    "Other clauses": ["vocabulary/clauses"],
    "Events": ["vocabulary/triggers", "vocabulary/battle_triggers", "vocabulary/chain_triggers"],
    "Filters": ["vocabulary/filters", "vocabulary/situations", "vocabulary/zone_filters"],
    "Particular cards": ["vocabulary/particulars"],
    "Players": ["vocabulary/players"],
    "Choices": [
        "vocabulary/choices",
        "vocabulary/materials",
        "vocabulary/synchro_materials",
        "vocabulary/extra_materials",
    ],
    "Numbers": ["vocabulary/values"],
    "Conditions": ["vocabulary/conditions"],
    "What a card remembers": ["vocabulary/memories"],
    "Steps on cards": ["vocabulary/card_steps", "vocabulary/attaching", "vocabulary/deck_steps"],
    "Summons": ["vocabulary/summon_steps", "vocabulary/normal_summons", "vocabulary/pendulums"],
    "Onto and across the field": ["vocabulary/relocating"],
    "Steps on the duel": ["vocabulary/play_steps", "vocabulary/battle_steps", "vocabulary/declarations"],
    "Using another card's effect": ["vocabulary/borrowing"],
    "Steps that last": ["vocabulary/lasting_steps"],
    "Steps around steps": ["vocabulary/control_steps"],
    "Continuous effects": ["vocabulary/grants", "vocabulary/rule_grants", "vocabulary/chain_grants"],
    "Preventing and replacing": ["vocabulary/interceptions"],
    "Kinds of word": ["syntax/filters", "syntax/values", "syntax/steps", "syntax/triggers", "syntax/grants"],
}
TERMS = ("Who", "Zone", "Stance", "Phase", "Method", "Timing", "Duration", "Limit", "Category", "Forbidden")
_IN_A_TABLE = str.maketrans({"|": "\\|"})
_HEAD = """# Vocabulary

Every word that `from ygo_fsm.games.yugioh.declare import *` gives. [Declaring cards](cards.md) shows how they combine.
This page is generated from their docstrings by `python -m tests.vocabulary_page`. A word shows only the arguments that
it adds to those of its kind: every step on cards also takes `into`, and every continuous effect `what`, `who` and
`while_`.
"""


def documented(module):
    """Each public name that a module defines, with its arguments and its docstring."""
    body = ast.parse((SOURCE / f"{module}.py").read_text("utf-8")).body
    for node, following in pairwise([*body, None]):
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            name, text = node.name, ast.get_docstring(node)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            name = ast.unparse(node.target if isinstance(node, ast.AnnAssign) else node.targets[0])
            text = following.value.value if isinstance(following, ast.Expr) else None
        else:
            continue
        if name in declare.__all__ and text:
            yield name, _arguments(node, getattr(declare, name)), " ".join(text.split())


def _arguments(node, word):
    if isinstance(node, ast.FunctionDef):
        for argument in (*node.args.args, *node.args.kwonlyargs, *filter(None, [node.args.vararg])):
            argument.annotation = None
        return f"({ast.unparse(node.args)})"
    if not isinstance(node, ast.ClassDef):
        return ""
    own = {each.target.id: each.value for each in node.body if isinstance(each, ast.AnnAssign)}
    taken = [each for each in inspect.signature(word).parameters.values() if _is_shown(each, own)]
    return f"({', '.join(_with_default(each, own.get(each.name)) for each in taken)})"


def _is_shown(parameter, own):
    return parameter.name in own or parameter.kind != parameter.KEYWORD_ONLY


def _with_default(parameter, written):
    if parameter.default is parameter.empty:
        return parameter.name
    if isinstance(written, ast.Call) and ast.unparse(written.func) == "field":
        written = next((each.value for each in written.keywords if each.arg == "default"), None)
    return f"{parameter.name}={ast.unparse(written) if written else _plain_default(parameter)}"


def _plain_default(parameter):
    return repr(parameter.default) if isinstance(parameter.default, int | str | tuple | None) else "..."


def _terms(described):
    rows = [f"| `{name}` | {', '.join(f'`{each}`' for each in get_args(getattr(declare, name)))} |" for name in TERMS]
    rest = ", ".join(f"`{name}`" for name in declare.__all__ if name not in {*described, *TERMS, *declare._FORMER})
    return "\n".join(["## Terms", "", "| kind | is one of |", "| --- | --- |", *rows, "", f"Also given: {rest}.", ""])


def page_as_it_should_be():
    parts, described = [_HEAD], set()
    for title, modules in SECTIONS.items():
        words = [word for module in modules for word in documented(module)]
        described.update(name for name, _, _ in words)
        behind = [name for name, _, text in words if text.startswith(("The class of", "What `"))]
        rows = [f"| `{name}{arguments}` | {text.translate(_IN_A_TABLE)} |" for name, arguments, text in words]
        rows = [row for row, (name, _, _) in zip(rows, words, strict=True) if name not in behind]
        parts.append("\n".join([f"## {title}", "", "| word | means |", "| --- | --- |", *rows, ""]))
        if behind:
            parts.append(f"The classes behind these: {', '.join(f'`{name}`' for name in behind)}.\n")
    return "\n".join([*parts, _terms(described)])


if __name__ == "__main__":
    PAGE.write_text(page_as_it_should_be(), "utf-8")
