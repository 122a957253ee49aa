// The position editor. It edits a scenario's values; the server checks them and says how the board would look.

import { app, enter, gameModule, inTurn, redraw } from "ygo/app";
import {
  button,
  byId,
  download,
  fill,
  fold,
  h,
  hush,
  iconButton,
  labelled,
  select,
  stored,
  tell,
  words,
} from "ygo/dom";
import * as drafts from "ygo/drafts";
import { control, hostName } from "ygo/fields";
import { drawTable } from "ygo/table";

const MOST_MATCHES = 40;
const matches = h(".matches");
const actions = h(".actions");
const status = h(".status", { role: "status" });
const search = h("input", {
  type: "search",
  placeholder: "Search cards by name, kind or effect",
  "aria-label": "Search cards",
  "data-focus": "search",
  oninput: listMatches,
  onkeydown: (event) => event.key === "Enter" && matches.querySelector("button")?.click(),
});
let editor = null;

/** Opens the editor on the cards as they now stand. */
export const editThis = () =>
  inTurn(async () => {
    const { data, remark, from } = await app.backend.draft();
    await begin(data, data.rules, from, remark);
  });

export const editNew = (rules) => inTurn(() => begin(null, rules));

export const hasDraft = () => Boolean(drafts.latest());
export const reopenDraft = () => inTurn(() => reopen(drafts.latest()));
const reopen = ({ draft, from }) => begin(draft, draft.rules, from);

export async function resumeEditing() {
  if (stored("sessionStorage", "editing") && hasDraft()) await reopen(drafts.latest());
}

/** `from` is the game whose hidden cards the draft stands for, and `remark` says what has just been done. */
async function begin(data, rules, from = null, remark = "") {
  const [rulebook, form] = await Promise.all([app.backend.rulebook(rules), app.backend.editor(rules)]);
  const draft = { title: undefined, rules, ...structuredClone(data ?? form.blank) };
  Object.assign(draft, { rules, players: draft.players ?? {} });
  for (const seat of new Set([...Object.keys(form.blank.players), ...Object.keys(draft.players)])) {
    const side = (draft.players[seat] ??= {});
    for (const zone of Object.keys(rulebook.zones)) {
      side[zone] = (side[zone] ?? []).map((entry) => (typeof entry === "object" ? entry : { card: entry }));
    }
  }
  if (!JSON.stringify(draft.players).includes('"unseen":')) from = null;
  const target = { player: Object.keys(draft.players)[0], zone: "field" };
  const cameFrom = app.view === "editor" ? editor.cameFrom : app.view;
  const game = await gameModule(rulebook.game);
  const rareFields = new Map(Object.entries(form.rare_fields).map(([name, keys]) => [fold(name), keys]));
  editor = { draft, from, remark, cameFrom, rulebook, form, rareFields, target, game, unfolded: null, change };
  app.view = "editor";
  stored("sessionStorage", "editing", true);
  hush();
  fill(byId("table"));
  redraw();
  drawForm();
  drafts.remember(editor);
  drawActions();
  await preview();
}

/** To be called after any change to `draft`. */
function change(redraws = true, remark = "") {
  editor.remark = remark;
  if (redraws) drawForm();
  drafts.remember(editor, redraws ? null : document.activeElement.dataset.focus);
  drawActions();
  inTurn(preview);
}

const position = () => drafts.asWritten(editor.draft, Object.keys(editor.rulebook.zones));

async function preview() {
  if (app.view !== "editor") return null;
  const answer = await app.backend.preview(position(), editor.from).catch((error) => ({ error }));
  if (app.view !== "editor") return null;
  fill(status, answer.error && h("p.problem", answer.error.message));
  byId("table").classList.toggle("stale", Boolean(answer.error));
  // A refused draft is shown over the last board that could be drawn.
  const shown = answer.error ? await lastBoard() : stored("sessionStorage", "board", answer) || answer;
  editor.view = shown.board;
  for (const input of byId("editor").querySelectorAll(".seat-form > .fields > :first-child input")) {
    input.placeholder = lifeOf(input.closest(".seat-form").dataset.player);
  }
  drawTable({ view: shown.board, cards: shown.cards, rulebook: editor.rulebook, game: editor.game, editor });
  return answer.error ? null : answer;
}

async function lastBoard() {
  const last = stored("sessionStorage", "board");
  const { rules } = editor.draft;
  return last?.game === editor.rulebook.game ? last : app.backend.preview({ ...editor.form.blank, rules });
}

