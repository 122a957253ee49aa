"""The request handler that the local server and the site share."""

import json
import subprocess
import sys
import zlib
from base64 import b64encode, urlsafe_b64encode

import pytest

from ygo_fsm import ask, load_scenario
from ygo_fsm.debugger import Debugger
from ygo_fsm.debugger.web import links
from ygo_fsm.debugger.web.api import Api
from ygo_fsm.debugger.web.export import to_html
from ygo_fsm.debugger.web.shelf import Shelf
from ygo_fsm.scenario.loading import EXAMPLES

API = Api()
DUEL = {"rules": "ygo-2005", "decks": ["goat-beatdown", "goat-tombs"], "bot": "heuristic", "seed": 3}


def call(path, body=None, status=200):
    reply = API.handle(path, None if body is None else json.dumps(body))
    assert reply.status == status, reply.text
    return json.loads(reply.text)


class Game:
    def __init__(self, **wanted):
        self.state = call("sessions", wanted)
        self.path = f"sessions/{self.state['session']}"

    def do(self, command, **more):
        self.state = call(self.path, {"do": command, **more})
        return self.state["stop"]

    @property
    def stop(self):
        return self.state["stop"]

    def play(self, words):
        return self.do("play", number=next(o["number"] for o in self.stop["choice"]["options"] if words in o["text"]))


def bot_duel():
    game = Game(duel=DUEL)
    while game.stop["turn"] < 3:
        game.do("play", number=1)
    return game


def test_the_handler_needs_neither_a_server_nor_graphviz():
    code = """import sys
sys.modules.update(dict.fromkeys(["uvicorn", "starlette", "pygraphviz"]))
from ygo_fsm.debugger.web.worker import handle
print(handle("sessions", "{}")[:3], handle("rules/ygo-2005", "")[:3], handle("rules/ygo-2005/diagrams/turn", ""))"""
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.startswith("200 200 400 ") and "pygraphviz" in printed


def test_a_saved_or_linked_duel_keeps_its_moment_seat_and_bot():
    game = bot_duel()
    saved = {"name": "duel.yaml", "data": b64encode(call(f"{game.path}/scenario")["yaml"].encode()).decode()}
    for again in (Game(file=saved), Game(link=call(f"{game.path}/link")["line"])):
        assert (again.state["viewer"], again.state["bots"]) == ("A", ["B"])
        assert (again.stop["index"], again.stop["board"]) == (game.stop["index"], game.stop["board"])
        while again.stop["turn"] < 5:
            assert again.stop["choice"]["player"] == "A"
            again.do("play", number=1)


def test_a_link_cannot_name_code_as_its_bot():
    line = links.to_link({"rules": "ygo-2005", "resume": {"seat": "A", "bot": "ygo_fsm.bots.players:at_random"}})
    assert "only a bundled bot" in call("sessions", {"link": line}, 400)["error"]


def test_a_duel_is_edited_without_showing_hidden_cards():
    game = bot_duel()
    draft = call(f"{game.path}/draft")["data"]
    assert {each["card"] for zone in ("hand", "deck") for each in draft["players"]["B"][zone]} == {"A hidden card"}
    edited = Game(position=draft, edit_of=game.state["session"])
    assert (edited.state["viewer"], edited.state["bots"]) == ("A", ["B"])
    real, kept = (each.do("see")["board"]["players"]["B"]["hand"] for each in (game, edited))
    assert [each["card"] for each in kept] == [each["card"] for each in real]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (links.to_link({"rules": "ygo-2005"})[:-3], "damaged or cut short"),
        ("é", "damaged or cut short"),
        ("A" * (links.MAX_LINK + 1), "up to 16,000 characters"),
        (urlsafe_b64encode(zlib.compress(b" " * 600_000)).decode(), "may unpack to"),
        (links.to_link([]), "mapping"),
    ],
    ids=["cut", "accent", "long", "swelling", "list"],
)
def test_a_bad_link_is_refused_with_its_cause(text, message):
    assert message in call("sessions", {"link": text}, 400)["error"]


