"""The few words that tell one effect of a card from another, in the label of a move."""

from dataclasses import replace
from typing import Any

from ygo_fsm.games.yugioh.english.filters import Order, mention, part, subject_and_rest
from ygo_fsm.games.yugioh.english.narration import narrated
from ygo_fsm.games.yugioh.model.terms import YOU
from ygo_fsm.games.yugioh.model.word import Word
from ygo_fsm.games.yugioh.syntax.filters import ANY, Both, Filter
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.triggers import Trigger
from ygo_fsm.games.yugioh.syntax.values import Value
from ygo_fsm.games.yugioh.vocabulary.choices import Pick
from ygo_fsm.games.yugioh.vocabulary.control_steps import Repeat
from ygo_fsm.games.yugioh.vocabulary.deck_steps import Excavate, Mill
from ygo_fsm.games.yugioh.vocabulary.declarations import Declaration
from ygo_fsm.games.yugioh.vocabulary.effects import Effect, Lingering
from ygo_fsm.games.yugioh.vocabulary.filters import In, monster
from ygo_fsm.games.yugioh.vocabulary.grants import Stats
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import Give
from ygo_fsm.games.yugioh.vocabulary.play_steps import Burn, Gain
from ygo_fsm.games.yugioh.vocabulary.summon_steps import FACE_UP

_MOST_WORDS = 12
_FINE_PRINT = {
    "until": "always",
    "positions": FACE_UP,
    "destroy": False,
    "notes": {},
    "later": False,
    "only_on": ANY,
    "form": None,
    "like": None,
}


def gist(effect: Effect) -> str:
    """The first thing that it does, without the fine print."""
    steps = narrated((effect.on, effect.activation, effect.do))[2]
    said = (_briefly(sure) for step in steps for sure in step.sure_steps() if not isinstance(sure, Declaration))
    words = next(filter(None, said), "the card itself").split()
    most = _MOST_WORDS - bool(effect.mode)
    short = " ".join(words[:most]).rstrip(",") + "…" if len(words) > most else " ".join(words)
    return f"{effect.mode}: {short}" if effect.mode else short


def _briefly(step: Step) -> str:
    """A sum would take more words than all the rest."""
    match step:
        case Burn(points=Value()):
            return "take damage" if step.to == YOU else "deal damage"
        case Gain(points=Value()) if step.who == YOU:
            return "gain LP"
        case Give(grant=Stats() as stats) if isinstance(stats.atk, Value) or isinstance(stats.defense, Value):
            return f"change the {'DEF' if stats.atk is None else 'ATK'} of {mention(_plain(step.what))}"
        case Mill():
            return str(step).removesuffix(" to the Graveyard")
        case Repeat(steps=[first, *_]):
            return _briefly(first)
        case _:
            return str(_plain(step))


def _plain(word: Any) -> Any:
    """Without places, details and durations."""
    if isinstance(word, list | tuple):
        return tuple(map(_plain, word))
    if isinstance(word, Both):
        subject, rest = subject_and_rest(word)
        return subject or Both(tuple(each for each in rest if part(each).order <= Order.NOUN or each == monster))
    if isinstance(word, In):
        return ANY
    if isinstance(word, Pick) and any(isinstance(each, Value) for each in word.parts().values()):
        return Pick(_plain(word.among))
    if not isinstance(word, Word) or isinstance(word, Filter | Trigger | Lingering | Value):
        return word
    parts = {name: _plain(each) for name, each in word.parts().items()}
    plain = {name: _FINE_PRINT[name] for name in parts.keys() & _FINE_PRINT}
    if isinstance(word, Excavate):
        del plain["until"]  # there it is a card, and no duration
    return replace(word, **parts | plain)