const lifeOf = (player) => editor.view?.players[player]?.life ?? "";

const save = () =>
  inTurn(async () => {
    const answer = await preview();
    if (answer) download(drafts.fileName(editor.draft), answer.yaml, "text/yaml");
  });

const start = () =>
  inTurn(async () => {
    if (await preview()) await enter({ position: position(), edit_of: editor.from });
  });

function cancel() {
  app.view = editor.cameFrom;
  redraw();
  tell("Your draft is set aside. ", button("Go back to it", reopenDraft));
}

/** For when another view has taken the editor's place. */
export function closeEditor() {
  if (!editor) return;
  editor = null;
  stored("sessionStorage", "editing", false);
  byId("table").classList.remove("stale");
}

const startAfresh = (rules) =>
  inTurn(() => begin(null, rules, null, "This is a new position. Undo brings your draft back."));

function drawActions() {
  fill(
    actions,
    editor.remark && h("p.notice", { role: "status" }, editor.remark),
    status,
    h(
      ".row",
      button("Play from here", start, { class: "primary" }),
      button("Save as YAML", save),
      button("Undo", () => inTurn(() => drafts.canUndo() && reopen(drafts.undo())), { disabled: !drafts.canUndo() }),
      button("Start empty", () => startAfresh(editor.draft.rules)),
      button("Cancel", cancel),
    ),
  );
}

function drawForm() {
  const { draft, form, target, rulebook } = editor;
  const seats = Object.keys(draft.players);
  const places = seats.flatMap((player) =>
    Object.entries(rulebook.zones).map(([zone, title]) => [`${player} ${zone}`, `${player}'s ${title}`]),
  );
  const aim = (value) => aimAt(...value.split(" "));
  const scrolled = byId("editor").querySelector(".sheet")?.scrollTop ?? 0;
  const next = form.seats.find((seat) => !seats.includes(seat));
  fill(
    byId("editor"),
    h(
      ".finder",
      h(
        ".row",
        search,
        labelled("Add to", select(places, `${target.player} ${target.zone}`, aim, { "aria-label": "Add to" })),
      ),
      matches,
    ),
    h(
      ".sheet",
      settings(seats),
      editor.game.editorTools(editor),
      h(".seats", seats.map(seat)),
      next && button(`Add player ${next}`, () => ((draft.players[next] = {}), change())),
      form.cards.length > 0 &&
        h(
          "datalist",
          { id: "all-cards" },
          form.cards.map(({ name }) => h("option", { value: name })),
        ),
    ),
    actions,
  );
  byId("editor").querySelector(".sheet").scrollTop = scrolled;
  listMatches();
}

function settings(seats) {
  const { draft, form, rulebook } = editor;
  const useRules = (name) => {
    const isSameGame = app.catalogue.rule_sets.find((each) => each.name === name).game === rulebook.game;
    if (isSameGame) inTurn(() => begin(draft, name, editor.from));
    else startAfresh(name);
  };
  const fields = [
    { key: "title", label: "Question", placeholder: "What do you want to find out?" },
    { key: "start.turn", label: "Turn", kind: "number", placeholder: "3" },
    { key: "start.player", label: "Turn player", kind: "choice", choices: seats.slice(1), placeholder: seats[0] },
    {
      key: "start.at",
      label: "Starts in",
      kind: "choice",
      choices: Object.entries(form.steps),
      placeholder: form.steps[form.first_state],
    },
    ...form.start_fields,
  ];
  const dropScript = () => (drafts.dropScript(draft), change());
  const ruleSets = app.catalogue.rule_sets.map((each) => [each.name, each.title]);
  return h(
    ".settings",
    fields.map((field) => control(editor, draft, field, "position")),
    labelled("Rules", select(ruleSets, draft.rules, useRules, { "data-focus": "rules" })),
    drafts.hasScript(draft) &&
      h("p.scripted", "This position comes with its script and expectations. ", button("Drop them", dropScript)),
  );
}

function seat(player) {
  const { draft, form, rulebook } = editor;
  const fields = [
    { key: "life", label: rulebook.life_title, kind: "number", placeholder: lifeOf(player) },
    ...form.player_fields,
  ];
  const isSpare = !(player in form.blank.players) && player === Object.keys(draft.players).at(-1);
  const remove = () => {
    delete draft.players[player];
    editor.target.player = Object.keys(draft.players)[0];
    change();
  };
  return h(
    ".seat-form",
    { "data-player": player },
    h("h2", `Player ${player}`, isSpare && iconButton("close", `Remove player ${player}`, remove)),
    h(
      ".fields",
      fields.map((field) => control(editor, draft.players[player], field, player)),
    ),
    Object.keys(rulebook.zones).map((name) => zone(player, name)),
  );
}

