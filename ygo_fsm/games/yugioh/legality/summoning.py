"""May this card be Summoned, Set or turned now?"""

from functools import lru_cache
from typing import Any

from ygo_fsm.core.english import listed
from ygo_fsm.core.refusals import Reason, Rules
from ygo_fsm.games.yugioh.engine.characteristics import level, scale
from ygo_fsm.games.yugioh.engine.grants import all_in_force, applies, granted, in_force
from ygo_fsm.games.yugioh.engine.summons import (
    SUMMON_BANS,
    can_be_special_summoned,
    can_be_summoned_again,
    summon_ban,
    tributes_by_level,
    tributes_for,
    unmet_condition,
)
from ygo_fsm.games.yugioh.engine.zones import has_room_for, monster_room, needs_linked_zone, room_without
from ygo_fsm.games.yugioh.legality.common import (
    Lazily,
    banned_by,
    forbidden,
    not_open,
    owing_to,
    toll_in_the_way,
    whereabouts,
)
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import YOU, ZONE_WORDS, Method, Who
from ygo_fsm.games.yugioh.syntax.steps import Step, first_impossible
from ygo_fsm.games.yugioh.vocabulary.clauses import SummonsItself
from ygo_fsm.games.yugioh.vocabulary.extra_materials import FieldMaterials, UseAsMaterials
from ygo_fsm.games.yugioh.vocabulary.materials import Tributes
from ygo_fsm.games.yugioh.vocabulary.normal_summons import can_offer_tributes
from ygo_fsm.games.yugioh.vocabulary.pendulums import PENDULUM_SUMMON

Way = tuple[Card, SummonsItself | None]
"""A monster, and one of its ways to Special Summon itself."""
NORMAL_SUMMON: Rules[Duel, Card] = Rules()
SET_MONSTER: Rules[Duel, Card] = Rules()
SET_SPELL: Rules[Duel, Card] = Rules()
SPECIAL_SUMMON: Rules[Duel, Way] = Rules()
PENDULUM: Rules[Duel, Card] = Rules()
"""A Pendulum Summon is a move of the left scale."""
FLIP_SUMMON: Rules[Duel, Card] = Rules()
CHANGE_POSITION: Rules[Duel, Card] = Rules()
HINDRANCES = SUMMON_BANS | {
    "cannot summon_itself",
    "cannot be_set",
    "cannot be_face_down",
    "cost to play_from_hand",
    "cost to summon_from_hand",
}
"""With no grant on these topics, only a monster's own text forbids a Summon or a Set."""


@lru_cache(maxsize=256)
def needs_only_a_zone(spec: Spec) -> bool:
    """Whether a monster, as it is printed, can be Normal Summoned and Set with no Tribute and on no condition."""
    is_particular = "ritual" in spec.facts.subkinds or spec.traits.keys() & {
        "no normal summon",
        "tributes",
        "summoned only if",
    }
    return not (is_particular or tributes_for(spec.facts.stars))


def has_extra_summon(duel: Duel, card: Card, is_set: bool = False) -> bool:
    """Of several such effects the best counts."""
    grants = [each.grant for each in in_force(duel, "extra_summon") if applies(duel, each, card, card.controller)]
    return any(duel.history.normal_summons <= each.count and (each.may_set or not is_set) for each in grants)


@SET_MONSTER.rule("ygo.summon.from_hand", decisive=True)
@SET_SPELL.rule("ygo.set.from_hand", decisive=True)
def is_in_the_hand(duel: Duel, card: Card) -> Reason:
    return None if card.zone == "hand" else ("{} is in the {}, not the hand.", card, ZONE_WORDS[card.zone])


@NORMAL_SUMMON.rule("ygo.summon.from_hand", decisive=True)
def is_in_the_hand_or_a_gemini(duel: Duel, card: Card) -> Reason:
    return None if card.zone == "hand" or can_be_summoned_again(duel, card) else is_in_the_hand(duel, card)


@NORMAL_SUMMON.rule("ygo.summon.once_a_turn")
def normal_summon_is_left(duel: Duel, card: Card) -> Reason:
    return _has_been_used(duel, card, is_set=False)


@SET_MONSTER.rule("ygo.summon.once_a_turn")
def normal_set_is_left(duel: Duel, card: Card) -> Reason:
    return _has_been_used(duel, card, is_set=True)


