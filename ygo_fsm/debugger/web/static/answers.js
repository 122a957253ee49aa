// What the desk answers with: a ruling, a card's windows, or the words that it could not read.

import { share } from "ygo/address";
import { app, open } from "ygo/app";
import { ask } from "ygo/desk";
import { button, h } from "ygo/dom";

const titleOf = (rules) => app.catalogue.rule_sets.find((each) => each.name === rules)?.title ?? rules;
const list = (selector, items) =>
  h(
    selector,
    items.map((each) => h("li", each)),
  );
const section = (title, items, selector = "ul.events") =>
  items.length > 0 && h("section", h("h3", title), list(selector, items));

export function answerTo(answer, asked) {
  const { verdict, ways, story, reading, assumed, cards, rules } = answer;
  const { game } = app.catalogue.rule_sets.find((each) => each.name === rules);
  const others = app.catalogue.rule_sets.filter((each) => each.game === game && each.name !== rules);
  const stepThrough = (way) =>
    button("Step through", () => open({ ask: { question: asked.ask, rules: asked.rules, way } }, { ...asked, way }), {
      class: "primary",
    });
  const way = (each, index) =>
    h(
      "section.way",
      h("p", h("b", `${each.condition}: `), each.verdict),
      grounds(each),
      h(".row", stepThrough(index + 1)),
    );
  return h(
    "article.answer",
    h("header", { class: [tone(answer)] }, h("h2", verdict), h("p", titleOf(rules))),
    ways.length ? ways.map(way) : grounds(answer),
    h(
      ".row",
      !ways.length && stepThrough(),
      button("Copy link", () => share(asked)),
    ),
    !ways.length && section("How it plays", story),
    section("Understood", reading),
    section("Assumed", assumed),
    h(
      ".row.onward",
      others.map(({ name, title }) => button(`Under ${title}`, () => ask(asked.ask, name))),
      cards.map((card) => button(`When does ${card} work?`, () => ask(card, rules))),
    ),
  );
}

const tone = ({ legal, holds }) => ({ true: "good", false: "bad" })[holds ?? legal];

const grounds = ({ reasons, notes }) => [
  reasons.length > 0 && list("ul.reasons", reasons.map(reason)),
  notes.length > 0 && list("ul.remarks", notes.map(linked)),
];

/** A text whose web addresses can be followed. Only the engine's own words about sources are given to this. */
const linked = (text) =>
  text
    .replace(/<(https:\/\/[^\s>]+)>/g, "($1)")
    .split(/(https:\/\/[^\s>)]*[^\s>).,;])/)
    .map((part, index) =>
      index % 2 ? h("a", { href: part, target: "_blank", rel: "noreferrer" }, part.split("/")[2]) : part,
    );

function reason({ rule, message, source, page }) {
  const id = app.isSite && page ? h("a", { href: `handbook/${page}`, title: "This rule in the handbook" }, rule) : rule;
  return [message, h("small", "Source: ", linked(source), " ", h("code", id))];
}

export function windowsOf({ card, effects }, asked) {
  const box = (title, lines) => h("div", h("h3", title), list("ul", lines));
  const areAlike = (eras) => eras.length > 1 && new Set(eras.map(({ lines }) => lines.join("\n"))).size === 1;
  const effect = ({ texts, remarks, eras, differs }) =>
    h(
      "section.effect",
      texts.map((each) => h("p", each)),
      remarks.map((each) => h("p.muted", each)),
      differs && h("p.notice", "The eras differ."),
      h(
        ".eras",
        areAlike(eras) ? box("In every era", eras[0].lines) : eras.map(({ rules, lines }) => box(titleOf(rules), lines)),
      ),
    );
  return h(
    "article.answer.windows",
    h("header", h("h2", card), h("p", "When it works")),
    effects.length ? effects.map(effect) : h("p", "It has no effect."),
    h(
      ".row",
      button("Copy link", () => share(asked)),
    ),
  );
}

export function misreading({ message, answer }, asked) {
  const { start, end, suggestion } = answer ?? {};
  const letters = [...asked.ask]; // the offsets count characters, as Python does
  const part = (from, to) => letters.slice(from, to).join("");
  return h(
    "article.answer.misread",
    h("p.problem", { role: "alert" }, message[0].toUpperCase() + message.slice(1)),
    start != null && h("blockquote", part(0, start), h("mark", part(start, end) || " "), part(end)),
    suggestion && h("p.try", "Try a sentence like this: ", h("q", suggestion)),
  );
}
