"""Writes a scenario's position and script as sentences, which read back the same."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from ygo_fsm.core.english import counted, listed
from ygo_fsm.scenario.schema import ZONES
from ygo_fsm.scenario.sentences.idiom import Idiom, Nature

Data = Mapping[str, Any]
_POSITIONS = {"attack": "in Attack Position", "defense": "in Defense Position"}
_ORDINALS = ("first", "second", "third", "fourth")
_VERBS = {
    "summon": "Normal Summons",
    "special_summon": "Special Summons",
    "set": "Sets",
    "flip": "Flip Summons",
    "activate": "activates",
    "cast": "casts",
    "play": "plays",
    "change_position": "changes the position of",
}


def sentences(data: Data, idiom: Idiom) -> list[str]:
    """`data` are a scenario's values, with every card under its whole name."""
    return _Writer(data, idiom).all()


def moment_words(state: str, idiom: Idiom) -> str:
    """As in "in the Standby Phase"."""
    if state in idiom.moment_words:
        return idiom.moment_words[state]
    pattern = next((words for states, words in idiom.moments.items() if states.split(" or ")[0] == state), None)
    pattern = idiom.moments.get(state, pattern)
    if pattern is None:
        return f"at {state}" if "_" in state else f"in the {state} step"
    words = pattern.split("|")[0]
    if words.startswith(("before ", "after ")):
        return words
    if words.startswith(("start of", "end of", "beginning of")):
        return f"at the {words}"
    return f"in {words}" if words[-1].isdigit() or words.startswith(("damage c", "attack d")) else f"in the {words}"


def _entry(card: Any) -> dict[str, Any]:
    return {"card": card} if isinstance(card, str) else dict(card)


