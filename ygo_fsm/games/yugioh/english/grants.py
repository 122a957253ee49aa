"""The English of continuous effects. Each is said of a subject, since `Give` brings its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import singledispatch
from typing import Any

from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.english.cards import subkind_word
from ygo_fsm.games.yugioh.english.conditions import quantity
from ygo_fsm.games.yugioh.english.filters import a_monster, filled, mention, one_by_one, phrase, says, singly
from ygo_fsm.games.yugioh.english.grammar import WHO, WHOSE, belonging, counted, spaced, with_article
from ygo_fsm.games.yugioh.model.terms import EITHER, STANCE_WORDS, YOU
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Filter, Selection
from ygo_fsm.games.yugioh.syntax.grants import Grant, Interception
from ygo_fsm.games.yugioh.syntax.values import Amount, Arithmetic
from ygo_fsm.games.yugioh.vocabulary.control_steps import IfAble
from ygo_fsm.games.yugioh.vocabulary.effects import Lingering
from ygo_fsm.games.yugioh.vocabulary.grants import (
    AlsoAttribute,
    AttacksMonsters,
    Awakened,
    Becomes,
    BlocksSpellZones,
    BlocksZones,
    Can,
    Cannot,
    Control,
    DrawsAttacks,
    ExtraAttacks,
    ExtraNormalSummon,
    HasEffectsOf,
    HasLevel,
    HasName,
    KeptIn,
    LowerAsMaterial,
    MayCountAsLevel,
    Mirrors,
    MustAttack,
    Negate,
    NormalSummonWith,
    Repels,
    SelfDestructs,
    Silences,
    Stats,
    StatsSwapped,
    Unaffected,
)
from ygo_fsm.games.yugioh.vocabulary.memories import Noted, SummonedBy
from ygo_fsm.games.yugioh.vocabulary.particulars import IT
from ygo_fsm.games.yugioh.vocabulary.values import Total

_OF_CARDS = {
    "declare_attack": "declare an attack",
    "switch_control": "change control",
    "change_position": "change battle position",
    "be_tributed": "be Tributed",
    "be_tributed_for_summon": "be Tributed for a Tribute Summon",
    "be_tributed_for_face_up_summon": "be Tributed for a face-up Tribute Summon",
    "be_tributed_except_for_summon": "be Tributed except for a Tribute Summon",
    "be_returned_to_deck": "be returned to the Deck",
    "be_fusion_summoned": "be Fusion Summoned",
    "be_targeted_to_destroy": "be targeted for destruction",
    "be_used_as_cost": "be used as a cost",
    "be_sent_from_deck": "be sent from the Deck to the Graveyard",
    "be_fusion_material": "be Fusion Material",
    "be_synchro_material": "be Synchro Material",
    "be_xyz_material": "be Xyz Material",
    "be_link_material": "be Link Material",
    "be_set": "be Set",
    "be_sole_target": "be the only target of an effect",
    "be_only_victim": "be aimed at as the only card to destroy",
    "be_picked": "be picked by an effect",
    "be_discarded_as_cost": "be discarded as a cost",
    "be_face_down": "be Set or turned face-down",
    "be_summoned": "be Summoned",
    "be_normal_summoned": "be Normal Summoned",
    "be_flip_summoned": "be Flip Summoned",
    "be_special_summoned": "be Special Summoned",
    "summon_itself": "be Special Summoned without an effect",
}
_OF_PLAYERS = {
    "draw": "draw",
    "normal_draw": "draw for the turn",
    "turn": "take a turn",
    "draw_phase": "conduct the Draw Phase",
    "standby_phase": "conduct the Standby Phase",
    "main_phase_1": "conduct Main Phase 1",
    "battle_phase": "conduct the Battle Phase",
    "main_phase_2": "conduct Main Phase 2",
    "take_battle_damage": "take battle damage",
    "be_set": "Set a card",
    "be_summoned": "Summon",
    "be_normal_summoned": "Normal Summon",
    "be_flip_summoned": "Flip Summon",
    "be_fusion_summoned": "Fusion Summon",
    "be_special_summoned": "Special Summon",
    "declare_attack": "declare an attack",
    "attack": "attack",
    "be_activated": "activate a Spell or Trap Card",
    "activate_effects": "activate an effect",
    "be_banished": "banish a card",
    "special_summon_twice": "activate an effect that must Special Summon twice",
    "be_added_from_deck": "add a card from the Deck to the hand",
}
_ALLOWED = {
    "pierce": "{what} deals piercing battle damage",
    "attack_directly": "{what} may attack directly",
    "attack_all": "{what} may attack each of your opponent's monsters once",
    "attack_in_defense": "{what} may attack from face-up Defense Position",
    "be_passed_over": "{what} does not stand in the way of a direct attack",
    "deal_effect_damage": "the battle damage that {what} deals to your opponent is effect damage",
    "be_activated_from_hand": "{what} may be activated from the hand by {who}",
    "be_activated_without_paying": "{what} costs {who} no LP to activate",
    "be_tributed_by_opponent": "when you Tribute, you {modal} use {what} as if it were yours",
    "be_banished_as_if_in_graveyard": "{what} takes the place of the monsters in your Graveyard when you banish those",
    "be_whole_link_material": "once a turn, {what} may be the whole Link Material for a monster of its own name",
    "count_as_two_tributes": "{what} may count as two Tributes for {for_}",
    "be_banished_for_ritual": "{what} may be banished as one of the Tributes of a Ritual Summon",
    "be_activated_when_just_set": "{what} may be activated in the turn in which it was Set",
    "choose_attack_targets": "{who} may choose the targets of the other player's attacks",
    "second_battle_phase": "{who} may conduct a second Battle Phase",
}


@singledispatch
def _about(grant: Grant, subject: Selection) -> str:
    return filled(grant.says, grant, what=one_by_one(subject))


def about(grant: Grant, subject: Selection) -> str:
    """A grant as it is said of some cards, without its condition."""
    return _about.dispatch(Grant if grant.says else type(grant))(grant, subject)


def with_condition(grant: Grant, subject: Selection) -> str:
    condition = grant.while_
    if condition and isinstance(grant, Interception):  # at the end it would seem to belong to the outcome
        return f"while {condition}, {about(grant, subject)}"
    is_past = condition is not None and any(isinstance(word, Noted | SummonedBy) for word in condition.walk())
    return spaced(about(grant, subject), condition and f"{'if' if is_past else 'while'} {condition}")


def grants(table: Mapping[Any, str | Callable[[Any, Selection], str]]) -> None:
    """A template may name any field. In it `{what}` is the subject, one card at a time."""

    def from_template(template: str) -> Callable[[Any, Selection], str]:
        return lambda grant, subject: filled(template, grant, what=one_by_one(subject))

    for kind, entry in table.items():
        _about.register(kind, from_template(entry) if isinstance(entry, str) else entry)
        says({kind: lambda grant: with_condition(grant, grant.what)})


def _scaling(value: Amount | None, stat: str) -> str:
    """Says "halved" or "doubled", if that is what a new value does to the monster's own."""
    if isinstance(value, Arithmetic) and value.right == 2 and isinstance(own := value.left, Total):
        is_own = own.stat.name == stat and own.what in (IT, SELF)
        return {"/": "halved", "x": "doubled"}.get(value.sign, "") if is_own else ""
    return ""


