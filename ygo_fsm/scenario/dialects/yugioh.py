"""Scenarios for Yu-Gi-Oh!: how a file becomes a duel, and a line a move."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from ygo_fsm.chart.model import State
from ygo_fsm.core.english import counted
from ygo_fsm.core.events import Event
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move, Ref
from ygo_fsm.core.position import ForbiddenPosition, Position
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.core.ruleset import View
from ygo_fsm.files.errors import InputError, folded
from ygo_fsm.games.yugioh.flow.moves import scope_of
from ygo_fsm.games.yugioh.legality.picking import why_not_picked
from ygo_fsm.games.yugioh.mat import pile_words
from ygo_fsm.games.yugioh.model import events
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.facts import Facts, all_facts
from ygo_fsm.games.yugioh.model.terms import EXTRA_SLOTS, PLAYERS, SUBKINDS, slot_answer, slot_words
from ygo_fsm.games.yugioh.setup import Placement, arrange
from ygo_fsm.scenario.dialect import Activation, Described, Dialect, Identity, Means, Role
from ygo_fsm.scenario.dialects.yugioh_schema import (
    CARD_VERBS,
    PlainMonster,
    YugiohCard,
    YugiohFile,
    YugiohLine,
    is_zone_answer,
)
from ygo_fsm.scenario.schema import Line, Placed

_ROLES: Mapping[type[Event], Role] = {
    events.TurnBegan: "new_turn",
    events.Activated: "link",
    events.Resolving: "resolving",
    events.ChainEnded: "chain_end",
    events.DamageCalculated: "arithmetic",
}
_STANCES = {"attack": "Attack Position", "defense": "Defense Position", "set": "Set", "face_up": "face-up"}
_PILES = {"hand": "Hand", "graveyard": "Graveyard", "banished": "Banished"}


class YugiohDialect(Dialect):
    model = YugiohFile
    line_model = YugiohLine
    players = PLAYERS
    first_state = "main_phase_1"
    misplaced = frozenset(
        {
            *("ygo.activation.place", "ygo.attack.position", "ygo.position.face_up"),
            *("ygo.set.from_hand", "ygo.summon.flip", "ygo.summon.from_hand"),
        }
    )
    sources_by_era: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "ygo-2005": ("rulebook-5", "ude-faq", "battle-2005", "goat-rules", "goat-rulings"),
        "ygo-2010": ("battle-2010", "edison-rules", "edison-rulebook", "retro-formats", "edison-matrix"),
        "ygo-modern": ("rulebook-10", "update-2021", "revision-2020", "five-timings", "ocg-rules"),
    }

    def arrange(self, scenario: Described) -> Position:
        file = scenario.file
        entries = [_entry(placed) for placed in scenario.placed]
        made_up = {folded(entry.card): _facts(entry.card, entry.monster) for entry in entries if entry.monster}
        placements = [_placement(scenario, placed, made_up) for placed in scenario.placed]
        life = {name: player.life for name, player in file.players.items() if player.life is not None}
        for name in (name for name, points in life.items() if not points):
            cause = f"{name} has no Life Points, and has lost already"
            raise ForbiddenPosition(cause, scenario.where("players", name, "life"))
        summoners = [name for name, player in file.players.items() if getattr(player, "normal_summoned", False)]
        for name in (name for name in summoners if name != file.start.player):
            cause = f"it is not {name}'s turn, so {name} has not Normal Summoned in it"
            raise ForbiddenPosition(cause, scenario.where("players", name, "normal_summoned"))
        try:
            return arrange(
                scenario.rules,
                placements,
                life=life,
                turn=file.start.turn,
                player=file.start.player,
                state=scenario.start_state,
                seed=file.seed,
                normal_summoned=bool(summoners),
                summons={name: getattr(player, "special_summons", 0) for name, player in file.players.items()},
                chooses_zones=getattr(file, "names_zones", False),
            )
        except InputError as error:
            raise error.at(scenario.where("start")) from None

    def setting_of_script(self, scenario: Described) -> dict[str, Any]:
        return {"choose_zones": True} if getattr(scenario.file, "names_zones", False) else {}

    def players_dealt(self, dealt: Any) -> dict[str, Any]:
        return {
            name: {"life": player["life"]}
            | {zone: [card["card"] for card in player[zone]] for zone in ("deck", "extra")}
            for name, player in dealt.rules.view(dealt, None)["players"].items()
        }

    def identify(self, game: Game, card: Ref) -> Identity:
        found = game.position.card_of(card)
        likeness = found.id if found.on_field else (found.name, found.controller, found.zone)
        return Identity(found.id, found.name, found.controller, likeness)

    def moves_meant(self, game: Game, line: YugiohLine, moves: Sequence[Move], means: Means, legal: bool) -> list[Move]:
        found = [move for move in moves if move.player == line.by and _verb(game, move) == line.verb]
        if line.verb not in CARD_VERBS:
            return found
        word = getattr(line, line.verb)
        own, found = found, [move for move in found if means(word, move.card)]
        if line.attack:
            if line.attacks_directly:
                return [move for move in found if not move.target]
            return [move for move in found if means(line.target[0], move.target)]
        if line.special_summon and not found:
            return _by_the_other_scale(game, word, own, means)
        if line.verb in ("special_summon", "set") and line.effect:
            return [move for move in found if (move.value or 0) == line.effect - 1]
        return _with_effect(game, line, found, legal) if line.activate and found else found

    def line_for(self, game: Game, move: Move, name: Callable[[Ref], str]) -> dict[str, Any] | None:
        if move.verb == "go":
            return {"go": "end_phase"}
        verb = _verb(game, move)
        if verb not in CARD_VERBS or move.card is None or game.decision is None:
            return None
        line: dict[str, Any] = {verb: name(move.card)}
        if verb in ("special_summon", "set") and isinstance(move.value, int):
            line["effect"] = move.value + 1
        if move.target:
            line["target"] = name(move.target)
        if verb == "activate":
            own = [each for each in game.decision.options if each.card == move.card and _verb(game, each) == verb]
            if _mode(game, move) or len(own) > 1:
                line["effect"] = _mode(game, move) or own.index(move) + 1
        return line

    def height(self, game: Game) -> int:
        return len(game.position.chain)

    def is_settled(self, game: Game) -> bool:
        duel, decision = game.position, game.decision
        if decision is None or decision.is_question or duel.battle is not None:
            return False
        is_open = game.rules.chart.states[game.state].rules.get("window") == "open"
        return is_open and not game.rules.guards["mandatory_effect_waits"](duel, None)

    def is_open(self, game: Game) -> bool:
        return game.rules.chart.states[game.state].rules.get("window") in ("open", "passed")

    def as_printed(self, card: str) -> dict[str, Any]:
        facts = all_facts().get(card)
        return {"name": card, "shown": False} | ({"type": facts.type, "attribute": facts.attribute} if facts else {})

    def is_answer(self, word: str) -> bool:
        declared = {
            folded(each) for facts in all_facts().values() for each in (facts.type, facts.attribute, facts.kind)
        }
        declared |= {
            folded(each) for each in (*SUBKINDS, *EXTRA_SLOTS, *map(slot_answer, range(1, 11))) if isinstance(each, str)
        }
        return super().is_answer(word) or folded(word) in declared

    def no_such_move(self, line: YugiohLine, card: str) -> str:
        if line.activate is None:
            return f"{card} is not a monster."
        return (
            f"{card} has no effect {f'{line.effect} ' if line.effect else ''}that is activated and makes a chain link."
        )

    def why_not_picked(self, game: Game, word: int | str, means: Means) -> list[Refusal]:
        duel = game.position
        if str(word).startswith(("zone ", "extra_")):
            return []
        copies = [card for card in duel.cards if card.zone != "gone" and means(word, Ref(card.key, card.name))]
        if not copies and word not in PLAYERS and game.decision and all(move.card for move in game.decision.options):
            return [Refusal("script.no_target", f"There is no {word} in this duel.")]
        likeliest = sorted(copies, key=lambda card: (not card.on_field, card.zone == "deck"))[:1]
        return [reason for card in likeliest if (reason := why_not_picked(duel, card))]

    def is_a_zone(self, answer: int | str) -> bool:
        return is_zone_answer(answer)

    def lies_among(self, game: Game, word: int | str, means: Means) -> bool:
        duel, options = game.position, game.decision.options if game.decision else ()
        zones = {duel.card_of(move.card).zone for move in options if move.card}
        return any(card.zone in zones and means(word, Ref(card.key, card.name)) for card in duel.cards)

    def cards_reached(self, game: Game, event: Event) -> list[Ref]:
        if isinstance(event, events.Activated):
            cards = list(event.targets)
        else:
            cards = [part for part in event.parts().values() if isinstance(part, Card) and part.on_field]
        return [Ref(card.key, card.name) for card in cards if game.position.by_key(card.key)]

    def gives_priority(self, state: State) -> bool:
        return state.rules.get("window") not in ("triggers", "replay")

    def aim(self, line: Line) -> str | None:
        return "battle_step" if line.verb == "attack" else None

    def activation(self, event: Event) -> Activation | None:
        return Activation(event.player, event.card.name, event.link) if isinstance(event, events.Activated) else None

    def role(self, event: Event) -> Role:
        return _ROLES.get(type(event), "plain")

    def board(self, view: View) -> list[tuple[str, list[str]]]:
        return [(f"{name}: {player['life']} LP", _zones(player)) for name, player in view["players"].items()]


def _entry(placed: Placed) -> YugiohCard:
    assert isinstance(placed.entry, YugiohCard)
    return placed.entry


def _facts(name: str, monster: PlainMonster) -> Facts:
    return Facts(
        name=name,
        kind="monster",
        subkinds=frozenset({"normal", "tuner"} if monster.tuner else {"normal"}),
        type=monster.type,
        attribute=monster.attribute,
        level=monster.level,
        atk=monster.atk,
        defense=monster.defense,
    )


def _placement(scenario: Described, placed: Placed, made_up: Mapping[str, Facts]) -> Placement:
    entry = _entry(placed)
    return Placement(
        entry.card,
        placed.player,
        placed.zone,
        position=entry.position,
        new=entry.new,
        equipped_to=scenario.host_of(placed, "equipped_to", "monster on the field"),
        owner=entry.owner,
        counters=entry.counters,
        slot=entry.slot,
        declared=entry.declared,
        zones=entry.zones,
        materials=entry.materials,
        proper=entry.proper,
        attacked=entry.attacked,
        used=entry.used,
        summoned=entry.summoned,
        made_of=entry.made_of,
        as_spell=entry.as_spell,
        origin=scenario.where(*placed.path),
        facts=_facts(entry.card, entry.monster) if entry.monster else made_up.get(folded(entry.card)),
    )


def _by_the_other_scale(game: Game, word: str, moves: Sequence[Move], means: Means) -> list[Move]:
    """A Pendulum Summon is a move of the left scale, but a line may name either."""
    duel = game.position
    named = {card.controller for card in duel.field() if card.is_scale and means(word, Ref(card.key, card.name))}
    return [move for move in moves if move.player in named and duel.card_of(move.card).is_scale]


def _verb(game: Game, move: Move) -> str:
    """An effect that a player applies at will is written `activate`, though it makes no chain link."""
    scope = scope_of(game.position, move) if move.verb == "apply" else None
    return "activate" if scope and not scope.ability.triggered else move.verb


def _mode(game: Game, move: Move) -> int | None:
    scope = scope_of(game.position, move)
    return scope.ability.mode if scope else None


def _with_effect(game: Game, line: YugiohLine, moves: list[Move], legal: bool) -> list[Move]:
    """Narrows the activations of a card's copies to the effect that the line means."""
    if line.effect is None:
        modes = [move for move in moves if move.card == moves[0].card and _mode(game, move)]
        if legal and len(modes) > 1 and moves[0] in modes:
            options = "; ".join(f"{_mode(game, move)}: {move}" for move in modes)
            raise InputError(f"{line.activate} has several modes; add `effect: N`, one of {options}")
        return moves
    if any(_mode(game, move) for move in moves):
        return [move for move in moves if _mode(game, move) == line.effect]
    if not legal:
        return moves
    by_card: dict[Ref | None, list[Move]] = {}
    for move in moves:
        by_card.setdefault(move.card, []).append(move)
    return [own[line.effect - 1] for own in by_card.values() if len(own) >= line.effect]


