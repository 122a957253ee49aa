"""A view's field as rows of zones, turned so that one player sits at the near edge."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ygo_fsm.core.english import counted
from ygo_fsm.games.yugioh.model.era import Options
from ygo_fsm.games.yugioh.model.terms import ARROWS, EXTRA_SLOTS, OTHER, Slot

Seen = Mapping[str, Any]
GLYPHS = dict(zip(ARROWS.values(), "↖↑↗←→↙↓↘", strict=True))
"""By columns to the right and rows up."""
_LETTERS = 14
"""In one line of a zone, so that five fit in 80 columns."""


class Place(NamedTuple):
    title: str
    card: Seen | None = None
    is_far: bool = False
    """Whether its card faces the other way."""

    @property
    def arrows(self) -> list[tuple[int, int]]:
        """Where they point as the mat lies, in the order of `GLYPHS`."""
        sign = -1 if self.is_far else 1
        own = {ARROWS[each] for each in (self.card or {}).get("arrows", ())}
        return [(right, up) for right, up in GLYPHS if (sign * right, sign * up) in own]


Row = Sequence[Place | None]
"""None is a gap."""


def rows(view: Seen, options: Options, near: str) -> list[Row]:
    """From the far edge. A column of these is a column of the field. Field Spells are left out."""
    width = max(options.monster_zones, options.spell_zones)

    def card_in(player: str, zone: str, slot: Slot) -> Seen | None:
        field = view["players"][player]["field"]
        return next((card for card in field if (card["zone"], card.get("slot")) == (zone, slot)), None)

    def row(player: str, zone: str, count: int) -> Row:
        outer = (1, count) if zone == "spell" and "pendulum" in options.newer_monsters else ()
        places = [
            Place(f"{zone.title()} {slot}{' (P)' * (slot in outer)}", card_in(player, zone, slot), player != near)
            for slot in range(1, count + 1)
        ]
        return [*places[:: 1 if player == near else -1], *[None] * (width - count)]

    def shared(slot: Slot) -> Place:
        own, theirs = card_in(near, "monster", slot), card_in(OTHER[near], "monster", EXTRA_SLOTS[slot])
        whose = f"{near if own else OTHER[near]}'s Extra" if own or theirs else f"Extra, {str(slot)[6:]}"
        return Place(whose, own or theirs, theirs is not None)

    far, own = (
        [row(player, "monster", options.monster_zones), row(player, "spell", options.spell_zones)]
        for player in (OTHER[near], near)
    )
    between: list[Place | None] = [None] * max(width, 4)
    between[1], between[max(options.monster_zones - 2, 2)] = map(shared, EXTRA_SLOTS)
    return [*reversed(far), *([between] if options.extra_monster_zone else []), *own]


def figures(card: Seen) -> list[str]:
    """What a card on the field has in the way of numbers."""
    if "link" in card:
        return [f"{card['atk']}/Link-{card['link']}"]
    found = [f"{card['atk']}/{card['def']}"] if "atk" in card else []
    found += [f"{key.title()} {card[key]}" for key in ("rank", "scale") if key in card]
    return found + ([counted(len(card["materials"]), "material")] if "materials" in card else [])


def pile_words(cards: Sequence[Seen]) -> str:
    """Names where the viewer knows them all. Those that were banished face-down come last."""

    def told(group: Sequence[Seen], remark: str) -> list[str]:
        names = [card["card"] for card in group]
        return [f"{each}{remark}" for each in ([counted(len(names), "card")] if None in names else names)]

    down, up = ([card for card in cards if (card.get("face_up") is False) == is_down] for is_down in (True, False))
    return "; ".join([*told(up, ""), *told(down, " (face-down)")])


def as_text(view: Seen, options: Options, near: str) -> Iterator[str]:
    yield f"{OTHER[near]}'s side"
    for row in rows(view, options, near):
        height = max(len(_lines(place)) for place in row if place)
        boxes = [_box(place, height) if place else [" " * (_LETTERS + 2)] * (height + 2) for place in row]
        yield from ("".join(parts).rstrip() for parts in zip(*boxes, strict=True))
    yield f"{near}'s side"


def _box(place: Place, height: int) -> list[str]:
    """A Link Arrow takes the place of a piece of the frame."""

    def piece(right: int, up: int, plain: str) -> str:
        return GLYPHS[right, up] if (right, up) in place.arrows else plain

    def edge(up: int, corners: str) -> str:
        return f"{piece(-1, up, corners[0])}{piece(0, up, '─'):─^{_LETTERS}}{piece(1, up, corners[1])}"

    inside = []
    for index, text in enumerate([*_lines(place), *[""] * height][:height]):
        left, right = (piece(side, 0, "│") if index == height // 2 else "│" for side in (-1, 1))
        inside.append(f"{left}{text:^{_LETTERS}}{right}")
    return [edge(1, "┌┐"), *inside, edge(-1, "└┘")]


def _lines(place: Place) -> list[str]:
    if (card := place.card) is None:
        return [place.title]
    name = textwrap.wrap(card["card"] or "Face-down", _LETTERS, max_lines=2, placeholder="…")
    stance = [card["position"].title()] if card["card"] and card["position"] in ("defense", "set") else []
    return [f"{place.title}:", *name, *figures(card), *stance]
