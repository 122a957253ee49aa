"""What lies behind a refusal: the monster that is no material, the zones that are taken, the link that blocks."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from ygo_fsm.core.english import counted, listed
from ygo_fsm.games.yugioh.engine.arrows import link_monsters
from ygo_fsm.games.yugioh.engine.characteristics import level, name_of
from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Summoned
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import EXTRA_SLOTS, OTHER, PLAYERS, slot_words
from ygo_fsm.games.yugioh.vocabulary.card_steps import ChangePosition
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import Activation
from ygo_fsm.games.yugioh.vocabulary.extra_materials import FieldMaterials, XyzMaterials
from ygo_fsm.judge.answers import Note
from ygo_fsm.judge.games.yugioh_pendulums import flaw
from ygo_fsm.scenario.sentences.games.yugioh_natures import summons_awaited
from ygo_fsm.scenario.sentences.games.yugioh_standins import recipe_of

_NOT_ON_OFFER = frozenset({"ygo.effect.choice", "script.target"})
"""The rules against a material or a zone that a line promises."""


def obstacles(duel: Duel, name: str, rules: Collection[str], using: Sequence[int] = ()) -> Iterator[Note]:
    """`rules` are those against the card."""
    copies = [each for each in duel.cards if each.name == name and each.zone not in ("gone", "deck")]
    card = min(copies, key=lambda each: each.zone not in ("extra", "hand"), default=None)
    if card is None:
        return
    monsters = [each for each in duel.monsters(card.controller) if each.id in using or not using]
    if (recipe := recipe_of(card.spec)) and card.zone == "extra" and not _NOT_ON_OFFER.isdisjoint(rules):
        groups = recipe.groups(
            duel, Scope(card, card.controller, paying=True), recipe.cards(duel, Scope(card, card.controller))
        )
        will_do = any({each.id for each in group}.issuperset(using) for group in groups)
        rules = ["ygo.zones.linked" if will_do else "ygo.summon.procedure"]
        if will_do and card.is_link:
            words = f"{card} needs a free Extra Monster Zone, or a free zone that a Link Monster points to."
            yield Note("obstacle", words, (name,), "ygo.zones.linked")
    finders: dict[str, Callable[[Duel, Card], Iterator[str]]] = {
        "ygo.summon.procedure": partial(_materials, monsters),
        "ygo.activation.feasible": _link_monsters_stand,
        "ygo.zones.linked": _zones,
        "ygo.summon.pendulum": _pendulum,
        "ygo.timing.answers": _blocked_link,
        "ygo.activation.condition": _summons_counted,
    }
    for rule in (each for each in finders if each in rules):
        yield from (Note("obstacle", words, (name,), rule) for words in finders[rule](duel, card))


def _link_monsters_stand(duel: Duel, card: Card) -> Iterator[str]:
    steps = [step for each in card.spec.effects for step in each.effect.do]
    if any(isinstance(step, ChangePosition) and step.to != "attack" for step in steps):
        for each in link_monsters(duel):
            yield f"{each} is a Link Monster, which is never face-down or in Defense Position."


def _materials(left: Sequence[Card], duel: Duel, card: Card) -> Iterator[str]:
    if (recipe := recipe_of(card.spec)) is None or card.zone != "extra":
        return
    if flaws := list(filter(None, (_flaw(duel, card, recipe, each) for each in left))):
        yield from dict.fromkeys(flaws)
    elif recipe.different_names and len({name_of(duel, each) for each in left}) < len(left):
        yield f"The materials of {card} must have different names."
    elif len(left) < recipe.least:
        yield f"{card} takes at least {counted(recipe.least, 'material')}, and {card.controller} has {len(left)}."
    elif card.is_link:
        worths = listed(f"{each} as 1{f' or {each.facts.level}' if _has_two_worths(each) else ''}" for each in left)
        yield f"The materials must count exactly {card.facts.level}: {worths}."


def _has_two_worths(card: Card) -> bool:
    return card.is_link and card.facts.level > 1


def _flaw(duel: Duel, card: Card, recipe: FieldMaterials, material: Card) -> str:
    scope, kind = Scope(card, card.controller, paying=True), "Xyz" if isinstance(recipe, XyzMaterials) else "Link"
    if not material.face_up:
        return f"{material} is face-down, and {kind} Materials must be face-up."
    if entry := granted(duel, recipe.ban, material):
        return f"{material} cannot be {kind} Material, because of {entry.scope.card}."
    if isinstance(recipe, XyzMaterials) and recipe.alike_in is None:
        if material.spec.is_token:
            return f"{material} is a token, and a token is never Xyz Material."
        if (top := recipe.on_top) and top.what.test(duel, scope, material):
            is_due = top.when is None or top.when.holds(duel, scope)
            return f"{card} goes on top of {material} only {'once a turn' if is_due else f'if {top.when}'}."
        if not material.facts.stars:
            return f"{material} has no Level."
        if level(duel, material) != card.facts.level:
            return f"{material} is Level {level(duel, material)}, and {card} is Rank {card.facts.level}."
    return "" if recipe.what.test(duel, scope, material) else f"{material} is not of the kind that {card} asks for."


def _pendulum(duel: Duel, card: Card) -> Iterator[str]:
    if words := flaw(duel, card):
        yield words
    elif card.zone == "extra":
        yield "From the Extra Deck, each monster needs an Extra Monster Zone or a zone that a Link Monster points to."


def _zones(duel: Duel, card: Card) -> Iterator[str]:
    for each in (each for player in PLAYERS for each in duel.monsters(player) if each.slot in EXTRA_SLOTS):
        assert each.slot
        limit = ", and a player may use only one, short of an Extra Link" if each.controller == card.controller else ""
        yield f"{each} is in {each.controller}'s {slot_words('monster', each.slot)}{limit}."
    if link_monsters(duel):
        yield "The arrows of a Link Monster that is used as material are gone by the time that the zone is chosen."


def _blocked_link(duel: Duel, card: Card) -> Iterator[str]:
    for ability in (each for each in card.spec.effects if isinstance(each.effect.on, Activation)):
        scope = Scope(card, card.controller, ability)
        for link in reversed(duel.chain[:-1]):
            if link.scope.you != card.controller and ability.effect.on.matches(duel, scope, link.event):
                top = duel.chain[-1]
                yield (
                    f"{link.scope.card} (link {link.event.link}) is what {card} could answer, but "
                    f"{top.scope.card} (link {top.event.link}) is on top of it: it is chain blocked."
                )
                return


def _summons_counted(duel: Duel, card: Card) -> Iterator[str]:
    player = OTHER[card.controller]
    summons = [each for each in duel.history.events if isinstance(each, Summoned) and each.player == player]
    if (count := sum(each.method != "flip" for each in summons)) < summons_awaited(card.spec):
        yield f"{player} has Summoned {counted(count, 'monster')} this turn. A negated Summon does not count."
