import pytest

from tests.chart import made_up
from ygo_fsm.games.yugioh import library


@pytest.fixture(scope="module")
def made_up_cards():
    """They are forgotten after the module, so that no other test meets them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(library, "_OWN", dict(library._OWN))
        patch.setattr(library, "_IN_USE", set(library._IN_USE))
        made_up.declare()
        yield
