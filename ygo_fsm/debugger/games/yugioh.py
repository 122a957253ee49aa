"""Yu-Gi-Oh! in the debugger."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import ANSWER, Move
from ygo_fsm.core.ruleset import View
from ygo_fsm.debugger.games import yugioh_positions as positions
from ygo_fsm.debugger.tabletop import Field, Tabletop
from ygo_fsm.games.yugioh import mat
from ygo_fsm.games.yugioh.engine.arrows import link_monsters, pointed_spots, spot
from ygo_fsm.games.yugioh.engine.characteristics import stat, subkinds_of
from ygo_fsm.games.yugioh.engine.siting import PickZones
from ygo_fsm.games.yugioh.engine.zones import free_monster_slots, pendulum_slots
from ygo_fsm.games.yugioh.model.terms import EXTRA_SLOTS, PLAYERS, slot_answer

_ANYWHERE = ("activate", "apply")
_BY_ZONE = {"hand": ("summon", "set", "special_summon"), "extra": ("special_summon",)}


class DuelMat(Tabletop):
    pending_title = "Chain"
    life_title = "LP"
    empty_deck = "With no cards here, this player loses at their next draw."
    zones: ClassVar[Mapping[str, str]] = {
        "field": "Field",
        "hand": "Hand",
        "graveyard": "Graveyard",
        "deck": "Deck",
        "banished": "Banished",
        "extra": "Extra Deck",
    }
    player_fields: ClassVar[Sequence[Field]] = positions.PLAYER_FIELDS
    card_fields: ClassVar[Mapping[str, Sequence[Field]]] = positions.CARD_FIELDS

    def board(self, game: Game, viewer: str | None) -> View:
        view, duel = game.view(viewer), game.position
        links = {link.scope.card.key: link.event.link for link in duel.chain}
        for side in view["players"].values():
            for seen in side["field"]:
                if seen["key"] in links:
                    seen["chain_link"] = links[seen["key"]]
                if "atk" in seen:
                    seen |= _as_monster(duel, seen["key"])
        view["closed"] = {player: _closed_zones(duel, player) for player in PLAYERS}
        view["layout"] = _layout(duel)
        return view

    def drawing(self, game: Game, viewer: str | None) -> list[str]:
        """Only in an era whose columns matter."""
        options = game.position.options
        return list(mat.as_text(game.view(viewer), options, viewer or PLAYERS[0])) if options.extra_monster_zone else []

    def move_details(self, game: Game, move: Move) -> dict[str, Any]:
        if move.verb != ANSWER:
            return {}
        if isinstance(task := next(iter(game.position.tasks), None), PickZones):
            slot = next(slot for slot in task.options[0] if slot_answer(slot) == move.value)
            return {"player": task.player, "zone": task.zone, "slot": slot}
        zone = re.fullmatch(r"([AB]) (\d+)", str(move.value))
        return {"player": zone[1], "zone": "monster", "slot": int(zone[2])} if zone else {}

    def rare_fields(self, rules: Any, card: str) -> list[str]:
        return positions.rare_fields(rules.spec(card))

    def entry(self, game: Game, zone: str, card: Mapping[str, Any]) -> dict[str, Any]:
        real = game.position.by_key(card["key"])
        if real.form and real.zone == "monster":
            slot = real.past.spell_slot
            return {"card": real.name, "position": "set"} | ({"slot": slot} if slot else {})
        return super().entry(game, zone, card) | positions.unseen_keys(game.position, real)

    def standing(self, game: Game, player: str) -> dict[str, Any]:
        return positions.standing(game.position, player)

    def setting(self, game: Game) -> dict[str, Any]:
        return {"choose_zones": True} if game.position.chooses_zones else {}

    def not_carried_over(self, game: Game) -> list[str]:
        return list(positions.losses(game.position))

    def blank(self) -> dict[str, Any]:
        """With Decks, so that nobody loses in their next Draw Phase."""
        return {"players": {player: {"deck": ["Celtic Guardian"] * 3} for player in PLAYERS}}

    def is_worth_explaining(self, zone: str, card: Mapping[str, Any], move: Move) -> bool:
        if card.get("zone") == "monster":
            own = ("attack", "flip" if card["position"] == "set" else "change_position")
            return move.verb in (*_ANYWHERE, *own)
        return move.verb in (*_ANYWHERE, *_BY_ZONE.get("extra" if "scale" in card else zone, ()))


def _as_monster(duel: Any, key: int) -> dict[str, Any]:
    """How a monster's ATK and DEF add up, where they are not simply as printed; and whether it is a Trap too."""
    card, sums = duel.by_key(key), dict[str, list[str]](ATK=[], DEF=[])
    stat(duel, card, "atk", parts=sums["ATK"])
    stat(duel, card, "defense", parts=sums["DEF"])
    workings = [f"{name}: {', '.join(parts)}" for name, parts in sums.items() if len(parts) > 1]
    found = {"workings": workings, "is_trap_too": card.form and "trap" in subkinds_of(duel, card)}
    return {name: value for name, value in found.items() if value}


def _layout(duel: Any) -> dict[str, Any]:
    """The zones that the era has, and each player's Monster Zones that a Link Arrow points to."""
    options = duel.options
    pointed = {each for link in link_monsters(duel) for each in pointed_spots(duel, link)}
    slots = [*range(1, options.monster_zones + 1), *EXTRA_SLOTS]
    return {
        "monster": options.monster_zones,
        "spell": options.spell_zones,
        "has_extra_zones": options.extra_monster_zone,
        "pendulum_zones": list(pendulum_slots(duel)) if "pendulum" in options.newer_monsters else [],
        "linked": {player: [slot for slot in slots if spot(duel, player, slot) in pointed] for player in PLAYERS},
    }


def _closed_zones(duel: Any, player: str) -> dict[str, dict[int, str]]:
    """By row and number, why an empty zone cannot be used."""
    monsters = duel.monsters(player)
    usable = {*free_monster_slots(duel, player), *(card.slot for card in monsters)}
    return {
        "monster": {slot: "Cannot be used" for slot in range(1, duel.options.monster_zones + 1) if slot not in usable},
        "spell": {card.past.spell_slot: f"Taken by {card}" for card in monsters if card.form and card.past.spell_slot},
    }


TABLETOP = DuelMat()
