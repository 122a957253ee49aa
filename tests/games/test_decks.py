import base64
import re
import struct

import pytest

from ygo_fsm.files.errors import InputError, Origin
from ygo_fsm.games.deck_format import BanList
from ygo_fsm.games.decks import check_deck, load_deck, parse_deck, sample_decks
from ygo_fsm.games.yugioh.decks.files import facts_by_passcode
from ygo_fsm.games.yugioh.model.facts import all_facts

SANGAN, JINZO, RESTRICT, UNKNOWN = 26202165, 77585513, 63519819, 1234567


def parts(deck):
    return [list(deck.main), list(deck.extra), list(deck.side)]


def encoded(*passcodes):
    return base64.b64encode(struct.pack(f"<{len(passcodes)}I", *passcodes)).decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_ydk_file_is_read_into_its_three_parts(tmp_path, encoding):
    text = f"#created by me\n#main\n{SANGAN}\n{JINZO}\n{SANGAN}\n\n#extra\n{RESTRICT}\n!side\n{JINZO}\n"
    (tmp_path / "mine.ydk").write_text(text, encoding, newline="\r\n")
    deck = load_deck(tmp_path / "mine.ydk")
    assert parts(deck) == [["Sangan", "Jinzo", "Sangan"], ["Thousand-Eyes Restrict"], ["Jinzo"]]
    assert (deck.name, deck.origins["Sangan"]) == ("mine", Origin(str(tmp_path / "mine.ydk"), 3))


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("01475311", "Allure of Darkness"),
        ("1475311", "Allure of Darkness"),
        ("77585514", "Jinzo"),
        ("504700178", "Sangan"),
        ("511002631", "Sangan"),
        ("27847700", "Polymerization"),
        (f"  {SANGAN} -- a searcher", "Sangan"),
    ],
)
def test_every_passcode_of_a_card_is_that_card(line, name):
    assert list(parse_deck(line).main) == [name]


def test_a_ydk_file_is_read_as_loosely_as_edopro_reads_it():
    deck = parse_deck(f"My deck\n{SANGAN}\n#side\n{JINZO}\n{RESTRICT}\n!anything\n#extra\n{RESTRICT}")
    assert parts(deck) == [["Sangan", "Jinzo"], ["Thousand-Eyes Restrict"], ["Thousand-Eyes Restrict"]]


def test_tokens_are_dropped():
    assert parts(parse_deck(f"{SANGAN}\n73915052\n73915055\n29843092")) == [["Sangan"], [], []]


def test_every_unknown_passcode_is_named_with_its_line():
    with pytest.raises(InputError) as caught:
        parse_deck(f"#main\n{SANGAN}\n{UNKNOWN}\n{UNKNOWN}\n#extra\n7654321\n", "a.ydk")
    assert str(caught.value) == "a.ydk:3: no known card has the passcodes 1234567, 7654321 (line 6)"


def test_the_side_deck_may_hold_unknown_cards():
    assert list(parse_deck(f"{SANGAN}\n!side\n{UNKNOWN}").side) == ["01234567"]


def test_every_card_but_a_token_can_be_loaded_by_each_passcode():
    cards = {code: facts.name for code, facts in facts_by_passcode().items() if "token" not in facts.subkinds}
    codes = list(map(str, cards))
    decks = [parse_deck("\n".join(codes[start : start + 1000])) for start in range(0, len(codes), 1000)]
    assert sorted(name for deck in decks for name in (*deck.main, *deck.extra)) == sorted(cards.values())


@pytest.mark.parametrize("link", ["ydke://NdCPAWncnwQ=!!!", " ydke://NdCPAWncnwQ=!!\n", "ydke://NdCPAW\nncnwQ=!!!"])
def test_a_link_is_read_as_given_or_from_a_file(tmp_path, link):
    (tmp_path / "link.txt").write_text(link)
    assert parts(load_deck(link)) == parts(load_deck(tmp_path / "link.txt")) == [["Sangan", "Jinzo"], [], []]


