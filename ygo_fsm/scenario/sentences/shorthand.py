"""Rewrites what players say in short as the plain clauses that it stands for."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import pairwise

from ygo_fsm.scenario.sentences.clauses import Clause, Part, Thing
from ygo_fsm.scenario.sentences.lexicon.today import PLACING, TIES
from ygo_fsm.scenario.sentences.table import OTHER, Table

_CONDITIONS = ("when", "if", "after")
_WITHOUT_MEANS = ("activate", "play", "summon", "normal_summon", "flip_summon", "set", "search", "draw")
_FATES = ("destroy", "die", "survive", "return", "revive", "banish", "flip", "flip_summon", "tribute", "steal")
_TOLD = ("has", "controls", "holds", "be", "equip", "survive", None)
_PLACING_VERBS = ("activate", "play", "set", "summon", "normal_summon", "special_summon")
_WORKING_ON = ("destroy", "banish", "negate", "steal", "revive", "return", "flip", "affect", "special_summon")


def in_order(clauses: list[Clause]) -> list[Clause]:
    """In "Can B chain Waboku when A attacks?" the attack comes first."""
    if (
        len(clauses) > 1
        and clauses[0].join
        and clauses[0].verb
        and not (clauses[0].player or clauses[0].subjects or "there" in clauses[0].traits)
    ):
        clauses[0].player = None if clauses[0].passive else clauses[1].player  # "After Summoning Jinzo, can I ...?"
    first = next((n for n, each in enumerate(clauses) if n and each.join in _CONDITIONS), None)
    if first is None or clauses[first].is_question or clauses[0].join:
        return clauses
    main = max((n for n, each in enumerate(clauses[:first]) if each.is_question), default=first - 1)
    end = next((n for n in range(first, len(clauses)) if clauses[n].is_question), len(clauses))
    condition, asked = clauses[first], clauses[main]
    end = end if asked.is_question else first + 1
    if not (condition.player or condition.subjects):
        is_own_action = asked.subjects and (condition.verb != "summon" or condition.passive)
        condition.player, condition.subjects = asked.player, asked.subjects[:1] if is_own_action else []
    condition.foreseen = [
        *(part.thing for part in reversed(asked.parts) if part.thing and part.role != "under"),
        *asked.subjects,
    ]
    return [*clauses[:main], *clauses[first:end], *clauses[main:first], *clauses[end:]]


def foresee(table: Table, clause: Clause) -> None:
    """In "Does Sangan activate if it is Tributed?" the name comes after "it" once the clauses are in order."""
    things = [*clause.subjects, *clause.things()]
    if not any(each.kind == "it" for each in things):
        return
    is_subject = bool(clause.subjects) and clause.subjects[0].kind == "it"
    for thing in clause.foreseen if is_subject else reversed(clause.foreseen):
        if thing.name:
            piece = table.known(thing) or table.new(thing)
            piece.lean(table.owner_said(thing), sure=True)
            table.mentions.append(piece)


def plainly(table: Table, clause: Clause) -> Iterator[Clause]:
    """The clause, after any that it holds in passing."""
    _tie_zones(table, clause)
    _drop_appositions(table, clause)
    _death_told(clause)
    yield from _materials_told(table, clause)
    yield from _blocked_link(clause)
    if (yield from _in_force(table, clause)):
        return
    for part in list(clause.parts) if clause.verb not in ("has", "controls", "be") else ():
        is_own = _is_holding(part) or part.role == "beside"
        if is_own or _is_scenery(table, clause, part):
            clause.drop(part)
            thing = part.thing
            is_own |= bool(
                thing
                and thing.name
                and (table.nature(thing.name).triggers or thing.traits.get("zone", "field") != "field")
            )
            player = (clause.player or "A") if is_own else None
            yield Clause(clause.span, player=player, verb="has", parts=[part._replace(role="")])
    yield from _earlier_moves(table, clause)
    absent = [part for part in clause.parts if part.role == "without" and part.thing and part.thing.name]
    clause.parts = [part for part in clause.parts if all(part is not each for each in absent)]
    _drop_own_aspects(clause)
    _monster_as_person(clause)
    _monster_as_she(table, clause)
    _place_of_the_used(table, clause)
    if clause.ask == "is" and clause.verb == "survive" and table.text.text[slice(*clause.span)].endswith(" live"):
        clause.ask, clause.verb = "can", "activate"
    if clause.ask == "is" and ("forced" in clause.traits or any("forced" in each.traits for each in clause.subjects)):
        said = [clause.traits, *(each.traits for each in clause.subjects)]
        clause.traits["is_optional"] = any(each.get("forced") is False for each in said)
        clause.ask, clause.verb, clause.passive = "must", "activate", False
    elif clause.ask in ("does", "is") and not clause.wh and _has_idle_agent(table, clause):
        clause.ask, clause.traits["supposes"] = "can", True
    if clause.when.get("twice") and clause.ask == "can" and not any(each.uses for each in table.pieces):
        is_chained = clause.when.get("relation") == "chain"
        if is_chained and any(table.nature(e.name).answers for e in (*clause.subjects, *clause.things()) if e.name):
            raise table.text.refusal("tell each link of the chain", clause.span)
        again = [each._replace(thing=_another(each.thing)) if each.thing else each for each in clause.parts]
        yield replace(clause, ask=None, when={}, parts=list(clause.parts), subjects=list(clause.subjects))
        clause.parts, clause.when = again, {"relation": "chain" if is_chained else "after", "again": True}
    yield clause


def _tie_zones(table: Table, clause: Clause) -> None:
    """Makes "in the same column as X" a trait of the card that it is about, which in a move is the one that moves."""
    things = [*clause.subjects, *(part.thing for part in clause.parts if part.thing and part.role not in TIES)]
    bearer = clause.subjects[-1] if clause.subjects else None
    for part in list(clause.parts):
        if part.role in TIES and part.thing and bearer:
            bearer.traits["ties"] = (*bearer.traits.get("ties", ()), (part.role, part.thing))
            bearer.traits |= {"arrives": True} if clause.traits.pop("arrives", None) else {}
            clause.parts.remove(part)
        else:
            bearer = part.thing or bearer
    mover = next(iter(clause.things("")), None) if clause.verb in (*_PLACING_VERBS, "chain") else None
    is_a_spell = mover and mover.name and not table.nature(mover.name).fights
    for thing in (each for each in things if mover and each is not mover):
        if mover and ("arrives" in thing.traits or (is_a_spell and thing.traits.keys() & {"tie", "ties"})):
            mover.traits |= {key: thing.traits.pop(key) for key in PLACING & thing.traits.keys()}


def _death_told(clause: Clause) -> None:
    """ "Sangan dies in battle" and "dies to Dark Hole" say that it is destroyed so."""
    if clause.verb == "die" and not clause.is_question and ("by_battle" in clause.traits or clause.things("to")):
        clause.verb, clause.passive = "destroy", True
        clause.parts = [part._replace(role="by") if part.role == "to" else part for part in clause.parts]


def _drop_appositions(table: Table, clause: Clause) -> None:
    """As in "on Battle Ox, the only monster on the field"."""
    for before, part in pairwise(list(clause.parts)) if clause.verb not in _TOLD else ():
        card, thing = before.thing, part.thing
        if (
            card
            and card.name
            and thing
            and thing.kind == "monster"
            and "only" in thing.traits
            and part.role == before.role
        ):
            owner = table.owner_said(thing)
            table.closed |= {(player, "field") for player in OTHER if owner in (None, player)}
            clause.parts.remove(part)


def _materials_told(table: Table, clause: Clause) -> Iterator[Clause]:
    """As in "Drident with Whiptail as material attacks"."""
    host = next(iter(clause.subjects), None)
    for part in list(clause.parts) if clause.verb not in _TOLD else ():
        if part.role != "wearing" or not part.thing:
            host = part.thing or host
        elif clause.verb in ("summon", "special_summon"):
            clause.parts[clause.parts.index(part)] = part._replace(role="with")
        elif host and host.name and table.nature(host.name).method == "xyz":
            clause.parts.remove(part)
            holder = replace(host, aspect=None)
            material = replace(part.thing, traits={"material": True})
            yield Clause(part.thing.span, subjects=[holder], verb="has", parts=[Part("", material)])


def _in_force(table: Table, clause: Clause) -> Generator[Clause, None, bool]:
    """ "Under Maxx C", "Shifter is active" and "I resolved Droll" tell of a use. Returns whether that is all."""

    def lingers(thing: Thing | None) -> bool:
        nature = table.nature(thing.name) if thing and thing.name else None
        return bool(nature and nature.lingers and (nature.used_from == "hand" or not nature.fights))

    def used(thing: Thing, player: str | None, anyone: bool = True) -> Iterator[Clause]:
        card = thing.without("position")
        yield Clause(
            thing.span, player=player, verb="activate", parts=[Part("", card)], traits={"anyone": anyone and not player}
        )
        yield Clause(thing.span, verb="resolve")

    for part in list(clause.parts):
        is_up = part.thing is not None and part.thing.traits.get("position") == "face_up"
        is_under = part.role == "under" or (part.thing is not None and "under" in part.thing.traits)
        if part.thing and lingers(part.thing) and (is_under or (is_up and part.role in ("with", ""))):
            is_own = clause.verb in _TOLD and not is_under
            later = (e.meaning["player"] for e in table.text.words if e.kind == "PLAYER" and e.span > clause.span)
            said = clause.player or (next(later, None) if is_under else None)
            actor = table.player(said, clause.span) if said and said != "both" else None
            clause.parts.remove(part)
            yield from used(part.thing, actor if is_own or actor is None else OTHER[actor])
            if clause.verb in _TOLD and not (clause.parts or clause.subjects):
                return True
    objects = [each for each in clause.things("") if each.name]
    if clause.verb == "resolve" and len(objects) == 1 and not (clause.is_question or clause.negated):
        yield from used(objects[0], clause.player, anyone=False)
        return True
    subject = clause.subjects[0] if len(clause.subjects) == 1 and not (clause.parts or clause.is_question) else None
    is_up = subject is not None and "face_up" in (clause.traits.get("position"), subject.traits.get("position"))
    if subject and lingers(subject) and clause.verb == "be" and is_up:
        yield from used(subject, None)
        return True
    return False


def _blocked_link(clause: Clause) -> Iterator[Clause]:
    """ "I chain block Sangan with Dandylion" tells two links."""
    below, above = clause.things(""), clause.things("with", "by")
    if clause.verb == "chain_block" and len(below) == len(above) == 1 and not clause.is_question:
        yield replace(clause, verb="activate", parts=[Part("", below[0])], when={"link": 1})
        clause.verb, clause.parts, clause.when = "activate", [Part("", above[0])], {"link": 2}


def _is_scenery(table: Table, clause: Clause, part: Part) -> bool:
    """As in "Summons Shura with Black Whirlwind on the field", or "under Skill Drain"."""
    thing = part.thing
    if thing is None or part.role != "with" or not (thing.traits.keys() & {"zone", "position"}):
        return part.role == "under"
    if clause.verb == "attack":
        return bool(thing.name) and not table.nature(str(thing.name)).fights
    is_lying = "zone" in thing.traits or thing.traits["position"] == "face_up"
    is_chained = clause.verb == "chain" and bool(clause.things(""))
    if thing.traits.get("zone") in ("graveyard", "hand", "deck") and clause.verb == "flip":
        return True
    has_means = clause.verb in _WORKING_ON and clause.verb != "special_summon" and clause.things("with")[0] is not thing
    return is_lying and (
        clause.verb in _WITHOUT_MEANS or is_chained or has_means or bool(clause.subjects and clause.is_question)
    )


def _earlier_moves(table: Table, clause: Clause) -> Iterator[Clause]:
    """ "A monster that I took with Mind Control" tells of a move, or of an Equip Card."""
    is_position = clause.verb in ("has", "controls")
    for before, part in zip([None, *clause.parts], list(clause.parts), strict=False):
        card, host = part.thing, before.thing if before else next(iter(clause.subjects), None)
        if not (card and card.name and host and host.is_card):
            continue
        nature = table.nature(card.name)
        is_worn = nature.attaches or nature.fights
        is_by_means = part.role == "with" and is_position and nature.steals
        if (part.role != "wearing" and not is_by_means) or (is_worn and clause.verb in _TOLD):
            continue
        clause.parts = [each for each in clause.parts if each is not part and not (is_position and each is before)]
        owner = host.traits.get("owner")
        player = (clause.player or owner if nature.steals or not is_worn else owner or clause.player) or "A"
        if is_worn:
            yield Clause(card.span, player=player, verb="controls", parts=[Part("", replace(host, aspect=None)), part])
        else:
            aim = host.without("owner", "zone")
            yield Clause(card.span, player=player, verb="activate", parts=[Part("", card), Part("on", aim)])
            yield Clause(card.span, verb="resolve")
        host.traits = {}


def _another(thing: Thing) -> Thing:
    return thing if thing.name or thing.kind == "it" else replace(thing, traits=thing.traits | {"another": True})


def _is_holding(part: Part) -> bool:
    """As in "flips Morphing Jar with 3 cards in hand", or "activates it at 800 LP"."""
    if part.amount:
        return (
            part.role == ""
            and part.amount.text.lower().startswith(("with", "at", "on"))
            and "amount" in part.amount.meaning
        )
    thing = part.thing
    is_counted = thing is not None and thing.kind == "card" and ("count" in thing.traits)
    return part.role == "with" and is_counted and thing is not None and "zone" in thing.traits


def _place_of_the_used(table: Table, clause: Clause) -> None:
    """In "Imperms Sangan from hand" it is not the target that is in the hand."""
    used, aims = clause.things(""), clause.things("on", "target")
    if clause.verb in ("activate", "play", "chain") and len(used) == len(aims) == 1 and used[0].name:
        nature, said = table.nature(used[0].name), aims[0].traits
        if nature.targets and nature.finds_in == "field" and said.get("zone") == "hand" and "destination" not in said:
            used[0].traits["zone"] = said.pop("zone")


def _drop_own_aspects(clause: Clause) -> None:
    """In "Lily uses its effect" the object says no more than the subject."""
    subject = next((each for each in clause.subjects if each.is_card), None)
    for part in clause.parts if subject and clause.verb != "get" and clause.ask not in ("does", "is") else ():
        thing = part.thing
        is_means = part.role in ("with", "by") or (not part.role and clause.verb in ("activate", "change", "trigger"))
        if subject and thing and is_means and "possessive" in thing.traits and thing.aspect in ("effect", "position"):
            clause.drop(part)
            subject.traits |= {key: value for key, value in thing.traits.items() if key in ("effect", "position")}


def _monster_as_person(clause: Clause) -> None:
    """As in "Does he come back?", where no player could be meant."""
    clause.parts = [
        Part(part.role, Thing(clause.span, kind="it"))
        if part.player == "they" and part.role in (*_FATES, "get")
        else part
        for part in clause.parts
    ]
    is_a_fate = clause.verb in _FATES and (clause.passive or not clause.things(""))
    if clause.player == "they" and is_a_fate:
        clause.player, clause.subjects = None, [Thing(clause.span, kind="it")]
    elif clause.verb in _FATES and not clause.things(""):
        it = Thing(
            clause.span, kind="it", traits={key: clause.traits[key] for key in ("position",) if key in clause.traits}
        )
        clause.parts = [Part("", it) if part.player == "they" and not part.role else part for part in clause.parts]


def _monster_as_she(table: Table, clause: Clause) -> None:
    """In "My Kagari attacks. She destroys Sangan." nobody else has been spoken of."""
    words = [word for word in table.text.words if word.span.start <= clause.span.start]
    people = {word.meaning.get(key) for word in words[:-1] for key in ("player", "owner")} - {None}
    monsters = [each for each in table.mentions if each.is_monster]
    is_a_deed = clause.verb in ("attack", "destroy") and not clause.things("with")
    if (
        clause.player == "they"
        and words[-1].text.lower() in ("he", "she")
        and people == {"me"}
        and monsters
        and is_a_deed
    ):
        clause.player, clause.subjects = None, [Thing(words[-1].span, monsters[-1].name)]


def _is_standing_negation(table: Table, clause: Clause, agents: list[Thing]) -> bool:
    """ "Does Jinzo stop a face-up Gravity Bind?" is about two cards that lie on the field."""
    cards = [*agents, *(clause.subjects if clause.passive else clause.things(""))]
    if len(cards) != 2 or not all(each.name and table.known(each) is None for each in cards):
        return False
    agent, other = (table.nature(str(each.name)) for each in cards)
    is_lying = cards[1].traits.get("position") == "face_up" or (other.fights and not other.usable)
    if not (is_lying and ((agent.stays and not agent.works_face_up) or (agent.fights and not agent.usable))):
        return False
    for each in cards:
        table.find(each, "A").lean(zone="field", sure=True)
    table.is_described = True
    return True


def _supposed_use(clause: Clause, agent: Thing) -> bool:
    """ "Does Exiled Force work on Jinzo?" asks what comes of using it."""
    others = [each for each in (*clause.subjects, *clause.things()) if each is not agent]
    clause.subjects, clause.parts, clause.passive = [agent], [Part("on", each) for each in others], False
    clause.verb, clause.traits["must_work"] = "activate", True
    return True


def _has_idle_agent(table: Table, clause: Clause) -> bool:
    """ "Does Smashing Ground destroy it?" supposes that the card is used, if no sentence has said so."""
    agents = clause.things("by", "with") if clause.passive else clause.subjects if clause.things("") else []
    if clause.verb in ("resolve", "affect") and (agent := next(iter(agents or clause.subjects), None)) and agent.name:
        nature = table.nature(agent.name)
        is_one_use = nature.usable and not nature.triggers and (nature.attaches or not nature.stays)
        return table.known(agent) is None and is_one_use and _supposed_use(clause, agent)
    if clause.verb == "negate" and _is_standing_negation(table, clause, agents):
        return False
    if clause.verb not in _WORKING_ON or len(agents) != 1 or not agents[0].name:
        return False
    piece, nature = table.known(agents[0]), table.nature(agents[0].name)
    if (piece and piece.uses) or not nature.usable or (nature.fights and nature.triggers):
        return False
    return not (piece and nature.stays and piece.is_listed)
