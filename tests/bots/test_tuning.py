"""The statistics of a series, tournaments, and the comparison of two versions of a deck."""

from dataclasses import replace

import pytest

from ygo_fsm import Deck, load_deck
from ygo_fsm.bots import Comparison, Matchup, Tournament, simulate
from ygo_fsm.bots.matrix import draw_matrix
from ygo_fsm.bots.tuning import Pairs
from ygo_fsm.games.decks import sample_decks

STRONG, WEAK, THIN = (
    Deck(["Gemini Elf"] * 40, name="strong"),
    Deck(["Skull Servant"] * 40, name="weak"),
    Deck(["Dust Tornado"] * 6, name="<thin> & \\N"),
)
QUICK = {"players": "heuristic", "settings": {"life": 1000}}


def test_ends_first_players_and_cards_are_counted_by_deck():
    tally = simulate(Matchup.of("ygo-2005", [STRONG, THIN], "heuristic", alternate=True), 3)
    counts = tally.as_json()
    assert counts["ends"] == {"deck_out": 3} and tally.first_player_rate().share == pytest.approx(2 / 3)
    assert counts["by_first"]["B"] == {"games": 1, "wins": {"A": 1, "B": 0}, "draws": 0}
    elf, trap = counts["cards"]["A"]["Gemini Elf"], counts["cards"]["B"]["Dust Tornado"]
    assert (elf["copies"], elf["drawn"], elf["used"], elf["win_rates"]["used"]["share"]) == (40, 3, 3, 1)
    assert (trap["drawn"], trap["used"], trap["won_when_drawn"], trap["win_rates"]["not_drawn"]) == (3, 0, 0, None)


@pytest.mark.parametrize(("rules", "life"), [("ygo-2005", 2000), ("mtg", 3), ("dotr", 300)])
def test_every_card_that_was_seen_in_a_hand_counts_as_drawn(rules, life):
    matchup = Matchup.of(rules, sample_decks(rules)[:2], "heuristic", settings={"life": life})
    outcome, game, held = matchup.play(1), matchup.start(1), set()
    for choice in outcome.choices:
        held |= {card["card"] for card in game.view()["players"]["A"]["hand"]}
        game.play(game.decision.options[choice])
    details = outcome.details
    assert details.end == "life" and held <= details.drawn["A"] and details.used[outcome.winner]
    assert len(outcome) == 6


def test_a_tournament_ranks_its_decks_whatever_the_jobs():
    def play(jobs):
        return Tournament.of("ygo-2005", [WEAK, THIN, STRONG], **QUICK).play(2, jobs)

    tournament = play(1)
    assert tournament.tallies == play(2).tallies
    assert tournament.ranking() == [2, 0, 1] and tournament.record(0) == (2, 4)
    assert tournament.as_json()["matrix"] == [[None, 1, 0], [0, None, 0], [1, 1, None]]
    picture = draw_matrix(tournament).decode()
    assert picture.index(">strong<") < picture.index(">weak<") < picture.index("&lt;thin&gt; &amp; \\N")


def test_a_tournament_and_a_comparison_run_on_a_cluster():
    distributed = pytest.importorskip("distributed")
    tournament = Tournament.of("ygo-2005", [WEAK, THIN, STRONG], **QUICK)
    comparison = Comparison.of("ygo-2005", THIN, STRONG, [WEAK], **QUICK)
    here = tournament.play(2).tallies, comparison.play(4).total
    terms = {"n_workers": 1, "threads_per_worker": 1, "processes": False, "protocol": "tcp://", "host": "127.0.0.1"}
    with (
        distributed.LocalCluster(**terms, dashboard_address="127.0.0.1:0") as cluster,
        distributed.Client(cluster) as client,
    ):
        assert (tournament.play(2, scheduler=client).tallies, comparison.play(4, scheduler=client).total) == here


def test_a_deck_is_no_different_from_itself_in_another_order():
    deck = load_deck("goat-beatdown")
    total = Comparison.of("ygo-2005", deck, replace(deck, main=deck.main[::-1]), [deck], **QUICK).play(6).total
    assert (total.count, total.only_old, total.only_new, total.verdict) == (6, 0, 0, "unclear")


def test_two_versions_are_dealt_alike_but_for_the_card_that_changed():
    old = load_deck("goat-beatdown")
    comparison = Comparison.of("ygo-2005", old, replace(old, main=(*old.main[1:], "Skull Servant")), ["goat-tombs"])
    assert comparison.changes == {old.main[0]: -1, "Skull Servant": 1}
    first, second = (matchup.start(1).position.cards for matchup in comparison.matchups[0])
    assert sum(one.name != other.name for one, other in zip(first, second, strict=True)) == 1


@pytest.mark.parametrize(("old", "new", "verdict"), [(THIN, STRONG, "better"), (STRONG, THIN, "worse")])
def test_a_real_difference_is_found(old, new, verdict):
    assert Comparison.of("ygo-2005", old, new, [WEAK], **QUICK).play(6, jobs=2).total.verdict == verdict


def test_the_interval_ends_where_mcnemars_test_turns():
    for only_old, only_new in [(1, 7), (2, 7), (30, 48), (30, 47), (0, 4), (0, 3), (9, 1)]:
        pairs = Pairs(20, only_old, only_new, 25)
        gap, low, high = pairs.difference
        assert low < gap < high and (pairs.p_value < 0.05) == (not low <= 0 <= high)
    # With many games it is the usual interval for paired shares.
    assert Pairs(40_000, 9000, 11_000, 40_000).difference == pytest.approx((0.02, 0.01723, 0.02277), abs=2e-5)