def _has_been_used(duel: Duel, card: Card, is_set: bool) -> Reason:
    if duel.history.normal_summons and card.controller == duel.turn_player and not has_extra_summon(duel, card, is_set):
        return ("{} has already Normal Summoned or Set a monster this turn.", card.controller)
    return None


@NORMAL_SUMMON.rule("ygo.summon.not_normal", decisive=True)
def can_be_normal_summoned(duel: Duel, card: Card) -> Reason:
    facts = card.spec.facts
    if facts.kind != "monster" or "no normal summon" in card.spec.traits or "ritual" in facts.subkinds:
        return ("{} is a card that can never be Normal Summoned.", card)
    return None


@SET_MONSTER.rule("ygo.summon.not_normal", decisive=True)
def can_be_set(duel: Duel, card: Card) -> Reason:
    trait: Any = card.spec.traits.get("no normal summon")
    if not getattr(card.spec.traits.get("tributes"), "may_be_set", True):
        return ("{} is a card that can never be Set.", card)
    if (trait and not trait.may_be_set) or "ritual" in card.spec.facts.subkinds:
        return ("{} is a card that can never be Normal Summoned or Set.", card)
    return None


@SPECIAL_SUMMON.rule("ygo.summon.procedure", decisive=True)
def has_a_procedure(duel: Duel, way: Way) -> Reason:
    card, procedure = way
    if procedure is None:
        return ("{} has no way to Special Summon itself without a chain.", card)
    if card.face_up and card.zone == "extra":
        return ("{} is face-up in the Extra Deck, so only a Pendulum Summon or an effect can Summon it.", card)
    if card.zone not in procedure.where:
        places = Lazily(listed, [ZONE_WORDS[zone] for zone in procedure.where], "or")
        return ("{} Summons itself from the {}, and is in the {}.", card, places, ZONE_WORDS[card.zone])
    return None


def _not_face_down(card: Card) -> Reason:
    return ("only a face-down monster can be Flip Summoned, and {} is {}.", card, Lazily(whereabouts, card))


@FLIP_SUMMON.rule("ygo.summon.flip", decisive=True)
def is_a_set_monster(duel: Duel, card: Card) -> Reason:
    return None if (card.zone, card.position) == ("monster", "set") else _not_face_down(card)


@CHANGE_POSITION.rule("ygo.position.face_up", decisive=True)
def is_a_face_up_monster(duel: Duel, card: Card) -> Reason:
    if card.zone == "monster" and card.face_up:
        return ("{} is a Link Monster, which is always in Attack Position.", card) if card.is_link else None
    if card.zone == "monster":
        return ("{} is face-down, so its position changes only by a Flip Summon.", card)
    return ("only a monster on the field has a position to change, and {} is {}.", card, Lazily(whereabouts, card))


@NORMAL_SUMMON.rule("ygo.timing.open_game_state", about_timing=True)
@FLIP_SUMMON.rule("ygo.timing.open_game_state", about_timing=True)
@PENDULUM.rule("ygo.timing.open_game_state", about_timing=True)
def may_summon_now(duel: Duel, card: Card) -> Reason:
    return not_open(duel, card.controller, "summon", "Summon")


@SPECIAL_SUMMON.rule("ygo.timing.open_game_state", about_timing=True)
def may_special_summon_now(duel: Duel, way: Way) -> Reason:
    return may_summon_now(duel, way[0])


@SET_MONSTER.rule("ygo.timing.open_game_state", about_timing=True)
@SET_SPELL.rule("ygo.timing.open_game_state", about_timing=True)
def may_set_now(duel: Duel, card: Card) -> Reason:
    return not_open(duel, card.controller, "set", "Set a card")


@CHANGE_POSITION.rule("ygo.timing.open_game_state", about_timing=True)
def may_turn_now(duel: Duel, card: Card) -> Reason:
    return not_open(duel, card.controller, "change_position", "change a battle position")


@SET_MONSTER.rule("ygo.summon.tributes")
def has_its_tributes_to_be_set(duel: Duel, card: Card) -> Reason:
    return _lacks_tributes(duel, card, is_set=True)


@NORMAL_SUMMON.rule("ygo.summon.tributes")
def has_its_tributes(duel: Duel, card: Card) -> Reason:
    return _lacks_tributes(duel, card, is_set=False)


def _lacks_tributes(duel: Duel, card: Card, is_set: bool) -> Reason:
    needed = tributes_by_level(duel, card)
    if not needed:
        has_room = card.zone == "monster" or monster_room(duel, card.controller) > 0
        return None if has_room else ("{} has no free Monster Zone.", card.controller)
    return None if can_offer_tributes(duel, card, is_set) else ("{}", Lazily(_cannot_offer, duel, card, is_set))


