// Any collection as a table, from its stored schema.

import { dropdown, empty, h } from "./dom.js";
import { badge, beliefAbout, cursor, outdatedIn, pager, selecting } from "./fields.js";
import { ask } from "./source.js";
import { go, loaded, showsBeliefs, state } from "./state.js";
import { inReadingOrder, isBlank, personName, text } from "./wording.js";

const PAGE = 50;
const LONGEST_CELL = 200;

export const tables = {
  name: "tables",
  title: "Tables",
  collections: [],
  draw,
  placeOf: (collection) => ({ place: collection }),
};

async function draw(seq) {
  const names = Object.keys(loaded.run.catalog).sort();
  const usual = names.find((name) => name === "todo.tasks") ?? names[0];
  const collection = names.includes(state.place) ? state.place : usual;
  const page = await ask("table", { seq, collection, limit: PAGE, cursor: cursor() });
  const deleted = outdatedIn(collection, seq).filter((belief) => !belief.truth);
  const records = [...(cursor() ? [] : deleted.map((belief) => belief.known)), ...page.records];
  const options = names.map((name) => [name, name]);
  return [
    h(
      "div.toolbar",
      dropdown("Collection", options, collection, (place) => go({ place })),
    ),
    h(
      "div.scroll",
      { "data-scroll": `${collection} ${state.pages.length}` },
      records.length ? table(collection, records, seq) : empty("No records", "at this moment."),
      pager(page.next, ["Previous", "Next"]),
    ),
  ];
}

function table(collection, records, seq) {
  const { fields } = loaded.run.catalog[collection];
  const beliefs = records.map((record) => beliefAbout(collection, record.id, seq));
  const isUsed = (name) =>
    records.some((record) => !isBlank(record[name])) ||
    beliefs.some((belief) => belief?.fields?.includes(name));
  const columns = inReadingOrder(Object.keys(fields)).filter(isUsed);
  const row = (record, place) => {
    const belief = beliefs[place];
    return h(
      "tr",
      { ...selecting(collection, record.id), class: belief?.status, tabindex: 0 },
      showsBeliefs() && h("td", badge(belief) || h("span.faint", "seen")),
      columns.map((name) => cell(name, fields[name].kind, record, belief)),
    );
  };
  const heading = (name) => h("th", { class: fields[name].kind }, name);
  return h(
    "table.records",
    h("thead", h("tr", showsBeliefs() && h("th", "by the agent"), columns.map(heading))),
    h("tbody", records.map(row)),
  );
}

function cell(name, kind, record, belief) {
  const worded = (value) => {
    if (kind === "boolean") return value ? "yes" : "no";
    const named = (each) => (kind === "person" && personName(each)) || each;
    return text([value].flat().map(named)).slice(0, LONGEST_CELL);
  };
  const isStale = belief?.fields?.includes(name);
  return h(
    "td",
    { class: [kind, name === "id" && "id", isStale && "differs"], title: text(record[name]) },
    worded(record[name]),
    isStale && h("div.knew", `knew: ${worded(belief.known[name]) || "empty"}`),
  );
}
