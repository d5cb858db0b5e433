// The log around the position, kept in step with it.

import { button, choices, empty, h } from "./dom.js";
import { eventLine } from "./lines.js";
import { panel } from "./panel.js";
import { ask } from "./source.js";
import { announce, go, loaded, position, state } from "./state.js";
import { clock, dayOf, dayTitle } from "./times.js";
import { counted } from "./wording.js";

const FILTERS = [
  ["all", "All"],
  ["agent", "Agent"],
  ["flagged", "Flagged"],
];
const EACH_WAY = 40;
const SHORT_RUN = 300; // A run of up to so many events is shown whole.
const MARGIN = 8;
const FEWEST_FOLDED = 4;
const CURRENT = '[aria-current="true"]';

// The events held, and where the log goes on before and after them.
let held = null;
let drawnAt = null;

const filter = () => FILTERS.find(([name]) => name === state.only)?.[0] ?? "all";

async function load(seq) {
  const [run, only] = [loaded.run, filter()];
  const limit = run.events <= SHORT_RUN ? SHORT_RUN : EACH_WAY;
  const [before, after] = await Promise.all([
    ask("events", { start: seq, backwards: true, only, limit }),
    ask("events", { start: seq + 1, only, limit }),
  ]);
  const events = [...before.events.reverse(), ...after.events];
  return { run, only, seq, events, earlier: before.next, later: after.next };
}

function covers(seq) {
  if (held?.run !== loaded.run || held.only !== filter()) return false;
  const low = held.earlier ? held.events[MARGIN]?.seq : 0;
  const high = held.later ? held.events.at(-MARGIN)?.seq : Infinity;
  return seq === held.seq || (low <= seq && seq <= high);
}

async function extend(backwards) {
  const { only, events, earlier, later } = held;
  const start = backwards ? earlier : later;
  const more = await ask("events", { start, backwards, only, limit: 4 * EACH_WAY });
  if (held.events !== events) return;
  held = backwards
    ? {
        ...held,
        events: [...more.events.reverse(), ...events],
        earlier: more.next,
        seam: events[0]?.seq,
      }
    : { ...held, events: [...events, ...more.events], later: more.next };
  state.extensions = (state.extensions ?? 0) + 1;
  announce();
}

/** A wake that brought no news, or the sleep that follows at once. */
function isQuiet(event, previous) {
  if (event.mark === "wait") return previous?.mark === "wake" && isQuiet(previous);
  return event.mark === "wake" && !event.heard.messages.length && !event.heard.notices.length;
}

/** Lists of events: a run of quiet ones within a day, or any other alone. */
function grouped(events) {
  const groups = [];
  events.forEach((event, place) => {
    const isFollowedByCalls = event.mark === "wake" && events[place + 1]?.mark !== "wait";
    const quiet = isQuiet(event, events[place - 1]) && !isFollowedByCalls;
    const last = groups.at(-1);
    if (quiet && last?.quiet && last.day === dayOf(event.time)) last.events.push(event);
    else groups.push({ quiet, day: dayOf(event.time), events: [event] });
  });
  return groups;
}

function evidence(seq) {
  const cited = loaded.why?.filter((each) => each.events.includes(seq)) ?? [];
  const label = ({ check, decisive }) =>
    h("span.badge", { class: decisive === seq ? "failed" : "cited", title: "Evidence" }, check);
  return cited.slice(0, 2).map(label);
}

/** The sleeps that only go on with the one before, which say nothing new. */
function resumedSleeps(events) {
  const sleeps = events.filter((event) => event.mark === "wait");
  const isResumed = (sleep, place) =>
    place > 0 && sleep.gist.until === sleeps[place - 1].gist.until;
  return new Set(sleeps.filter(isResumed));
}

function linesOf({ events }, current, leftOut) {
  const line = (event) =>
    eventLine(event, {
      isCurrent: event.seq === current,
      extra: evidence(event.seq),
      onclick: () => go({ at: event.seq, side: "event" }),
    });
  const isOpen = events.some(({ seq }) => seq === current || evidence(seq).length);
  if (events.length < FEWEST_FOLDED || isOpen) {
    return events.filter((event) => event.seq === current || !leftOut.has(event)).map(line);
  }
  const wakes = events.filter((event) => event.mark === "wake");
  const label = `${counted(wakes.length, "quiet wake")}, until ${clock(events.at(-1).time)}`;
  const content = [h("time", clock(events[0].time)), h("i.mark.wait"), h("span.says", label)];
  return button(".line.routine", content, () => go({ at: events[0].seq }));
}

async function draw() {
  const seq = position();
  if (!covers(seq)) held = await load(seq);
  const current = held.events.findLast((event) => event.seq <= seq)?.seq;
  const days = Map.groupBy(grouped(held.events), (group) => group.day);
  const leftOut = resumedSleeps(held.events);
  const day = (groups) =>
    h(
      "section",
      h("h3.sticky", dayTitle(groups[0].events[0].time)),
      groups.map((group) => linesOf(group, current, leftOut)),
    );
  const list = h(
    "div.scroll",
    { "data-scroll": "transcript" },
    held.earlier && button(".more", "Earlier events", () => extend(true)),
    [...days.values()].map(day),
    !days.size && empty("No such events", held.earlier || held.later ? "near this moment." : ""),
    held.later && button(".more", "Later events", () => extend(false)),
  );
  // Only a move brings the current line into sight, so that reading elsewhere is not disturbed.
  const sight = `${state.file} ${state.branch} ${seq} ${held.only} ${loaded.why?.length}`;
  const lines = [...list.querySelectorAll("[data-seq]")];
  const atSeam = lines.find((line) => Number(line.dataset.seq) >= held.seam);
  (sight === drawnAt ? atSeam : list.querySelector(CURRENT))?.toggleAttribute("data-reveal");
  held.seam = undefined;
  drawnAt = sight;
  return list;
}

export function transcriptPanel() {
  const heading = () => [
    h("h2", "Transcript"),
    choices(".segments", FILTERS, filter(), (only) => go({ only: only === "all" ? null : only })),
  ];
  const dependsOn = () =>
    loaded.run && [loaded.run, loaded.why, position(), state.only, state.extensions];
  const content = panel(h("div.content"), dependsOn, draw);
  const keepInSight = () => content.querySelector(CURRENT)?.scrollIntoView({ block: "nearest" });
  new ResizeObserver(keepInSight).observe(content);
  return h(
    "aside.column.transcript",
    { "aria-label": "Transcript" },
    panel(h("nav"), () => [state.only], heading),
    content,
  );
}