@pytest.mark.parametrize("marks", ["''", '""', "<>", "``", "\u2018\u2019"])
def test_a_link_may_keep_the_quotes_around_it(marks):
    assert list(load_deck(f"{marks[0]}ydke://NdCPAWncnwQ=!!!{marks[1]}").main) == ["Sangan", "Jinzo"]


def test_a_link_may_have_the_extra_deck_in_its_first_part():
    deck = load_deck(f"ydke://{encoded(SANGAN, RESTRICT)}!{encoded(RESTRICT)}!{encoded(JINZO)}!")
    assert parts(deck) == [["Sangan"], ["Thousand-Eyes Restrict"] * 2, ["Jinzo"]]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("ydke://NdCPAWnc", "was all of it copied"),
        ("ydke://NdCPAQ==!!!more", "nothing more"),
        ("ydke://NdCPAWnc!!!", "main deck is damaged"),
        ("ydke://NdCPAQ==!é!!", "extra deck is damaged"),
        (f"ydke://{encoded(UNKNOWN, 5)}!!!", "passcodes 1234567, 5$"),
        ("ydke://!!!", "lists no cards"),
    ],
)
def test_a_damaged_link_is_bad_input(link, cause):
    with pytest.raises(InputError, match=cause):
        load_deck(link)


@pytest.mark.parametrize(
    "line",
    [
        *("3 Sangan", "3x Sangan", "3 X  Sangan", "3\tSangan", "3xSangan", "x3 Sangan", "(3) Sangan", "3 - Sangan"),
        *("Sangan x3", "Sangan (\u00d73)", "Sangan 3x", "Sangan 3", "Sangan (3)", "Sangan: 3", "Sangan,3", "3;Sangan"),
        *("- 3 Sangan", "* Sangan x3", "\u20223 Sangan", "1. Sangan x3", "\u200b3 Sangan", "3 26202165\nMonsters"),
        *("3 Sangan (GOAT)", "Sangan (Pre-Errata) x3", "3 Sangan [MRD-069]", "3 Sangan # good", "3 Sangan // x2"),
    ],
)
def test_a_typed_count_stands_before_or_after_the_name(line):
    assert list(parse_deck(line).main) == ["Sangan"] * 3


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("7 colored fish", ["7 colored fish"]),
        ("2 7 Colored Fish", ["7 Colored Fish"] * 2),
        ("7 Colored Fish x2", ["7 Colored Fish"] * 2),
        ("2 X-Saber Urbellum", ["X-Saber Urbellum"] * 2),
        ("Mystic Swordsman LV2", ["Mystic Swordsman LV2"]),
        ("Morphing Jar #2 x2", ["Morphing Jar #2"] * 2),
        ("2 Morphing Jar #2", ["Morphing Jar #2"] * 2),
        ("Luster Dragon (2)", ["Luster Dragon"] * 2),
        ("Luster Dragon,2", ["Luster Dragon"] * 2),
        ("Sangan 1\nLuster Dragon 2", ["Sangan", "Luster Dragon", "Luster Dragon"]),
        ("Harpie Lady 1\nHarpie Lady 2", ["Harpie Lady 1", "Harpie Lady 2"]),
        ("7 Completed\n2 3-Hump Lacooda", ["7 Completed", "3-Hump Lacooda", "3-Hump Lacooda"]),
        ("Unheard-of Card 2", ["Unheard-of Card 2"]),
        ("1. Sangan\n2. Jinzo", ["Sangan", "Jinzo"]),
        ("Trap Hole", ["Trap Hole"]),
        ("1 Fire // Ice", ["Fire // Ice"]),
    ],
)
def test_a_name_is_not_taken_for_a_count_a_heading_or_a_comment(line, cards):
    assert list(parse_deck(line).main) == cards


@pytest.mark.parametrize("form", ["{}", "1 {}", "{} (1)"])
def test_every_name_of_the_pools_reads_as_itself(form):
    names = [name for name in all_facts() if re.search(r"\d|Deck|Trap|Spell|Monster|Fusion|\bX", name)]
    assert list(parse_deck("\n".join(map(form.format, names)), rules="ygo-2010").main) == names


