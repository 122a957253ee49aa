"""Slots for a position. Python reads them much faster than attributes whose defaults stand on the class."""

import dataclasses
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


def slotted(*others: str) -> Callable[[type[T]], type[T]]:
    """For a dataclass: its fields and some other attributes become slots. Its methods cannot use a bare `super()`.

    Those of the others that the class gives no default begin as None.
    """

    def rebuild(cls: Any) -> Any:
        names = (*(each.name for each in dataclasses.fields(cls)), *others)
        defaults = {name: getattr(cls, name, None) for name in others}
        body = {key: value for key, value in vars(cls).items() if key not in (*names, "__dict__", "__weakref__")}

        def new(kind: Any, *_: object, **__: object) -> Any:
            made = object.__new__(kind)
            for name, value in defaults.items():
                setattr(made, name, value)
            return made

        lines = "".join(f"    twin.{name} = original.{name}\n" for name in names)
        written: dict[str, Any] = {"new": object.__new__}
        exec(f"def copy(original):\n    twin = new(type(original))\n{lines}    return twin", written)
        return type(cls.__name__, cls.__bases__, body | {"__slots__": names, "__new__": new, "_copy": written["copy"]})

    return rebuild


def packer(*paths: str) -> Callable[[object, Any], tuple[Any, ...]]:
    """A function that gives its first argument and these attributes of its second, in one tuple."""
    items = ["first", *(f"original.{path}" for path in paths)]
    runs = (items[start : start + 30] for start in range(0, len(items), 30))  # Python builds a longer one slowly
    tuples = " + ".join(f"({', '.join(run)},)" for run in runs)
    pack: Callable[[object, Any], tuple[Any, ...]] = eval(f"lambda first, original: {tuples}")
    return pack


def copied(original: T) -> T:
    twin: T = original._copy()  # type: ignore[attr-defined]
    return twin
