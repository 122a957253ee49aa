"""Reads a whole text: its position, its moves in order, and its questions."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ygo_fsm.scenario.sentences import positions, shorthand
from ygo_fsm.scenario.sentences.actions import Action, Point
from ygo_fsm.scenario.sentences.clauses import DESCRIBING, Clause, Text
from ygo_fsm.scenario.sentences.errors import Span
from ygo_fsm.scenario.sentences.idiom import Idiom
from ygo_fsm.scenario.sentences.moves import MoveReader
from ygo_fsm.scenario.sentences.questions import QuestionReader
from ygo_fsm.scenario.sentences.table import FIRST_GUESSES, OTHER, Piece, Table

MAX_MOVES = 30
_OVER = ("after", "later")
_ONLY_OUTCOMES = (
    "die",
    "survive",
    "resolve",
    "fizzle",
    "miss",
    "leave",
    "win",
    "lose",
    "gain",
    "draw",
    "keep",
    "occur",
    "replay",
)


class Known(NamedTuple):
    """A card of a position that is given apart from the text. `word` is its name or its id."""

    word: str
    name: str | None
    """None for a monster that a scenario makes up."""
    player: str
    zone: str


class Reading:
    """Raises Unreadable. With `known` cards the text can only make moves."""

    def __init__(
        self,
        text: str,
        idiom: Idiom,
        known: Iterable[Known] | None = None,
        player: str | None = None,
        guesses: Mapping[str, str] = FIRST_GUESSES,
    ) -> None:
        cards = list(known or ())
        own_names = [each.word for each in cards if each.word != each.name]
        self.text = Text(text, idiom, [each.word for each in cards], own_names, only_moves=known is not None)
        self.table = Table(self.text, guesses)
        self.is_question = known is None
        self.actions: list[Action] = []
        self.points: list[Point] = []
        self.setting: dict[str, Any] = {}
        """The moment at which the text begins."""
        self.chance: list[int | str] = []
        self.declined: list[Piece] = []
        self.asks_must = self.asks_if_optional = False
        self.asks_if_wished = any("if_wished" in word.meaning for word in self.text.words)
        """Whether it asks what a player can bring about, as "do I get to draw?" does."""
        self.supposes = False
        """Whether the move that is tried is only supposed, in order to ask what it does."""
        self._waiting: dict[str, Any] = {}
        """What has been said of the next move's moment."""
        self._standing: dict[str, Any] = {}
        self._default_player = player
        self.table.seed(cards)
        for sentence in self.text.sentences:
            self._read(shorthand.in_order(sentence))
        if self._waiting.get("ends_turn") and not self.points:
            self.points.append(Point("happens", Span(0, len(text)), when=self._waiting))
        if len(self.actions) > MAX_MOVES:
            raise self.text.refusal(f"a question may have up to {MAX_MOVES} moves", self.actions[MAX_MOVES].span)

    @property
    def asked(self) -> list[Action]:
        return [each for each in self.actions if each.is_asked]

    def _read(self, clauses: list[Clause]) -> None:
        before: Clause | None = None
        player: str | None = None
        for clause in (each for said in clauses for each in shorthand.plainly(self.table, said)):
            shorthand.foresee(self.table, clause)
            is_there = clause.traits.pop("there", None)
            if is_there or clause.player == "both":
                player = before = None
            if is_there and clause.verb == "activate":
                clause.player = OTHER[self.table.player(clauses[-1].player or "A", clause.span)]
            if clause.traits.pop("anyone", None):
                player = before = None
            if "summons" in clause.traits and self.actions and not self._is_counting():
                raise self.text.refusal("name each monster that is Summoned", clause.span)
            if "summons" in clause.traits and (clause.subjects or clause.verb not in DESCRIBING):
                raise self.text.refusal("tell the number of Summons in a sentence of its own", clause.span)
            if clause.when.pop("by_me", None):
                player = self.table.turn_player = self.table.last_player = "A"
            if "owner" in clause.when:
                clause.when["owner"] = self.table.player(clause.when["owner"], clause.span)
            if clause.player and clause.player != "both":
                player = self.table.last_player = self.table.player(clause.player, clause.span)
            elif clause.subjects and (clause.verb or clause.is_question or before is None):
                player = None
            elif before and clause.verb and not clause.subjects and not player and not clause.is_question:
                clause.subjects, clause.passive = before.subjects[:1], clause.passive and bool(before.subjects)
            if before and before.ask == "can" and clause.verb and not (clause.is_question or clause.player):
                clause.ask = "can" if clause.join is None else None
            nth = clause.when.pop("nth", None)
            self._clause(clause, player)
            if nth:
                self._count_back(nth, player)
            before = clause

    def _is_counting(self) -> bool:
        names = [word.meaning["name"] for word in self.text.words if word.kind == "CARD"]
        return any(self.table.nature(name).counts_summons for name in names)

    def _count_back(self, nth: int, player: str | None) -> None:
        """ "As their fifth Summon" tells of four before it."""
        told = [each for each in self.actions if each.verb in ("summon", "special_summon")]
        summoner = told[-1].by if told else OTHER[player or "A"]
        self.table.note_summons(summoner, nth - sum(each.by == summoner for each in told))

    def _clause(self, clause: Clause, player: str | None) -> None:
        if clause.is_question and not self.is_question:
            raise self.text.refusal("this is a question, and a move is wanted here", clause.span)
        if clause.join == "before" and not clause.is_question:
            self._before(clause)
        elif clause.ask == "that":
            self._ask_about_last(clause)
        elif clause.ask in ("can", "must") and clause.wh in (None, "why") and clause.verb not in _ONLY_OUTCOMES:
            self._may(clause, player)
        elif clause.is_question:
            clause.when = self._waiting | clause.when
            self.points += QuestionReader(self.table, clause, player).read()
        elif clause.verb is None and not (clause.subjects or clause.player or clause.parts):
            self._moment(clause)
        elif clause.verb in DESCRIBING:
            if not self.is_question:
                raise self.text.refusal("this describes a position, and a move is wanted here", clause.span)
            self._moment(clause)
            players = list(OTHER) if clause.player == "both" else [player] if player else []
            positions.read_position(self.table, clause, players)
        else:
            self._statement(clause, player)

    def _moment(self, clause: Clause) -> None:
        said = {key: value for key, value in clause.when.items() if key != "same_turn"}
        if said.pop("setting", None) or (not self.actions and "relation" not in said and clause.verb):
            self._standing = {key: said[key] for key in ("at",) if key in said}
            if not self.actions:
                self.setting |= said
                self.table.turn_player = said.get("owner", self.table.turn_player)
        self._waiting |= said

    def _before(self, clause: Clause) -> None:
        """As in "Can I use its effect before B activates Book of Moon?"."""
        if not (self.actions and self.actions[-1].is_asked):
            raise self.text.refusal("tell the moves in the order in which they are made", clause.span)
        if clause.verb not in ("activate", "play", "chain", "respond", "resolve", "destroy", "banish"):
            raise self.text.refusal("tell the moves in the order in which they are made", clause.span)
        self.actions[-1].when["relation"] = "chain" if clause.verb == "resolve" else "respond"

    def _ask_about_last(self, clause: Clause) -> None:
        if not self.actions:
            raise self.text.refusal("no move has been told that this could be about", clause.span)
        self.actions[-1].is_asked = True

    def _may(self, clause: Clause, player: str | None) -> None:
        if self.asked and clause.player:
            raise self.text.refusal("ask about one move at a time", clause.span)
        self.asks_must = clause.ask == "must"
        self.asks_if_optional = bool(clause.traits.pop("is_optional", None))
        self.supposes = bool(clause.traits.pop("supposes", None))
        if clause.verb in ("get", "trigger") and any(each.aspect == "effect" for each in clause.things()):
            clause.verb = "activate"
        if clause.when.get("relation") in ("first", "priority"):
            self._go_first(clause, player)
        must_work = clause.traits.pop("must_work", None)
        for action in self._move(clause, player):
            action.is_asked = True
            self.table.asked_about += [action.piece] if action.piece and action.verb != "attack" else []
            if must_work:
                action.claims.append(Point("resolves", clause.span, action.piece))
                action.claims += [
                    Point("affected", clause.span, each) for each in action.aims if isinstance(each, Piece)
                ]

    def _go_first(self, clause: Clause, player: str | None) -> None:
        """ "B wants to use Torrential Tribute. Can A use its effect first?": B's card has not been used yet."""
        said = clause.when.pop("relation")
        last = self.actions[-1] if len(self.actions) > 1 else None
        if last and last.verb == "activate" and last.by != (player or self.actions[-2].by):
            self.actions.pop()
        if clause.verb != "attack" and (self.actions or said == "priority"):
            clause.when["relation"] = "respond"

    def _statement(self, clause: Clause, player: str | None) -> None:
        verb, table = clause.verb, self.table
        if verb == "chance":
            word = clause.traits["chance"]
            if clause.traits.get("called") and self.actions:
                self.actions[-1].answers.append("heads")
            self.chance.append(int(word) if word.isdigit() else word)
        elif verb == "end_turn":
            self._waiting = {"ends_turn": True} | ({"ended_by": player} if player else {})
            self._standing = {}
        elif verb == "resolve" and not clause.negated:
            self._waiting["relation"] = "after"
        elif verb == "allow" or (clause.negated and verb in ("respond", "chain", "block", "attack")):
            self._waiting |= {"relation": "later"} if verb != "block" and verb != "attack" else {}
        elif verb == "decline" or (clause.negated and verb in ("activate", "trigger")):
            self.declined += [table.find(each, player) for each in clause.things() or clause.subjects]
        elif verb == "go" and clause.when and not clause.parts:
            self._waiting |= clause.when
            self._standing = {key: clause.when[key] for key in ("at",) if key in clause.when}
        elif clause.negated:
            raise self.text.refusal("say what is done, and not what is not", clause.span)
        elif verb == "banish" and clause.passive and not (self.actions or clause.parts or clause.join):
            clause.verb, clause.traits["zone"] = "be", "banished"
            positions.read_position(table, clause, [])
        elif self._tells_an_effect(clause):
            self._waiting |= {"relation": "after"} if self.actions[-1].verb == "activate" else {}
        elif self._is_claim(clause):
            self.actions[-1].claims += QuestionReader(table, clause, player).read()
        else:
            self._move(clause, player)

    def _tells_an_effect(self, clause: Clause) -> bool:
        """As in "when the monsters are Summoned", or "when it changes to defense", which no player does by hand."""
        if not (self.actions and clause.join and clause.subjects) or clause.things() or clause.player:
            return False
        subject = clause.subjects[0]
        if clause.verb == "change" and not clause.passive:
            return self.table.known(subject, fits=lambda each: each.is_monster) is self.table.attacker is not None
        has_caller = any(each.nature.calls and each.uses for each in self.table.pieces)
        return clause.verb in ("summon", "special_summon") and clause.passive and not subject.name and has_caller

    def _is_claim(self, clause: Clause) -> bool:
        """Whether a statement tells what came of the move before, as "and Sangan is destroyed" does."""
        if not (self.actions and self.is_question):
            return False
        if clause.verb in (*_ONLY_OUTCOMES, "go", "deal") or (clause.verb == "take" and not clause.things("with")):
            return not any(each.name for each in clause.things("")) or clause.verb != "take"
        has_agent = bool(clause.things("by", "with"))
        is_outcome = clause.verb in ("destroy", "send", "banish", "negate", "return", "discard", "special_summon")
        is_known = all((each.is_card or each.aspect != "summon") and self.table.known(each) for each in clause.subjects)
        by_battle = "by_battle" in clause.traits and not self.table.attacker
        return clause.passive and is_outcome and is_known and not has_agent and not by_battle

    def _move(self, clause: Clause, player: str | None) -> list[Action]:
        if self.asked and not clause.is_question:
            raise self.text.refusal("tell this move before the question", clause.span)
        if self.points:
            raise self.text.refusal("ask about one moment at a time", clause.span)
        is_timed = not {"at", "owner", "next_turn", "turn"}.isdisjoint(clause.when | self._waiting)
        if is_timed and "at" not in self._waiting:
            self._standing = {}
        standing = self._standing if clause.is_question and not self.table.attacker and not is_timed else {}
        if clause.when.pop("setting", None) and not self.actions:
            self.setting |= clause.when
        clause.when = standing | self._waiting | clause.when
        if clause.when.get("relation") == "first":
            del clause.when["relation"]
        elif clause.when.get("relation") == "priority":
            clause.when["relation"] = "respond"
        has_named = clause.player or clause.subjects or clause.passive or (clause.things() and clause.verb != "choose")
        player = player or (None if has_named or self.is_question else self._default_player)
        last = self.actions[-1] if self.actions else None
        is_decided = (
            last and last.verb == "attack" and any(each.topic in ("destroyed", "damaged") for each in last.claims)
        )
        if (
            last
            and last.verb == "activate"
            and last.piece
            and last.piece.nature.helps
            and clause.when.get("relation") in _OVER
        ):
            # Once an effect has resolved, "it" is the monster that it was used for.
            self.table.mentions += [e for e in last.aims if isinstance(e, Piece) and e.is_monster and e.zone == "field"]
        actions = MoveReader(self.table, self.actions, clause, player, self.is_question).read()
        self.table.paid = [e for each in actions if not each.aims for e in each.answers if isinstance(e, Piece)]
        if clause.traits.get("in_battle"):
            self._waiting = {"at": "damage_step"}
        for action in actions[:1] if is_decided and self.table.idiom.after_a_battle else ():
            nature = action.piece.nature if action.piece and action.verb == "activate" else None
            if nature and not (nature.slow or nature.waits or action.when) and self.actions[-2] is last:
                action.when["at"] = self.table.idiom.after_a_battle
        if actions:
            self._waiting = {"relation": "meanwhile"} if clause.join == "when" else {}
            self.table.last_player = self.table.last_player or actions[0].by
        self.table.mentions += [each.piece for each in actions if each.piece and each.piece.nature.fights]
        called = [
            aim
            for each in actions
            if each.piece and (each.piece.nature.calls or each.piece.nature.steals)
            for aim in each.aims
        ]
        self.table.mentions += [each for each in called if isinstance(each, Piece)]
        for action in actions[1:]:
            action.when = {}
        return actions