def _zones(player: Mapping[str, Any]) -> list[str]:
    lines = [_on_field(card) for card in player["field"]] or ["No cards on the field"]
    for zone, title in _PILES.items():
        if player[zone]:
            lines.append(f"{title}: {pile_words(player[zone])}")
    for zone, title in (("deck", "Deck"), ("extra", "Extra Deck")):
        if count := len(player[zone]):
            face_up = "; ".join(card["card"] for card in player[zone] if zone == "extra" and card.get("face_up"))
            lines.append(f"{title}: {counted(count, 'card')}{face_up and f' (face-up: {face_up})'}")
    return lines


def _on_field(card: Mapping[str, Any]) -> str:
    parts = [_STANCES[card["position"]]]
    if card.get("atk") is not None:
        parts.append(f"{card['atk']} ATK" if "link" in card else f"{card['atk']}/{card['def']}")
    parts += [f"Rank {card['rank']}"] if "rank" in card else []
    parts += [f"Link-{card['link']}"] if "link" in card else []
    if "scale" in card:
        parts = [f"scale {card['scale']}"]
    if "link" in card or card.get("slot") in EXTRA_SLOTS:
        parts.append(slot_words("monster", card["slot"]))
    if card.get("equipped_to"):
        parts.append(f"equipped to {card['equipped_to']}")
    parts += [f"{key}: {card[key]}" for key in ("name", "type", "attribute", "declared") if key in card]
    parts += [f"zones: {', '.join(card['zones'])}"] if "zones" in card else []
    parts += [f"materials: {'; '.join(card['materials'])}"] if "materials" in card else []
    parts += [f"{kind} counters: {count}" for kind, count in (card.get("counters") or {}).items()]
    return f"{card['card'] or 'A card'} ({', '.join(parts)})"


DIALECT = YugiohDialect()
