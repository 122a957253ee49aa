// The board of a game that has none of its own. `games/<game>.js` may export any of these functions in their place.
// docs/contributing.md describes `table` and `editor`.

import { h, words } from "ygo/dom";

const SPREAD = ["field", "hand"];
const UNTOLD = ["card", "key", "zone", "owner"];

/** The whole board. */
export function board(table) {
  const [near, ...others] = table.seats;
  return h(
    ".mat.neutral",
    others.map((player) => side(table, player)),
    table.phases(),
    side(table, near),
  );
}

/** How a card is drawn unless the board says otherwise: any of `class`, `text`, `line`, `foot`, `badge` and `marks`. */
export function look(entry, info) {
  return { line: info?.kind, foot: properties(entry).join(", ") };
}

/** The lines that say how a card now stands, shown when it is clicked. */
export function properties(entry) {
  const isPlain = (value) => value === true || typeof value === "number" || (value && typeof value === "string");
  return Object.entries(entry).flatMap(([name, value]) => {
    if (UNTOLD.includes(name)) return [];
    if (value?.constructor === Object) return Object.entries(value).map(([kind, count]) => `${count} ${kind}`);
    return isPlain(value) ? [value === true ? words(name) : `${words(name)} ${words(value)}`] : [];
  });
}

/** What the editor puts in a zone for a card that has just been picked. */
export function newEntry(editor, player, zone, name) {
  return { card: name };
}

/** Whether the editor offers a card on the field as one that another is attached to. `info` may be missing. */
export function canHost(entry, info) {
  return true;
}

/** More controls for the editor, above the players. */
export function editorTools(editor) {
  return null;
}

function side(table, player) {
  const held = table.view.players[player];
  const zones = Object.keys(held).filter((zone) => Array.isArray(held[zone]));
  const single = Object.values(held).filter((value) => value?.constructor === Object && "card" in value);
  const piles = zones.filter((zone) => !SPREAD.includes(zone)).map((zone) => table.pile(player, zone));
  const row = (zone, entries) =>
    h(
      ".spread",
      h("span.spread-title", table.zoneTitle(zone)),
      entries.map((entry) => table.card(entry)),
    );
  return h(
    ".side",
    h(".side-head", table.player(player), piles),
    row("field", [...single, ...(held.field ?? [])]),
    row("hand", held.hand ?? []),
  );
}