def test_a_typed_list_has_headings_and_comments():
    main = "# mine\nMonsters (2):\n2 Sangan\n\n// good\nSpell Cards\nPot of Greed\n"
    deck = parse_deck(main + "EXTRA DECK\nDark Balter\n!side\nTraps\nWaboku", "a.txt")
    assert parts(deck) == [["Sangan", "Sangan", "Pot of Greed"], ["Dark Balter"], ["Waboku"]]
    assert deck.origins["Pot of Greed"] == Origin("a.txt", 7)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "deck: lists no cards"),
        ("#main\n#extra\n!side", "lists no cards"),
        ("Jinzo\n9999 Sangan", "deck:2: 9999 copies"),
    ],
)
def test_a_list_that_cannot_be_a_deck_is_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        parse_deck(text)


@pytest.mark.parametrize("line", ["Jinzo", "jinzo x2", f"x{JINZO}", f"{JINZO} x3"])
def test_a_ydk_line_that_edopro_would_misread_is_refused(line):
    with pytest.raises(InputError, match=r"deck:3: a \.ydk file has"):
        parse_deck(f"{SANGAN}\n{SANGAN}\n{line}")


@pytest.mark.parametrize(
    ("text", "rules", "cause"),
    [
        ("rules: ygo-2005\nplayers:", None, "is a scenario"),
        (f"#main\n{SANGAN}", "mtg", "for another game"),
        ("a" * 20_000, None, "up to 12,000 characters"),
    ],
    ids=["scenario", "other game", "long line"],
)
def test_another_kind_of_file_is_bad_input(text, rules, cause):
    with pytest.raises(InputError, match=cause):
        parse_deck(text, rules=rules)


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("Effect Monsters\n2 Sangan\nNormal Monsters\n- 3 Gemini Elf\nMagic Cards\nPot of Greed 1x", [6, 0, 0]),
        ("Main Deck:\n1 Sangan (GOAT)\n1 Sinister Serpent (Pre-Errata)\nExtra Deck:\nSide Deck:\nJinzo", [2, 0, 1]),
        ("Extra Deck\n1 Thousand-Eyes Restrict\nMonsters\n3 Gemini Elf", [3, 1, 0]),
        ("Side Deck\n2 Waboku\nMonsters\n3 Gemini Elf\nTraps\nWaboku", [4, 0, 2]),
        ("Side\nMonsters\nJinzo\nTraps\n2 Waboku\nMain\n3 Gemini Elf", [3, 0, 3]),
        ("**3 Monsters**\n=====\n3 Sangan\n## Fusion Monsters [1]\nThousand-Eyes Restrict\nTotal: 4 cards", [3, 1, 0]),
        ("Spells/Traps\nWaboku\n// Sidedeck\nJinzo\nSynchro Monsters\nGoyo Guardian", [1, 0, 2]),
        ('Card Name,Quantity\nSangan,1\n"Ehren, Lightsworn Monk",2', [3, 0, 0]),
    ],
)
def test_headings_sort_a_typed_list(text, sizes):
    deck = parse_deck(text)
    assert list(map(len, parts(deck))) == sizes
    assert not [each for each in check_deck(deck, "ygo-2010").problems if each.rule == "deck.unplayable"]


@pytest.mark.parametrize(
    "text",
    [
        'sep=;\nMy deck;;\n\nQty;Card;Rarity\n3;Sangan;Rare\n;;\n2,0;"Ehren, Lightsworn Monk";\nSide;;\n1;Jinzo;',
        'Name,Count,Board,\nJinzo,1,side,\nSangan,3.0,main,\nWaboku,1,maybe,\n"Ehren, Lightsworn Monk",2,main,',
        "Notes\tQuantity\tCard Name\n\t\uff13\tSangan\n2 of them\t2\tEhren, Lightsworn Monk\n\t\tSide\n\t\tJinzo",
        "| Card | Copies |\n|--|--|\n| Sangan | 3 |\n| Ehren, Lightsworn Monk | 2 |\n| Side Deck | |\n| Jinzo | 1 |",
        "Name,Count\nSangan,3\nEhren, Lightsworn Monk,2\nSide\nJinzo",
    ],
    ids=["excel", "sections", "tabs", "markdown", "unquoted"],
)
def test_a_table_is_read_by_the_names_of_its_columns(text):
    assert parts(parse_deck(text)) == [["Sangan"] * 3 + ["Ehren, Lightsworn Monk"] * 2, [], ["Jinzo"]]


