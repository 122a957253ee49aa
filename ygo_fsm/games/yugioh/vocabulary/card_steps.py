"""Steps that pick cards, move them or change how they lie."""

from collections.abc import Sequence
from dataclasses import field
from typing import ClassVar, Literal

from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import all_in_force, ban, granted, in_force
from ygo_fsm.games.yugioh.engine.rescues import OPTIONAL, Destruction, destructions
from ygo_fsm.games.yugioh.engine.siting import picking_spell_zones
from ygo_fsm.games.yugioh.engine.zones import has_room_for, spell_room
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Imposed, Looked, Revealed, Stacked
from ygo_fsm.games.yugioh.model.scope import COMPELLED, Scope
from ygo_fsm.games.yugioh.model.terms import OTHER, YOU, Stance, Verb, Who, Zone
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter
from ygo_fsm.games.yugioh.syntax.steps import Reach
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep, Pick, is_affected
from ygo_fsm.games.yugioh.vocabulary.filters import Archetype, In, Named, Quality, Such
from ygo_fsm.games.yugioh.vocabulary.values import HasStat

_TARGETING_BANS = frozenset({"cannot be_targeted", "cannot be_sole_target", "cannot be_targeted_to_destroy"})


class Choose(CardStep):
    """Picks cards without targeting them."""

    affects = False

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        return cards


class Target(Choose):
    """Part of an activation, for a target that `target=` cannot express. It offers only what `uses` can act on."""

    is_targeting = True
    uses: tuple[CardStep, ...] = ()
    into: str = field(default="target", kw_only=True)

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if card.key == scope.card.key and scope.ability.is_card_activation:
            return False
        if not _TARGETING_BANS.isdisjoint(duel.grants or all_in_force(duel)) and self._is_barred(duel, scope, card):
            return False
        if not self.uses or scope.ability.mandatory:
            return True
        resolving = Scope(scope.card, scope.you, scope.ability, scope.events, scope.variables)
        for step in self.uses:  # noqa: SIM110 (a generator is measurably slower here)
            if not step.eligible(duel, resolving, card) or step.room(duel, scope) <= 0:
                return False
        return True

    def _is_barred(self, duel: Duel, scope: Scope, card: Card) -> bool:
        acts = ["be_targeted"]
        if isinstance(self.what, Pick) and self.what.most == 1:
            acts.append("be_sole_target")
        if self.uses and isinstance(self.uses[0], Destroy) and not scope.ability.mandatory:
            acts.append("be_targeted_to_destroy")
        return any(ban(duel, act, card, scope.you, scope.card) for act in acts)

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        duel.bind("targets", (*scope.held("targets"), *cards))
        return cards


class Reveal(Choose):
    """Shows cards to both players."""

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        duel.record(Revealed(tuple(cards)))
        return cards


class Look(Choose):
    """You see cards, which are not shown to the other player."""

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        duel.record(Looked(scope.you, tuple(cards)))
        return cards


def _is_kept_in_deck(duel: Duel, scope: Scope, card: Card) -> bool:
    is_by_effect = card.zone == "deck" and not scope.variables.get(COMPELLED)
    return is_by_effect and granted(duel, "cannot be_sent_from_deck", card, scope.you) is not None


def may_be_tributed(duel: Duel, card: Card, player: str, for_tribute_summon: bool = False) -> bool:
    if granted(duel, "cannot be_tributed", card, player):
        return False
    return for_tribute_summon or not granted(duel, "cannot be_tributed_except_for_summon", card, player)


class Relocation(CardStep, abstract=True):
    """Moves cards to a zone off the field. As a cost, they must really get there."""

    relocates = True
    zone: ClassVar[Zone] = "graveyard"
    verb: ClassVar[Verb] = "send"

    def destination(self) -> Zone:
        return self.zone

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if card.status == "activating" and not card.spec.stays and self.zone in ("hand", "deck") and self.what != SELF:
            return False  # a spent Spell or Trap is bound for the Graveyard
        if card.zone == self.zone or (self.zone == "graveyard" and _is_kept_in_deck(duel, scope, card)):
            return False
        is_deck_bound = self.zone in ("deck", "extra") or (self.zone == "hand" and card.spec.facts.in_extra_deck)
        if is_deck_bound and granted(duel, "cannot be_returned_to_deck", card):
            return False
        if scope.paying and card.on_field and granted(duel, "cannot be_used_as_cost", card):
            return False
        return not scope.paying or actions.would_reach(duel, card, self.zone, self.verb, scope.cause)

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        return actions.move(duel, cards, self.zone, self.verb, scope.cause)


