"""Deck lists as players have them, the bundled sample decks, and the check of a deck."""

import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ygo_fsm.core.decks import Deck
from ygo_fsm.core.registry import game_names, game_part, load_rules
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError, Origin, folded, nearest
from ygo_fsm.files.text import read_text
from ygo_fsm.games.deck_format import BanList, DeckFormat, Finding, Lines, Report, is_comment, is_link
from ygo_fsm.games.spreadsheets import as_typed
from ygo_fsm.games.typed_lists import MAX_CARDS as MAX_CARDS
from ygo_fsm.games.typed_lists import require_few_cards

MAX_DECK_BYTES = 2 << 20
MAX_LINES = 10_000
MAX_LINE_LENGTH = 12_000
"""Room for a link to a deck of `MAX_CARDS`."""

_GAMES = Path(__file__).parent
_USUAL_GAME = "yugioh"
"""It is asked first whether a list is its own, and reads those that no game recognises."""
_MOST_UNPLAYABLE = 100
"""Each has its nearest spelling looked up, which takes time."""
_PLAIN = str.maketrans("".join(map(chr, range(0xFF10, 0xFF1A))), "0123456789", "\ufeff\u200b\u200e\u200f\u2060")
"""Full-width digits become plain ones, and invisible marks go."""
_SCENARIO_KEY = re.compile(r'\{?\s*"?(?:rules|players)"?\s*:')


class Sample(NamedTuple):
    name: str
    game: str
    file: Path

    @property
    def description(self) -> str:
        first = read_text(self.file).partition("\n")[0]
        return first.lstrip("#/ ") if is_comment(first) else ""


def load_deck(source: str | Path, rules: "str | RuleSet[Any] | None" = None) -> Deck:
    """The deck in a file, a `ydke://` link or a sample deck's name.

    A file's form is told from what it holds, not from its name. `rules` says which game it is for.
    """
    deck, form = _load(source, _game_of(rules))
    form.require_named(deck)
    return deck


def parse_deck(text: str, file: str = "deck", rules: "str | RuleSet[Any] | None" = None) -> Deck:
    """As `load_deck`, for text. Typed names are kept as written, and looked up by the game that deals them."""
    deck, form = _parse(text, file, _game_of(rules))
    form.require_named(deck)
    return deck


def samples(rules: "str | RuleSet[Any] | None" = None) -> list[Sample]:
    """The bundled decks that a rule set can deal, or those of every game."""
    if rules is None:
        return _samples(None)
    rule_set = load_rules(rules)
    form = format_of(rule_set.chart.game)
    return [each for each in _samples(rule_set.chart.game) if form.is_of_its_time(_read_sample(each), rule_set)]


def sample_decks(rules: "str | RuleSet[Any] | None" = None) -> list[str]:
    return [sample.name for sample in samples(rules)]


def check_deck(source: str | Path | Deck, rules: "str | RuleSet[Any]", ban_list: BanList | None = None) -> Report:
    """Every rule of deck building that a deck breaks, and every card of it that cannot be played.

    Without a `ban_list`, the rule set's own list of Forbidden and Limited cards counts, if it has one.
    """
    rule_set = load_rules(rules)
    deck = source if isinstance(source, Deck) else _load(source, rule_set.chart.game)[0]
    report = format_of(rule_set.chart.game).check(deck, rule_set, ban_list)
    dealt = [*deck.main, *deck.extra]
    report.problems += _unplayable(deck, dealt, rule_set)
    aside = _unplayable(deck, (name for name in deck.side if name not in dealt), rule_set)
    report.notes += [each._replace(message=f"in the side deck, {each.message}") for each in aside]
    return report


def broken_rules(deck: Deck, rules: RuleSet[Any]) -> list[str]:
    """In words, the rules of deck building that a deck breaks."""
    return [problem.message for problem in format_of(rules.chart.game).check(deck, rules, None).problems]


def usual_rules(source: str | Path) -> str:
    """The rule set for a deck that comes without one."""
    if name := _load(source, None)[1].usual_rules:
        return name
    raise InputError("give --rules: the deck does not say which rule set it is for", Origin(str(source)))


def require_playable(deck: Deck, rules: RuleSet[Any]) -> None:
    """Raises one InputError that names every card that would be dealt and cannot be played."""
    found = _unplayable(deck, (*deck.main, *deck.extra), rules)
    if len(found) == 1:
        raise InputError(found[0].message, found[0].origin)
    if found:
        lines = [f"\n  line {at.line}: {message}" if at else f"\n  {message}" for _, message, at in found]
        file = found[0].origin.file if found[0].origin else deck.name or "deck"
        count = len(found) if len(found) <= _MOST_UNPLAYABLE else f"more than {_MOST_UNPLAYABLE}"
        raise InputError(f"{count} cards cannot be played:{''.join(lines)}", Origin(file))


