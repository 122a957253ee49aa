// A duel mat.

import { button, h, words } from "ygo/dom";

const STANCES = { attack: "Attack Position", defense: "Defense Position", set: "Set", face_up: "Face-up" };
const STATUSES = { summoning: "Being Summoned", activating: "On the chain", doomed: "Destroyed by battle" };
const FACING = { extra_left: "extra_right", extra_right: "extra_left" };
const ARROWS = ["top", "top_right", "right", "bottom_right", "bottom", "bottom_left", "left", "top_left"];
const CHANGEABLE = { name: "Name", type: "Type", attribute: "Attribute" };
const FRAMES = ["token", "fusion", "synchro", "xyz", "link", "ritual", "effect"];

export function board(table) {
  const [near, far] = table.seats;
  const sides = [side(table, far, "far"), side(table, near, "near")];
  // Nothing may come between rows that arrows point across.
  return table.view.layout?.has_extra_zones
    ? h(".mat.duel-mat", table.phases(), sides[0], extraZones(table), sides[1])
    : h(".mat.duel-mat", sides[0], table.phases(), sides[1]);
}

export function look(entry, info) {
  const facts = info?.facts ?? { kind: "monster", subkinds: [] };
  const isMonster = entry.zone ? entry.zone === "monster" : facts.kind === "monster";
  const frame =
    facts.kind === "monster" ? (FRAMES.find((each) => facts.subkinds.includes(each)) ?? "normal") : facts.kind;
  const lies = entry.zone === "monster" && entry.position !== "attack";
  const level = entry.level ?? facts.level;
  const stat = (name, counts) => {
    const now = entry[name] ?? facts[name] ?? "?";
    const drift = info && (now > facts[name] ? "raised" : now < facts[name] && "lowered");
    return h("span", { class: [drift, entry.zone === "monster" && !counts && "idle"] }, now);
  };
  const counters = Object.values(entry.counters ?? {}).reduce((sum, count) => sum + count, 0);
  const host = entry.equipped_to ?? entry.attached_to;
  const is = (subkind) => facts.subkinds.includes(subkind);
  const size = is("link") ? `Link-${facts.level}` : is("xyz") ? `Rank ${facts.level}` : level ? `★${level}` : "";
  const kind = isMonster
    ? `${size} ${entry.attribute ?? facts.attribute ?? ""}`.trim()
    : facts.kind === "monster"
      ? entry.scale != null && "Pendulum"
      : info?.kind.replace(/^Normal |(?<=.{9}) \w+$/, "");
  const isFaceDown = entry.position === "set" || entry.face_up === false;
  const second = is("link") ? h("span.rating", `LINK-${facts.level}`) : stat("def", lies);
  return {
    class: [
      `frame-${frame}`,
      is("pendulum") && "pendulum",
      lies && "lying",
      isFaceDown && "set",
      entry.status === "doomed" && "doomed",
      entry.materials && "stacked",
      chosen(entry) && "has-choice",
    ],
    text: chosen(entry) ?? (isMonster && !info?.text.length ? (entry.type ?? facts.type) : undefined),
    line: host ? `→ ${host}` : howItLies(entry, facts, kind, isMonster),
    foot: entry.scale != null ? h("span.scale", `Scale ${entry.scale}`) : isMonster && [h("span", stat("atk", !lies), "/"), second],
    badge: entry.chain_link ? `Chain ${entry.chain_link}` : counters > 0 && `● ${counters}`,
    marks: [
      isMonster && (entry.arrows ?? facts.arrows)?.map(arrow),
      entry.materials && h("span.materials", { title: entry.materials.join("\n") }, entry.materials.length),
      !entry.zone && is("pendulum") && h("span.own-scale", { title: `Scale ${facts.scale}` }, facts.scale),
    ],
  };
}

function howItLies(entry, facts, kind, isMonster) {
  if (entry.position === "set") return `Set ${isMonster ? kind : facts.kind === "trap" ? "Trap" : "Spell"}`;
  if (entry.face_up == null) return kind;
  return entry.face_up ? `Face-up ★${facts.level}` : "Face-down";
}

/** As its controller sees it. The far side's are turned about with their `.marks`. */
const arrow = (name) => h("span.arrow", { class: name, style: { "--eighths": ARROWS.indexOf(name) } });

/** What was declared or chosen for a card, which matters more than its text. */
const chosen = ({ declared, zones }) =>
  declared != null ? `Declared: ${declared}` : zones && `Zones: ${zones.map(zoneName).join(", ")}`;

const zoneName = (zone) => zone.replace(" ", "'s\u00a0");

