"""What a user of `transitions` does to `game.machine`, compared with the same on the stock machine."""

import copy
import logging
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product
from random import Random

import pytest
from transitions.core import Condition, EventData, MachineError, Transition
from transitions.extensions.nesting import HierarchicalMachine, NestedEvent, NestedState, NestedTransition

from tests.playing import choose, play_out, random_moves
from tests.toy.pig import load_pig
from ygo_fsm import Game, IllegalMove, InputError, load_deck, load_rules
from ygo_fsm.chart.loading import bundled_machines
from ygo_fsm.chart.machine import ChartMachine

DUELS = {
    "ygo-2005": ("goat-beatdown", "goat-flip-control"),
    "ygo-2010": ("edison-wings", "edison-light"),
    "ygo-modern": ("edison-wings", "edison-light"),
    "mtg": ("mtg-knights", "mtg-moonlight"),
    "mtg-classic": ("mtg-knights", "mtg-moonlight"),
    "dotr": ("rex-raptor", "robotic-knight"),
}
ONE_OF_EACH_GAME = ("ygo-2005", "mtg", "dotr")


class DottedState(NestedState):
    separator = "."


class StockMachine(ChartMachine):
    """The library's own classes throughout. `ChartMachine` only reads the chart into them."""

    state_cls, transition_cls, event_cls = DottedState, NestedTransition, NestedEvent

    def add_transition(self, *args, edge=None, **kwargs):
        super().add_transition(*args, **kwargs)

    def fire(self, position, event, move, own_callbacks):
        assert self.trigger_event(position, event, position, move)


def on_stock(rules):
    rules.machine = StockMachine(rules.chart, rules.actions, rules.guards)
    return rules


def noting(trace, tag):
    def note(data):
        taken = data.transition and (data.transition.source, data.transition.dest)
        fields = (data.event.name, data.state.name, data.source_name, taken, data.result, data.args[1])
        trace.append((tag, data.model.state, len(data.model.tasks), *fields))
        return True

    return note


def rolling(machine):
    return machine.get_transitions("roll")[0]


def assigned_and_then_filled(machine, callback):
    machine.after_state_change = callbacks = []
    play_out(Game.new(machine.owner, []), 0)
    callbacks.append(callback)


def on_final(machine, callback):
    machine.get_state("turn.banking").final = True
    machine.on_final = callback


def on_final_of_a_state(machine, callback):
    getattr(machine, "on_final_turn")(callback)  # noqa: B009
    machine.get_state("turn.banking").final = True


MEANS = {
    "on_enter": lambda machine, f: machine.on_enter("turn.banking", f),
    "on_exit": lambda machine, f: machine.on_exit("turn", f),
    "on_enter_<state>": lambda machine, f: machine.on_enter_handover(f),
    "on_exit_<state>": lambda machine, f: getattr(machine, "on_exit_turn.rolling")(f),
    "add_callback": lambda machine, f: machine.get_state("turn").add_callback("enter", f),
    "state's list": lambda machine, f: machine.get_state("turn.banking").on_enter.insert(0, f),
    "state's new list": lambda machine, f: setattr(machine.states["turn"], "on_exit", [f]),
    "state's list, by +=": lambda machine, f: machine.get_state("turn").on_exit.__iadd__([f]),
    "state's list, by a slice": lambda machine, f: machine.get_state("turn").on_exit.__setitem__(slice(0), [f]),
    "state's list, extended": lambda machine, f: machine.get_state("turn").on_exit.extend([f]),
    "before_state_change": lambda machine, f: setattr(machine, "before_state_change", f),
    "after_state_change": lambda machine, f: machine.after_state_change.append(f),
    "a list of the user's": assigned_and_then_filled,
    "prepare_event": lambda machine, f: machine.prepare_event.append(f),
    "finalize_event": lambda machine, f: setattr(machine, "finalize_event", [f]),
    "on_final": on_final,
    "on_final_<state>": on_final_of_a_state,
    "prepare_<event>": lambda machine, f: machine.prepare_next(f),
    "before_<event>": lambda machine, f: machine.before_roll(f),
    "after_<event>": lambda machine, f: machine.after_pass(f),
    "transition's prepare": lambda machine, f: rolling(machine).prepare.append(f),
    "transition's before": lambda machine, f: rolling(machine).add_callback("before", f),
    "transition's after": lambda machine, f: setattr(rolling(machine), "after", [f]),
    "transition's conditions": lambda machine, f: rolling(machine).conditions.append(Condition(f)),
    "another guard": lambda machine, f: setattr(
        machine.get_transitions("next", "*", "turn.banking")[0].conditions[0], "func", f
    ),
    "add_transition": lambda machine, f: (
        machine.add_transition("next", "turn.rolling.done", "handover", after=f)
        or machine.events["next"].transitions["turn.rolling.done"].reverse()
    ),
}


