"""The scenarios that test the cards.

`cards/` mirrors the card files: `cards/traps/s.yaml` has a list of scenarios for each card of `cards/traps/s.py`. One
whose `rules` is a list is played under each.
"""

from functools import cache
from pathlib import Path

from ygo_fsm import load_rules, load_scenario
from ygo_fsm.files.documents import parse_yaml
from ygo_fsm.files.errors import Origin
from ygo_fsm.games.yugioh.vocabulary.filters import Named
from ygo_fsm.scenario import read_documents
from ygo_fsm.scenario.loading import Document
from ygo_fsm.scenario.story import story

FOLDER = Path(__file__).parent / "cards"
CASES = Path(__file__).parents[2] / "cases"
ERAS = ("ygo-2005", "ygo-2010", "ygo-modern")


def passes(scenario):
    result = load_scenario({"rules": ERAS[0], **scenario}).run()
    assert result.passed, "\n".join(map(str, story(result)))
    return result


@cache
def filed():
    """Each file's scenarios, by card."""
    return {file: parse_yaml(file.read_text("utf-8"), file.name) for file in sorted(FOLDER.glob("*/*.yaml"))}


@cache
def own_scenarios():
    return [
        Document(Origin(file.name), {**data, "id": f"{name}: {data['title']} ({rules})", "rules": rules})
        for file, cards in filed().items()
        for name, scenarios in cards.items()
        for data in scenarios
        for rules in (data["rules"] if isinstance(data["rules"], list) else [data["rules"]])
    ]


@cache
def fusion_scenarios():
    """Polymerization makes each Fusion Monster that names its materials, out of plain monsters of those names."""
    rules, found = load_rules(ERAS[0]), []
    for name in rules.card_names():
        traits = rules.spec(name).traits
        may_be_fused = "special summon" not in traits or "fusion" in traits["special summon"].or_by
        if "fusion" in traits and may_be_fused and all(isinstance(each, Named) for each in traits["fusion"].materials):
            materials = [each.name for each in traits["fusion"].materials]
            plain = {"level": 4, "type": "Beast", "attribute": "EARTH", "atk": 0, "def": 0}
            field = [{"card": each, "monster": plain} for each in materials]
            data = {
                "title": f"Polymerization makes {name}",
                "rules": ERAS[0],
                "players": {"A": {"hand": ["Polymerization"], "field": field, "extra": [name]}},
                "script": [{"by": "A", "activate": "Polymerization"}],
                "expect": {"A": {"field": [name], "graveyard": ["Polymerization", *materials]}},
            }
            found.append(Document(Origin(name), data))
    return found


def names_in(data):
    zones = [zone for player in data["players"].values() for zone in player.values() if isinstance(zone, list)]
    return {card if isinstance(card, str) else card["card"] for zone in zones for card in zone}


@cache
def documents_by_card():
    found = {}
    cases = [document for folder in ("reports", "articles", "reference") for document in read_documents(CASES / folder)]
    for document in (*own_scenarios(), *fusion_scenarios(), *cases):
        for name in names_in(document.data):
            found.setdefault(name, []).append(document)
    return found