function zone(player, name) {
  const entries = (editor.draft.players[player][name] ??= []);
  const title = editor.rulebook.zones[name];
  const isTarget = editor.target.player === player && editor.target.zone === name;
  const add = button("+ Add", () => aimAt(player, name), {
    class: "quiet",
    "aria-label": `Add to ${player}'s ${title}`,
    "aria-pressed": isTarget,
  });
  const row = (entry, index) => {
    const id = `${player} ${name} ${index}`;
    const fields = fieldsOf(entry, name);
    const isOpen = editor.unfolded === entry && fields.length > 0;
    const said = Object.entries(entry)
      .filter(([key, value]) => !["card", "id", "unseen"].includes(key) && (value !== false || key === "proper"))
      .map(([key, value]) => inShort(key, value, fields));
    const unfold = () => ((editor.unfolded = isOpen ? null : entry), drawForm());
    return h(
      "li",
      button([entry.card, h("small", said.join(", "))], unfold, {
        class: "quiet entry",
        "aria-expanded": isOpen,
        "data-focus": id,
        disabled: !fields.length,
      }),
      iconButton("close", `Remove ${entry.card}`, () => removeCard(entries, index)),
      isOpen &&
        h(
          ".fields",
          fields.map((field) => control(editor, entry, field, id)),
        ),
    );
  };
  return h(
    ".zone-form",
    { class: [isTarget && "target"] },
    h("h3", name === "deck" ? `${title}, top first` : title, add),
    h("ul", entries.map(row)),
    name === "deck" && !entries.length && h("small.empty-deck", editor.form.empty_deck),
  );
}

function fieldsOf(entry, zone) {
  const rare = editor.rareFields.get(fold(String(entry.card))) ?? [];
  const fields = editor.form.card_fields[zone] ?? [];
  return fields.filter(({ key, is_rare }) => !is_rare || key in entry || rare.includes(key));
}

/** One key of a card, for the line under its name. */
function inShort(key, value, fields) {
  if (hostKeys().includes(key)) return `→ ${hostName(editor, value)}`;
  const { label = key, kind } = fields.find((each) => each.key === key) ?? {};
  if (typeof value === "number") return `${label} ${value}`.toLowerCase();
  if (value === false) return `not ${label.toLowerCase()}`;
  if (kind === "cards") return `${label.toLowerCase()}: ${[value].flat().join(" and ")}`;
  if (Array.isArray(value)) return kind === "flag" ? words(key) : value.join(" and ");
  return words(typeof value === "string" ? value : key);
}

const hostKeys = () =>
  (editor.form.card_fields.field ?? []).filter((field) => field.kind === "placed_card").map((field) => field.key);

function removeCard(entries, index) {
  const [gone] = entries.splice(index, 1);
  const isScripted = drafts.isScripted(editor.draft, gone);
  if (isScripted) drafts.dropScript(editor.draft);
  drafts.detach(editor.draft, gone, hostKeys());
  change(true, isScripted ? `The script spoke of ${gone.card}, so it is dropped too. Undo brings both back.` : "");
}

function aimAt(player, zone) {
  editor.target = { player, zone };
  drawForm();
  search.focus();
}

function listMatches() {
  const wanted = fold(search.value);
  const hasAll = (text) => wanted.split(" ").every((word) => text.includes(word));
  const rank = ({ name, kind, text }) =>
    [
      fold(name) === wanted,
      fold(name).startsWith(wanted),
      hasAll(fold(name)),
      hasAll(fold([name, kind, ...text].join(" "))),
    ].indexOf(true);
  const found = wanted ? editor.form.cards.map((card) => [rank(card), card]).filter(([place]) => place >= 0) : [];
  found.sort(([one], [other]) => one - other);
  const match = ([, card]) =>
    button([h("b", card.name), h("small", card.kind)], () => add(card.name), {
      class: "example",
      title: card.text.join("\n"),
    });
  fill(
    matches,
    found.slice(0, MOST_MATCHES).map(match),
    wanted && !found.length && h("p.muted", "No implemented card has those words."),
  );
}

function add(name) {
  const { player, zone } = editor.target;
  editor.unfolded = editor.game.newEntry(editor, player, zone, name);
  editor.draft.players[player][zone].push(editor.unfolded);
  search.value = "";
  change();
  search.focus();
}
