"""The English of choices of cards, and of the materials of a Summon."""

from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.english.filters import (
    a_monster,
    is_plural,
    mention,
    part,
    phrase,
    says,
)
from ygo_fsm.games.yugioh.english.grammar import (
    belonging,
    spaced,
    with_article,
)
from ygo_fsm.games.yugioh.model.terms import (
    EITHER,
    NO_LIMIT,
    OPPONENT,
)
from ygo_fsm.games.yugioh.syntax.filters import Filter
from ygo_fsm.games.yugioh.vocabulary.choices import Counted, Pick
from ygo_fsm.games.yugioh.vocabulary.extra_materials import FieldMaterials, LinkMaterials, XyzMaterials
from ygo_fsm.games.yugioh.vocabulary.filters import (
    Named,
    monster,
)
from ygo_fsm.games.yugioh.vocabulary.materials import FusionMaterials, OneOfEach, RitualTributes, Summing, Tributes
from ygo_fsm.games.yugioh.vocabulary.pendulums import BetweenScales
from ygo_fsm.games.yugioh.vocabulary.synchro_materials import SynchroMaterials


@mention.register
def _pick(what: Pick, taken: bool = False) -> str:
    most, is_exact = what.most, what.least == what.most
    cards = phrase(what.among, "a " if most == 1 else "", most != 1, taken)
    if what.among.definite and is_plural(what.among):
        cards = f"one of {cards}" if most == 1 else f"of {cards}"
    if most == NO_LIMIT:
        cards = f"any number of {cards}"
    elif not isinstance(most, int):
        cards = f"{cards} (as many as {most})" if is_exact else f"{cards} (up to {most})"
    elif most != 1:
        cards = f"{most} {cards}" if is_exact else f"up to {most} {cards}"
    return spaced(
        cards,
        what.different_ranks and "with different Ranks",
        what.different_names and "with different names",
        what.at_random and "at random",
        what.by == OPPONENT and "(your opponent picks)",
    )


@mention.register
def _counted(what: Counted, taken: bool = False) -> str:
    return f"a suitable number of {phrase(what.among, plural=True, taken=taken)}"


@mention.register
def _one_of_each(what: OneOfEach, taken: bool = False) -> str:
    return listed([phrase(kind, "a ", taken=taken) for kind in what.kinds])


def _synchro_materials(what: SynchroMaterials) -> str:
    tuner = (
        phrase(what.tuner, "a ") if isinstance(what.tuner, Named) else with_article("a ", _kind_of(what.tuner, "Tuner"))
    )
    tuner += f" (or {phrase(what.as_tuner, 'a ')} in its place)" if what.as_tuner else ""
    others = _kind_of(what.others, "monsters" if what.tuners_too else "non-Tuners")
    count = what.at_least if what.at_most == what.at_least else f"{what.at_least} or more"
    others = others.removesuffix("s") if count == 1 else others
    others += f" (among them {a_monster(what.including)})" if what.including else ""
    return f"{tuner} and {count} {others} whose Levels add up to this card's"


def _field_materials(what: FieldMaterials) -> str:
    count = f"{what.least} or more" if what.most > what.least else str(what.least)
    monsters = spaced(
        count,
        phrase(monster & what.what, plural=count != "1"),
        isinstance(what, XyzMaterials) and not what.alike_in and "whose Level is this card's Rank",
        what.different_names and "with different names",
        what.including and f"(among them {a_monster(what.including)})",
    )
    adding_up = isinstance(what, LinkMaterials) and count != "1" and "adding up to this card's Link Rating"
    terms = (monsters, what.alike_in and f"all of one {what.alike_in.title()}", adding_up)
    return ", ".join(str(each) for each in terms if each)


def _kind_of(what: Filter, head: str) -> str:
    return spaced(*(part(each).words for each in what.conjuncts() if each != monster), head)


def _tributes(what: Tributes) -> str:
    if not what.counts:
        return "the Tributes that its Level asks for"
    side = {OPPONENT: "from your opponent's field", EITHER: "from one player's field"}.get(what.whose)
    return spaced(" or ".join(map(str, what.counts)), "Tribute" if what.counts == (1,) else "Tributes", side)


def _ritual_tributes(what: RitualTributes) -> str:
    cards = phrase(what.among, plural=True) if what.among else "Tributes from your hand or field"
    return f"{cards} with {'exactly' if what.exactly else 'at least'} the Level of {mention(what.monster)} in total"


def _fusion_materials(what: FusionMaterials) -> str:
    places = [part(each) for each in what.among.conjuncts() if each != monster]
    return spaced(
        belonging("materials", mention(what.fusion)),
        *(each.taken or each.words for each in places),
        what.including and f"(including {mention(what.including)})",
    )


says(
    {
        Pick: mention,
        Counted: mention,
        OneOfEach: mention,
    }
)


says(
    {
        Tributes: _tributes,
        Summing: lambda what: spaced(
            phrase(monster & what.among, plural=True),
            "whose Levels add up to",
            not what.exactly and "at least",
            what.total,
        ),
        RitualTributes: _ritual_tributes,
        SynchroMaterials: _synchro_materials,
        FieldMaterials: _field_materials,
        BetweenScales: "monsters from your hand or face-up Extra Deck whose Levels lie between your scales",
        FusionMaterials: _fusion_materials,
    }
)
