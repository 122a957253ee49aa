"""Yu-Gi-Oh! deck lists: `.ydk` files, `ydke://` links and typed lists."""

from collections.abc import Callable, Sequence
from typing import Any

from ygo_fsm.core.decks import Deck, Listing, deck_of
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError
from ygo_fsm.files.names import forgiven
from ygo_fsm.games.deck_format import AROUND_A_LINK, LINK, BanList, DeckFormat, Lines, Report, is_comment, is_link
from ygo_fsm.games.yugioh.decks import files
from ygo_fsm.games.yugioh.model.facts import all_facts
from ygo_fsm.games.yugioh.model.terms import NEWER_KINDS


class YugiohDecks(DeckFormat):
    usual_rules = "ygo-modern"

    def recognises(self, lines: Lines) -> bool:
        """Only by passcodes: other games have cards of the same names."""
        written = [line for line, _ in lines if not is_comment(line)]
        return _is_link(written) or files.is_ydk(written)

    def read(self, lines: Lines, name: str) -> Deck:
        return deck_of(_listings(lines), name)

    def require_named(self, deck: Deck) -> None:
        unnamed = {int(name): deck.origins[name] for name in (*deck.main, *deck.extra) if files.is_passcode(name)}
        if unnamed:
            raise files.unknown_passcodes(unnamed)

    def why_unplayable(self, name: str, rules: RuleSet[Any]) -> str | None:
        if files.is_passcode(name):
            return f"no known card has the passcode {int(name)}"
        if cause := super().why_unplayable(name, rules):
            if _is_declared(name):  # so it is the era that refuses it
                return cause
            if known := files.known_card(name):
                return f"the card {known.name!r} is not implemented"
            meant = forgiven(name, all_facts())
            return f"unknown or unimplemented card {name!r}; did you mean {meant!r}?" if meant else cause
        card = rules.card_info(name)
        return f"{card.name} is a token, and cannot be in a deck" if "token" in card.facts["subkinds"] else None

    def is_of_its_time(self, deck: Deck, rules: RuleSet[Any]) -> bool:
        lacking = NEWER_KINDS.keys() - set(rules.chart.options.get("newer_monsters", ()))
        cards = filter(None, map(files.known_card, {*deck.main, *deck.extra}))
        return all(lacking.isdisjoint(facts.subkinds) for facts in cards)

    def check(self, deck: Deck, rules: RuleSet[Any], ban_list: BanList | None) -> Report:
        from ygo_fsm.games.yugioh.decks.rules import check

        return check(deck, rules, ban_list)

    def preparation(self, decks: Sequence[Deck]) -> Callable[[], object] | None:
        from ygo_fsm.games.yugioh.decks.cdb import preparation

        return preparation(name for deck in decks for name in deck.main)


def _is_declared(name: str) -> bool:
    from ygo_fsm.games.yugioh import library

    try:
        return bool(library.proper_name(name))
    except InputError:
        return False


def _is_link(written: Sequence[str]) -> bool:
    return bool(written) and is_link(written[0])


def _listings(lines: Lines) -> list[Listing]:
    written = {origin: line for line, origin in lines if not is_comment(line)}
    texts = list(written.values())
    if _is_link(texts):
        # Mail and chat programs wrap long links.
        return files.read_link("".join(texts).strip(AROUND_A_LINK)[len(LINK) :], next(iter(written)))
    if files.is_ydk(texts):
        return files.read_ydk(lines)
    return files.read_names(lines)


FORMAT = YugiohDecks()