class Send(Relocation):
    """Sends cards to the Graveyard. As a cost they `must_arrive`, which a token never does."""

    must_arrive: bool = True

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return super().eligible(duel, scope, card) if self.must_arrive else card.zone != "graveyard"


class Discard(Relocation):
    """Discards cards. As a cost they need not reach the Graveyard, unless the text says `to_graveyard`."""

    verb = "discard"
    to_graveyard: bool = False

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if scope.paying and granted(duel, "cannot be_discarded_as_cost", card, scope.you):
            return False
        return super().eligible(duel, scope, card) if self.to_graveyard else card.zone != "graveyard"

    @property
    def hand(self) -> Who | None:
        """Whose it is, if its words tell."""
        among = self.what.among if isinstance(self.what, Pick) else self.what
        places = [each for each in among.conjuncts() if isinstance(each, In)] if isinstance(among, Filter) else []
        return places[0].whose if places else None


class Tributing(CardStep, abstract=True):
    """A step that may Tribute a monster which the opponent has had to lend, and as a rule then must."""

    def stand_ins(self, duel: Duel, scope: Scope) -> list[Card]:
        if not in_force(duel, "can be_tributed_by_opponent"):
            return []
        looks = any(isinstance(word, Quality | Named | Archetype | Such | HasStat) for word in self.what.walk())
        lent = [card for card in duel.monsters(OTHER[scope.you]) if self.lent(duel, scope, card)]
        return [card.but(controller=scope.you) for card in lent if card.face_up or not looks]

    def lent(self, duel: Duel, scope: Scope, card: Card) -> bool:
        entry = granted(duel, "can be_tributed_by_opponent", card)
        return entry is not None and entry.scope.you == scope.you

    def owed(self, duel: Duel, scope: Scope, card: Card) -> bool:
        entry = granted(duel, "can be_tributed_by_opponent", card)
        return entry is not None and self.lent(duel, scope, card) and not getattr(entry.grant, "at_will", False)


class Tribute(Relocation, Tributing):
    """Tributes monsters."""

    verb = "tribute"

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.status != "destroyed" and may_be_tributed(duel, card, scope.you)


class Banish(Relocation):
    """Banishes cards. One that is `face_down` there is only a card: it has no kind, Type or numbers."""

    zone, verb = "banished", "banish"
    face_down: bool = False
    as_it_lies: bool = field(default=False, kw_only=True)
    """Whether a monster that is face-down stays hidden."""

    def stand_ins(self, duel: Duel, scope: Scope) -> list[Card]:
        if not in_force(duel, "can be_banished_as_if_in_graveyard") or "graveyard" not in self.origins():
            return []
        monsters = [
            card for card in duel.monsters(scope.you) if granted(duel, "can be_banished_as_if_in_graveyard", card)
        ]
        buried = [card for card in duel.zones[scope.you]["graveyard"] if card.kind == "monster"]
        is_in_force = any(each.scope.you == scope.you for each in in_force(duel, "can be_banished_as_if_in_graveyard"))
        swapped = [card.but(zone="graveyard") for card in monsters] + [card.but(zone="gone") for card in buried]
        return swapped if is_in_force else []

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        hidden = [card for card in cards if self.face_down or (self.as_it_lies and card.position == "set")]
        shown = [card for card in cards if all(card is not each for each in hidden)]
        moved = actions.move(duel, shown, "banished", "banish", scope.cause)
        return moved + actions.move(duel, hidden, "banished", "banish", scope.cause, lying="set")

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if self.face_down and card.spec.is_token:
            return False
        return card.zone != "banished" and not granted(duel, "cannot be_banished", card, scope.you)


