"""Names an effect's variables after the steps that fill them: "it", "the targets", "the number of heads"."""

from dataclasses import replace
from typing import Any, TypeVar

from ygo_fsm.games.yugioh.english.conditions import ONE_CALL, ConditionMentioned, NumberMentioned, SameAmount
from ygo_fsm.games.yugioh.english.filters import Mentioned, is_monster, is_plural
from ygo_fsm.games.yugioh.english.grammar import spaced
from ygo_fsm.games.yugioh.model.word import Word
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.values import Comparison
from ygo_fsm.games.yugioh.vocabulary.battle_triggers import Attack
from ygo_fsm.games.yugioh.vocabulary.card_steps import Target
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep
from ygo_fsm.games.yugioh.vocabulary.conditions import Exists
from ygo_fsm.games.yugioh.vocabulary.control_steps import Remember
from ygo_fsm.games.yugioh.vocabulary.deck_steps import Draw, Excavate, Mill
from ygo_fsm.games.yugioh.vocabulary.declarations import Declare, RollDice, TossCoins
from ygo_fsm.games.yugioh.vocabulary.effects import Lingering
from ygo_fsm.games.yugioh.vocabulary.filters import Called
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import SwapControl
from ygo_fsm.games.yugioh.vocabulary.particulars import That, Var
from ygo_fsm.games.yugioh.vocabulary.play_steps import Burn
from ygo_fsm.games.yugioh.vocabulary.summon_steps import SpecialSummon, Tokens
from ygo_fsm.games.yugioh.vocabulary.triggers import Sent, Summon
from ygo_fsm.games.yugioh.vocabulary.values import Count, Number

T = TypeVar("T")
EXCAVATED = Mentioned("the excavated cards", True)


def narrated(word: T) -> T:
    """A copy of a word, or of a list of them, that reads better and cannot be played."""
    copy: T = _retell(word, {})
    return copy


def _retell(word: Any, known: dict[str, Word]) -> Any:
    if isinstance(word, list | tuple):
        return tuple(_retell(each, known) for each in word)
    if isinstance(word, Var | That):
        return known.get(getattr(word, "name", "that"), word)
    if isinstance(word, Comparison) and isinstance(word.left, Number) and (word.relation, word.right) == (">=", 1):
        word = known.get(f"?{word.left.name}", word)
    if isinstance(word, Number):
        return known.get(f"#{word.name}", word)
    if not isinstance(word, Word) or isinstance(word, Lingering | Called):
        return word
    retold = replace(word, **{name: _retell(part, known) for name, part in word.parts().items()})
    if isinstance(word, Summon | Attack) or (isinstance(word, Sent) and word.cause == "battle"):
        known["that"] = Mentioned("that monster")
    elif isinstance(retold, Step):
        known.update(_filled_by(retold, known))
        if isinstance(retold, CardStep) and retold.relocates and EXCAVATED in retold.what.walk():
            known["excavated"] = Mentioned("the remaining cards", True)
    return retold


def _pronoun(many: bool) -> Mentioned:
    return Mentioned("them" if many else "it", many)


def _filled_by(step: Step, known: dict[str, Word]) -> dict[str, Word]:
    """Cards go by their variable's name, numbers by that name after a "#", and "there were some" after a "?"."""
    match step:
        case CardStep():
            many = is_plural(step.what)
            noun = "monster" if isinstance(step, SpecialSummon) or is_monster(step.what) else "card"
            name = spaced(step.into != "target" and step.into, "target" if isinstance(step, Target) else noun)
            return {"them": _pronoun(many), step.into: Mentioned(f"the {name}{'s' if many else ''}", many)}
        case Draw() | Mill() | Tokens():
            return {"them": _pronoun(step.count != 1)}
        case SwapControl():
            return {"them": _pronoun(True)}
        case Excavate():
            return {"excavated": EXCAVATED}
        case Burn():
            return {"#them": SameAmount()}
        case Remember():
            named: dict[str, Word] = {f"#{step.name}": NumberMentioned(f"{step.value} beforehand")}
            if isinstance(step.value, Count):
                named[f"?{step.name}"] = ConditionMentioned(f"{Exists(step.value.what)} (as things stood beforehand)")
            return named
        case RollDice():
            total = NumberMentioned(f"the {'number' if step.into == 'rolled' else step.into} rolled")
            return {f"#{step.into}": total} | {f"#{name}": NumberMentioned(name) for name in step.each}
        case Declare(what="side of the coin"):
            return {"#lucky": ONE_CALL}
        case Declare(what="Level"):
            return {"#declared": NumberMentioned("the declared Level")}
        case TossCoins() if "#lucky" not in known:
            return {"#lucky": NumberMentioned("", "head")}
    return {}
