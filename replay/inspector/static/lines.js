// One event as a line, for the transcript, search and comparisons.

import { h } from "./dom.js";
import { clock, duration, moment } from "./times.js";
import { summary } from "./wording.js";

const ROUTINE = ["clock.wait", "world.begin", "world.end", "world.seed"];

export function flags({ mark, error, delay }) {
  return [
    mark === "silent" && h("span.badge.stale", "silent"),
    error && h("span.badge.failed", error.code),
    delay > 0 && h("span.badge.fault", `waited ${duration(delay)}`),
  ];
}

function nameOf({ kind, gist, gesture, error }) {
  if (error && !gesture) return kind; // A refused call can have any name, and any arguments.
  if (kind === "clock.wake") return `wakes · ${gist.reasons.join(", ")}`;
  if (kind === "clock.wait") return "sleeps";
  if (kind === "agent.note") return "reply" in gist ? "model" : "note";
  return gesture ? `${kind} by ${gesture}` : kind;
}

export function eventLine(event, { withDay, isCurrent, onclick, extra }) {
  const isPerson = !["agent", "world"].includes(event.actor);
  const isRoutine = ROUTINE.includes(event.kind) && !event.error;
  const about = h("span.about", summary(event));
  return h(
    "button.line",
    {
      class: [event.mark, isRoutine && "routine"],
      "aria-current": Boolean(isCurrent),
      "data-key": `line ${event.seq}`,
      "data-seq": event.seq,
      title: `Event ${event.seq}`,
      onclick,
    },
    h(
      "time",
      { class: withDay && "dated" },
      withDay ? moment(event.time, false) : clock(event.time),
    ),
    h("i.mark", { class: event.mark }),
    h(
      "span.says",
      h("span.head", isPerson && h("span.actor", event.actor), h("b", nameOf(event)), [
        flags(event),
        extra,
        isRoutine && about,
      ]),
      !isRoutine && about,
    ),
  );
}
