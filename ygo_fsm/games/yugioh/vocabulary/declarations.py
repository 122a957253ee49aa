"""Steps by which a player names something that is not a card on the table, and steps of chance."""

from collections.abc import Iterable, Sequence
from dataclasses import field, replace
from os.path import commonprefix
from typing import ClassVar, Literal

from ygo_fsm.core.english import listed
from ygo_fsm.core.moves import ANSWER, SPELLING, Decision, Move, question, yes_or_no
from ygo_fsm.core.position import COIN
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import applies, in_force
from ygo_fsm.games.yugioh.engine.pipeline import spend
from ygo_fsm.games.yugioh.engine.triggering import happen
from ygo_fsm.games.yugioh.engine.uses import uses_of
from ygo_fsm.games.yugioh.engine.zones import free_monster_slots
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.events import CoinTossed, Declared, DieRolled, Imposed
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import ATTRIBUTES, EITHER, MONSTER_TYPES, YOU, Who
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.values import Amount, Condition, Value, amount

_AS_SCRIPTED = {"ATK": "attack", "DEF": "defense"}
"""A script reads these as it does the positions."""
_MOST_NAMES = 40
"""More card names than this are offered by their first letters."""


class Declaration(Step, abstract=True):
    """The answer is kept in the variable `declared`, and a face-up card's continuous effects can read it too."""

    such_that: Condition | None = field(default=None, kw_only=True)
    by: Who = field(default=YOU, kw_only=True)
    into: str = field(default="", kw_only=True)
    """A second variable to keep it in, where an effect has several."""

    def candidates(self, duel: Duel, scope: Scope) -> Sequence[int | str]:
        raise NotImplementedError

    def answers(self, duel: Duel, scope: Scope) -> list[int | str]:
        test, every = self.such_that, self.candidates(duel, scope)
        return [each for each in every if test is None or test.holds(duel, scope.binding("declared", each))]

    @property
    def needs(self) -> frozenset[str]:
        return frozenset()

    def possible(self, duel: Duel, scope: Scope) -> bool:
        test = self.such_that
        return not (test and scope.knows(test.needs - {"declared"})) or any(
            test.holds(duel, scope.binding("declared", each)) for each in self.candidates(duel, scope)
        )

    def question(self, duel: Duel) -> Decision | None:
        scope = duel.scope
        answers = self.answers(duel, scope)
        return question(scope.player(self.by), f"{scope.card}: {self}.", answers) if answers else None

    def answer(self, duel: Duel, move: Move) -> None:
        value = "" if move.value is None else move.value
        duel.record(Declared(move.player, value))
        duel.bind("declared", value)
        if self.into:
            duel.bind(self.into, value)
        if (card := duel.live(duel.scope.card)) and card.face_up and card.spec.keeps_declaration:
            duel.note_past(card, declared=value)


class Declare(Declaration):
    """A player declares a Type, an Attribute, a Level, a kind of card, or a side of the coin."""

    what: Literal["Type", "Attribute", "Level", "kind of card", "side of the coin"]

    def candidates(self, duel: Duel, scope: Scope) -> Sequence[int | str]:
        choices: dict[str, Sequence[int | str]] = {
            "Type": MONSTER_TYPES,
            "Attribute": ATTRIBUTES,
            "Level": range(1, 13),
        }
        return choices.get(self.what) or (("monster", "spell", "trap") if self.what == "kind of card" else COIN)


class DeclareOneOf(Declaration):
    """A player names one of some words, or of earlier declarations. A script that names none takes the first."""

    options: tuple[str | Value, ...]

    def candidates(self, duel: Duel, scope: Scope) -> Sequence[int | str]:
        return list(dict.fromkeys(each if isinstance(each, str) else each.of(duel, scope) for each in self.options))

    def question(self, duel: Duel) -> Decision | None:
        asked = super().question(duel)
        if asked is None:
            return None
        moves = [
            each._replace(wording="{detail}", detail=each.value, value=_AS_SCRIPTED.get(str(each.value), each.value))
            for each in asked.options
        ]
        return replace(asked, options=moves, default=moves[0])

    def answer(self, duel: Duel, move: Move) -> None:
        word = next((word for word, scripted in _AS_SCRIPTED.items() if scripted == move.value), move.value)
        super().answer(duel, move._replace(value=word))


