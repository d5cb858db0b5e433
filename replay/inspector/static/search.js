// Search: the records that match at this moment, and the events of the whole run.

import { button, empty, h, section } from "./dom.js";
import { badge, beliefAbout, cursor, pager } from "./fields.js";
import { eventLine } from "./lines.js";
import { ask } from "./source.js";
import { jump, state } from "./state.js";
import { text as worded, titleOf } from "./wording.js";

const RECORDS_PER_COLLECTION = 15;
const EVENTS_PER_PAGE = 40;
const PATIENCE = 2000;

/** One scan is bounded, so a rare text takes several. */
async function eventsWith(text) {
  const giveUp = performance.now() + PATIENCE;
  let found = { events: [], next: cursor() ?? 1 };
  while (found.next && !found.events.length && performance.now() < giveUp) {
    found = await ask("events", { start: found.next, text, limit: EVENTS_PER_PAGE });
  }
  return found;
}

export async function drawSearch(seq, sightOf) {
  const text = (state.place ?? "").trim();
  if (!text) return empty("Search", "Type in the box at the top, and press Enter.");
  const [records, found] = await Promise.all([
    cursor() ? [] : ask("search", { seq, text, limit: RECORDS_PER_COLLECTION }),
    eventsWith(text),
  ]);
  if (!records.length && !found.events.length && !found.next && !cursor()) {
    return empty("Nothing found", `No event or record mentions “${text}”.`);
  }
  const recordRow = ({ collection, record }) =>
    button(
      ".letter",
      [
        h("span.who", collection),
        h("span.what", h("b", titleOf(record))),
        badge(beliefAbout(collection, record.id, seq)),
        h("time", worded(record.date ?? record.start)),
      ],
      () => jump({ ...sightOf(collection, record), side: "record" }),
    );
  const eventRow = (event) =>
    eventLine(event, {
      withDay: true,
      isCurrent: event.seq === seq,
      onclick: () => jump({ at: event.seq, side: "event", pages: state.pages }),
    });
  const isPartial = found.next && found.events.length < EVENTS_PER_PAGE;
  return h(
    "div.scroll.results",
    { "data-scroll": `search ${text} ${state.pages.length}` },
    records.length > 0 && section("The newest records at this moment", records.map(recordRow)),
    section(
      "Events of the whole run",
      found.events.map(eventRow),
      isPartial && h("p.faint", `Searched as far as event ${found.next.toLocaleString("en")}.`),
    ),
    pager(found.next, ["Earlier", "Later"]),
  );
}