@pytest.mark.parametrize("means", MEANS)
def test_a_callback_added_after_plans_are_made_runs_as_on_the_stock_machine(means):
    def trace_of(rules):
        trace, rules.machine.owner = [], rules
        play_out(Game.new(rules, []), 0)
        MEANS[means](rules.machine, noting(trace, means))
        game = Game.new(rules, [])
        for move in islice(random_moves(game, 0), 25):
            game.play(move)
        return trace, game.to_json()

    trace, end = trace_of(load_pig())
    assert trace and (trace, end) == trace_of(on_stock(load_pig()))


def traced_duel(rules, everywhere, seed):
    """With callbacks on a tenth of the machine, planned and unplanned transitions alternate."""
    machine, trace, chance = rules.machine, [], Random(seed)
    for path in rules.chart.states:
        for add in (machine.on_enter, machine.on_exit):
            if everywhere or chance.random() < 0.1:
                add(path, noting(trace, (add.__name__, path)))
    for transition in machine.get_transitions():
        for kind in ("prepare", "before", "after"):
            if everywhere or chance.random() < 0.03:
                transition.add_callback(kind, noting(trace, kind))
    if everywhere:
        for kind in ("prepare_event", "before_state_change", "after_state_change", "finalize_event"):
            setattr(machine, kind, noting(trace, kind))
    game = Game.new(rules, [load_deck(name) for name in DUELS[rules.name]], seed=seed, check_decks=False)
    return trace, play_out(game, seed).to_json()


@pytest.mark.parametrize(
    ("name", "everywhere", "seed"),
    [(name, False, 1) for name in ONE_OF_EACH_GAME]
    + [pytest.param(*each, marks=pytest.mark.sweep) for each in product(DUELS, (False, True), (2, 3, 4))],
)
def test_a_whole_duel_has_the_same_trace_on_the_stock_machine(name, everywhere, seed):
    planned, stock = (load_rules(name, bundled_machines()) for _ in range(2))
    trace, end = traced_duel(planned, everywhere, seed)
    assert trace and (trace, end) == traced_duel(on_stock(stock), everywhere, seed)