class ToHand(Relocation):
    """Returns or adds cards to their owners' hands."""

    zone, verb = "hand", "add"

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if card.zone == "deck" and granted(duel, "cannot be_added_from_deck", card, scope.you):
            return False
        return super().eligible(duel, scope, card) and not (scope.paying and card.spec.facts.in_extra_deck)

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        return actions.move(duel, cards, "hand", "return" if cards[0].on_field else "add", scope.cause)


class Search(ToHand):
    """Adds cards from your Deck to your hand."""


class Take(ToHand):
    """Adds cards to your hand, whoever owns them."""

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.controller != scope.you if card.zone == "hand" else super().eligible(duel, scope, card)

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        return actions.move(duel, cards, "hand", "add", scope.cause, holder=scope.you)


class FaceUpInDeck(CardStep):
    """Shuffles cards face-up into a player's Deck, whoever owns them. Each stays `face_up` until it leaves that."""

    relocates = True
    whose: Who = YOU

    def destination(self) -> Zone:
        return "deck"

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        player, others = scope.player(self.whose), [card for card in cards if card.zone != "deck"]
        turned = [duel.update(card.but(position="face_up")) for card in cards if card.zone == "deck"]
        moved = actions.move(duel, others, "deck", "return", scope.cause, True, player, "face_up")
        actions.shuffle_deck(duel, player)
        return turned + moved


class ToDeck(Relocation):
    """Shuffles cards into their owners' Decks, or puts them `on_top` or `on_bottom`.

    There they may come from the Deck itself, and the first that is picked lies highest.
    """

    zone, verb = "deck", "return"
    on_top: bool = False
    on_bottom: bool = False

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return (self.on_top or self.on_bottom) if card.zone == "deck" else super().eligible(duel, scope, card)

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        stacked = [card for card in cards if card.zone == "deck"]
        for card in reversed(stacked) if self.on_top else stacked:
            duel.relocate(card, self.on_top)
        if stacked:
            duel.record(Stacked(scope.you, tuple(stacked), self.on_top))
        others = [card for card in cards if card.zone != "deck"]
        moved = stacked + actions.move(duel, others, "deck", "return", scope.cause, on_top=not self.on_bottom)
        if not (self.on_top or self.on_bottom):
            for player in sorted({card.owner for card in moved if card.zone == "deck"}):
                actions.shuffle_deck(duel, player)
        return moved


class ToExtraDeck(Relocation):
    """Puts monsters in the Extra Deck. A Pendulum Monster of the Main Deck lies face-up there."""

    zone, verb = "extra", "return"


class Destroy(CardStep):
    """Destroys cards, which go `to` the Graveyard, are banished, or go on top of the Deck."""

    relocates = True
    to: Literal["graveyard", "banished", "deck"] = "graveyard"

    def destination(self) -> Zone:
        return self.to

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if card.key == scope.card.key and scope.ability.is_card_activation and self.what != SELF:
            return False
        return card.zone not in ("graveyard", "banished", "gone") and not _is_kept_in_deck(duel, scope, card)

    def possible(self, duel: Duel, scope: Scope) -> bool:
        pool = self.pool(duel, scope) if in_force(duel, "cannot be_only_victim") and not scope.paying else []
        is_vain = pool and all(ban(duel, "be_only_victim", card, scope.you, scope.card) for card in pool)
        return not is_vain and self.goal(duel, scope) == self.to and super().possible(duel, scope)

    def goal(self, duel: Duel, scope: Scope) -> Zone:
        """Where nothing can be banished, what is destroyed goes to the Graveyard."""
        return (
            "graveyard" if self.to == "banished" and granted(duel, "cannot be_banished", None, scope.you) else self.to
        )

    def finish(self, duel: Duel, cards: list[Card]) -> None:
        if duel.scope.paying or not in_force(duel, OPTIONAL):
            super().finish(duel, cards)
        else:
            cards = [card for card in cards if is_affected(duel, duel.cards[card.id], duel.scope)]
            duel.push(Destroying(destructions(cards, duel.scope), step=self))

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        return actions.destroy(duel, cards, scope.cause, self.goal(duel, scope))

    def destroys(self, duel: Duel, scope: Scope) -> Reach:
        return self.reach(duel, scope, self.pool(duel, scope))


