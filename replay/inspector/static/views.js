// The middle of the page: the world at the position, in one of several views.

import { calendar } from "./calendar.js";
import { chat } from "./chat.js";
import { drawComparison } from "./compare.js";
import { choices, h } from "./dom.js";
import { files } from "./files.js";
import { mail } from "./mail.js";
import { drawOutdated } from "./outdated.js";
import { panel } from "./panel.js";
import { phone } from "./phone.js";
import { drawSearch } from "./search.js";
import { go, loaded, position, state } from "./state.js";
import { tables } from "./tables.js";

const SPECIAL = [mail, calendar, chat, files, phone];
const outdated = { name: "outdated", title: "Out of date", draw: drawOutdated };
const compare = { name: "compare", title: "Compare", draw: drawComparison };
const search = { name: "search", title: "Search", draw: drawSearch };

export function views() {
  const { catalog, branches } = loaded.run;
  return [
    ...SPECIAL.filter((view) => view.collections.some((name) => name in catalog)),
    tables,
    outdated,
    ...(branches.length > 1 ? [compare] : []),
    ...(state.view === search.name ? [search] : []),
  ];
}

const currentView = () => views().find(({ name }) => name === state.view) ?? views()[0];

export function showView(view) {
  go({ view, place: null, week: null });
}

/** The changes of state that bring a record into sight. */
export function sightOf(collection, record) {
  const view = SPECIAL.find((each) => each.collections.includes(collection)) ?? tables;
  const sight = { view: view.name, place: null, collection, id: record.id };
  return { ...sight, ...view.placeOf(collection, record) };
}

function drawTabs() {
  const count = loaded.beliefs?.outdated(position()).length;
  const label = (view) => [view.title, view === outdated && count > 0 && h("span.count", count)];
  const options = views().map((view) => [view.name, label(view)]);
  return choices(".tabs", options, currentView().name, showView);
}

async function drawView() {
  const seq = position();
  const view = currentView();
  return h("div.view", { "data-view": view.name, "data-at": seq }, await view.draw(seq, sightOf));
}

export function worldPanel() {
  const common = () => [loaded.run, loaded.beliefs, loaded.beliefsProblem, position(), state.view];
  const particular = () => [state.place, state.week, state.collection, state.id, state.knew];
  return h(
    "main.column",
    { "aria-label": "The world" },
    panel(h("nav"), () => loaded.run && common(), drawTabs),
    panel(
      h("div.content"),
      () => loaded.run && [...common(), ...particular(), state.side, JSON.stringify(state.pages)],
      drawView,
    ),
  );
}
