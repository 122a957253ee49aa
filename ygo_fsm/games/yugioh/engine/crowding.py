"""Effects that limit how many cards, how many Types or how many of a kind a player may have on the field."""

from collections import Counter

from ygo_fsm.core.moves import ANSWER, Decision, Move, Ref
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.characteristics import attributes_of, types_of
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import applies, in_force
from ygo_fsm.games.yugioh.engine.zones import allowance
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.events import Summoned
from ygo_fsm.games.yugioh.model.terms import EITHER, OTHER, YOU

_READ = {"type": types_of, "attribute": attributes_of}


def has_other_type(duel: Duel, player: str, card: Card, aspect: str = "type") -> bool:
    """Whether a monster, were it face-up on a player's field, would differ in Type from one that is."""
    types = _READ[aspect](duel, card.but(zone="monster", position="attack", controller=player))
    return any(_READ[aspect](duel, each) != types for each in _typed(duel, player) if each.id != card.id)


def crowded_out_by(duel: Duel, player: str, card: Card) -> InForce | None:
    """The effect by which a player could not have a monster face-up beside those that they have."""
    for entry in in_force(duel, "only one"):
        if (
            (entry.scope.you == player or entry.grant.on_both_sides)
            and entry.scope.card.id != card.id
            and entry.grant.what.test(duel, entry.scope, card)
        ):
            return entry
    for entry in in_force(duel, "one of each type"):
        types = set(types_of(duel, card.but(zone="monster", position="attack", controller=player)))
        if any(types.intersection(types_of(duel, each)) for each in _typed(duel, player) if each.id != card.id):
            return entry
    return None


def _lose_second_copy(duel: Duel) -> bool:
    """Of monsters of which a player may control only one, the last to come to that side is destroyed."""
    for entry in in_force(duel, "only one"):
        players = entry.scope.players(EITHER if entry.grant.on_both_sides else YOU)
        alike = [
            card for each in players for card in _typed(duel, each) if entry.grant.what.test(duel, entry.scope, card)
        ]
        if alike[1:]:
            last = max(alike, key=lambda card: (card.past.home != card.controller and not players[1:], card.since))
            actions.destroy(duel, [last])
            return True
    return False


def _sharing_a_type(duel: Duel, player: str) -> tuple[Card, ...]:
    monsters = _typed(duel, player)
    counts = Counter(each for card in monsters for each in set(types_of(duel, card)))
    return tuple(card for card in monsters if any(counts[each] > 1 for each in types_of(duel, card)))


def _typed(duel: Duel, player: str) -> list[Card]:
    return [card for card in duel.monsters(player) if card.face_up and not card.status and types_of(duel, card)]


def thin_out(duel: Duel) -> bool:
    """Deals with the first player who has too much."""
    for player in (duel.turn_player, OTHER[duel.turn_player]):
        for entry in in_force(duel, "one type"):
            monsters = [card for card in _typed(duel, player) if applies(duel, entry, card)]
            found = [_READ[entry.grant.aspect](duel, card) for card in monsters]
            if mixed := [card for card, kinds in zip(monsters, found, strict=True) if len(set(kinds)) > 1]:
                return bool(actions.move(duel, mixed, "graveyard", "send"))
            if len(set(found)) > 1:
                _keep_one_type(duel, player, monsters, entry)
                return True
        if in_force(duel, "one of each type") and (alike := _sharing_a_type(duel, player)):
            newest = max(alike, key=lambda card: card.since)
            is_turned_up = (
                newest.past.flipped == duel.turn and newest.since > in_force(duel, "one of each type")[0].since
            )
            duel.push(Thinning(player, (newest,) if is_turned_up else alike))
            return True
        if allowance(duel, player) < 0 and not (duel.chain or duel.spent):
            duel.push(Thinning(player, tuple(card for card in duel.field() if card.controller == player)))
            return True
    return _lose_second_copy(duel)


def _keep_one_type(duel: Duel, player: str, monsters: list[Card], entry: InForce) -> None:
    """A newcomer is destroyed. Among those that were there as the effect began, their player chooses."""
    aspect = entry.grant.aspect
    read = _READ[aspect]
    settled = [
        card
        for card in monsters
        if card.past.placed_by == player and read(duel, card) == (getattr(card.facts, aspect),)
    ]
    arrivals = {each.card.key for each in duel.recent if isinstance(each, Summoned)}
    earlier = sorted((card for card in settled if card.key not in arrivals), key=lambda card: card.since)
    is_new = any(card.key == entry.scope.card.key for card in duel.spent)
    if is_new or not earlier or len({read(duel, card) for card in earlier if card.since < entry.since}) > 1:
        duel.push(Thinning(player, tuple(monsters), by_type=True, aspect=aspect))
    else:
        kept = read(duel, earlier[0])
        actions.destroy(duel, [card for card in monsters if read(duel, card) != kept])


class Thinning(DuelTask):
    """A player picks a card to give up; or, `by_type`, may name the Type that they keep instead."""

    player: str
    cards: tuple[Card, ...]
    by_type: bool = False
    aspect: str = "type"

    def question(self, duel: Duel) -> Decision:
        types = sorted({_READ[self.aspect](duel, card)[0] for card in self.cards}) if self.by_type else []
        moves = [Move(self.player, ANSWER, "Keep the {value} monsters", value=each) for each in types]
        moves += [Move(self.player, ANSWER, "Give up {card}", Ref(card.key, card.name)) for card in self.cards]
        return Decision(self.player, moves, "An effect limits what you may have on the field.", is_question=True)

    def answer(self, duel: Duel, move: Move) -> None:
        others = [card for card in self.cards if move.value not in _READ[self.aspect](duel, card)]
        actions.move(duel, [duel.card_of(move.card)] if move.card else others, "graveyard", "send")
