// A week of the persona's calendar.

import { button, h } from "./dom.js";
import { badge, beliefAbout, beliefCard, outdatedIn, selecting } from "./fields.js";
import { ask, eventAt } from "./source.js";
import { go, showsBeliefs, state } from "./state.js";
import { DAY, HOUR, clock, date, dayNumber, dayOf, midnightOf, mondayOf } from "./times.js";
import { moment, wall, weekday, year } from "./times.js";
import { me, text } from "./wording.js";

const EVENTS = "calendar.events";
const LONGEST_BRIEF = 26 * HOUR; // The index keeps longer events, and series, apart.
const RULE_FIELDS = ["recurrence", "skipped"];
const MOST_EVENTS = 500;
const SHORTEST_BLOCK = HOUR / 2;

const isoDate = (day) => new Date(day * DAY).toISOString().slice(0, 10);

export const calendar = {
  name: "calendar",
  title: "Calendar",
  collections: [EVENTS],
  draw,
  placeOf: (collection, record) => ({
    week: record.recurrence ? null : isoDate(mondayOf(dayOf(Date.parse(record.start)))),
  }),
};

async function draw(seq) {
  const now = (await eventAt(seq)).time;
  const monday = mondayOf(/^\d{4}-/.test(state.week) ? Date.parse(state.week) / DAY : dayOf(now));
  const week = { start: midnightOf(monday), end: midnightOf(monday + 7) };
  const { blocks, isCut } = await blocksOf(week, seq);
  const days = [0, 1, 2, 3, 4, 5, 6].map((offset) => dayWith(blocks, monday + offset));
  const timed = days.flatMap((day) => day.timed);
  const first = Math.min(8, ...timed.map((block) => Math.floor(block.top / HOUR)));
  const last = Math.max(18, ...timed.map((block) => Math.ceil(block.bottom / HOUR)));
  const share = (time) => `${(100 * (time / HOUR - first)) / (last - first)}%`;
  const hours = Array.from({ length: last - first }, (_, place) => first + place);
  const widths = days.map((day) => `minmax(0, ${day.timed.length || day.whole.length ? 2 : 1}fr)`);
  const style = { gridTemplateColumns: `44px ${widths.join(" ")}` };
  const label = (hour) => h("div", `${String(hour).padStart(2, "0")}:00`);
  return [
    toolbar(monday, week, isCut),
    h(
      "div.week.heads",
      { style },
      h("div"),
      days.map((day) => heading(day, now)),
    ),
    h(
      "div.scroll",
      { "data-scroll": "calendar" },
      h(
        "div.week.grid",
        { style: { ...style, minHeight: `${hours.length * 36}px` } },
        h("div.hours", hours.map(label)),
        days.map((day) => column(day, hours, share, now)),
      ),
    ),
    chosenCard(seq),
  ];
}

function chosenCard(seq) {
  const belief = state.collection === EVENTS ? beliefAbout(EVENTS, state.id, seq) : null;
  const card = state.side !== "record" && beliefCard(belief);
  return card && h("article.reader.brief", h("h4", belief.known.title, badge(belief)), card);
}

/** What is in the week, and what the agent wrongly believes to be. */
async function blocksOf(week, seq) {
  const scan = (index, isBrief) =>
    ask("indexed", {
      seq,
      collection: EVENTS,
      index,
      values: [[me().email, isBrief]],
      between: [isBrief ? week.start - LONGEST_BRIEF : -1e15, week.end],
      backwards: true,
      limit: MOST_EVENTS,
    });
  const pages = await Promise.all(
    ["organizer", "attendee"].flatMap((index) => [scan(index, true), scan(index, false)]),
  );
  const records = new Map(pages.flatMap((page) => page.records).map((each) => [each.id, each]));
  const blocksFor = async (record, at, belief) =>
    (await timesOf(record, at, week)).map(([start, end]) => ({ record, start, end, belief }));
  const real = await Promise.all(
    [...records.values()].map((each) => blocksFor(each, seq, beliefAbout(EVENTS, each.id, seq))),
  );
  const believed = await Promise.all(
    outdatedIn(EVENTS, seq).map((belief) => blocksFor(belief.known, belief.knownAt, belief)),
  );
  const slot = ({ record, start, end }) => `${record.id} ${start} ${end}`;
  const taken = new Set(real.flat().map(slot));
  const ghosts = believed.flat().filter((block) => !taken.has(slot(block)));
  const known = new Set(believed.flat().map(slot));
  // A series that only lost or gained some occurrences is still right about the others.
  const isAsKnown = (block) =>
    known.has(slot(block)) && block.belief.fields.every((name) => RULE_FIELDS.includes(name));
  const judged = real
    .flat()
    .map((block) => (isAsKnown(block) ? { ...block, belief: null } : block));
  return {
    blocks: [...judged, ...ghosts.map((block) => ({ ...block, isGhost: true }))],
    isCut: pages.some((page) => page.next),
  };
}