def _stats(grant: Stats, subject: Selection) -> str:
    changes = [(name, value) for name, value in (("ATK", grant.atk), ("DEF", grant.defense)) if value is not None]
    are_alike = grant.atk == grant.defense or _scaling(grant.atk, "atk") == _scaling(grant.defense, "defense") != ""
    if len(changes) == 2 and are_alike:
        changes = [("ATK and DEF", changes[0][1])]
    who = one_by_one(subject)
    first, *rest = (_change(grant, who, name, value) for name, value in changes)
    return " and ".join([first, *(each.removeprefix(f"{who} ") for each in rest)])


def _as_loss(value: Amount) -> Amount | None:
    if isinstance(value, int):
        return -value if value < 0 else None
    if isinstance(value, Arithmetic) and (value.left, value.sign) == (0, "-"):
        return value.right
    if isinstance(value, Arithmetic) and value.sign == "x" and isinstance(value.right, int) and value.right < 0:
        return value.left if value.right == -1 else replace(value, right=-value.right)
    return None


def _change(grant: Stats, subject: str, stats: str, value: Amount) -> str:
    if grant.layer == "at_most":
        return f"{belonging(stats, subject)} cannot be above {value}"
    if grant.layer.startswith("added"):
        loss = _as_loss(value)
        return (
            f"{subject} gains {quantity(value, stats)}" if loss is None else f"{subject} loses {quantity(loss, stats)}"
        )
    owned, both = belonging(spaced(grant.layer == "original" and "original", stats), subject), stats == "ATK and DEF"
    if (
        scaling := "halved"
        if grant.layer.startswith("halved")
        else _scaling(value, "defense" if stats == "DEF" else "atk")
    ):
        return f"{owned} {'are' if both else 'is'} {scaling}"
    return f"{owned} {'become' if both else 'becomes'} {value}"