def _cannot_offer(duel: Duel, card: Card, is_set: bool) -> str:
    needed = tributes_by_level(duel, card)
    tributes = ("one Tribute", "two Tributes")[needed - 1] if needed < 3 else f"{needed} Tributes"
    cause = owing_to(duel, lambda twin: can_offer_tributes(twin, card, is_set))
    return f"{card} is Level {level(duel, card)} and needs {tributes}, which {card.controller} cannot offer.{cause}"


@SET_SPELL.rule("ygo.zones.spell_room")
def has_a_spell_zone(duel: Duel, card: Card) -> Reason:
    if has_room_for(duel, card, card.controller):
        return None
    return ("{} has no free Spell & Trap Zone.", card.controller)


@NORMAL_SUMMON.rule("ygo.summon.forbidden")
@FLIP_SUMMON.rule("ygo.summon.forbidden")
def summon_is_not_forbidden(duel: Duel, card: Card) -> Reason:
    method: Method = "flip" if card.position == "set" else "normal"
    reason = _in_the_way_of_summon(duel, card, method)
    is_lifted = reason and tributes_by_level(duel, card) and can_offer_tributes(duel, card, is_set=False)
    return _toll(duel, card) if is_lifted else reason  # what forbids it may be among the Tributes


def _in_the_way_of_summon(duel: Duel, card: Card, method: Method, to: Who = YOU) -> Reason:
    if card.spec.traits and (condition := unmet_condition(duel, card.controller, card, method)):
        return ("{} can be Summoned only if {}.", card, condition)
    if HINDRANCES.isdisjoint(all_in_force(duel)):
        return None
    return banned_by(summon_ban(duel, Scope(card, card.controller), card, method, to=to)) or _toll(duel, card)


def _toll(duel: Duel, card: Card) -> Reason:
    if card.zone != "hand":
        return None
    return toll_in_the_way(duel, "play_from_hand", card) or toll_in_the_way(duel, "summon_from_hand", card)


@SET_MONSTER.rule("ygo.set.forbidden")
def may_lie_face_down(duel: Duel, card: Card) -> Reason:
    return forbidden(duel, "be_face_down", card, card.controller) or setting_is_not_forbidden(duel, card)


@SET_SPELL.rule("ygo.set.forbidden")
def may_be_set_as_a_spell_or_trap(duel: Duel, card: Card) -> Reason:
    as_set = card.but(form=Facts(card.name, kind="spell")) if card.kind == "monster" else card
    return setting_is_not_forbidden(duel, as_set)


def setting_is_not_forbidden(duel: Duel, card: Card) -> Reason:
    return forbidden(duel, "be_set", card, card.controller) or toll_in_the_way(duel, "play_from_hand", card)


@SPECIAL_SUMMON.rule("ygo.summon.forbidden")
def special_summon_is_not_forbidden(duel: Duel, way: Way) -> Reason:
    card, procedure = way
    reason = _in_the_way_of_summon(duel, card, "special", procedure.to if procedure else YOU)
    if reason and procedure and any(isinstance(word, Tributes) for word in procedure.walk()):
        is_lifted = not first_impossible(duel, Scope(card, card.controller, paying=True), procedure.cost)
        reason = _toll(duel, card) if is_lifted else reason
    return reason or forbidden(duel, "summon_itself", card, card.controller)


@SPECIAL_SUMMON.rule("ygo.summon.procedure")
def procedure_can_be_followed(duel: Duel, way: Way) -> Reason:
    card, procedure = way
    scope = Scope(card, card.controller, paying=True)
    assert procedure is not None
    if procedure.when and not procedure.when.holds(duel, scope):
        return ("{} can be Summoned this way only if {}.", card, procedure.when)
    if step := first_impossible(duel, scope, procedure.cost):
        if _lacks_only_a_zone(duel, scope, step):
            return None
        cause = Lazily(_why_unpaid, duel, scope, procedure)
        return ("to Summon {} its player must {}, and cannot.{}", card, step, cause)
    if procedure.method in ("xyz", "link"):
        return None  # its materials have seen to the zone
    player = scope.player(procedure.to)
    if monster_room(duel, player, card.zone == "extra") > 0 and not in_force(duel, "blocked_zones"):
        return None
    leaving: list[Card] = []
    for step in procedure.cost:
        leaving += step.displaces(duel, scope).cards
    if room_without(duel, player, leaving, card.zone == "extra") <= 0:
        return ("{} has no free Monster Zone.", player)
    return None


