"""Immutable values that can be saved: events, the steps of a procedure, and the parts of a card's declaration."""

import dataclasses
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast, dataclass_transform

from pydantic import GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")
_TAG = "$"
_CLASSES: dict[str, type["Node"]] = {}


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """A slotted dataclass that only the type checker freezes: a frozen one takes three times as long to build."""
    kind: Any = dataclasses.dataclass(slots=True)(cls)
    if vars(kind).get("but") is changed:
        kind.but = _ButOnFirstUse()
    return cast(type[T], kind)


def changed(original: T, /, **changes: Any) -> T:
    """As `dataclasses.replace` for a `record`, but quicker."""
    kind: Any = type(original)
    twin: T = _changer(kind)(original, **changes)
    return twin


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind))


@cache
def _changer(kind: Any) -> Any:
    """Written out field by field, as `dataclass` writes `__init__`: no general way to copy is half as fast."""
    body = "".join(f"    twin.{name} = original.{name}\n" for name in _field_names(kind))
    changing = "    for name in changes:\n        setattr(twin, name, changes[name])\n"
    names: dict[str, Any] = {"new": object.__new__, "kind": kind}
    exec(f"def but(original, /, **changes):\n    twin = new(kind)\n{body}{changing}    return twin", names)
    return names["but"]


class _ButOnFirstUse:
    """`changed` as a method, which need not look its class up."""

    def __get__(self, instance: object, kind: Any) -> Any:
        kind.but = but = _changer(kind)
        return but.__get__(instance, kind)


class _InitOnFirstUse:
    """Compiling each of some hundred classes' `__init__` is much of start-up, and one ruling needs few of them."""

    def __init__(self, kind: Any) -> None:
        self.kind = kind

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        self.kind.__init__ = init = _init_of(self.kind)
        return init.__get__(instance, owner)


def _init_of(kind: Any) -> Any:
    """What `dataclass` would write, in less time."""
    names: dict[str, Any] = {"_unset": dataclasses.MISSING}
    positional, keywords, lines = ["_self"], list[str](), []
    for field in dataclasses.fields(kind):
        name = parameter = value = field.name
        if field.default_factory is not dataclasses.MISSING:
            names[f"_{name}"] = field.default_factory
            parameter, value = (
                f"{name}=_unset",
                f"_{name}() if {name} is _unset else {name}" if field.init else f"_{name}()",
            )
        elif field.default is not dataclasses.MISSING:
            names[f"_{name}"] = field.default
            parameter, value = f"{name}=_{name}", name if field.init else f"_{name}"
        elif not field.init:
            continue
        if field.init:
            (keywords if field.kw_only else positional).append(parameter)
        lines.append(f"_self.{name} = {value}")
    lines.append("_self.__post_init__()" if hasattr(kind, "__post_init__") else "pass")
    parameters = ", ".join([*positional, "*", *keywords] if keywords else positional)
    try:
        exec(f"def __init__({parameters}):\n    " + "\n    ".join(lines), names)
    except SyntaxError:
        raise TypeError(f"in {kind.__name__}, a field without a default follows one that has a default") from None
    init = names["__init__"]
    init.__qualname__ = f"{kind.__name__}.__init__"
    init.__annotations__ = {field.name: field.type for field in dataclasses.fields(kind) if field.init}
    return init


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(dataclasses.field,))
class Node:
    """Subclasses are dataclasses, never changed once built.

    A field whose type is an `abstract=True` class may hold any subclass, and is saved with that class's name.
    `family` keeps the names of different games apart, and `tag=` keeps the saved name of a class that is renamed.
    """

    family: ClassVar[str] = ""
    saves_defaults: ClassVar[bool] = False
    """Whether a save spells out every field, so that a later change of a default cannot reach into it."""
    _tag: ClassVar[str] = ""
    _abstract: ClassVar[bool] = True
    if TYPE_CHECKING:
        __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, abstract: bool = False, kw_only: bool = False, tag: str = "") -> None:
        super().__init_subclass__()
        cls._abstract, cls._tag = abstract, tag or cls.__name__
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` spends start-up time on writing one
        dataclasses.dataclass(cls, init=False, eq=False, repr=False, kw_only=kw_only)
        if "__init__" not in vars(cls):
            cls.__init__ = _InitOnFirstUse(cls)  # type: ignore[method-assign,assignment]
        if not abstract and _CLASSES.setdefault(cls.tag(), cls).__module__ != cls.__module__:
            raise TypeError(f"the name {cls.__name__} is taken by {_CLASSES[cls.tag()].__module__}")

    @classmethod
    def tag(cls) -> str:
        return f"{cls.family}.{cls._tag}".lstrip(".")

    def parts(self) -> dict[str, Any]:
        kind: Any = type(self)
        return {name: getattr(self, name) for name in _field_names(kind)}

    def walk(self) -> Iterator["Node"]:
        """This node and every node inside it."""
        yield self
        for part in self.parts().values():
            for item in part if isinstance(part, list | tuple) else (part,):
                if isinstance(item, Node):
                    yield from item.walk()

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self.parts() == other.parts())

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self.parts().items())})"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        if not cls._abstract:
            return handler(source)

        def read(data: Any, info: core_schema.ValidationInfo) -> Node:
            kind: Any = _CLASSES.get(str(data.get(_TAG))) if isinstance(data, dict) else None
            if kind is None or not issubclass(kind, cls):
                raise ValueError(f"not a known kind of {cls.__name__}: {data!r:.60}")
            fields = {key: value for key, value in data.items() if key != _TAG}
            node: Node = adapter(kind).validate_python(fields, context=info.context)
            return node

        def write(node: Any) -> Any:
            if not isinstance(node, Node):  # another member of a union
                return node
            return {_TAG: node.tag(), **dump(node, node.saves_defaults)}

        serialization = core_schema.plain_serializer_function_ser_schema(write)
        return core_schema.with_info_plain_validator_function(read, serialization=serialization)


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump(value: Any, with_defaults: bool = False) -> Any:
    """A dataclass as JSON values."""
    kind: Any = type(value)
    return adapter(kind).dump_python(value, mode="json", exclude_defaults=not with_defaults, warnings="error")
