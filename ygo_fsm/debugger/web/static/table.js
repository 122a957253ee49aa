// The pieces from which a board is built, and what a click on them shows.

import { act, app, breakpointNumber, inTurn, play, seek, toggleBreakpoint } from "ygo/app";
import { button, byId, closeDialogs, dialog, fill, h, words } from "ygo/dom";
import { moveButton } from "ygo/moves";

export { moveButton };

/** `source` has `view`, `cards`, `rulebook` and `game`; and `stop` in play, or `editor` while a position is edited. */
export function drawTable(source) {
  const table = new Table(source);
  fill(byId("table"), source.game.board(table));
}

class Table {
  constructor(source) {
    Object.assign(this, { stop: null, editor: null, viewer: null }, source);
    this.options = this.stop?.choice?.options ?? [];
    const players = Object.keys(this.view.players);
    const near = Math.max(players.indexOf(this.viewer), 0);
    this.seats = [...players.slice(near), ...players.slice(0, near)];
    this.play = play;
    this.putBack = app.backend.live && ((entry) => act({ do: "put_back", number: entry.key }));
    this.redraw = () => drawTable(source);
  }

  info = (name) => (Object.hasOwn(this.cards, name) ? this.cards[name] : null);
  zoneTitle = (zone) => this.rulebook.zones[zone] ?? words(zone);
  movesOf = (entry) => this.options.filter((option) => entry.key != null && option.card === entry.key);

  card(entry, more = {}) {
    const info = this.info(entry.card);
    const look = { ...this.game.look(entry, info), ...more };
    const isChanged = this.stop?.changed_cards.includes(entry.key);
    const isUsable = this.movesOf(entry).length > 0;
    const number = this.stop?.choice?.numbered[entry.key];
    return h(
      "button.card",
      {
        type: "button",
        class: [look.class, !entry.card && "unseen", isUsable && "usable", isChanged && "changed"],
        title: entry.card,
        "aria-label": `${entry.card ?? "A hidden card"}${isUsable ? " (can be used)" : ""}`,
        "data-key": entry.key,
        "data-focus": entry.key != null ? `card ${entry.key}` : null,
        onclick: look.onclick ?? ((event) => this.inspect(entry, event.currentTarget)),
      },
      entry.card && [
        h(
          "span.face",
          h("span.name", { style: { "--fit": fit(entry.card) } }, entry.card),
          h("span.text", look.text ?? info?.text.join(" ")),
        ),
        h("span.line", look.line),
        look.foot && h("span.foot", look.foot),
      ],
      look.marks && h("span.marks", look.marks),
      look.badge && h("span.badge", look.badge),
      number && h("span.number", `no. ${number}`),
    );
  }

  pile(player, zone, remark) {
    const entries = this.view.players[player][zone] ?? [];
    const title = `${player}'s ${this.zoneTitle(zone)}`;
    const isUsable = entries.some((entry) => this.movesOf(entry).length);
    const isChanged = entries.some((entry) => this.stop?.changed_cards.includes(entry.key));
    const spread = () =>
      dialog(
        title,
        "pile-dialog",
        h(
          ".spread",
          entries.map((entry) => this.card(entry)),
        ),
      );
    const label = [h("span.count", entries.length), h("span.title", this.zoneTitle(zone))];
    return button([label, remark && h("span.remark", remark)], spread, {
      class: ["pile", `pile-${zone}`, isUsable && "usable", isChanged && "changed"],
      disabled: !entries.length,
      "aria-label": `${title}: ${entries.length}`,
    });
  }

  player(player, ...more) {
    const { winner, turn_player, players } = this.view;
    const decides = this.stop?.choice?.player === player;
    const mark = winner === player ? "Wins" : decides && (this.stop.priority === player ? "Priority" : "Decides");
    return h(
      ".player",
      { class: [decides && "deciding"], "data-player": player },
      h("span.seat", { class: [turn_player === player && "has-turn"] }, player),
      players[player].life != null && h("span.life", h("b", players[player].life), " ", this.rulebook.life_title),
      more,
      mark && h("span.mark", mark),
    );
  }