@pytest.mark.parametrize("rules", ["ygo-2005", "ygo-modern", "mtg", "dotr"])
def test_every_step_that_the_editor_offers_can_be_started_in(rules):
    form = call(f"rules/{rules}/editor")
    assert form["first_state"] in form["steps"]
    for step in form["steps"]:
        call("preview", {"position": form["blank"] | {"rules": rules, "start": {"at": step}}})


def test_errors_name_the_line_of_a_file_and_the_control_of_a_draft():
    file = {"name": "mine.yaml", "text": "title: x\nrules: ygo-2006\n"}
    assert call("sessions", {"file": file}, 400)["error"].startswith("mine.yaml:2: unknown rule set")
    draft = {"rules": "ygo-2005", "players": {"B": {"field": [{"card": "Sangan", "new": "soon"}]}}}
    assert call("preview", {"position": draft}, 400)["error"].startswith("B's Field, Sangan, Placed this turn: ")


@pytest.mark.parametrize("name", ["damage calculation", "3. Calculate damage", "Damage Step > 3. Calculate damage"])
def test_a_breakpoint_is_named_as_people_name_it(name):
    game = Game(example="rush-recklessly")
    game.do("break", name=name)
    assert game.do("forward", unit="continue")["state"].startswith("battle_phase.damage_step.calculation")


def test_every_label_that_is_offered_is_a_breakpoint():
    for example, rules in {"zero-gravity": "ygo-2005", "mtg-apnap": "mtg", "roses-terrain": "dotr"}.items():
        debugger = Debugger(load_scenario(example))
        labels = call(f"rules/{rules}")["breakable"]["labels"]
        assert [debugger.break_at(label).words(debugger.rules.chart).lower() for label in labels] == [
            label.lower() for label in labels
        ]


def test_switching_era_and_back_returns_to_the_same_moment():
    debugger = Debugger(load_scenario("reflect-bounder"))
    for index in range(debugger.line.last + 1):
        debugger.goto(index)
        for era in ("ygo-2005", "ygo-modern", "ygo-2010"):
            debugger.switch_era(era)
        assert debugger.index == index


def test_a_difference_between_eras_is_no_failed_test_and_names_no_folder():
    debugger = Debugger(load_scenario("rush-recklessly"))
    game = Api(debugger)
    session = json.loads(game.handle("sessions", "{}").text)["session"]
    state = json.loads(game.handle(f"sessions/{session}", '{"do": "era", "name": "ygo-modern"}').text)
    verdict = state["lines"][1]["verdict"]
    assert verdict["is_difference"] and verdict["heading"].startswith("Under ygo-modern")
    debugger.switch_era("ygo-modern")
    assert str(EXAMPLES) not in json.dumps(state) + to_html(debugger.line.recorded())


def test_passing_on_goes_to_the_next_thing_that_happens():
    players = {"A": {"field": ["Rush Recklessly", "Gemini Elf"]}, "B": {"deck": ["Sangan"], "field": ["Jinzo"]}}
    position = {"rules": "ygo-2005", "start": {"at": "main_phase_2"}, "resume": {"seat": "A", "bot": "heuristic"}}
    by_hand, at_once = (Game(position=position | {"players": players}) for _ in range(2))
    at_once.do("pass_on")
    passes = 0
    while by_hand.stop["index"] < at_once.stop["index"]:
        by_hand.do("play", number=next(o["number"] for o in by_hand.stop["choice"]["options"] if o["is_default"]))
        passes += 1
    assert passes > 2 and at_once.stop["board"] == by_hand.stop["board"]
    assert at_once.stop["turn"] == 4 and at_once.stop["board"]["players"]["A"]["life"] == 8000


