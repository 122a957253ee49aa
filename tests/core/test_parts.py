from collections import Counter
from dataclasses import field

import pytest

from ygo_fsm.core.moves import yes_or_no
from ygo_fsm.core.nodes import Node, adapter, dump
from ygo_fsm.core.position import Position
from ygo_fsm.core.refusals import IllegalMove, Refusal, Rules


class Term(Node, abstract=True):
    family = "arithmetic"


class Number(Term):
    value: int = 0


class Sum(Term):
    terms: tuple[Term | int, ...]


def test_nested_nodes_are_saved_with_their_kinds():
    term = Sum((Number(1), 2, Sum((Number(),))))
    inner = {"$": "arithmetic.Sum", "terms": [{"$": "arithmetic.Number"}]}
    assert dump(term) == {"terms": [{"$": "arithmetic.Number", "value": 1}, 2, inner]}
    assert adapter(Sum).validate_python(dump(term)) == term
    assert [type(node) for node in term.walk()] == [Sum, Number, Sum, Number]


def test_two_modules_cannot_save_nodes_under_one_name():
    with pytest.raises(TypeError, match="the name Number is taken"):
        type("Number", (Term,), {"__module__": "elsewhere"})


def test_rules_give_every_refusal_up_to_a_decisive_one():
    rules = Rules()
    rules.rule("odd", about_timing=True)(lambda limit, number: number % 2 and ("{} is odd", number))
    rules.rule("negative", decisive=True)(lambda limit, number: number < 0 and "it is negative")
    rules.rule("large")(lambda limit, number: abs(number) > limit and "it is too large")
    assert [number for number in range(-9, 9) if rules.allow(4, number)] == [0, 2, 4]
    assert rules.refusals(4, -7) == [Refusal("odd", "-7 is odd", True), Refusal("negative", "It is negative")]
    assert str(IllegalMove(7, rules.refusals(4, 7))) == "7: 7 is odd [odd] It is too large [large]"


def test_a_yes_or_no_question_defaults_to_no():
    assert str(yes_or_no("A", "Pay?").default) == "no"
    assert [str(move) for move in yes_or_no("A", "Pay?", may_agree=False).options] == ["no"]


def test_shuffles_and_dice_are_even():
    position = Position(state="", turn=1, turn_player="A", seed=-1)
    for outcomes in (
        Counter(position.roll(6) for _ in range(3000)),
        Counter(tuple(position.shuffled("abc")) for _ in range(3000)),
    ):
        assert len(outcomes) == 6
        assert all(420 < count < 580 for count in outcomes.values())


def test_a_node_is_built_as_a_dataclass_would_be():
    class Odd(Node, abstract=True):
        first: int
        listed: list = field(default_factory=list)
        last: int = field(default=3, kw_only=True)
        derived: int = field(default=4, init=False)

        def __post_init__(self):
            self.__dict__["derived"] += self.first

    class Disordered(Odd, abstract=True):
        required: int

    assert Odd(1).parts() == {"first": 1, "listed": [], "last": 3, "derived": 5}
    assert Odd(0, [2], last=5).parts() == {"first": 0, "listed": [2], "last": 5, "derived": 4}
    assert Odd(1).listed is not Odd(1).listed
    with pytest.raises(TypeError, match=r"Odd.__init__\(\) takes"):
        Odd(1, [], 5)
    with pytest.raises(TypeError, match="in Disordered, a field without a default follows"):
        Disordered(1, [], 2)