def test_a_plan_gives_execute_the_event_data_that_the_library_would(monkeypatch):
    execute, seen = Transition.execute, []

    def watched(transition, data):
        before = data.state.name
        if taken := execute(transition, data):
            assert isinstance(data, EventData) and data.machine is rules.machine and data.transition is transition
            fields = (data.event.name, data.source_name, data.args[1], data.kwargs, data.error)
            seen.append((before, data.state.name, *data.source_path, *fields))
        return taken

    monkeypatch.setattr(Transition, "execute", watched)
    for rules in (load_pig(), on_stock(load_pig())):
        play_out(Game.new(rules, []), 0)
    assert seen and seen[: len(seen) // 2] == seen[len(seen) // 2 :]


@pytest.fixture
def game():
    return Game.new(load_pig(), [], seed=1)


def test_a_removed_callback_is_not_called_and_the_plans_return(game, monkeypatch):
    heard, machine = [], game.machine
    machine.after_state_change = heard.append
    machine.on_enter("turn", heard.append)
    play_out(game.clone(), 0)
    machine.after_state_change = None
    machine.get_state("turn").on_enter.remove(heard.append)
    heard.clear()
    monkeypatch.delattr(HierarchicalMachine, "_trigger_event")
    play_out(game, 0)
    assert heard == []


def test_without_send_event_a_callback_gets_the_position_and_the_move(game):
    heard = []
    game.machine.send_event = False
    game.machine.before_roll(lambda position, move: heard.append((position, str(move))))
    choose(game, "Roll")
    assert heard == [(game.position, "Roll")]


def test_a_condition_that_refuses_leaves_the_game_as_it_was(game):
    before = game.to_json()
    rolling(game.machine).conditions.append(Condition(lambda data: False))
    assert not game.may("roll")
    with pytest.raises(InputError, match="no way on"):
        choose(game, "Roll")
    assert game.to_json() == before


def test_a_removed_transition_is_no_longer_taken(game):
    choose(game.clone(), "Roll")
    game.machine.remove_transition("roll")
    with pytest.raises(InputError, match="no way on"):
        choose(game, "Roll")


def test_on_exception_takes_the_error_and_the_move_is_taken_back(game):
    before, heard = game.to_json(), []
    game.machine.after_roll(lambda data: 1 / 0)
    game.machine.finalize_event = lambda data: heard.append("finalize")
    with pytest.raises(ZeroDivisionError):
        choose(game, "Roll")
    game.machine.on_exception = lambda data: heard.append(type(data.error))
    choose(game, "Roll")
    assert heard == ["finalize", ZeroDivisionError, "finalize"]
    assert game.trigger("roll") is False
    with pytest.raises(ZeroDivisionError):
        game.step(game.decision.options[0])
    assert game.to_json() == before


@pytest.mark.parametrize("model", [lambda game: game, lambda game: game.position])
def test_trigger_event_on_a_game_is_a_step_that_can_be_undone(game, model):
    twin, before = game.clone(), game.to_json()
    assert game.machine.trigger_event(model(game), "roll") is True
    twin.step(twin.moves(verb="roll")[0])
    assert (game.to_json(), game.decision) == (twin.to_json(), twin.decision)
    game.undo()
    with pytest.raises(MachineError, match="allow no 'answer'"):
        game.machine.trigger_event(model(game), "answer")
    with pytest.raises(IllegalMove, match="A's turn"):
        game.machine.trigger_event(model(game), "roll", game.moves(verb="roll")[1])
    with pytest.raises(ValueError, match="2 moves"):
        game.machine.trigger_event(model(game), "concede")
    assert game.to_json() == before


def test_trigger_event_on_a_copy_of_a_position_leaves_the_game_alone(game):
    before = game.to_json()
    for position in (game.position.clone(), copy.deepcopy(game.position)):
        assert game.machine.trigger_event(position, "roll", game.decision.options[0])
        assert position.log != game.position.log
    assert game.to_json() == before


def test_an_event_of_the_users_own_can_be_fired(game):
    game.machine.add_transition("give_up_turn", "turn", "handover")
    assert game.may("give_up_turn") and game.trigger("give_up_turn")
    assert game.is_in("handover") and not game.may("give_up_turn")
    game.resume()
    assert game.decision.player == "B"


@pytest.mark.parametrize(
    "misuse",
    [
        lambda game: game.machine.add_model(game),
        lambda game: game.machine.dispatch("roll"),
        lambda game: game.machine.add_state("limbo"),
        lambda game: game.machine.get_state("turn").add_substate("limbo"),
        lambda game: game.machine.set_state("handover"),
        lambda game: game.machine.set_state("handover", game.position),
        lambda game: game.machine.to_state(game, "handover"),
        lambda game: setattr(game.machine, "model_attribute", "phase"),
    ],
)
def test_what_cannot_work_is_refused(game, misuse):
    with pytest.raises(MachineError):
        misuse(game)


def test_a_misspelt_name_is_refused(game):
    with pytest.raises(ValueError, match="not a registered state"):
        game.machine.add_transition("next", "trun", "handover")
    for ask in (game.is_in, game.on_enter, game.on_exit):
        with pytest.raises(InputError, match="did you mean 'banking'"):
            ask("bankng")
    with pytest.raises(InputError, match="did you mean 'roll'"):
        game.may("rol")


def test_a_callback_cannot_fire_an_event(game):
    game.machine.on_enter("turn", lambda data: data.machine.trigger_event(data.model, "next"))
    with pytest.raises(RuntimeError, match="cannot play"):
        Game.new(game.rules, [])


def test_a_games_own_callbacks_hear_that_game_alone_where_the_machines_would(game):
    own, shared, other = [], [], game.clone()
    leaving = game.on_exit("turn", noting(own, "exit"))
    game.on_enter("banking")(noting(own, "enter"))
    play_out(game.clone(), 0)
    assert own == []
    play_out(game, 0)
    game.machine.on_exit("turn", noting(shared, "exit"))
    game.machine.on_enter("turn.banking", noting(shared, "enter"))
    play_out(other, 0)
    assert own == shared != []
    game.remove_listener(leaving)
    own.clear()
    for _ in range(10):
        game.undo()
    play_out(game, 0)
    assert {tag for tag, *_ in own} == {"enter"}


def test_is_in_and_may_follow_play(game):
    assert game.is_in("turn") and game.is_in("rolling") and game.is_in(game.state) and not game.is_in("banking")
    assert all(map(game.may, ("roll", "pass", "concede"))) and not any(map(game.may, ("answer", "next")))
    game.trigger("roll")
    assert game.may("next") == (game.decision is None)
    game.concede("A")
    assert not game.may("concede")


def test_threads_may_share_a_machine_that_has_callbacks():
    def result(seed):
        game, heard = Game.new(rules, [], seed=seed), []
        game.on_enter("banking", lambda data: heard.append(data.state.name))
        return play_out(game, seed).to_json(), heard

    rules = load_pig()
    rules.machine.before_roll(lambda data: None)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(result, range(12))) == [result(seed) for seed in range(12)]