export function properties(entry) {
  return [
    STANCES[entry.position],
    entry.face_up != null && (entry.face_up ? "Face-up" : "Face-down"),
    entry.slot && (isInExtraZone(entry) ? "Extra Monster Zone" : `Zone ${entry.slot}`),
    entry.scale != null && `Scale ${entry.scale}`,
    entry.arrows && `Points ${entry.arrows.map(words).join(", ")}`,
    STATUSES[entry.status],
    entry.is_trap_too && "A monster and a Trap",
    ...Object.entries(CHANGEABLE).map(([key, title]) => entry[key] && `${title}: ${entry[key]}`),
    chosen(entry),
    entry.atk != null && `${entry.atk} ATK, ${entry.link ? `Link-${entry.link}` : `${entry.def} DEF`}`,
    ...(entry.materials ?? []).map((name) => `Material: ${name}`),
    ...(entry.workings ?? []),
    entry.equipped_to && `Equipped to ${entry.equipped_to}`,
    entry.attached_to && `Bound to ${entry.attached_to}`,
    ...Object.entries(entry.counters ?? {}).map(([kind, count]) => `${kind} counters: ${count}`),
  ].filter(Boolean);
}

export const canHost = (entry, info) =>
  info ? info.facts.kind === "monster" : Boolean(entry.monster || "unseen" in entry);

function side(table, player, where) {
  const held = table.view.players[player];
  const inZone = (zone) => held.field.filter((entry) => entry.zone === zone && !isInExtraZone(entry));
  const row = (zone, label) => {
    const place = (number) => {
      const entry = inZone(zone).find((each) => each.slot === number);
      return entry ? slot(table, entry) : emptyZone(table, player, zone, number, `${label} ${number}`);
    };
    // Zones are counted from their own player's left.
    const numbers = Array.from({ length: table.view.layout?.[zone] ?? 5 }, (_, index) => index + 1);
    return h(".zones", { class: zone }, (where === "near" ? numbers : numbers.reverse()).map(place));
  };
  const [fieldSpell] = inZone("field_spell");
  return h(
    ".side",
    { class: where },
    table.player(player),
    h(
      ".hand",
      { class: [held.hand.length > 6 && "full"], "aria-label": `${player}'s hand` },
      held.hand.map((entry) => table.card(entry)),
    ),
    row("monster", "Monster"),
    row("spell", "Spell & Trap"),
    h(".field-zone", { class: [!fieldSpell && "vacant"] }, slot(table, fieldSpell, "Field")),
    h(
      ".piles",
      ["extra", "banished", "graveyard", "deck"].map((zone) => pile(table, player, zone)),
    ),
  );
}

/** It says how many of its cards lie the other way up. */
function pile(table, player, zone) {
  const turned = table.view.players[player][zone].filter((entry) => entry.face_up === (zone === "extra")).length;
  return table.pile(player, zone, turned > 0 && `${turned} face-${zone === "extra" ? "up" : "down"}`);
}

function slot(table, entry, label) {
  if (!entry) return h(".slot", h("span", label));
  const { battle } = table.view;
  const role = battle?.attacker === entry.key ? "attacker" : battle?.target === entry.key && "target";
  const badge = role === "target" ? "Attacked" : battle?.target ? "Attacks" : "Attacks directly";
  return h(".slot", { class: [role] }, table.card(entry, role && !entry.chain_link ? { badge } : {}));
}

const answerFor = (table, player, zone, slot) =>
  table.options.find(({ details }) => details.player === player && details.zone === zone && details.slot === slot);

/** It says why it cannot be used, or is a button while it can be chosen. */
function emptyZone(table, player, zone, number, label, option = answerFor(table, player, zone, number)) {
  const closed = table.view.closed?.[player][zone][number];
  if (closed) return h(".slot.closed", { title: closed }, h("span", closed));
  const { linked, pendulum_zones } = table.view.layout ?? {};
  const isLinked = zone === "monster" && linked?.[player].includes(number);
  const remark = isLinked ? "linked" : zone === "spell" && pendulum_zones?.includes(number) && "pendulum";
  const title = h("span", label, remark && h("small", remark));
  const classes = ["slot", remark && `is-${remark}`];
  return option
    ? button(title, () => table.play(option), { class: [classes, "usable"], "aria-label": option.text })
    : h("div", { class: classes }, title);
}

/** The two Extra Monster Zones, which the players share. The one's left is the other's right. */
function extraZones(table) {
  const [near, far] = table.seats;
  const zone = (name) => {
    const names = [
      [near, name],
      [far, FACING[name]],
    ];
    const cardOf = ([player, slot]) => table.view.players[player].field.find((entry) => entry.slot === slot);
    const taken = names.find(cardOf);
    const option = names.map(([player, slot]) => answerFor(table, player, "monster", slot)).find(Boolean);
    return h(
      ".extra-zone",
      { class: [name === "extra_left" ? "left" : "right", taken?.[0] === far && "theirs"] },
      taken ? slot(table, cardOf(taken)) : emptyZone(table, near, "monster", name, "Extra", option),
      taken && h("small", `${taken[0]}'s`),
    );
  };
  return h(".extra-zones", Object.keys(FACING).map(zone));
}

const isInExtraZone = (entry) => String(entry.slot).startsWith("extra_");