class WasDeclared(Condition):
    """This word was declared."""

    word: str

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return scope.variables.get("declared") == self.word

    def reads(self) -> str:
        return "declared"


class DeclareNumber(Declaration):
    """A player declares a number from `in_steps_of` to `most`."""

    most: Amount
    in_steps_of: int = 1

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return bool(self.answers(duel, scope))

    def candidates(self, duel: Duel, scope: Scope) -> Sequence[int | str]:
        return range(self.in_steps_of, amount(self.most, duel, scope) + 1, self.in_steps_of)


class DeclareName(Declaration):
    """A player declares the name of any card, or of any of one `kind`.

    The names that they have seen in this duel are offered at once, and the others by their first letters.
    With `such_that`, only the former count.
    """

    kind: Literal["monster", "spell", "trap"] | None = None
    spelled: str | None = field(default=None, kw_only=True)
    """The letters so far."""

    def candidates(self, duel: Duel, scope: Scope) -> Sequence[int | str]:
        if self.spelled is None:
            player = scope.player(self.by)
            seen = {card.spec.facts for card in duel.cards if card.owner == player or card.known_to(player)}
            return [*sorted(self._fitting(seen)), *([] if self.such_that else [SPELLING])]
        start = self.spelled.casefold()
        names = sorted({name for name in self._fitting(duel.rules.every_card()) if name.casefold().startswith(start)})
        if len(names) <= _MOST_NAMES:
            return names
        length = len(commonprefix([name.casefold() for name in names])) + 1  # noqa: RUF071 (names, not paths)
        groups: dict[str, list[str]] = {}
        for name in names:
            groups.setdefault(name[:length].casefold(), []).append(name)
        return [group[0] if len(group) == 1 else group[0][:length] + SPELLING for group in groups.values()]

    def question(self, duel: Duel) -> Decision | None:
        asked = super().question(duel)
        if asked is None or self.spelled is not None or self.such_that:
            return asked
        *seen, another = asked.options
        return replace(asked, options=[*seen, another._replace(wording="Another name")])

    def _fitting(self, cards: Iterable[Facts]) -> set[str]:
        return {facts.name for facts in cards if self.kind in (None, facts.kind) and "token" not in facts.subkinds}

    def answer(self, duel: Duel, move: Move) -> None:
        if str(move.value).endswith(SPELLING):
            duel.push(replace(self, spelled=str(move.value).removesuffix(SPELLING)))
        else:
            super().answer(duel, move)


class ChooseZones(Step):
    """Picks free Main Monster Zones, for this card's `BlocksZones()`. An answer reads as `B 3`.

    With `up_to`, the player may answer `done`; a script that says nothing takes as many as it can.
    """

    count: int
    whose: Who = EITHER
    up_to: bool = False

    def _free(self, duel: Duel, scope: Scope) -> list[tuple[str, int]]:
        chosen = duel.cards[scope.card.id].past.chosen_zones
        zones = [(player, slot) for player in scope.players(self.whose) for slot in free_monster_slots(duel, player)]
        return [zone for zone in zones if zone not in chosen]

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return self.up_to or len(self._free(duel, scope)) >= self.count

    def take_all(self, duel: Duel, scope: Scope) -> None:
        card = duel.cards[scope.card.id]
        duel.note_past(card, chosen_zones=(*card.past.chosen_zones, *self._free(duel, scope)[-self.count :]))

    def question(self, duel: Duel) -> Decision | None:
        scope = duel.scope
        if not (self.count and duel.live(scope.card) and (free := self._free(duel, scope))):
            return None
        wording = "Monster Zone {detail[1]} of {detail[0]}"
        moves = [
            Move(scope.you, ANSWER, wording, value=f"{player} {slot}", detail=(player, slot)) for player, slot in free
        ]
        every = Move(scope.you, ANSWER, "As many as possible", value="all") if self.up_to else None
        if every:
            moves += [every, Move(scope.you, ANSWER, "Pick no more", value="done")]
        return Decision(scope.you, moves, f"{scope.card}: {self}.", every or moves[-1], is_question=True)

    def answer(self, duel: Duel, move: Move) -> None:
        if move.value == "all":
            self.take_all(duel, duel.scope)
        if move.value in ("all", "done"):
            return
        player, slot = str(move.value).split()
        card = duel.cards[duel.scope.card.id]
        duel.note_past(card, chosen_zones=(*card.past.chosen_zones, (player, int(slot))))
        duel.record(Declared(move.player, f"Monster Zone {slot} of {player}"))
        duel.push(replace(self, count=self.count - 1))


