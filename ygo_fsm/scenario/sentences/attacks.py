"""Reads attacks and blocks."""

from dataclasses import replace

from ygo_fsm.scenario.sentences.actions import Action, Point
from ygo_fsm.scenario.sentences.clauses import Clause, Part, Thing
from ygo_fsm.scenario.sentences.parts import MEANS, ClauseParts, fights
from ygo_fsm.scenario.sentences.table import OTHER, Piece


def _is_ready(piece: Piece) -> bool:
    """In "Jinzo destroys Sangan. Can it attack again?" it is not Sangan."""
    return not {"attacked", "cost"} & set(piece.uses)


def _is_buried(piece: Piece) -> bool:
    """A copy that is said to be in the Graveyard is not the one that battles."""
    return piece.zone == "graveyard" and piece.is_put and not piece.uses


class AttackReader(ClauseParts):
    def _attack(self) -> list[Action]:
        table, clause = self.table, self.clause
        things, self.subjects = [*self.subjects, *self._take(*MEANS)], []
        aim = self._take_one("", "on", "target", "destroy")
        if aim and not things and self.player and self._is_own(aim):
            things, aim = [aim], self._take_one("on")
        players = [part for part in self.parts if part.player]
        self.parts = [part for part in self.parts if not part.player and not (part.amount and part.role == "for")]
        if self.player is None and not any(self.table.known(each) or "owner" in each.traits for each in things):
            victim = aim and (table.owner_said(aim) or getattr(table.known(aim), "player", None))
            victim = victim or (players and table.player(str(players[0].player), clause.span))
            self.player = OTHER[victim] if victim else None
        if len(things) == 1 and not aim and not self.player and table.count(things[0]) == 2 and clause.ask != "can":
            one = replace(things[0], traits={})  # "two Gemini Elves battle"
            things, aim = ([one], one) if not table.idiom.attacks_players and not players else (things, aim)
        directly = bool(players) or "directly" in clause.traits or any("directly" in each.traits for each in things)
        actions: list[Action] = []
        for thing in things or [self._any_attacker()]:
            for _ in range(table.count(thing)):
                single = thing.without("count")
                taken = [each.piece for each in actions]
                action = self._action(single, "attack", lambda each: fights(each) and each not in taken, _is_ready)  # noqa: B023
                assert action.piece
                action.piece.lean(zone="field", sure=True)
                action.piece.uses.append("attack")
                action.directly, table.attacker, table.attacked = directly, action.piece, None
                table.told_attackers += [] if clause.is_question else [action.piece]
                actions.append(action)
        if aim:
            side = OTHER[actions[0].by]
            target = table.find(
                aim,
                side,
                lambda each: each is not table.attacker and (aim.name or fights(each)) and not _is_buried(each),
            )
            target.lean(zone="field", sure=True)
            if "def" in aim.traits and "atk" not in aim.traits and not target.uses:
                target.keys.setdefault("position", "defense")
            target.uses.append("attacked")
            table.attacked = target
            for action in actions:
                action.aims.append(target)
            if any(part.role == "destroy" for part in clause.parts):
                actions[-1].claims.append(Point("destroyed", aim.span, target))
        return actions

    def _is_own(self, thing: Thing) -> bool:
        """As in "A crashes Sangan into Jinzo"."""
        return any(part.role == "on" for part in self.parts) and self.table.owner_said(thing) in (None, self.player)

    def _any_attacker(self) -> Thing:
        again = self.clause.when.get("again") and self.table.attacker
        return Thing(self.clause.span, kind="attacker" if again else "monster", traits={"zone": "field"})

    def _block(self) -> list[Action]:
        table = self.table
        things, self.subjects = [*self.subjects, *self._take(*MEANS)], []
        aim = self._take_one("") or Thing(self.clause.span, kind="attacker")
        blocker_side = self.player or next((each.player for each in map(table.known, things) if each), None)
        attacker = table.find(aim, OTHER[blocker_side] if blocker_side else None, fights)
        attacker.lean("A", "field")
        if "attack" not in attacker.uses and self.implies:
            clause = Clause(aim.span, verb="attack", subjects=[Thing(aim.span, attacker.name)])
            type(self)(table, self.actions, clause, attacker.player, self.implies).read()
        self.player = OTHER[str(attacker.player)]
        actions = [self._action(thing, "block", fights) for thing in things or [self._any_attacker()]]
        for action in actions:
            assert action.piece
            action.piece.lean(zone="field", sure=True)
            action.piece.uses.append("block")
            action.aims.append(attacker)
            table.attacked = action.piece
        return actions

    def _win_battle(self, agent: Thing | None) -> list[Action]:
        victim = self._take_one("destroy")
        if victim is None:
            raise self._refusal("say which monster is destroyed", self.clause.span)
        if agent and agent.kind == "it" and (winning := self.table.known(agent, fits=fights)):
            agent = Thing(agent.span, winning.name)  # before the victim becomes the latest card
        battle = next((each for each in reversed(self.actions) if each.verb == "attack"), None)
        is_aimless = battle is not None and not (battle.aims or battle.directly)
        is_by_attacker = battle is not None and (is_aimless or (not self.clause.passive and self.player == battle.by))
        piece = self.table.find(
            victim,
            None,
            lambda each: fights(each) and not _is_buried(each) and not (is_by_attacker and each is self.table.attacker),
        )
        if battle and is_aimless:
            piece.lean(OTHER[battle.by], "field", sure=True)
            piece.uses.append("attacked")
            battle.aims, self.table.attacked = [piece], piece
        if battle and piece in (self.table.attacker, self.table.attacked):
            battle.claims.append(Point("destroyed", victim.span, piece))
            battle.is_asked |= self.clause.is_question
            return []
        winner = self.player or (
            agent and (self.table.owner_said(agent) or getattr(self.table.known(agent), "player", None))
        )
        piece.lean(OTHER[winner] if winner else None)
        if piece.player is None:
            side = self.table.guess("mover", piece)
            piece.lean(side if self.table.has_speaker and not agent else OTHER[side])
        piece.lean(zone="field")
        self.player = winner or OTHER[str(piece.player)]
        self.parts.append(Part("", Thing(victim.span, piece.name)))
        self.subjects = [agent or Thing(victim.span, kind="monster", traits=dict(self.table.idiom.strong_monster))]
        actions = self._attack()
        actions[0].claims.append(Point("destroyed", victim.span, piece))
        return actions