def _becomes(grant: Becomes, subject: Selection) -> str:
    what, to = one_by_one(subject), grant.to
    if grant.aspect == "subkind":
        return f"{what} is {with_article('a ', subkind_word(str(to)))} Monster"
    if grant.aspect == "level" and grant.as_well:
        loss = None if isinstance(to, str) else _as_loss(to)
        return f"{belonging('Level', what)} {'rises' if loss is None else 'falls'} by {loss or to}"
    if grant.as_well:
        return f"{what} is also {to}"
    name = f'"{to}"' if grant.aspect == "name" and isinstance(to, str) else to
    return f"{belonging('name' if grant.aspect == 'name' else grant.aspect.title(), what)} becomes {name}"


def _cannot(grant: Cannot, subject: Selection) -> str:
    if subject == ANY and grant.act in _OF_PLAYERS:
        who = "neither player can" if grant.who == EITHER else f"{WHO[grant.who]} cannot"
        return spaced(who, _OF_PLAYERS[grant.act], grant.by and f"from {phrase(grant.by, plural=True)}")
    what = phrase(subject, plural=True) if isinstance(subject, Filter) else mention(subject)
    if grant.act == "take_battle_damage":
        taker = {"you": "you take no", "opponent": "your opponent takes no", "either": "no player takes"}[grant.who]
        return f"{taker} damage from battles involving {what}"
    by = "" if grant.who == EITHER else f"by {WHO[grant.who]}"
    joint = "of" if grant.act.startswith("be_tributed_for") else "with" if by else "by"
    by = spaced(by, grant.by and f"{joint} {phrase(grant.by, plural=True)}")
    if grant.act == "activate_effects":
        return spaced(belonging("effects", what), "cannot be activated", by)
    return spaced(
        "they" if what == "them" else what, "cannot", _OF_CARDS.get(grant.act, grant.act.replace("_", " ")), by
    )


def is_plain_ban(grant: Cannot) -> bool:
    is_of_cards = grant.what != ANY and grant.act not in ("take_battle_damage", "activate_effects")
    return is_of_cards and grant.who == EITHER and grant.by is None


def several_bans(run: Sequence[Any]) -> str:
    """A run of plain bans on the same cards; or any one grant."""
    first = run[0]
    if len(run) == 1 or not isinstance(first, Cannot):
        return "; ".join(map(str, run))
    acts = listed([_OF_CARDS.get(each.act, each.act.replace("_", " ")) for each in run], "or")
    return spaced(phrase(first.what, plural=True), "cannot", acts, first.while_ and f"while {first.while_}")


def _blocks(grant: BlocksZones, subject: Selection) -> str:
    if grant.count is None:
        return "the chosen zones cannot be used"
    return f"{WHO[grant.who]} cannot use {quantity(grant.count, 'Monster Zones', 'Monster Zone')}"


def _unaffected(grant: Unaffected, subject: Selection) -> str:
    whose = "" if grant.whose == EITHER else WHOSE[grant.whose]
    cards = phrase(grant.by, plural=True)
    effects = spaced(whose or "the", "activated effects of", cards) if grant.activated else spaced(whose, cards)
    return f"{one_by_one(subject)} is unaffected by {effects}"


def _attacks_monsters(grant: AttacksMonsters, subject: Selection) -> str:
    often = "twice" if grant.times == 2 else f"as often as {grant.times}"
    return f"in each Battle Phase {one_by_one(subject)} may attack monsters {often}"