class Throw(Step, abstract=True):
    """Coins or dice. A `Retry` may have them all thrown once more."""

    count: int = 1
    chance: ClassVar[str]

    def fall(self, duel: Duel) -> int | str:
        raise NotImplementedError

    def settle(self, duel: Duel, faces: Sequence[int | str]) -> None:
        raise NotImplementedError

    def retry(self, duel: Duel) -> InForce | None:
        topic = f"retry {self.chance}"
        open_ = (each for each in in_force(duel, topic) if applies(duel, each, None, duel.scope.you))
        used = {use.player for use in duel.history.uses if use.effect == topic}
        left = (each for each in open_ if each.grant.limit != "turn_by_name" or each.scope.you not in used)
        return next((each for each in left if not uses_of(duel, each.scope, topic)), None)

    def throw(self, duel: Duel) -> tuple[int | str, ...]:
        return tuple(self.fall(duel) for _ in range(self.count))

    def run(self, duel: Duel) -> None:
        faces = self.throw(duel)
        if self.retry(duel):
            duel.push(ThrowAgain(self, faces))
        else:
            self.settle(duel, faces)


class ThrowAgain(DuelTask):
    step: Throw
    faces: tuple[int | str, ...]

    def question(self, duel: Duel) -> Decision | None:
        entry = self.step.retry(duel)
        if entry is None:
            return None
        return yes_or_no(entry.scope.you, f"{entry.scope.card}: it fell {listed(map(str, self.faces))}. Throw again?")

    def answer(self, duel: Duel, move: Move) -> None:
        if move.value == "yes" and (entry := self.step.retry(duel)):
            spend(duel, entry)
            duel.record(Imposed(entry.scope.card, f"it fell {listed(map(str, self.faces))}, and is thrown again"))
            self.step.settle(duel, self.step.throw(duel))
        else:
            self.step.settle(duel, self.faces)


class TossCoins(Throw):
    """`Number("lucky")` is then how many coins show the declared side, or heads if none was declared."""

    chance = "coin"

    def fall(self, duel: Duel) -> str:
        return duel.toss_coin()

    def settle(self, duel: Duel, faces: Sequence[int | str]) -> None:
        scope = duel.scope
        call = scope.variables.get("declared")
        happen(duel, *(CoinTossed(str(side), scope.card if side == call else None, scope.you) for side in faces))
        duel.bind("lucky", faces.count(str(call) if call in COIN else "heads"))


class RollDice(Throw):
    """`Number(into)` is then what the dice show together, and `each` may name a variable for every die."""

    chance = "die"
    into: str = "rolled"
    each: tuple[str, ...] = ()

    def fall(self, duel: Duel) -> int:
        return duel.roll_die()

    def settle(self, duel: Duel, faces: Sequence[int | str]) -> None:
        happen(duel, *(DieRolled(int(number)) for number in faces))
        duel.bind(self.into, sum(map(int, faces)))
        for name, number in zip(self.each, faces, strict=False):
            duel.bind(name, number)
