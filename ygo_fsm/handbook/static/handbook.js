// Gives tables their search boxes, and their cells the headings that a phone shows. Without it they are plain tables.
"use strict";

const folded = (words) => words.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
const isInside = (path, step) => !step || path === step || path.startsWith(`${step}.`);

function labelCells(table, headings) {
  for (const row of table.tBodies[0].rows) {
    headings.forEach((heading, column) => (row.cells[column].dataset.heading = heading));
  }
  table.classList.add("listed");
}

// On a phone a row is a list, where steps that follow one another and say the same take one line.
function showColumns(table, headings, shown) {
  for (const row of table.rows) {
    let first = 0;
    [...row.cells].forEach((cell, column) => {
      const repeats = first > 0 && shown[first] && shown[column] && cell.innerHTML === row.cells[first].innerHTML;
      if (!repeats) first = column;
      cell.hidden = !shown[column];
      cell.classList.toggle("repeats", repeats);
      row.cells[first].dataset.heading = repeats ? `${headings[first]} through ${headings[column]}` : headings[column];
    });
  }
}

// The address holds the search, so that Back, a bookmark and the tabs of the other eras all keep it.
function remember(search) {
  const query = new URLSearchParams(Object.entries(search).filter(([, value]) => value)).toString();
  for (const tab of document.querySelectorAll(".beside a")) tab.search = query;
  history.replaceState(null, "", Object.assign(new URL(location), { search: query }));
}

function addSearch(table, headings) {
  const steps = JSON.parse(table.dataset.steps ?? "[]");
  const columns = [...table.tHead.rows[0].cells].map((cell) => cell.dataset.step);
  const rows = [...table.tBodies[0].rows].map((row) => ({ row, words: folded((steps.length ? row.cells[0] : row).textContent) }));
  const bar = Object.assign(document.createElement("div"), { className: "search" });
  const input = Object.assign(document.createElement("input"), { type: "search", placeholder: "Search", autocomplete: "off" });
  const step = Object.assign(document.createElement("select"), { hidden: !steps.length, autocomplete: "off" });
  const count = document.createElement("output");
  input.setAttribute("aria-label", "Search");
  step.setAttribute("aria-label", "Show only this phase or step");
  step.append(new Option("In any step", ""), ...steps.map(([path, title]) => new Option(title, path)));

  let shownStep;
  const filter = () => {
    const wanted = input.value.split(/\s+/).map(folded);
    const shown = columns.map((path) => !path || isInside(path, step.value));
    if (steps.length && step.value !== shownStep) showColumns(table, headings, shown);
    shownStep = step.value;
    for (const { row, words } of rows) {
      const worksThere = !step.value || shown.some((isShown, column) => column && isShown && row.cells[column].textContent);
      row.hidden = !worksThere || !wanted.every((word) => words.includes(word));
    }
    count.value = `${rows.filter(({ row }) => !row.hidden).length} of ${rows.length}`;
  };
  const restore = () => {
    const query = new URLSearchParams(location.search);
    input.value = query.get("q") ?? "";
    // A sub-step that this era lacks gives the step around it.
    step.value = steps.findLast(([path]) => isInside(query.get("in") ?? "", path))?.[0] ?? "";
    filter();
    remember({ q: input.value, in: query.get("in") });
  };
  bar.addEventListener("input", () => {
    filter();
    remember({ q: input.value, in: step.value });
  });
  bar.append(input, step, count);
  table.before(bar);
  restore();
  addEventListener("pageshow", restore);
}

for (const table of document.querySelectorAll("table")) {
  const headings = [...table.tHead.rows[0].cells].map((cell) => cell.textContent);
  labelCells(table, headings);
  if ("searchable" in table.dataset) addSearch(table, headings);
}
