"""After adding a card, list it: `python -m tests.games.yugioh.test_declared_names`."""

from ygo_fsm.games.yugioh.library import DECLARED_NAMES, check_bundled


def as_it_should_be():
    return "".join(f"{name}\n" for name in check_bundled())


def test_every_bundled_card_is_well_formed_and_listed():
    assert DECLARED_NAMES.read_text("utf-8") == as_it_should_be(), __doc__


if __name__ == "__main__":
    DECLARED_NAMES.write_text(as_it_should_be(), "utf-8", newline="\n")
