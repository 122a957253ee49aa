"""List or search the cards that can be played, or describe one.

  ygo-fsm cards --rules ygo-2005            every card, one a line
  ygo-fsm cards --rules ygo-modern Sangan   what one card does in that era
  ygo-fsm cards --rules goat --kind "counter trap"
  ygo-fsm cards --rules goat --type Warrior --attribute LIGHT --words banish

A card is described from its declaration, so the words are not its printed text.
"""

import argparse
import shutil
import textwrap

from ygo_fsm.cli.options import add_json, add_machines
from ygo_fsm.cli.terminal import say, say_json
from ygo_fsm.core.names import whole_name
from ygo_fsm.core.registry import load_rules, rule_set_names
from ygo_fsm.core.ruleset import CardInfo
from ygo_fsm.core.searching import search
from ygo_fsm.files.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="*", metavar="NAME", help="a card, in any letter case; quotes are optional")
    parser.add_argument("--rules", help="the rule set, such as ygo-2005")
    parser.add_argument("--kind", default="", help='only such cards: monster, union, "quick-play spell"')
    parser.add_argument("--type", default="", help="only monsters of this Type")
    parser.add_argument("--attribute", default="", help="only monsters of this Attribute")
    parser.add_argument("--words", default="", help="only cards whose name or description has words that begin so")
    add_json(parser)
    add_machines(parser)


def run(arguments: argparse.Namespace) -> int:
    if not arguments.rules:
        raise InputError(f"give --rules, one of: {', '.join(rule_set_names(arguments.machines))}")
    rules = load_rules(arguments.rules, arguments.machines)
    names = (
        [whole_name(" ".join(arguments.name), rules)]
        if arguments.name
        else sorted(rules.card_names(), key=str.casefold)
    )
    wanted = {key: getattr(arguments, key) for key in ("kind", "type", "attribute", "words")}
    if arguments.name and any(wanted.values()):
        raise InputError("give a card's name or a search, not both; --words finds a part of a name")
    cards = search([rules.card_info(name) for name in names], **wanted)
    if not cards and not arguments.json:
        say("No card fits.")
    width = max((len(card.name) for card in cards), default=0)
    for card in cards:
        if arguments.json:
            say_json({"name": card.name, "kind": card.kind, "text": card.text, "facts": card.facts})
        elif arguments.name:
            _describe(card)
        else:
            say(f"{card.name:{width}}  {card.kind}")
    return 0


def _describe(card: CardInfo) -> None:
    say(card.name, "bold")
    say(card.kind, "dim")
    width = min(shutil.get_terminal_size().columns, 100)
    for paragraph in card.text:
        say(textwrap.fill(paragraph, width, initial_indent="  ", subsequent_indent="    "))
