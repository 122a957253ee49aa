// The editor's controls: each shows and sets one key of a scenario, as a `Field` describes it.

import { fold, h, iconButton, labelled, select, words } from "ygo/dom";

/** `editor.change` is called once the key is set. `id` tells this control from its like on other cards. */
export function control(editor, holder, field, id) {
  const value = field.key.split(".").reduce((inner, key) => inner?.[key], holder);
  const set = (next, redraws = false) => {
    put(holder, field.key.split("."), next);
    editor.change(redraws);
  };
  const focus = { "data-focus": `${id} ${field.key}` };
  const input = (attributes, read) =>
    h("input", {
      ...focus,
      placeholder: field.placeholder,
      oninput: (event) => set(read(event.target.value.trim())),
      ...attributes,
    });
  const choice = (options) => {
    const known = value == null || options.some(([each]) => each === value) ? options : [[value, value], ...options];
    const choose = (text) => set(known.find(([each]) => String(each) === text)?.[0] ?? "", true);
    return select([["", field.placeholder || "default"], ...known], value ?? "", choose, focus);
  };
  switch (field.kind) {
    case "flag": {
      const onchange = (event) => set(event.target.checked || "", true);
      return h(
        "label.flag",
        h("input", { ...focus, type: "checkbox", checked: Boolean(value), onchange }),
        field.label,
      );
    }
    case "number":
      return labelled(
        field.label,
        input({ type: "number", value: value ?? "" }, (text) => text && Number(text)),
      );
    case "choice":
      return labelled(
        field.label,
        choice(field.choices.map((each) => (Array.isArray(each) ? each : [each, words(each)]))),
      );
    case "placed_card":
      return labelled(field.label, hostChoice(editor, holder, field, set, focus));
    case "counters":
      return labelled(
        field.label,
        input(
          {
            value: Object.entries(value ?? {})
              .map((pair) => pair.join(": "))
              .join(", "),
          },
          counters,
        ),
      );
    case "list":
      return labelled(
        field.label,
        input({ value: [value ?? []].flat().join(", ") }, (text) => text && text.split(/\s*,\s*/).filter(Boolean)),
      );
    case "card":
      return labelled(
        field.label,
        input({ value: value ?? "", list: "all-cards" }, (text) => text),
      );
    case "cards":
      return cardList(field, [value ?? []].flat(), set, focus);
    default:
      return labelled(
        field.label,
        input({ value: value ?? "" }, (text) => (/^\d+$/.test(text) ? Number(text) : text)),
      );
  }
}

/** Names are added one at a time, since a name may hold a comma. */
function cardList(field, names, set, focus) {
  const keep = (next) => set(next.length ? next : "", true);
  const add = ({ target }) => {
    const name = target.value.trim();
    target.value = "";
    if (name) keep([...names, name]);
  };
  const item = (name, index) =>
    h(
      "span.listed",
      name,
      iconButton("close", `Take ${name} out of ${field.label}`, () => keep(names.toSpliced(index, 1))),
    );
  const input = h("input", { ...focus, list: "all-cards", placeholder: "Add a card by name", onchange: add });
  return h(".card-list", labelled(field.label, input), names.map(item));
}

/** Sets a key, or for "" removes it and any mapping that this leaves empty. */
function put(holder, [key, ...rest], value) {
  if (rest.length) {
    const inner = holder[key]?.constructor === Object ? holder[key] : {};
    put(inner, rest, value);
    value = Object.keys(inner).length ? inner : "";
  }
  if (value === "") delete holder[key];
  else holder[key] = value;
}

/** Each card on the field, with the words that tell it from its copies and whether a scenario's word names it. */
function placedCards({ draft }) {
  return Object.entries(draft.players).flatMap(([player, { field = [] }]) =>
    field.map((entry) => {
      const copies = field.filter((each) => each.card === entry.card);
      const label = `${player}'s ${entry.card}${copies.length > 1 ? ` no. ${copies.indexOf(entry) + 1}` : ""}`;
      return { entry, label, isNamed: (word) => [entry.id, entry.card, `${player}/${entry.card}`].includes(word) };
    }),
  );
}

export const hostName = (editor, word) => placedCards(editor).find((each) => each.isNamed(word))?.label ?? word;

/** The host is named by an id, which stays its own when a copy is added. */
function hostChoice(editor, holder, field, set, focus) {
  const value = holder[field.key];
  const placed = placedCards(editor);
  const infoOf = ({ card }) => editor.form.cards.find(({ name }) => fold(name) === fold(String(card)));
  const isPresent = (each) => value != null && each.isNamed(value);
  const hosts = placed.filter(
    (each) => each.entry !== holder && (isPresent(each) || editor.game.canHost(each.entry, infoOf(each.entry))),
  );
  const choose = (place) => {
    const host = hosts[place]?.entry;
    for (let number = 1; host && !host.id; number++) {
      const id = `${fold(String(host.card)).replaceAll(" ", "-")}-${number}`;
      if (!placed.some(({ entry }) => entry.id === id)) host.id = id;
    }
    set(host?.id ?? "", true);
  };
  const options = [["-1", field.placeholder], ...hosts.map(({ label }, place) => [String(place), label])];
  return select(options, String(hosts.findIndex(isPresent)), choose, focus);
}

function counters(text) {
  const pairs = text
    .split(",")
    .map((part) => part.split(":").map((each) => each.trim()))
    .filter(([kind]) => kind);
  return pairs.length ? Object.fromEntries(pairs.map(([kind, count]) => [kind, Number(count || 1)])) : "";
}