def _unplayable(deck: Deck, names: Iterable[str], rules: RuleSet[Any]) -> list[Finding]:
    form = format_of(rules.chart.game)
    found: list[Finding] = []
    for name in dict.fromkeys(names):
        if cause := form.why_unplayable(name, rules):
            if len(found) == _MOST_UNPLAYABLE:
                return [*found, Finding("deck.unplayable", "and more from here on", deck.origins.get(name))]
            found.append(Finding("deck.unplayable", cause, deck.origins.get(name)))
    return found


def format_of(game: str) -> DeckFormat:
    form: DeckFormat = game_part(game, "deck_format", "ygo_fsm.games.{}.decks.format") or DeckFormat()
    return form


def _game_of(rules: "str | RuleSet[Any] | None") -> str | None:
    return None if rules is None else load_rules(rules).chart.game


def _samples(game: str | None) -> list[Sample]:
    files = sorted(_GAMES.glob(f"{game or '*'}/data/decks/*.txt"))
    return [Sample(file.stem, file.parents[2].name, file) for file in files]


@cache
def _read_sample(sample: Sample) -> Deck:
    return _parse(read_text(sample.file), sample.name, sample.game)[0]


def _load(source: str | Path, game: str | None) -> tuple[Deck, DeckFormat]:
    name = str(source)
    if is_link(name):
        return _parse(name, "ydke link", game)
    if os.path.lexists(name) and not os.path.isdir(name):
        return _parse(read_text(name, MAX_DECK_BYTES), name, game)
    for sample in sorted(_samples(None), key=lambda each: each.game != game):
        if folded(sample.name) == folded(name) and not os.path.dirname(name):
            if game not in (None, sample.game):
                raise InputError(f"the sample deck {sample.name!r} is for another game ({sample.game})")
            return _parse(read_text(sample.file), sample.name, sample.game)
    raise _no_such_deck(name, game)


def _no_such_deck(name: str, game: str | None) -> InputError:
    if os.path.isdir(name):
        return InputError("is a folder, not a deck", Origin(name))
    folder = os.path.dirname(name)
    known = [] if folder else [sample.name for sample in _samples(game)]
    if os.path.isdir(folder or "."):
        known += [str(file) for suffix in ("ydk", "txt") for file in Path(folder).glob(f"*.{suffix}")]
    guess = nearest(name, known)
    hint = f"did you mean {guess!r}?" if guess else "`ygo-fsm check --list` shows the samples"
    return InputError(f"no such file or sample deck; {hint}", Origin(name))


def _parse(text: str, file: str, game: str | None) -> tuple[Deck, DeckFormat]:
    if len(text) > MAX_DECK_BYTES:
        raise InputError(f"is larger than {MAX_DECK_BYTES >> 20} MB", Origin(file))
    numbered = enumerate(re.split(r"\r\n?|\n", text.translate(_PLAIN)), 1)
    written = [(line, Origin(file, number)) for number, line in numbered if line.strip()]
    _require_deck_list(written, file)
    lines = [(" ".join(line.split()), origin) for line, origin in as_typed(written)]
    if game not in (None, _USUAL_GAME) and lines and format_of(_USUAL_GAME).recognises(lines):
        raise InputError(f"is a deck for another game ({_USUAL_GAME})", Origin(file))
    form = format_of(game or _recognised(lines))
    deck = form.read(lines, Path(file).stem)
    if not deck.main:
        raise InputError("lists no cards for the main deck", Origin(file))
    require_few_cards(len(deck.main) + len(deck.extra) + len(deck.side), file)
    return deck, form


def _require_deck_list(lines: Lines, file: str) -> None:
    if len(lines) > MAX_LINES:
        raise InputError(f"has {len(lines):,} lines; a deck list may have up to {MAX_LINES:,}", Origin(file))
    for line, origin in lines:
        if _SCENARIO_KEY.match(line.lstrip()):
            raise InputError("is a scenario, not a deck list", Origin(file))
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(f"a line of a deck list may have up to {MAX_LINE_LENGTH:,} characters", origin)


def _recognised(lines: Lines) -> str:
    games = dict.fromkeys([_USUAL_GAME, *sorted(game_names())])
    return next((game for game in games if format_of(game).recognises(lines)), _USUAL_GAME)