@pytest.mark.parametrize("sample", API.shelf.catalogue["questions"], ids=lambda sample: sample["question"][:30])
def test_each_sample_question_is_answered_as_ask_or_when_would(sample):
    reply = call("ask", sample)
    if "windows" in reply:
        assert reply["windows"]["card"] == sample["question"]
    else:
        assert reply["answer"]["verdict"] == ask(sample["question"], sample["rules"]).verdict
        assert (Game(ask=sample).state["refused_at"] is not None) == (reply["answer"]["legal"] is False)


def test_each_way_of_an_open_question_is_stepped_through():
    question = "A has Gemini Elf and Jinzo. A attacks B's set Man-Eater Bug with Gemini Elf. What happens?"
    ends = [Game(ask={"question": question, "rules": "goat", "way": way}, at=9999).stop for way in (1, 2)]
    assert {card["card"] for end in ends for card in end["board"]["players"]["A"]["field"]} == {"Gemini Elf", "Jinzo"}


def test_the_box_tells_a_bad_name_from_a_bad_sentence():
    assert "card 'blah blah'" in call("ask", {"question": "blah blah"}, 400)["error"]
    assert call("ask", {"question": "A attacks with Gemini Elf wibble"}, 400)["start"] == 26
    assert "2,000" in call("ask", {"question": "A has Sangan. " * 200}, 400)["error"]


def test_a_pass_says_where_it_leads():
    game = Game(position={"rules": "ygo-2005", "players": {"A": {"field": ["Gemini Elf"]}}})
    assert [each["leads_to"] for each in game.stop["choice"]["options"] if each["verb"] == "pass"] == ["Battle Phase"]
    assert game.play("Pass")["state"].startswith("battle_phase")


def test_a_card_put_back_leaves_the_others_chosen():
    game = Game(position={"rules": "dotr", "players": {"A": {"hand": ["Baby Dragon", "Kuriboh"]}}})
    game.do("play", number=next(each["number"] for each in game.stop["choice"]["options"] if each["verb"] == "play"))
    game.play("Baby Dragon")
    first, second = game.play("Kuriboh")["board"]["chosen"]
    assert game.do("put_back", number=first)["board"]["chosen"] == [second]
    assert len(game.state["lines"]) == 1
    assert "still being made" in call(game.path, {"do": "put_back", "number": first}, 400)["error"]


def test_a_synchro_summon_is_offered_by_that_name():
    mine = {"field": ["Gemini Elf", "Krebons"], "extra": ["Goyo Guardian"]}
    game = Game(position={"rules": "ygo-2010", "players": {"A": mine}})
    assert "Synchro Summon Goyo Guardian" in [
        each["text"] for each in game.do("forward", unit="decision")["choice"]["options"]
    ]


@pytest.mark.parametrize("name", ["Prohibition", "7", "D.D. Warrior", "D.D. Warrior Lady", "The Creator Incarnate"])
def test_a_name_is_declared_whole_and_kept_in_a_link(name):
    game = Game(position={"rules": "ygo-2005", "players": {"A": {"hand": ["Prohibition"]}}})
    assert "no name is asked" in call(game.path, {"do": "declare", "name": name}, 400)["error"]
    game.do("forward", unit="decision")
    assert game.play("Activate")["choice"]["takes_a_name"]
    game.do("declare", name=name.lower().replace(".", ""))
    linked = Game(link=call(f"{game.path}/link")["line"], at=game.stop["index"])
    for each in (game, linked):
        assert each.stop["board"]["players"]["A"]["field"][0]["declared"] == name


def test_each_era_is_offered_its_own_sample_decks_first():
    shelf = Shelf()
    offered = {era: shelf.dealing(f"ygo-{era}")["decks"] for era in ("2010", "modern")}
    assert offered["modern"][:2] == ["modern-links", "modern-scales"] and "modern-links" not in offered["2010"]
    duel = DUEL | {"decks": offered["modern"][:2]}
    assert "Link Monsters came in 2017" in call("sessions", {"duel": duel}, 400)["error"]
    assert len(Game(duel=duel | {"rules": "ygo-modern"}).stop["board"]["players"]["A"]["extra"]) == 15
