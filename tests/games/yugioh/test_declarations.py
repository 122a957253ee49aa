"""A wrong declaration fails when it is made, and every released word is still there."""

from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

from tests.games.yugioh.card_scenarios import passes
from tests.vocabulary_page import PAGE, SECTIONS, documented, page_as_it_should_be
from ygo_fsm import Game, InputError, load_rules, load_scenario
from ygo_fsm.games.yugioh import cards, declare
from ygo_fsm.games.yugioh.cards import modern_idioms
from ygo_fsm.games.yugioh.declare import *

WRONG = [
    (lambda: WhileFaceUp([Cannot("atack")]), "'atack'.*'attack'"),
    (lambda: Ignition(do=[Destroy(of_type("Warior"))]), "'Warior'.*'Warrior'"),
    (lambda: Ignition(do=[Destroy(attribute("LIHGT"))]), "'LIHGT'.*'LIGHT'"),
    (lambda: Ignition(do=[Destroy(Named("Blue Eyes Whte Dragon"))]), "did you mean 'Blue-Eyes White Dragon'"),
    (lambda: Ignition(do=[Destroy(Archetype("Lightswrn"))]), "did you mean 'Lightsworn'"),
    (lambda: Ignition(do=[Destroy(Var("nope"))]), "variable 'nope'"),
    (lambda: Ignition(do=[Destroy(TARGET)]), "variable 'target'"),
    (lambda: Ignition(do=[Destroy(Marked("atacked"))]), "'atacked'.*'attacked'"),
    (lambda: Ignition(do=[Later(END_PHASE, [Draw(1)])]), "`timing` of Later must be one of"),
    (lambda: Ignition(when=Count(monster) != 3, do=[Draw(1)]), "equals"),
    (lambda: Ignition(when=face_up, do=[Draw(1)]), "Exists"),
    (lambda: Ignition(do=Draw(1)), "takes a list"),
    (lambda: Ignition(limit="trun", do=[Draw(1)]), "'trun'.*'turn'"),
    (lambda: Draw(1), "is not a clause"),
    (lambda: NoNormalSummon, "NoNormalSummon needs its brackets"),
    (lambda: Ignition(do=[NegateAttack]), "NegateAttack needs its brackets"),
    (lambda: [NoNormalSummon(), Ignition(do=[Draw(1)])], r"put `\*` before"),
    (lambda: Mandatory(do=[Draw(1)]), "needs `on`"),
    (lambda: Activate(do=[Draw(1)]), "plays a Spell or Trap"),
    (lambda: WhileFaceUp([Prevent(Summon())]), "no event that can be prevented"),
]


@pytest.mark.parametrize(("clause", "message"), WRONG)
def test_a_wrong_declaration_names_its_card_and_its_fault(invent, clause, message):
    with pytest.raises(InputError, match=f"Oddity: .*{message}"):
        invent("Oddity", clause())
    assert "Oddity" not in load_rules("ygo-2005").card_names()


@pytest.mark.parametrize("subkinds", ["effect", ["effect"]])
def test_subkinds_are_a_set(invent, subkinds):
    with pytest.raises(InputError, match="Oddity: `subkinds` must be a set"):
        invent("Oddity", subkinds=subkinds)


def test_a_slip_in_a_words_english_names_the_word_and_the_field():
    class Misspoken(Step):
        says = "gain {pionts} LP"
        points: int

    with pytest.raises(InputError, match=r"`says` of Misspoken: .*'pionts'.*'points'"):
        str(Misspoken(100))


def test_a_plain_number_may_come_first_in_a_sum_and_a_value_may_be_negated():
    count = Count(monster)
    assert (200 * count, 1 + count, -count) == (count * 200, count + 1, 0 - count)


def test_an_erratum_needs_a_real_era(invent):
    invent("Oddity")
    with pytest.raises(InputError, match=r"'ygo-modren'.*'ygo-modern'"):
        erratum("Oddity", "ygo-modren")


@pytest.mark.parametrize("era", ["ygo-2008", "ygo-modern2", "house"])
def test_an_erratum_may_be_for_an_era_of_ones_own(invent, tmp_path, era):
    invent("Oddity", Ignition(do=[Draw(2)]))
    erratum("Oddity", era, Ignition(do=[Draw(1)]))
    (tmp_path / f"{era}.yaml").write_text(f"name: {era}\nparent: ygo-2005\ntitle: Ours\n", "utf-8")
    assert "draw 1 card" in load_rules(era, tmp_path).card_info("Oddity").text[0]


def test_a_mark_that_no_card_makes_is_refused_at_first_use(invent):
    invent("Oddity", Ignition(do=[Destroy(Marked("sneezed"))]))
    with pytest.raises(InputError, match=r"Oddity: .*'sneezed'"):
        load_rules("ygo-2005").spec("Oddity")


def test_every_released_word_is_given_and_nothing_foreign():
    released = (Path(__file__).parent / "released-words.txt").read_text("utf-8").split()
    assert set(released) <= set(declare.__all__)
    assert not {"csv", "sys", "re"} & set(declare.__all__)


def test_no_card_file_gives_a_shared_phrase_another_meaning():
    shared = {name: value for name, value in vars(modern_idioms).items() if not name.startswith("_")}
    files = [import_module(each.name) for each in walk_packages(cards.__path__, f"{cards.__name__}.")]
    redefined = [
        (file, name) for file in files for name in shared if getattr(file, name, shared[name]) is not shared[name]
    ]
    assert redefined == []


def test_every_word_is_on_the_reference_page():
    described = {name for modules in SECTIONS.values() for module in modules for name, _, _ in documented(module)}
    words = {
        name: getattr(declare, name) for name in declare.__all__ if name not in {*described, "Word", *declare._FORMER}
    }
    kinds = {name: word if isinstance(word, type) else type(word) for name, word in words.items()}
    assert [name for name, kind in kinds.items() if issubclass(kind, Word)] == []
    assert PAGE.read_text("utf-8") == page_as_it_should_be(), "run `python -m tests.vocabulary_page`"


def test_an_archetype_is_its_members_and_not_a_part_of_a_name(invent):
    invent("Frog Catcher", Ignition(do=[Destroy(monster & Archetype("Frog"))]))
    passes(
        {
            "players": {"A": {"field": ["Frog Catcher"]}, "B": {"field": ["Swap Frog", "Unifrog", "Substitoad"]}},
            "script": [{"by": "A", "activate": "Frog Catcher"}],
            "expect": {"B": {"field": ["Substitoad"]}},
        }
    )


class HasEvenLevel(Filter):
    says = "with an even Level"

    def test(self, duel, scope, card):
        return LEVEL.read(duel, card) % 2 == 0


class GainForEach(Step):
    says = "gain {points} LP for each monster"
    points: int

    def run(self, duel):
        duel.push(Gain(self.points * len(monster.cards(duel, duel.scope))))


def test_a_users_own_words_play_and_are_saved(invent):
    invent("Oddity", Ignition(do=[Destroy(one(theirs & HasEvenLevel())), GainForEach(100)]))
    players = {"A": {"field": ["Oddity"]}, "B": {"field": ["Jinzo", "Feral Imp", "Sangan"]}}
    game = load_scenario({"rules": "ygo-2005", "players": players}).start()
    game.play(game.moves("Oddity", "activate")[0])
    game = Game.from_json(game.to_json())
    assert [move.card.name for move in game.decision.options] == ["Jinzo", "Feral Imp"]
    game.play(game.decision.options[0])
    assert game.position.life["A"] == 8300
    assert "gain 100 LP for each monster" in game.rules.card_info("Oddity").text[0]
