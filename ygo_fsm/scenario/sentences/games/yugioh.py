"""How Yu-Gi-Oh! players speak."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from ygo_fsm.games.nicknames import YUGIOH_FAMILIES, YUGIOH_TODAY
from ygo_fsm.games.yugioh.decks.pools import copies_allowed
from ygo_fsm.games.yugioh.model.facts import all_facts
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import FIELD
from ygo_fsm.games.yugioh.ruleset import Yugioh
from ygo_fsm.games.yugioh.vocabulary.filters import Like, monster
from ygo_fsm.scenario.sentences.actions import Action
from ygo_fsm.scenario.sentences.games import yugioh_places, yugioh_standins
from ygo_fsm.scenario.sentences.games.yugioh_natures import cards_counted, monsters_sought, nature_of, picks_of, site_of
from ygo_fsm.scenario.sentences.games.yugioh_standins import PLAIN_STAT
from ygo_fsm.scenario.sentences.games.yugioh_unsaid import Unsaid
from ygo_fsm.scenario.sentences.idiom import Idiom, Nature
from ygo_fsm.scenario.sentences.table import Table

_CALCULATION = r"(?:the )?(?:damage calculation|damage calc|calculation|calc|dmg calc)"
_DAMAGE_STEP = r"(?:the )?(?:damage|dmg) step"
_STATS = ("atk", "def", "level", "attribute", "type", "tuner")
_SET_STAND_INS = {"spell": "Polymerization", "trap": "Waboku", "backrow": "Polymerization"}
_SET_STAND_INS |= {"quick_play": "Scapegoat", "normal_spell": "Pot of Greed"}
_SMALL_STAT = 500
_USUAL = ("Unnamed Monster",)
"""The name of the plain stand-in, which no other may take."""
_SPARE = {"deck": 6, "graveyard": 5}


class YugiohIdiom(Idiom):
    rules: Yugioh
    moments: ClassVar[Mapping[str, str]] = {
        "draw_phase": r"draw phase",
        "standby_phase": r"standby phase|standby|stand by phase",
        "main_phase_1": r"main phase 1|main phase one|first main phase|mp ?1|main 1"
        r"|before (?:the battle phase|attacking)",
        "main_phase_2": r"main phase 2|main phase two|second main phase|mp ?2|main 2|after the battle phase",
        "main_phase_1 or main_phase_2": r"main phase",
        "battle_phase": r"battle phase|bp",
        "start_step": r"start step|(?:start|beginning) of (?:the |my |his |her |their )?battle phase",
        "battle_step": r"battle step",
        "attack_response": r"attack declaration|declaration of (?:the|an) attack|when the attack is declared",
        "before_damage_step": rf"before {_DAMAGE_STEP}",
        "damage_step": _DAMAGE_STEP,
        "damage_step.start": rf"start of the damage step|(?:start|beginning) of {_DAMAGE_STEP}",
        "before_calculation": rf"before damage calculation|before {_CALCULATION}",
        "damage_step.calculation": rf"damage calculation|{_CALCULATION}",
        "after_calculation or resolve_effects": rf"after damage calculation|after {_CALCULATION}",
        "damage_step.end": rf"end of the damage step|end of {_DAMAGE_STEP}",
        "battle_step.open": rf"after the damage step|after {_DAMAGE_STEP}",
        "damage_step.end or battle_step.open": r"after the battle|after (?:that battle|battle|the attack|that attack)",
        "end_step": r"end step|end of (?:the |my |his |her |their |my opponent 's )?(?:battle phase|bp)",
        "end_phase": r"end phase|end of (?:the |this |that |my |his |her |their )?turn",
    }
    in_battle = (
        *("attack_response", "before_damage_step", "damage_step", "damage_step.start", "before_calculation"),
        *("damage_step.calculation", "after_calculation", "resolve_effects", "damage_step.end"),
    )
    zone_words: ClassVar[Mapping[str, str]] = {
        "hand": "in hand",
        "deck": "in the Deck",
        "field": "on the field",
        "graveyard": "in the Graveyard",
        "banished": "banished",
        "extra": "in the Extra Deck",
    }
    moment_words: ClassVar[Mapping[str, str]] = {
        **{f"{name}_phase": f"in the {name.title()} Phase" for name in ("draw", "standby", "battle", "end")},
        **{f"{name}_step": f"in the {name.title()} Step" for name in ("start", "battle", "damage", "end")},
        "main_phase_1": "in Main Phase 1",
        "main_phase_2": "in Main Phase 2",
        "before_damage_step": "before the Damage Step",
        "damage_step.start": "at the start of the Damage Step",
        "damage_step.end": "at the end of the Damage Step",
        "battle_step.open": "after the Damage Step",
    }
    families = YUGIOH_FAMILIES
    life_word = "LP"
    tributed_word = "Tributed"
    strong_monster: ClassVar[Mapping[str, Any]] = {"atk": 3000, "def": 2500}
    after_a_battle = "damage_step.end or battle_step.open"
    after_an_attack = "battle_step"
    counter = "spell"
    harmless_reply = "Artifact Lancea"
    attachment = "equipped_to"
    keys = frozenset({"position", "new", "owner", "counters", "proper", "attacked", "used"})
    examples = (
        "A has {0} in hand.",
        "B controls {0} in defense.",
        "A has a Set {0}.",
        "B has {0} in the Graveyard.",
        "A has {0} equipped to {1}.",
        "B has 2000 LP.",
        "It is B's End Phase.",
        "A Normal Summons {0}.",
        "A Special Summons {0}.",
        "A attacks {1} with {0}.",
        "A activates {0} targeting {1}.",
        "B chains {0}.",
        "After that resolves, A activates {0}.",
        "Can A activate {0} in the Damage Step?",
        "Can B chain {0} to {1}?",
        "Can {0} attack?",
        "What happens?",
        "What is the ATK of {0}?",
        "How much damage does B take?",
        "Is {0} destroyed?",
        "Does {0} activate?",
        "Who controls {0}?",
        "When can {0} be activated?",
    )
    example_cards = ("Gemini Elf", "Sangan")

    def nature(self, name: str) -> Nature:
        return _nature(self.rules.spec(name))

    def of_its_time(self, names: Sequence[str]) -> list[str]:
        is_goat = self.names.is_older and "ygo-2010" not in self.rules.chart.lineage
        return [name for name in names if not is_goat or name in copies_allowed("Goat")]

    def site(self, source: str, zone: str | None, name: str, role: str) -> tuple[str, bool | None] | None:
        return site_of(self.rules.spec(source), zone, all_facts()[name], role) if name in all_facts() else None

    def provocation(self, name: str) -> str | None:
        return yugioh_standins.provocation(self.rules.spec(name)) if self.nature(name).is_newcomer else None

    def complete(self, table: Table, actions: list[Action]) -> None:
        Unsaid(self.rules, table, actions).supply()

    def place(self, table: Table, actions: list[Action]) -> None:
        yugioh_places.place(table, actions)

    def fitting(self, names: Sequence[str], zone: str) -> list[dict[str, Any]]:
        if zone == "lands":
            return []
        newer = [self.rules.spec(name) for name in dict.fromkeys(names) if self.nature(name).is_newcomer]
        sought = self._sought(newer, zone)
        if zone == "deck":  # an older card that searches may want a Spell, or a card by name
            others = [self.rules.spec(name) for name in dict.fromkeys(names) if not self.nature(name).is_newcomer]
            sought += [each for each in self._sought(others, zone) if "monster" not in each]
        older = self._fitting([name for name in names if not self.nature(name).is_newcomer], zone)
        found = [*sought, *older]
        if zone == "hand" and any(
            isinstance(word, Like) for spec in newer for each in picks_of(spec) for word in each.walk()
        ):
            return [*older, {"card": _SET_STAND_INS["spell"]}, {"card": _SET_STAND_INS["trap"]}]  # one of each kind
        if zone in ("field", "hand"):
            spells = [each for each in found if self._is_spell_or_trap(each)]
            return [each for each in found if each not in spells][:1] + spells[:1]
        more = max((cards_counted(spec).get(zone, 0) for spec in newer), default=0)
        return found + (older[-1:] or [{"card": "Flame Swordsman"}]) * more

    def _is_spell_or_trap(self, entry: Mapping[str, Any]) -> bool:
        return "monster" not in entry and not self.nature(entry["card"]).fights

    def _sought(self, specs: Sequence[Spec], zone: str) -> list[dict[str, Any]]:
        """For each choice that some cards make in a zone, a card that fits."""
        found: list[dict[str, Any]] = []
        for wanted in (each for spec in specs for each in picks_of(spec)):
            places = {"field" if each in FIELD else each for each in wanted.places()}
            wanted = wanted & ~monster if wanted.places() == {"spell"} else wanted
            taken = [*_USUAL, *(each["card"] for each in found if zone == "deck" and "monster" in each)]
            entry = yugioh_standins.card_for(self.rules, wanted, zone=zone, taken=taken) if zone in places else None
            is_plain = entry and "summoned" not in entry and re.fullmatch(rf"{_USUAL[0]} \d+", entry["card"])
            if entry and entry not in found and not is_plain:
                found.append(entry)
        return sorted(found, key=lambda each: "monster" in each)

    def _fitting(self, names: Sequence[str], zone: str) -> list[dict[str, Any]]:
        wanted = [each for name in names for each in monsters_sought(self.rules.spec(name))]
        if zone == "extra":
            families = [each["family"] for each in wanted if "family" in each and each.get("zone") == "extra"]
            if kin := [name for name in self._extra_deck() if any(each in name for each in families)]:
                return [{"card": name} for name in kin]
            return self._fusions() if any(self.nature(name).finds_in == "extra" for name in names) else []
        found: list[dict[str, Any]] = []
        for said in wanted:
            if (entry := _wanted(said, zone)) not in found:
                found.append(entry)
        plain = self.stand_in("card" if zone in ("hand", "deck") else "monster", {"zone": zone})
        assert plain
        if zone in ("field", "hand"):
            return [*found, plain][:1]
        return [*found * 3, *[plain] * _SPARE[zone]]

    def _extra_deck(self) -> list[str]:
        facts = all_facts()
        return [name for name in self.rules.card_names() if name in facts and facts[name].in_extra_deck]

    def _fusions(self) -> list[dict[str, Any]]:
        """For each Level, the Fusion Monster that does least."""
        facts = all_facts()
        fusions = [name for name in self._extra_deck() if "fusion" in facts[name].subkinds]
        fusions.sort(key=lambda name: -len(self.rules.spec(name).clauses))
        return [{"card": name} for name in {facts[name].level: name for name in fusions}.values()]

    def materials(self, name: str) -> list[dict[str, Any]]:
        spec = self.rules.spec(name)
        if yugioh_standins.recipe_of(spec):
            return yugioh_standins.materials_for(self.rules, spec, yugioh_standins.material_count(spec), _USUAL)
        if "synchro" not in spec.facts.subkinds:
            return []
        return yugioh_standins.synchro_materials(self.rules, spec)

    def stand_in(self, kind: str, traits: Mapping[str, Any]) -> dict[str, Any] | None:
        if kind == "token":
            return {"card": "Sheep Token"}
        if kind == "card" and traits.get("zone", "field") == "field":
            kind = "backrow"
        if kind in _SET_STAND_INS:
            return {"card": _SET_STAND_INS[kind]}
        if kind not in ("monster", "card"):
            return None
        if traits.get("subkind", "normal") != "normal":
            name = yugioh_standins.real_card(self.rules, monster, traits)
            return {"card": name} if name else None
        said = {key: traits[key] for key in _STATS if key in traits}
        stats = {"atk": PLAIN_STAT, "def": PLAIN_STAT} | said
        words = [f"{stats['atk']}/{stats['def']}"] if {"atk", "def"} & set(said) else []
        words += [f"Level {said['level']}"] if "level" in said else []
        words += [said[key] for key in ("attribute", "type") if key in said]
        words += ["Tuner"] if "tuner" in said else []
        return {"card": " ".join(["Unnamed", *words, kind.title()]), "monster": stats}


@lru_cache(maxsize=512)
def _nature(spec: Spec) -> Nature:
    return nature_of(spec, spec.name in YUGIOH_TODAY.names())


def _wanted(said: Mapping[str, Any], zone: str) -> dict[str, Any]:
    stat = _SMALL_STAT if zone == "deck" else PLAIN_STAT
    stats: dict[str, Any] = {"atk": stat, "def": stat, "level": min(said.get("level", 4), 4)}
    stats |= {key: said[key] for key in ("attribute", "type") if key in said}
    words = [said[key] for key in ("attribute", "type", "family") if key in said]
    return {"card": " ".join(["Unnamed", *(["Small"] if zone == "deck" else []), *words, "Monster"]), "monster": stats}


IDIOM = YugiohIdiom