def test_the_lines_of_execute_are_logged_at_debug_level_and_its_log_is_left_as_it_was(game, caplog):
    log = logging.getLogger("transitions.core")
    play_out(game.clone(), 0)
    assert "debug" not in vars(log)
    heard, quiet = [], game.clone()
    game.on_transition(lambda transition, _: heard.append(transition))
    play_out(game, 0)
    with caplog.at_level(logging.DEBUG):
        play_out(quiet, 0)
    assert sum("Initiating transition" in message for message in caplog.messages) == len(heard) > 10


def test_the_librarys_log_is_complete_when_it_is_asked_for(game, caplog):
    with caplog.at_level(logging.INFO, "transitions"):
        play_out(game, 0)
    assert "Finished processing state turn.banking enter callbacks." in caplog.messages
    assert "Executed callback 'bank_pot'" in caplog.messages


@pytest.mark.parametrize("name", ONE_OF_EACH_GAME)
def test_the_graph_has_every_step_and_marks_the_present_state(name):
    game = Game.new(name, [load_deck(deck) for deck in DUELS[name]])
    whole, near, chart = game.get_graph(), game.get_graph(show_roi=True), game.rules.chart
    for graph in (whole, near):
        assert [node for node in graph.nodes() if node.attr["class"] == "active"] == [game.state]
    drawn = {chart.steps(node)[-1].path for node in whole.nodes()}
    assert drawn == {chart.steps(leaf)[-1].path for leaf in chart.leaves()}
    assert {source for source, _ in near.edges()} == {game.state}
    assert b"darksalmon" in near.draw(format="dot", prog="dot")


def test_the_graph_puts_no_condition_on_a_way_that_is_always_open():
    graph = Game.new("ygo-2005", [load_deck(deck) for deck in DUELS["ygo-2005"]]).get_graph()
    assert not graph.get_edge("draw_phase", "standby_phase").attr["label"]
    assert "Battle Phase" in graph.get_edge("main_phase_1.done", "end_phase.effects").attr["label"]
