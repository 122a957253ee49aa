// The dialog that deals a whole game.

import { app, inTurn, open } from "ygo/app";
import { button, dialog, fileButton, fill, h, labelled, select } from "ygo/dom";
import { control } from "ygo/fields";

const SEATS = ["A", "B"];
const MOST_PROBLEMS = 4;

export function showNewGame(rules) {
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;
  const duel = { rules, decks: [], bot: "lookahead", seed, options: {} };
  const body = h(".form");
  const gameOf = (name) => app.catalogue.rule_sets.find((each) => each.name === name).game;
  let [samples, fields, checks] = [[], [], []];
  /** By seat, the deck that the user chose. It stays through the eras of its game; a default is of its era. */
  const chosen = [];

  const check = (deck) => app.backend.check(duel.rules, deck).catch((error) => ({ error: error.message }));
  const update = (name = duel.rules) =>
    inTurn(async () => {
      ({ decks: samples, fields } = await app.backend.decks(name));
      if (gameOf(name) !== gameOf(duel.rules)) duel.options = {};
      const isKept = (deck) => deck?.name || samples.includes(deck);
      duel.rules = name;
      duel.decks = SEATS.map((_, index) => (isKept(chosen[index]) ? chosen[index] : (samples[index] ?? samples[0])));
      checks = [];
      draw();
      checks = await Promise.all(duel.decks.map(check));
      draw();
    });

  const deck = (seat, index) => {
    const own = duel.decks[index]?.name;
    const options = [...(own ? [["", own]] : []), ...samples.map((name) => [name, name])];
    const take = (deck) => ((chosen[index] = deck || chosen[index]), update());
    const picker = select(options, own ? "" : duel.decks[index], take, { "data-focus": `deck ${seat}` });
    return h(
      ".deck",
      h(".row", labelled(`${seat}'s deck`, picker), fileButton("From a file", null, take)),
      findings(checks[index]),
    );
  };

  const draw = () => {
    const ruleSets = app.catalogue.rule_sets.map((each) => [each.name, each.title]);
    const bots = [["", "you as well"], ...app.catalogue.bots.map((name) => [name, `the ${name} bot`])];
    const oninput = (event) => (duel.seed = Number(event.target.value));
    const isIllegal = checks.some((each) => each.problems?.length);
    fill(
      body,
      labelled("Rules", select(ruleSets, duel.rules, update, { "data-focus": "rules" })),
      SEATS.map(deck),
      fields.map((field) => control({ change: draw }, duel.options, field, "deal")),
      h(
        ".row",
        labelled(
          "B is played by",
          select(bots, duel.bot ?? "", (bot) => (duel.bot = bot || null), { "data-focus": "bot" }),
        ),
        labelled("Seed", h("input", { type: "number", min: 0, value: duel.seed, oninput, "data-focus": "seed" })),
      ),
      button(isIllegal ? "Deal anyway" : "Deal", () => open({ duel }), {
        class: "primary",
        disabled: !checks.length || checks.some((each) => each.error),
      }),
    );
  };
  dialog("Play a whole game", "game-dialog", body);
  update();
}

function findings(check) {
  if (!check) return h("p.muted", "Checking…");
  if (check.error) return h("p.problem", check.error);
  const { problems } = check;
  if (!problems.length) return h("p.legal", "Legal under these rules.");
  const more = problems.length - MOST_PROBLEMS;
  return h(
    "ul.warning",
    problems.slice(0, MOST_PROBLEMS).map((each) => h("li", each)),
    more > 0 && h("li", `And ${more} more.`),
  );
}
