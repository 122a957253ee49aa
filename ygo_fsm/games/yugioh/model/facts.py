"""What is printed on a card apart from its text. The tables' figures come from ProjectIgnis/BabelCDB."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import PlainSerializer

from ygo_fsm.core.english import listed

_DATA = Path(__file__).parents[1] / "data"
_SUBKIND_WORDS = {"quick_play": "Quick-Play", "special_summon": "", "effect": ""}
_EXTRA_DECK = frozenset({"fusion", "synchro", "xyz", "link"})


@dataclass(frozen=True, slots=True)
class Facts:
    """The name and figures of a card. `subkinds` are words such as `effect`, `tuner`, `continuous` and `counter`."""

    name: str
    passcode: int | None = None
    kind: str = "monster"
    subkinds: Annotated[frozenset[str], PlainSerializer(sorted)] = frozenset({"normal"})
    type: str = ""
    attribute: str = ""
    level: int = 0
    """Or the Rank of an Xyz Monster, or the rating of a Link Monster."""
    atk: int | None = 0
    """None stands for a printed question mark, as it does in `defense`."""
    defense: int | None = 0
    scale: int = 0
    arrows: tuple[str, ...] = ()
    """Such as `top` and `bottom_left`."""

    @property
    def stars(self) -> int:
        """Its Level, which an Xyz or Link Monster lacks."""
        return 0 if "xyz" in self.subkinds or "link" in self.subkinds else self.level

    @property
    def in_extra_deck(self) -> bool:
        return not _EXTRA_DECK.isdisjoint(self.subkinds)

    @property
    def is_plain_monster(self) -> bool:
        """Whether its facts are all there is to it."""
        has_figures = self.level > 0 and None not in (self.atk, self.defense)
        return self.kind == "monster" and self.subkinds - {"tuner"} == {"normal"} and has_figures

    def __str__(self) -> str:
        words = [_SUBKIND_WORDS.get(each, each.title()) for each in sorted(self.subkinds)]
        if self.kind != "monster":
            return " ".join([*words, self.kind.title()])
        atk, defense = ("?" if value is None else value for value in (self.atk, self.defense))
        size = "Rank " if "xyz" in self.subkinds else "Link-" if "link" in self.subkinds else "Level "
        name = " ".join(filter(None, [f"{size}{self.level}", self.attribute, self.type, *words, "Monster"]))
        if "link" in self.subkinds:
            return f"{name}, {atk} ATK, pointing {listed(each.replace('_', ' ') for each in self.arrows)}"
        return f"{name}, {atk}/{defense}{f', scale {self.scale}' if 'pendulum' in self.subkinds else ''}"


def table(name: str) -> list[list[str]]:
    """The rows of a bundled table, without its heading."""
    return [line.split("\t") for line in (_DATA / name).read_text("utf-8").splitlines()[1:]]


@cache
def _bundled_facts() -> dict[str, Facts]:
    subkinds = cache(lambda words: frozenset(words.split(",")))
    figure = cache(lambda text: None if text == "?" else int(text or 0))
    found = {}
    for name, code, kind, kinds, type_, attribute, level, atk, defense in table("card-facts.tsv"):
        passcode, figures = int(code) if code else None, (int(level or 0), figure(atk), figure(defense))
        found[name] = Facts(name, passcode, kind, subkinds(kinds), type_, attribute, *figures)
    for name, scale, arrows in table("scales-and-arrows.tsv"):
        found[name] = replace(found[name], scale=int(scale or 0), arrows=tuple(filter(None, arrows.split(","))))
    return found


@cache
def all_facts() -> dict[str, Facts]:
    """The bundled table, and what a user's card database has added to it."""
    return dict(_bundled_facts())


@cache
def archetypes() -> dict[str, frozenset[str]]:
    """The names of each archetype's cards."""
    return {name: frozenset(members) for name, *members in table("archetypes.tsv")}


@cache
def in_archetype(name: str, archetype: str) -> bool:
    """A card or an archetype that the tables lack goes by whether the one name holds the other."""
    members = archetypes().get(archetype)
    return name in members if members and name in _bundled_facts() else archetype in name
