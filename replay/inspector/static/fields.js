// Records and differences, field by field.

import { isOutdated } from "./beliefs.js";
import { button, h } from "./dom.js";
import { go, jump, loaded, showsBeliefs, state } from "./state.js";
import { moment } from "./times.js";
import { actorName, inReadingOrder, isBlank, isFile, size, text } from "./wording.js";

const BADGES = {
  unseen: "never seen",
  partial: "seen in part",
  stale: "changed since seen",
  deleted: "deleted since seen",
};
const TERMINAL = ["command", "stdout", "stderr", "output", "traceback", "screen"];
const MOST_OPEN_ITEMS = 3;

/** Null while beliefs are switched off, or not yet loaded. */
export function beliefAbout(collection, id, seq) {
  return showsBeliefs() ? loaded.beliefs.about(collection, id, seq) : null;
}

export function outdatedIn(collection, seq) {
  return showsBeliefs() ? loaded.beliefs.outdated(seq, collection) : [];
}

export function badge(belief) {
  return BADGES[belief?.status] && h("span.badge", { class: belief.status }, BADGES[belief.status]);
}

export function eventLink(seq, label = `event ${seq}`) {
  return button(".link", label, () => jump({ at: seq }), { "data-key": `event ${seq}` });
}

/** Attributes for whatever stands for one record, and opens its history. */
export function selecting(collection, id) {
  const isChosen = state.collection === collection && state.id === id;
  return {
    onclick: () => go({ collection, id, side: "record", pages: state.pages }),
    "aria-current": isChosen,
    "data-key": `${collection} ${id}`,
    "data-reveal": isChosen,
  };
}

export function value(content) {
  if (isBlank(content)) return h("span.faint", "empty");
  if (isFile(content))
    return `${content.name} (${size(content.size)}, hash ${content.blob.slice(0, 6)})`;
  if (Array.isArray(content) && content.some((item) => item instanceof Object && !isFile(item))) {
    return content.map((item, place) => listItem(item, place, content.length));
  }
  if (content.constructor === Object) return fieldList(content);
  return h("span.text", { title: text(content) === content ? null : content }, text(content));
}

function listItem(item, place, count) {
  if (item?.constructor !== Object) return h("div", value(item));
  const [first] = inReadingOrder(Object.keys(item));
  const heading = h("summary", text(item[first]) || `item ${place + 1}`);
  return h("details", { open: count <= MOST_OPEN_ITEMS && place === 0 }, heading, fieldList(item));
}

export function fieldList(record) {
  const names = inReadingOrder(Object.keys(record)).filter((name) => !isBlank(record[name]));
  const entry = (name) => {
    const isNested = [record[name]].flat().some((each) => each instanceof Object && !isFile(each));
    const isLong = typeof record[name] === "string" && record[name].trim().includes("\n");
    const nested = { class: [(isNested || isLong) && "nested", TERMINAL.includes(name) && "code"] };
    return [h("dt", nested, name), h("dd", nested, value(record[name]))];
  };
  return names.length ? h("dl.fields", names.map(entry)) : h("span.faint", "empty");
}

/** Two versions of some fields, beside each other. */
export function sideBySide(titles, fields, before, after, style = "change") {
  const gone = h("td.gone", { rowspan: fields.length }, "deleted");
  const later = (name, place) => (after ? h("td.after", value(after[name])) : place === 0 && gone);
  const row = (name, place) =>
    h("tr", h("th", name), h("td.before", value(before[name])), later(name, place));
  const heading =
    titles &&
    h(
      "thead",
      h(
        "tr",
        h("th"),
        titles.map((title) => h("th", title)),
      ),
    );
  return h("table.versus", { class: style }, heading, h("tbody", fields.map(row)));
}

/** What the agent knew beside what was true, and how that came about. */
export function beliefCard(belief) {
  if (!isOutdated(belief)) return null;
  const { known, truth, seen, change } = belief;
  const filled = inReadingOrder(Object.keys(known)).filter((name) => !isBlank(known[name]));
  const fields = truth ? belief.fields : filled.slice(0, 3);
  const deed = `${truth ? "changed" : "deleted"} it${change.silent ? " silently" : ""}`;
  return h(
    "div.belief",
    sideBySide(["The agent knew", "What was true"], fields, known, truth, "knew"),
    h(
      "p",
      ["Last seen at ", eventLink(seen.seq, moment(seen.time)), ". At "],
      [eventLink(change.seq, moment(change.time)), `, ${actorName(change.actor)} ${deed}.`],
    ),
  );
}

/** `state.pages` holds the cursors of the pages before this one. */
export const cursor = () => state.pages.at(-1) ?? null;

export function pager(next, [back, forth] = ["Newer", "Older"]) {
  const { pages } = state;
  if (!pages.length && next === null) return null;
  const turn = (label, to, disabled) =>
    button(".plain", label, () => go({ pages: to }), { disabled, "data-key": label });
  return h(
    "div.pager",
    turn(back, pages.slice(0, -1), !pages.length),
    h("span.faint", `Page ${pages.length + 1}`),
    turn(forth, [...pages, next], next === null),
  );
}