class Destroying(Destruction):
    step: Destroy | None = None
    """None where the destruction is an aside, and is not what the step reports."""

    def carry_out(self, duel: Duel, cards: list[Card]) -> None:
        gone = actions.destroy(
            duel, cards, duel.scope.cause, self.step.goal(duel, duel.scope) if self.step else "graveyard"
        )
        if self.step:
            self.step.keep(duel, gone)


class ChangePosition(CardStep):
    """Changes monsters' positions. With none named, from attack to defense or from defense to attack."""

    to: Stance | None = None
    flip_effects: bool = True
    keeps_stance: bool = False
    """Whether one in Attack Position that it turns face-down stays in Attack Position."""

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if self.to == "set" and (card.spec.is_token or granted(duel, "cannot be_face_down", card, scope.you)):
            return False
        return card.zone == "monster" and card.position != self.to and not card.is_link

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        def turn(card: Card) -> Card | None:
            if card.past.lies_in_attack and self.to is None:
                return duel.note_past(card, lies_in_attack=False)
            position = self.to or ("defense" if card.position == "attack" else "attack")
            turned = actions.change_position(duel, card, position, scope.cause, self.flip_effects)
            stays = turned and turned.zone == "monster" and self.keeps_stance and card.position == "attack"
            return duel.note_past(card, lies_in_attack=True) if stays else turned

        return [turned for card in cards if (turned := turn(card))]


class ShuffleOnField(CardStep):
    """Mixes up face-down monsters of one player, so that the other cannot tell which is which."""

    affects = False

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.zone == "monster" and card.position == "set"

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        slots, mixed = [card.slot for card in cards], []
        for card, slot in zip(duel.shuffled(cards), slots, strict=True):
            key = duel.tick()  # a key would give the card away
            actions.rekey(duel, card, key)
            actions.move_materials(duel, card, key)
            for bound in [each for each in duel.field() if each.host == card.key]:
                duel.update(bound.but(host=key))
            mixed.append(duel.relocate(card.but(key=key, since=key, slot=slot)))
        return mixed


class SpellPlacing(CardStep, abstract=True):
    """Puts cards in your Spell & Trap Zones or Field Zone. A subclass has a `put`."""

    def destination(self) -> Zone:
        return "spell"

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return (card.zone, card.controller) == ("spell", scope.you) or has_room_for(duel, card, scope.you)

    def room(self, duel: Duel, scope: Scope) -> int:
        cards = self.what.cards(duel, scope)
        needs_none = any(card.zone == "spell" or "field" in card.facts.subkinds for card in cards)
        is_coming = scope.card.zone == "hand" and scope.ability.is_card_activation
        return spell_room(duel, scope.you) + needs_none - is_coming

    def put(self, duel: Duel, scope: Scope, card: Card) -> Card:
        raise NotImplementedError

    def finish(self, duel: Duel, cards: list[Card]) -> None:
        if asking := picking_spell_zones(duel, cards, duel.scope.you):
            duel.push(asking, PutInZones(self, tuple(cards)))
        else:
            super().finish(duel, cards)

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        return [self.put(duel, scope, card) for card in cards if self.eligible(duel, scope, card)]


class PutInZones(DuelTask):
    """Finishes a step once zones have been reserved for its cards."""

    step: CardStep
    cards: tuple[Card, ...]

    def run(self, duel: Duel) -> None:
        CardStep.finish(self.step, duel, list(self.cards))
        duel.reserved = ()


class SetSpellOrTrap(SpellPlacing):
    """Sets Spells or Traps on your field."""

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return super().eligible(duel, scope, card) and not granted(duel, "cannot be_set", card, scope.you)

    def put(self, duel: Duel, scope: Scope, card: Card) -> Card:
        return actions.set_spell(duel, card, scope.you)


class PlaceFaceUp(SpellPlacing):
    """Puts cards face-up on your field, without activating them. A monster is then a scale or a Continuous Spell."""

    def put(self, duel: Duel, scope: Scope, card: Card) -> Card:
        placed = actions.place_spell(duel, card, scope.you, "face_up")
        duel.record(Imposed(scope.card, "it is put face-up on the field", placed))
        actions.oust_field_spell(duel, placed)
        return placed