def _extra_attacks(grant: ExtraAttacks, subject: Selection) -> str:
    count = "a second attack" if grant.count == 1 else quantity(grant.count, "more attacks", "more attack")
    return f"in each Battle Phase {one_by_one(subject)} may make {count}"


def _extra_summon(grant: ExtraNormalSummon, subject: Selection) -> str:
    count = "an extra Normal Summon" if grant.count == 1 else f"{grant.count} extra Normal Summons"
    kind = subject != ANY and f"for {singly(subject, 'one ' if grant.count == 1 else 'a ')}"
    return spaced("you gain", count, grant.may_set and ("or Set" if grant.count == 1 else "or Sets"), kind)


def _summon_with(grant: NormalSummonWith, subject: Selection) -> str:
    counts = listed([str(each or "no") for each in grant.counts], "or")
    tributes = f"{counts} Tribute{'s' if grant.counts[-1] > 1 else ''}"
    kind = (
        grant.among != ANY and f"({phrase(grant.among, 'a ', plural=False)}{' each' if grant.counts[-1] > 1 else ''})"
    )
    return spaced(
        one_by_one(subject),
        "is Normal Summoned" if grant.only else "may be Normal Summoned",
        grant.may_be_set and "or Set",
        "with",
        tributes,
        kind,
        grant.then and f"(if so, {IfAble(grant.then)})",
    )


def _lingering(grant: Lingering, subject: Selection) -> str:
    holder = "you have" if subject in (SELF, ANY) else f"{one_by_one(subject)} has"
    return f"{holder} this effect{', to use once' if grant.once else ''} ({str(grant.effect).removesuffix('.')})"


grants(
    {
        Stats: _stats,
        Becomes: _becomes,
        HasLevel: lambda grant, subject: f"{belonging('Level', one_by_one(subject))} becomes {grant.level}",
        HasName: '{what} is named "{name}"',
        AlsoAttribute: "{what} is also {attribute}",
        HasEffectsOf: '{what} has the effects of "{copies}"',
        Cannot: _cannot,
        Can: lambda grant, subject: filled(
            _ALLOWED[grant.act],
            grant,
            what=one_by_one(subject),
            for_=a_monster(grant.for_),
            modal="may" if grant.at_will else "must",
        ),
        AttacksMonsters: _attacks_monsters,
        ExtraAttacks: _extra_attacks,
        StatsSwapped: lambda grant, subject: f"{belonging('ATK and DEF', one_by_one(subject))} change places",
        DrawsAttacks: lambda grant, subject: f"your opponent can attack only {singly(subject, 'a ')}",
        MustAttack: "{what} must attack if it can",
        Negate: lambda grant, subject: f"{belonging('effects', one_by_one(subject))} are negated",
        Silences: lambda grant, subject: (
            f"{a_monster(grant.victims)} destroyed by battle with {singly(subject, 'any ')} loses its effects"
        ),
        Unaffected: _unaffected,
        Control: lambda grant, subject: (
            f"{'you control' if grant.who == YOU else 'your opponent controls'} {one_by_one(subject)}"
        ),
        KeptIn: lambda grant, subject: spaced(
            f"{one_by_one(subject)} is changed to {STANCE_WORDS[grant.position]}",
            grant.even_face_down and "even if it is face-down",
            not grant.flip_effects and "(with no Flip Effect)",
        ),
        SelfDestructs: "{what} is destroyed",
        Repels: lambda grant, subject: (
            f"{phrase(grant.cards, 'a ')} that targets {singly(subject, 'a ')} is negated and destroyed"
        ),
        BlocksZones: _blocks,
        BlocksSpellZones: lambda grant, _: f"{WHO[grant.who]} cannot use {counted(grant.count, 'Spell & Trap Zone')}",
        ExtraNormalSummon: _extra_summon,
        NormalSummonWith: _summon_with,
        LowerAsMaterial: lambda grant, subject: (
            f"{one_by_one(subject)} counts as {counted(grant.levels, 'Level')} lower"
            f" as Synchro Material for {singly(grant.for_, 'a ')}"
        ),
        Mirrors: "{what} has the Type, Attribute, Level, ATK and DEF of the monster that it is bound to",
        MayCountAsLevel: "{what} may count as Level {level} for a Synchro Summon",
        Awakened: "{what} counts as Normal Summoned a second time",
        Lingering: _lingering,
    }
)