def _why_unpaid(duel: Duel, scope: Scope, procedure: SummonsItself) -> str:
    return owing_to(duel, lambda twin: not first_impossible(twin, scope, procedure.cost))


def _lacks_only_a_zone(duel: Duel, scope: Scope, step: Step) -> bool:
    if not (isinstance(step, UseAsMaterials) and isinstance(step.what, FieldMaterials)):
        return False
    return any(step.what.groups(duel, scope, step.pool(duel, scope)))


@SPECIAL_SUMMON.rule("ygo.zones.linked")
def has_a_zone_for_it(duel: Duel, way: Way) -> Reason:
    card, procedure = way
    if procedure is None or procedure.method not in ("xyz", "link"):
        return None
    scope = Scope(card, card.controller, paying=True)
    if (step := first_impossible(duel, scope, procedure.cost)) and _lacks_only_a_zone(duel, scope, step):
        return _no_zone(duel, card, "once its materials have left, ")
    return None


def _no_zone(duel: Duel, card: Card, when: str = "") -> Reason:
    if needs_linked_zone(duel, card):
        words = "{} needs an Extra Monster Zone, or a zone that a Link Monster points to, and {}{} has none free."
        return (words, card, when, card.controller)
    return ("{} has no free Monster Zone.", card.controller)


@PENDULUM.rule("ygo.summon.pendulum", decisive=True)
def is_the_left_of_two_scales(duel: Duel, card: Card) -> Reason:
    others = [each for each in duel.zones[card.controller]["spell"] if each.is_scale and each.id != card.id]
    if not others:
        return ("a Pendulum Summon needs a card in both Pendulum Zones, and {} has only {}.", card.controller, card)
    return None if card.slot == 1 else ("a Pendulum Summon is a move of the left scale, which is {}.", others[0])


@PENDULUM.rule("ygo.summon.pendulum")
def pendulum_summon_is_left(duel: Duel, card: Card) -> Reason:
    if duel.history.pendulum_summons >= duel.options.pendulum_summons and card.controller == duel.turn_player:
        return ("{} has no Pendulum Summon left in this turn.", card.controller)
    return None


@PENDULUM.rule("ygo.summon.pendulum")
def has_a_monster_between_the_scales(duel: Duel, card: Card) -> Reason:
    scope = Scope(card, card.controller, paying=True)
    if PENDULUM_SUMMON.possible(duel, scope):
        return None
    if not (between := PENDULUM_SUMMON.what.cards(duel, scope)):
        scales = sorted(scale(duel, each) for each in duel.zones[card.controller]["spell"] if each.is_scale)
        words = "{} has no monster in the hand or face-up in the Extra Deck with a Level above {} and below {}."
        return (words, card.controller, *scales)
    if willing := [each for each in between if can_be_special_summoned(duel, scope, each, "pendulum")]:
        return _no_zone(duel, willing[0])
    ban = banned_by(summon_ban(duel, scope, between[0], "pendulum"))
    return ban or ("the text of {} does not let it be Pendulum Summoned.", between[0])


@FLIP_SUMMON.rule("ygo.position.once_a_turn")
@CHANGE_POSITION.rule("ygo.position.once_a_turn")
def has_been_still_this_turn(duel: Duel, card: Card) -> Reason:
    past, turn = card.past, duel.turn
    if past.arrived == turn:
        was_taken = past.placed_by != card.controller
        if not (was_taken and duel.options.new_controller_may_reposition):
            return ("{} was Summoned or Set this turn, so its player cannot change its position.", card)
    if past.summoned_again and past.normal_summoned == turn:
        return ("{} was Normal Summoned this turn, so its player cannot change its position.", card)
    if past.repositioned == turn:
        return ("{} has already changed its position this turn.", card)
    if past.attacked == turn:
        return ("{} has attacked this turn, so its player cannot change its position.", card)
    return None


@FLIP_SUMMON.rule("ygo.position.forbidden")
@CHANGE_POSITION.rule("ygo.position.forbidden")
def position_is_not_locked(duel: Duel, card: Card) -> Reason:
    entry = granted(duel, "cannot change_position", card, card.controller)
    return banned_by(entry) if entry else None
