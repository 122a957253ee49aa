"""Wrong versions of a card, each without one clause, continuous effect, cost, limit or condition.

`python -m tests.games.yugioh.mutants [CARD...]` lists those that no scenario tells from the right one.
"""

import sys
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from tests.games.yugioh.card_scenarios import ERAS, documents_by_card
from ygo_fsm import InputError, load_rules
from ygo_fsm.games.yugioh.checks import check_card
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.word import Word
from ygo_fsm.games.yugioh.syntax.values import Joined

CONDITIONS = ("when", "still", "while_")


class Mutant(NamedTuple):
    clause: Word
    lacks: str
    instead: tuple[Word, ...]


def conjuncts(condition):
    if isinstance(condition, Joined) and condition.joint == "and":
        return [*conjuncts(condition.first), *conjuncts(condition.second)]
    return [condition] if condition else []


def without_each(parts):
    return [(part, [*parts[:place], *parts[place + 1 :]]) for place, part in enumerate(parts)]


def without_condition(word, part):
    rests = {name: [each for each in conjuncts(getattr(word, name, None)) if each != part] for name in CONDITIONS}
    kept = {name: reduce(and_, rest) if rest else None for name, rest in rests.items() if hasattr(word, name)}
    return replace(word, **kept)


def weakened(word):
    """What is left out, and the word without it."""
    for name, value in word.parts().items():
        if name in CONDITIONS:
            for part in conjuncts(value):
                yield f"the condition that {part}", without_condition(word, part)
        elif name == "limit" and value:
            yield f"the limit `{value}`", replace(word, limit=None)
        elif name == "cost" or (name in ("grants", "clauses") and len(value) > 1):
            for part, rest in without_each(value):
                yield f"`{part}`", replace(word, **{name: rest})
        if isinstance(value, Word):
            yield from ((lacks, replace(word, **{name: inner})) for lacks, inner in weakened(value))
        elif isinstance(value, list | tuple):
            for place, part in enumerate(value):
                for lacks, inner in weakened(part) if isinstance(part, Word) else ():
                    yield lacks, replace(word, **{name: [*value[:place], inner, *value[place + 1 :]]})


@cache
def _names_in(era):
    return frozenset(load_rules(era).card_names())


def eras_of(name):
    """An Xyz, Pendulum or Link Monster has only the last."""
    return [era for era in ERAS if name in _names_in(era)]


def clauses_of(name):
    return list(dict.fromkeys(clause for era in eras_of(name) for clause in load_rules(era).spec(name).clauses))


@cache
def cards_by_clause():
    found = {}
    for name in load_rules(ERAS[-1]).card_names():
        for clause in clauses_of(name):
            found.setdefault(repr(clause), []).append(name)  # all words of a class have one hash
    return found


def mutated_clauses(spec, mutant):
    return [new for each in spec.clauses for new in (mutant.instead if each == mutant.clause else [each])]


def is_declarable(name, mutant):
    """`card` itself refuses one without the part that fills a variable which another reads."""
    spec = next(spec for era in eras_of(name) if mutant.clause in (spec := load_rules(era).spec(name)).clauses)
    try:
        check_card(spec.facts, mutated_clauses(spec, mutant), ())
    except InputError:
        return False
    return True


@contextmanager
def mutated(rules, name, mutant):
    whole = rules.spec(name)
    rules._specs[name] = Spec(whole.facts, mutated_clauses(whole, mutant))
    try:
        yield
    finally:
        rules._specs[name] = whole


def fails_on(document, name, mutant):
    """A crash proves nothing, and is let through."""
    rules = load_rules(document.rules_name())
    if rules.name not in eras_of(name) or mutant.clause not in rules.spec(name).clauses:
        return False
    with mutated(rules, name, mutant):
        try:
            return not document.scenario().run().passed
        except InputError:  # the position is refused, as for counters that the card cannot hold
            return True


def is_caught(name, mutant):
    return any(fails_on(each, name, mutant) for each in documents_by_card().get(name, []))


def untested_clauses(name):
    mutants = [Mutant(clause, "the clause", ()) for clause in clauses_of(name)]
    return [mutant for mutant in mutants if is_declarable(name, mutant) and not is_caught(name, mutant)]


def untested_terms(name):
    """A term is tested once: in any era's text of its effect, or on any card that shares the clause."""
    versions = {}
    for clause in clauses_of(name):
        effect = (clause.ids[0], clause.where) if hasattr(clause, "ids") else type(clause)
        for lacks, weaker in weakened(clause):
            if is_declarable(name, mutant := Mutant(clause, lacks, (weaker,))):
                versions.setdefault((effect, lacks), []).append(mutant)
    return [
        mutants[0]
        for mutants in versions.values()
        if not any(is_caught(card, each) for each in mutants for card in [name, *cards_by_clause()[repr(each.clause)]])
    ]


def told(mutants):
    return [f"nothing needs {mutant.lacks} in: {mutant.clause}" for mutant in mutants]


if __name__ == "__main__":
    for card in sys.argv[1:] or load_rules(ERAS[-1]).card_names():
        for line in told(untested_clauses(card) + untested_terms(card)):
            print(f"{card}: {line}")