  phases() {
    const { state, turn, turn_player } = this.view;
    const phase = ({ path, title, recurs }) => {
      const start = this.stop && app.timeline.phases.find((each) => each[1] === turn && each[3] === title)?.[0];
      const isNow = state.split(".")[0] === path;
      const short = title.replace(/ phase/i, "");
      return (
        (recurs || isNow) && button(short, () => seek(start), { title, disabled: start == null, "aria-current": isNow })
      );
    };
    return h(
      "nav.phases",
      { "aria-label": "Phases" },
      h("b", `Turn ${turn} · ${turn_player}`),
      this.rulebook.phases.map(phase),
    );
  }

  /** What a card is and does, its moves, any `more` that the board adds, and why it has no other moves. */
  inspect(entry, anchor, ...more) {
    const place = anchor.getBoundingClientRect();
    inTurn(async () => {
      const refused = this.stop && entry.key != null ? await app.backend.refused() : [];
      this.#explain(
        entry,
        place,
        refused.filter((each) => each.card === entry.key),
        more,
      );
    });
  }

  #explain(entry, place, refused, more) {
    const info = this.info(entry.card);
    const aimed = this.options.filter((option) => entry.key != null && option.target === entry.key);
    const moves = [...new Set([...this.movesOf(entry), ...aimed])];
    const standing = this.game.properties(entry);
    const barred = entry.card && !moves.length && this.stop?.barred;
    const canAsk = this.stop && entry.card && app.backend.live;
    closeDialogs();
    const box = dialog(
      entry.card ?? "A hidden card",
      "card-dialog",
      info && h("p.kind", info.kind),
      info?.text.map((paragraph) => h("p", paragraph)),
      standing.length > 0 &&
        h(
          "ul.chips",
          standing.map((each) => h("li", each)),
        ),
      moves.length > 0 &&
        h(
          ".moves",
          moves.map((option, index) => moveButton(option, index === 0)),
        ),
      more,
      refused.length > 0 && [h("h3", moves.length ? "Why not the others" : "Why not now"), refusals(refused)],
      barred && [h("h3", "Why not now"), h("ul.refusals", reason(barred))],
      canAsk && (barred || refused.length > 0) && remarks([entry.key, entry.card], () => putBeside(box, place)),
      canAsk && breakButton(entry.card),
    );
    putBeside(box, place);
  }
}

/** How much a name must shrink to stand on a card with its words whole. */
function fit(name) {
  const longest = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  return Math.max(Math.min(1, 9 / longest, Math.sqrt(20 / name.length)), 0.7);
}

function putBeside(box, place) {
  const left = place.right + box.offsetWidth + 24 < innerWidth ? place.right + 10 : place.left - box.offsetWidth - 10;
  box.style.setProperty("--left", `${Math.max(left, 8)}px`);
  box.style.setProperty("--top", `${Math.max(Math.min(place.top, innerHeight - box.offsetHeight - 8), 8)}px`);
}

/** What the judge's desk has to add about a card, or with null about the game. It arrives a moment later. */
export function remarks(card, then = () => {}) {
  const list = h("ul.remarks");
  inTurn(async () => {
    if (!list.isConnected) return;
    const found = await app.backend.remarks(card);
    fill(
      list,
      found.map((each) => h("li", each)),
      !card && !found.length && h("li.muted", "Nothing needs explaining."),
    );
    then();
  });
  return list;
}

const reason = ([rule, message]) => h("li", message, " ", h("code", rule));

export function refusals(refused) {
  return h(
    "dl.refusals",
    refused.map((each) => [h("dt", `${each.player}: ${each.text}`), h("dd", h("ul", each.reasons.map(reason)))]),
  );
}

function breakButton(name) {
  const label = breakpointNumber("card", name) ? "Remove the breakpoint" : "Break on this card";
  return button(label, () => toggleBreakpoint("card", name).then(closeDialogs), { class: "break-on" });
}
