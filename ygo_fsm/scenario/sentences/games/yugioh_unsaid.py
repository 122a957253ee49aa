"""Supplies what a question about today's cards leaves unsaid: materials, scales, Effect Monsters and counters."""

from collections.abc import Mapping, Sequence
from typing import Any

from ygo_fsm.core.english import counted, listed
from ygo_fsm.games.yugioh.model.facts import Facts, all_facts
from ygo_fsm.games.yugioh.ruleset import Yugioh
from ygo_fsm.games.yugioh.syntax.filters import Both, Filter
from ygo_fsm.games.yugioh.vocabulary.filters import Archetype, Subkind
from ygo_fsm.scenario.sentences.actions import Action
from ygo_fsm.scenario.sentences.games import yugioh_standins as standins
from ygo_fsm.scenario.sentences.games.yugioh_natures import atk_by_material, picks_of
from ygo_fsm.scenario.sentences.lexicon.today import MAIN_ZONES
from ygo_fsm.scenario.sentences.table import MOST_COPIES, OTHER, Piece, Table

_SPARE_COUNTERS = 2
_NEXT_LINK = "Knightmare Unicorn"


class Unsaid:
    def __init__(self, rules: Yugioh, table: Table, actions: list[Action]) -> None:
        self.rules, self.table, self.actions = rules, table, actions

    def supply(self) -> None:
        for action in self.actions:
            if action.method == "pendulum":
                self._scales(action)
            elif action.piece and action.piece.nature.method and action.verb == "special_summon":
                self._materials(action, action.piece)
            elif action.piece and action.verb == "special_summon" and action.piece.nature.is_newcomer:
                self._synchro_materials(action, action.piece)
            elif action.piece and action.verb == "activate" and action.piece.nature.is_newcomer:
                self._what_it_picks(action, action.piece)
        for player, pair in self.table.scales.items():
            self._add_scales(player, pair, [])
        for piece in list(self.table.pieces):
            if piece.zone == "scales":
                piece.zone, piece.keys["position"] = "field", "face_up"
            elif piece.zone == "field" and piece.is_monster and piece.is_placed and "monster" not in piece.keys:
                self._past(piece)
        for player, side in self.table.sides.items():
            witness = next((each for each in self.table.pieces if each.nature.counts_since_it_came), None)
            if witness and side.get("special_summons") and any(each.by == player for each in self.actions):
                cause = f"tell each Summon as a move, since {witness.name} counts only those that it was there for"
                raise self.table.text.refusal(cause, witness.span)
            if (
                side.get("special_summons")
                and not self._monsters(player)
                and (player, "field") not in self.table.closed
            ):
                self._add({"card": "Unnamed Summoned Monster", "monster": {"atk": 1600, "def": 1600}}, player)

    @property
    def _names(self) -> set[str]:
        return {each.name for each in self.table.pieces}

    def _facts(self, piece: Piece) -> Facts:
        stats = piece.keys.get("monster")
        return all_facts()[piece.name] if stats is None else Facts(piece.name, level=stats.get("level", 4))

    def _add(self, entry: Mapping[str, Any], player: str, zone: str = "field") -> Piece:
        piece = self.table.unnamed(entry, self.actions[-1].span if self.actions else self.table.text.words[0].span)
        piece.lean(player, zone, sure=True)
        return piece

    def _monsters(self, player: str, before: Action | None = None) -> list[Piece]:
        """Those that a player may have on the field as a move is made."""
        earlier = self.actions[: self.actions.index(before)] if before else self.actions
        came: list[object] = [
            each.piece for each in earlier if each.verb in ("summon", "special_summon", "set", "flip")
        ]
        came += [aim for each in earlier if each.piece and each.piece.nature.calls for aim in each.aims]
        came += [aim for each in earlier if each.method == "pendulum" for aim in each.aims]
        gone = [aim for each in earlier if each.method in ("xyz", "link") for aim in each.aims]
        return [
            each
            for each in self.table.pieces
            if each.is_monster and each.may_be(player) and (each.zone == "field" or each in came) and each not in gone
        ]

    def _refit(self, piece: Piece, wanted: Filter, more: Mapping[str, Any] = {}) -> None:
        """Makes "a monster" one that will do, as far as what is said of it allows."""
        if piece.kind != "monster" or "monster" not in piece.keys:
            return
        others = {each.name for each in self.table.pieces if each is not piece}
        entry = standins.card_for(self.rules, wanted, {**more, **piece.said}, others, piece.zone or "field")
        if entry:
            del piece.keys["monster"]
            piece.name = entry.pop("card")
            piece.keys |= entry
            if "monster" not in entry:
                piece.nature = self.table.idiom.nature(piece.name)
                self.table.assume(f"{piece.name} stands in for a card that is not named.")

    def _materials(self, action: Action, piece: Piece) -> None:
        spec, player = self.rules.spec(piece.name), action.by
        action.method = piece.nature.method
        named = [each for each in action.aims if isinstance(each, Piece)]
        if not (named or self._could_make(piece, self._monsters(player, action))):
            for each in self.table.pieces:  # "I have Ash and Sangan" does not say that one is in the hand
                if each.is_monster and each.is_listed and each.player == player and not (each.is_put or each.uses):
                    each.lean(zone="field", sure="zone" in each.unsure and each.zone == each.nature.rests)
        at_hand = named or [each for each in self._monsters(player, action) if each is not piece]
        is_on_top = len(at_hand) == 1 and action.method == "xyz" and not action.is_partial
        for each, (wanted, more) in zip(at_hand, standins.demands(spec), strict=False):
            if not is_on_top:
                self._refit(each, wanted, more)
        makes_its_own = any(each.piece and each.piece.nature.calls and not each.aims for each in self._before(action))
        count = piece.said.get("materials")
        if named:
            is_short = action.is_partial or (len(named) == 1 and not action.is_asked and action.method == "link")
        else:
            is_short = not (at_hand or makes_its_own or (player, "field") in self.table.closed) or count is not None
            is_short |= not (action.is_asked or makes_its_own or self._could_make(piece, at_hand))
        if is_short:
            self._fill(action, piece, named, count)

    def _synchro_materials(self, action: Action, piece: Piece) -> None:
        at_hand = [each for each in self._monsters(action.by, action) if each.name != piece.name and not each.uses]
        if not (action.answers or at_hand or (action.by, "field") in self.table.closed):
            for entry in standins.synchro_materials(self.rules, self.rules.spec(piece.name)):
                action.answers.append(material := self._add(entry, action.by))
                material.uses.append("cost")

    def _before(self, action: Action) -> list[Action]:
        return [each for each in self.actions[: self.actions.index(action)] if each.by == action.by]

    def _worth(self, piece: Piece) -> int:
        return self._facts(piece).level if piece.nature.method == "link" else 1

    def _could_make(self, piece: Piece, monsters: Sequence[Piece]) -> bool:
        """Roughly. One that a later move needs is not given up."""
        spec = self.rules.spec(piece.name)
        recipe = standins.recipe_of(spec)
        assert recipe
        spare = [each for each in monsters if "activate" not in each.uses or "summon" in each.uses or each.is_listed]
        top = getattr(recipe, "on_top", None)
        if top and any(standins.may_fit(top.what, self._facts(each)) is not False for each in spare):
            return True
        spare = [each for each in spare if each.kind or standins.may_fit(recipe.what, self._facts(each)) is not False]
        if piece.nature.method == "xyz":
            return sum(self._facts(each).stars == spec.facts.level for each in spare) >= recipe.least
        return len(spare) >= recipe.least and sum(map(self._worth, spare)) >= spec.facts.level

    def _fill(self, action: Action, piece: Piece, named: Sequence[Piece], count: int | None) -> None:
        """Adds materials to those that are named. Fewer than a Link Rating need a Link Monster among them."""
        spec, added = self.rules.spec(piece.name), list[dict[str, Any]]()
        recipe, total = standins.recipe_of(spec), standins.material_count(spec)
        assert recipe
        worth = sum(map(self._worth, named)) if action.method == "link" else len(named)
        if worth + recipe.least - len(named) > total:
            worth = len(named)
        missing = total - worth if count is None else count - len(named)
        if action.method == "link" and 0 < missing < total - worth:
            said = {"subkind": "link", "size": total - worth - missing + 1}
            if name := standins.real_card(self.rules, recipe.what, said, self._names):
                added, missing = [{"card": name}], missing - 1
        added += standins.materials_for(self.rules, spec, min(max(missing, 0), len(MAIN_ZONES)), self._names)
        pieces = [self._add(each, action.by) for each in added]
        for each in pieces:
            each.uses.append("cost")
        action.aims += pieces
        if pieces:
            self.table.assume(f"{piece.name} is made with {listed(each.name for each in pieces)}.")

    def _scales(self, action: Action) -> None:
        monsters = [self._facts(each) for each in action.aims if isinstance(each, Piece)]
        self._add_scales(action.by, self.table.scales.pop(action.by, None), monsters)
        action.piece = self._own_scales(action.by)[0]

    def _own_scales(self, player: str) -> list[Piece]:
        own = [each for each in self.table.pieces if each.player == player]
        return [each for each in own if each.zone == "scales" or "scale" in each.uses]

    def _add_scales(self, player: str, pair: tuple[int, int] | None, monsters: Sequence[Facts]) -> None:
        if self._own_scales(player):
            return
        names = standins.scales_for(pair, monsters)
        if names is None:
            raise self.table.text.refusal("name the cards in the Pendulum Zones", self.table.text.words[-1].span)
        for name in names:
            self._add({"card": name}, player, "scales")

    def _what_it_picks(self, action: Action, piece: Piece) -> None:
        aims = [each for each in (*action.aims, *action.answers) if isinstance(each, Piece)]
        theirs = self._monsters(OTHER[action.by], action)
        for wanted in picks_of(self.rules.spec(piece.name)):
            is_for_effects = Subkind(("effect",)) in wanted.conjuncts()
            places = {"field" if zone in ("monster", "spell", "field_spell") else zone for zone in wanted.places()}
            for each in aims + (theirs if is_for_effects else []):
                if each.zone in places and standins.may_fit(wanted, self._facts(each)) is False:
                    self._refit(each, wanted)
        if piece.nature.wants_special:
            for each in aims or theirs:
                if each.zone == "field" and each.is_monster and not each.nature.method and "came_by" not in each.said:
                    each.keys["summoned"] = "special"
                    self.table.assume(f"{each.name} was Special Summoned.")
        if piece.nature.finds_in == "extra" and piece.zone != "graveyard":
            self._what_it_makes(action, piece)
        if piece.nature.declares_a_name:
            self._declare(action)

    def _what_it_makes(self, action: Action, piece: Piece) -> None:
        """For an effect that makes a Link or Fusion Summon: a monster to Summon, and its materials."""
        own = [each for each in self.table.pieces if each.player == action.by and each is not piece and each.is_monster]
        made = next((each for each in own if each.zone == "extra"), None)
        is_by_link = piece.nature.method == "link" and piece.nature.their_turn and not piece.nature.arrives
        wanted = next((each for each in picks_of(self.rules.spec(piece.name)) if "extra" in each.places()), None)
        if not (is_by_link or piece.nature.slow) or wanted is None or (action.by, "extra") in self.table.closed:
            return
        if made is None:
            families = [each for each in wanted.walk() if isinstance(each, Archetype)]
            name = _NEXT_LINK if is_by_link else standins.real_card(self.rules, Both((wanted, *families)), zone="extra")
            made = self._add({"card": name}, action.by, "extra") if name else None
        if made is None or any(each is not made for each in own):
            return
        spec = self.rules.spec(made.name)
        if is_by_link and made.nature.method == "link" and (action.by, "field") not in self.table.closed:
            count = max(spec.facts.level - self._worth(piece), 1)
            for entry in standins.materials_for(self.rules, spec, count, self._names):
                self._add(entry, action.by)
        elif (recipe := spec.traits.get("fusion")) and (action.by, "hand") not in self.table.closed:
            for material in recipe.materials:
                if entry := standins.card_for(self.rules, material, taken=self._names, zone="hand") or {}:
                    self._add(entry, action.by, "hand")

    def _declare(self, action: Action) -> None:
        """It names the card that it is used against, of which its player's Deck must hold a copy."""
        earlier = [each.piece for each in self.actions[: self.actions.index(action)] if each.by != action.by]
        named = [each for each in (*action.answers, *action.aims, *reversed(earlier)) if isinstance(each, Piece | str)]
        if named:
            name = named[0] if isinstance(named[0], str) else named[0].name
            nature = self.table.nature(name)
            action.aims, action.answers = [], [name]
            has_one = any(
                (each.name, each.player, each.zone) == (name, action.by, "deck") for each in self.table.pieces
            )
            if not (has_one or (action.by, "deck") in self.table.closed or nature.summoned_from == "extra"):
                self.table.pieces.append(Piece(name, nature, action.span, action.by, "deck"))
                self.table.assume(f"{action.by} has a copy of {name} in the Deck.")

    def _past(self, piece: Piece) -> None:
        """How a monster that is on the field from the start came there, and what it holds."""
        nature, said = piece.nature, piece.said
        if how := said.get("came_by") or nature.method:
            piece.keys.setdefault("summoned", nature.method if how == "special" and nature.method else how)
        if nature.counter and "counters" not in piece.keys and "activate" in piece.uses:
            piece.keys["counters"] = {nature.counter: _SPARE_COUNTERS}
            self.table.assume(f"{piece.name} has {_SPARE_COUNTERS} counters.")
        if nature.method == "xyz":
            self._under(piece)
        elif "reincarnated" in said:
            piece.keys["made_of"] = [piece.name]
        elif nature.method and (worth := atk_by_material(spec := self.rules.spec(piece.name))):
            count = said.get("materials", -(-said["atk"] // worth) if "atk" in said else None)
            if count is None:
                count = standins.material_count(spec)
                self.table.assume(f"{piece.name} was made with {counted(count, 'material')}.")
            entries = standins.materials_for(self.rules, spec, min(count, len(MAIN_ZONES)), self._names, real=True)
            piece.keys["made_of"] = [each["card"] for each in entries]
        elif "materials" in said and not nature.method:
            raise self.table.text.refusal(f"{piece.name} is no Xyz or Link Monster", piece.span)

    def _under(self, piece: Piece) -> None:
        spec = self.rules.spec(piece.name)
        recipe, names = standins.recipe_of(spec), [each.name for each in self.table.pieces if each.under is piece]
        assert recipe
        count = piece.said.get("materials")
        if count is None:
            is_told = names and not any("cost" in each.uses for each in self.table.pieces if each.under is piece)
            count = len(names) if is_told else max(recipe.least if recipe.least < 4 else 2, len(names))
            top = getattr(recipe, "on_top", None)
            if top and not names and not (top.when or top.limit):
                names += filter(None, [standins.real_card(self.rules, top.what, taken=[piece.name])])
            self.table.assume(f"{piece.name} has {counted(count, 'material')}.")
        if count > MOST_COPIES:
            raise self.table.text.refusal(f"a monster may have up to {MOST_COPIES} materials", piece.span)
        # Alike, so that it is no choice which of them is detached.
        plain = standins.materials_for(self.rules, spec, 1, self._names, real=True)[0]["card"]
        plain = plain if not self.rules.spec(plain).clauses else "Mystical Elf"
        if names := [*names, *[plain] * (count - len(names))]:
            piece.keys["materials"] = names