def test_magic_onlines_table_has_a_sideboard():
    deck = parse_deck('Card Name,Quantity,ID #,Set,Sideboarded\n"Mountain",20,1,M21,No\n"Fog",2,7,M14,Yes')
    assert parts(deck) == [["Mountain"] * 20, [], ["Fog"] * 2]


def test_a_row_without_a_whole_count_is_reported_at_its_line():
    problem = check_deck(parse_deck("Name,Count,Set\nJinzo,1,PSV\nSangan,1.5,MRD"), "ygo-2005").problems[-1]
    assert (problem.origin.line, "Sangan,1.5" in problem.message) == (3, True)


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [("Zoë", "cp1252"), ("由张三创建", "gbk"), ("Иван Ќ", "cp1251"), ("デッキ、メイン", "cp932")],
)
def test_a_comment_may_be_in_an_old_encoding(tmp_path, comment, encoding):
    (tmp_path / "a.ydk").write_text(f"#created by {comment}\n#main\n{SANGAN}\n{SANGAN}\n", encoding)
    (tmp_path / "a.conf").write_text(f"#{comment}\n!Goat\n{SANGAN} 1 --{comment}\n", encoding)
    report = check_deck(tmp_path / "a.ydk", "ygo-2005", BanList(tmp_path / "a.conf"))
    assert report.figures["main"] == 2
    assert report.problems[-1].message == "Sangan is Limited in Goat, and the deck has 2 copies"


def test_a_huge_list_is_refused_by_its_size_alone(tmp_path):
    text = "1 Sangan\n" * 300_000
    (tmp_path / "a.txt").write_text(text)
    for read in (lambda: load_deck(tmp_path / "a.txt"), lambda: parse_deck(text)):
        with pytest.raises(InputError, match="is larger than 2 MB"):
            read()


def test_cards_that_bear_one_name_share_its_copies():
    report = check_deck(parse_deck("2 Harpie Lady 1\n2 Cyber Harpie Lady\n3 Umi"), "ygo-2005")
    assert [each.message for each in report.problems if each.rule == "ygo.deck.copies"] == [
        "the deck has 4 cards that count as Harpie Lady; 3 are allowed"
    ]


def test_newer_monsters_go_where_their_kind_belongs_by_any_passcode():
    utopia, other_odd_eyes, link_spider, z_arc = 84013237, 16178682, 98978921, 13331639
    deck = parse_deck(f"#main\n{utopia}\n{other_odd_eyes}\n{link_spider}\n{z_arc}\n")
    assert parts(deck)[:2] == [["Odd-Eyes Pendulum Dragon"], ["Number 39: Utopia", "Link Spider", "Supreme King Z-ARC"]]
    report = check_deck(parse_deck("Sangan\nExtra Deck\nQliphort Scout\nSupreme King Z-ARC"), "ygo-modern")
    assert [each.message for each in report.problems][1:] == ["Qliphort Scout does not belong in the Extra Deck"]


@pytest.mark.parametrize("rules", ["ygo-2005", "ygo-2010"])
@pytest.mark.parametrize(
    ("card", "kind"), [("Abyss Dweller", "Xyz"), ("qliphort scout", "Pendulum"), ("Link Spider", "Link")]
)
def test_an_older_era_says_why_it_refuses_a_newer_monster(rules, card, kind):
    problems = check_deck(parse_deck(f"Sangan\n{card}"), rules).problems
    [refusal] = [each for each in problems if each.rule == "deck.unplayable"]
    assert f"{kind} Monsters came in 20" in refusal.message and refusal.origin.line == 2


def test_a_sample_is_offered_only_to_an_era_that_can_deal_it():
    later = sorted(set(sample_decks("ygo-modern")) - set(sample_decks("ygo-2010")))
    assert later == ["modern-links", "modern-scales"] and set(later) < set(sample_decks())
    assert [check_deck(name, "ygo-modern").figures for name in later] == [{"main": 40, "extra": 15, "side": 0}] * 2