def _listed(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else () if value is None else [value]


def _effect_words(number: int) -> str:
    return f"the {_ORDINALS[number - 1]} effect" if number <= len(_ORDINALS) else f"effect {number}"


def zone_words(slot: int | str) -> str:
    return f"zone {slot}" if isinstance(slot, int) else f"the {slot.removeprefix('extra_')} Extra Monster Zone"


def _origin(entry: Data, nature: Nature) -> Iterator[str]:
    if entry.get("summoned", nature.method) != nature.method:
        yield f"that was {entry['summoned'].title()} Summoned"
    if made_of := entry.get("made_of"):
        yield (
            "that was reincarnated" if made_of == [entry["card"]] else f"made with {counted(len(made_of), 'material')}"
        )
    if materials := entry.get("materials"):
        runs = ((name, len(list(same))) for name, same in groupby(materials))
        yield f"with {listed(f'{count} {name}' if count > 1 else name for name, count in runs)} as material"
    elif nature.method == "xyz" and "summoned" in entry:
        yield "with no materials"


class _Writer:
    def __init__(self, data: Data, idiom: Idiom) -> None:
        self.data, self.idiom = data, idiom
        self.sides: Data = data.get("players", {})
        self.placed = [
            (player, zone, _entry(card))
            for zone in ZONES
            for player, side in self.sides.items()
            for card in side.get(zone, ())
        ]

    def all(self) -> list[str]:
        start = self.data.get("start", {})
        found = [f"It is {start.get('player', 'A')}'s turn."]
        found += [f"It is turn {start['turn']}."] if "turn" in start else []
        if "at" in start:
            found.append(f"It is {moment_words(start['at'], self.idiom).removeprefix('in ').removeprefix('at the ')}.")
        for player, side in self.sides.items():
            found += self._side(player, side)
        for player, _, entry in self.placed:
            if host := entry.get(self.idiom.attachment):
                card = entry.get("id", f"{player}/{entry['card']}")
                found.append(f"{self._name(card)} is equipped to {self._name(host)}.")
        found += [self._line(line) for line in self.data.get("script", ())]
        found += [
            f"The {'die' if isinstance(each, int) else 'coin'} shows {each}." for each in self.data.get("chance", ())
        ]
        return [each[0].upper() + each[1:] for each in found]

    def _side(self, player: str, side: Data) -> Iterator[str]:
        if "life" in side:
            yield f"{player} has {side['life']} {self.idiom.life_word}."
        if side.get("normal_summoned"):
            yield f"{player} has already Normal Summoned this turn."
        if count := side.get("special_summons"):
            yield f"{player} has Special Summoned {counted(count, 'monster')} this turn."
        for zone in ("field", "hand", "deck", "graveyard", "banished", "extra"):
            cards = [self._card(_entry(card), zone) for card in side.get(zone, ())]
            runs = [(words, len(list(same))) for words, same in groupby(cards)]
            words = listed(f"{count} {each.removeprefix('an ')}" if count > 1 else each for each, count in runs)
            if cards and zone == "field":
                yield f"{player} controls {words}."
            elif cards:
                yield f"{player} has {words} {self.idiom.zone_words[zone]}."

    def _card(self, entry: Data, zone: str) -> str:
        position = entry.get("position")
        if position is None and zone == "field" and "position" in self.idiom.keys and "monster" not in entry:
            is_plain = self.idiom.nature(entry["card"]).fights or entry.get(self.idiom.attachment)
            position = None if is_plain else "set"
        nature = Nature() if "monster" in entry else self.idiom.nature(entry["card"])
        is_scale = nature.is_pendulum and (zone, position) == ("field", "face_up")
        lying = {"set": ["Set" if zone == "field" else "face-down"], "face_up": [] if is_scale else ["face-up"]}
        words = lying.get(str(position), [])
        words += ["tapped"] if entry.get("tapped") else []
        words.append(entry["card"])
        words += [_POSITIONS[position]] if position in _POSITIONS else []
        words += ["in the Pendulum Zone"] if is_scale else []
        words += [f"in {zone_words(entry['slot'])}"] if "slot" in entry else []
        after = [f"with {counted(count, f'{kind} counter')}" for kind, count in entry.get("counters", {}).items()]
        after += _origin(entry, nature)
        after += [f"owned by {entry['owner']}"] if "owner" in entry else []
        if entry.get("new"):
            after.append("that was Set this turn" if position == "set" else "that was summoned this turn")
        after += ["that was not properly Summoned"] if entry.get("proper") is False else []
        after += ["that has attacked"] if entry.get("attacked") else []
        after += [f"that has used its {_ORDINALS[number - 1]} effect" for number in entry.get("used", ())]
        return " ".join([*words, *(f"({each})" for each in after)])

    def _name(self, word: Any) -> str:
        player, slash, name = str(word).partition("/")
        if slash and player in self.sides:
            is_shared = any(entry["card"] == name and holder != player for holder, _, entry in self.placed)
            return f"{player}'s {name}" if is_shared else name
        for holder, zone, entry in self.placed:
            if entry.get("id") == word:
                others = [each for each in self.placed if each[2]["card"] == entry["card"] and each[2] is not entry]
                owner = f"{holder}'s " if any(each[0] != holder for each in others) else ""
                is_spread = any(each[0] == holder and each[1] != zone for each in others)
                return f"{owner}{entry['card']}" + (f" {self.idiom.zone_words[zone]}" if is_spread else "")
        return str(word)

    def _method(self, word: str) -> str:
        """Of a Special Summon whose line names this card."""
        entry = next((each for _, _, each in self.placed if word in (each.get("id"), each["card"])), None)
        nature = self.idiom.nature(entry["card"]) if entry and "monster" not in entry else Nature()
        return "Pendulum" if nature.is_pendulum else "Special" if nature.lands_on_them else nature.method.title()

    def _line(self, line: Data) -> str:
        by, aims = line["by"], listed(self._name(each) for each in _listed(line.get("target")))
        verb = next((each for each in (*_VERBS, "attack", "block") if each in line), None)
        answers = listed(self._name(each) for each in _listed(line.get("choose")))
        if verb is None:
            words = "passes" if line.get("pass") else "skips the Battle Phase" if "go" in line else f"chooses {answers}"
        elif verb in ("attack", "block"):
            aim = aims or ("" if self.idiom.attacks_players else "directly")
            words = " ".join(filter(None, [f"{verb}s", aim, "with", self._name(line[verb])]))
        elif verb == "special_summon" and (method := self._method(line[verb])):
            card = self._name(line[verb])
            what = aims or "a monster" if method == "Pendulum" else f"{card} using {aims}" if aims else card
            words = f"{method} Summons {what}"
        else:
            effect = f"{_effect_words(line['effect'])} of " if line.get("effect") else ""
            words = f"{_VERBS[verb]} {effect}{self._name(line[verb])}" + (f" targeting {aims}" if aims else "")
        words += f" into {zone_words(line['slot'])}" if "slot" in line else ""
        words += f", choosing {answers}" if answers and (verb or line.get("pass")) else ""
        lead = [f"in turn {line['turn']}"] if "turn" in line else []
        lead += [moment_words(line["at"], self.idiom)] if "at" in line else []
        lead += {True: ["in response"], False: ["later"]}.get(line.get("response"), [])  # type: ignore[arg-type]
        script = list(self.data["script"])
        is_built_on = any(each.get("link") == 2 and each["by"] == by for each in script[script.index(line) + 1 :][:1])
        lead += (
            ["after that resolves" if line["link"] == 1 and not is_built_on else f"as chain link {line['link']}"]
            if "link" in line
            else []
        )
        return ", ".join([*lead, f"{by} {words}."])