async function timesOf(record, seq, week) {
  if (record.recurrence) return ask("occurrences", { seq, id: record.id, ...week });
  return [[Date.parse(record.start), Date.parse(record.end)]];
}

function dayWith(blocks, day) {
  const [opens, closes] = [midnightOf(day), midnightOf(day + 1)];
  const within = blocks.filter(
    ({ start, end }) => start < closes && (end > opens || start >= opens),
  );
  const isWhole = ({ record, start, end }) => record.all_day || (start <= opens && end >= closes);
  const timed = within
    .filter((block) => !isWhole(block))
    .map((block) => {
      const top = Math.min(Math.max(wall(block.start) - day * DAY, 0), DAY - SHORTEST_BLOCK);
      const bottom = Math.min(Math.max(wall(block.end) - day * DAY, top + SHORTEST_BLOCK), DAY);
      return { ...block, top, bottom };
    });
  return { day, opens, whole: within.filter(isWhole), timed: inColumns(timed) };
}

/** Blocks that overlap share the day's width. */
function inColumns(blocks) {
  let ends = [];
  for (const block of blocks.sort((a, b) => a.top - b.top)) {
    if (ends.every((end) => end <= block.top)) ends = [];
    const free = ends.findIndex((end) => end <= block.top);
    block.column = free < 0 ? ends.length : free;
    block.columns = ends;
    ends[block.column] = block.bottom;
  }
  return blocks;
}

function toolbar(monday, week, isCut) {
  const turn = (label, name, to) =>
    button("", label, () => go({ week: to && isoDate(to) }), { title: name, "data-key": name });
  const sample = (kind, label) => h("span", h("i.swatch", { class: kind }), label);
  return h(
    "div.toolbar",
    h(
      "div.segments",
      turn("‹", "The week before", monday - 7),
      turn("Now", "Follow the position", null),
      turn("›", "The week after", monday + 7),
    ),
    h("b", `${date(week.start)} – ${date(week.end - 1)} ${year(week.end - 1)}`),
    isCut && h("span.badge.stale", "too many events to show all"),
    showsBeliefs() &&
      h(
        "span.legend",
        [sample("current", "seen"), sample("unseen", "never seen")],
        [sample("stale", "changed since"), sample("ghost", "as the agent knew")],
      ),
  );
}

function heading({ day, opens, whole }, now) {
  return h(
    "div",
    { class: day === dayOf(now) && "today" },
    h("b", `${weekday(opens)} ${date(opens).split(" ")[0]}`),
    h("span.faint", `day ${dayNumber(opens)}`),
    whole.map((block) => entry(block)),
  );
}

function column({ day, timed }, hours, share, now) {
  const placed = (block) =>
    entry(block, {
      top: share(block.top),
      bottom: `calc(100% - ${share(block.bottom)} + 1px)`,
      left: `calc(${(100 * block.column) / block.columns.length}% + 2px)`,
      width: `calc(${100 / block.columns.length}% - 4px)`,
    });
  const sinceMidnight = wall(now) - day * DAY;
  const showsNow = hours.includes(Math.floor(sinceMidnight / HOUR));
  return h(
    "div.day",
    hours.map(() => h("div.hour")),
    showsNow && h("div.now", { style: { top: share(sinceMidnight) } }),
    timed.map(placed),
  );
}

function entry({ record, start, end, belief, isGhost }, style) {
  const when = record.all_day ? "" : `${clock(start)}–${clock(end)}`;
  const note = belief && remark(belief, isGhost);
  return h(
    "button.entry",
    {
      ...selecting(EVENTS, record.id),
      class: isGhost ? "ghost" : belief?.status,
      title: [record.title, when, record.location, note].filter(Boolean).join("\n"),
      style,
    },
    h("b", record.title),
    h("span", note ?? [when, record.location].filter(Boolean).join(" · ")),
  );
}

function remark({ status, known, fields }, isGhost) {
  if (status === "deleted") return "deleted since seen";
  if (status !== "stale") return null;
  if (isGhost) return "as the agent knew it";
  if (fields.includes("start")) return `knew ${moment(Date.parse(known.start))}`;
  return fields.map((name) => `knew ${name}: ${text(known[name]) || "empty"}`).join(", ");
}
