"""Random duels, checked at every decision. For a long series, among a format's random decks or those of a folder:

python -m tests.games.yugioh.random_games 3000 [goat|edison|FOLDER] [RULES]
"""

import json
import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from tests.playing import random_moves
from ygo_fsm import Deck, Game, load_deck
from ygo_fsm.games.yugioh.decks.pools import copies_allowed
from ygo_fsm.games.yugioh.engine import grants
from ygo_fsm.games.yugioh.model.events import Declared, Looked
from ygo_fsm.games.yugioh.model.facts import all_facts

PERIOD_RULES = {"goat": "ygo-2005", "edison": "ygo-2010", "modern": "ygo-modern"}


def cards_in_zones(game):
    zones = [zone for side in game.position.zones.values() for zone in side.values()]
    return Counter(
        (card.owner, card.name) for zone in zones for card in zone if "token" not in card.spec.facts.subkinds
    )


def is_open_to_a(duel, card):
    is_shown = card.zone in ("hand", "deck") and grants.granted(duel, "shown", card)
    return card.controller == "A" or card.face_up or card.zone == "material" or is_shown


def is_telling_a(game):
    """Names that are listed by their first letters say nothing of this duel."""
    strangers = {str(move) for move in game.decision.options} - {card.name for card in game.position.cards}
    return game.decision.player == "A" and not ("declare the name" in game.decision.prompt and len(strangers) > 1)


def play_keeping_secrets(game, seed, views_every=1, spared=frozenset(), saves_every=0):
    """Plays to the end, and returns the number of decisions and the names of B's cards that A was never shown."""
    dealt = cards_in_zones(game)
    own = {card.name for card in game.position.cards if card.owner == "A"}
    secret = {card.name for card in game.position.cards if card.owner == "B"} - own - spared
    secret -= {name for name in secret for card in game.position.cards if name in card.name and name != card.name}
    told = []

    @game.on_event
    def note_what_is_shown(entry):
        told.append(entry.event.tell("A"))
        # These events show a card that then stays in a hand or a Deck.
        if type(entry.event).__name__ in ("Revealed", "Activated") or getattr(entry.event, "verb", "") == "add":
            secret.difference_update(entry.event.card_names())
        if isinstance(entry.event, Looked) and entry.event.player == "A":
            secret.difference_update(entry.event.card_names())
        if isinstance(entry.event, Declared):
            secret.discard(entry.event.value)
        for card in entry.event.parts().values():
            if getattr(card, "face_up", False) or getattr(card, "zone", "") in ("graveyard", "banished", "material"):
                secret.discard(card.name)

    for number, move in enumerate(random_moves(game, seed)):
        secret -= {card.name for card in game.position.cards if is_open_to_a(game.position, card)}
        asked = [game.decision.prompt, *game.decision.options] if is_telling_a(game) else []
        view = "" if number % views_every else json.dumps(game.view("A"))
        seen = "\n".join([view, *told, *map(str, asked)])
        # "Normal Summon Cloudian - Altus" does not name Summon Cloud.
        leaked = [name for name in secret if name in seen and re.search(re.escape(name) + r"(?![a-z])", seen)]
        assert not leaked, (leaked, told, asked)
        told.clear()
        if saves_every and number % saves_every == seed % saves_every:
            reloaded = Game.from_json(game.to_json())
            assert (reloaded.view(), reloaded.decision) == (game.view(), game.decision)
        if move.verb == "special_summon":  # it is declared before its cost is paid
            secret.discard(move.card.name)
        game.play(move)
        assert cards_in_zones(game) == dealt
    return number + 1, secret


def named_by_others(game):
    """A name in another card's description is seen with that card."""
    described = {card.name: str(game.rules.card_info(card.name)) for card in game.position.cards}
    return {name for name in described for other, words in described.items() if name != other and name in words}


def random_deck(chance, period="goat"):
    pool = sorted(copies_allowed(period.title()))
    main, extra = ([name for name in pool if all_facts()[name].in_extra_deck == side] for side in (False, True))
    return Deck(chance.sample(main, 40), chance.sample(extra, 10))


def deal(source, number, rules=None):
    """A folder's two decks are of one format, which their names begin with. A third of duels have today's rules."""
    chance = Random(number)
    if folder := source not in (None, *PERIOD_RULES) and Path(source):
        period = chance.choice([each for each in PERIOD_RULES if any(folder.glob(f"{each}-*.ydk"))])
        decks = [load_deck(file) for file in chance.sample(sorted(folder.glob(f"{period}-*.ydk")), 2)]
    else:
        period = source or "goat"
        decks = [random_deck(chance, period) for _ in "AB"]
    return Game.new(
        rules or (PERIOD_RULES[period] if number % 3 else "ygo-modern"), decks, seed=number, check_decks=False
    )


def numbered_duel(source, number, rules=None):
    game = deal(source, number, rules)
    try:
        return play_keeping_secrets(game, number, views_every=7, spared=named_by_others(game), saves_every=100)[0]
    except Exception as error:
        error.add_note(f"in duel {number}")
        raise


if __name__ == "__main__":
    source, rules = (*sys.argv[2:], None, None)[:2]
    duel = partial(numbered_duel, source, rules=rules)
    with ProcessPoolExecutor() as pool:
        decisions = list(pool.map(duel, range(int(sys.argv[1])), chunksize=20))
    print(f"{len(decisions):,} duels, {sum(decisions):,} decisions, no fault")
