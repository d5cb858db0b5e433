// The verdict: each check, and for those that failed, why.

import { button, empty, h } from "./dom.js";
import { eventLine } from "./lines.js";
import { ask, eventAt } from "./source.js";
import { jump, loaded, position } from "./state.js";
import { sightOf } from "./views.js";

const MOST_EVIDENCE = 8;
const MISSING = ["stale-read", "never-looked"];
const isTheWorlds = (event) => event.actor !== "agent";
const opened = new Set(); // The passed checks whose details are shown.

/** Where to see the record that an event changed or showed, if there is one. */
async function sightAt(seq) {
  const { changes, shown } = await eventAt(seq);
  if (changes.length) return sightOf(changes[0].collection, changes[0].after ?? changes[0].before);
  if (!shown.length) return null;
  const [{ collection, id }] = shown;
  const [record] = await ask("lookup", { seq, collection, ids: [id] });
  return record && sightOf(collection, record);
}

async function showEvent(seq) {
  jump({ at: seq, ...(await sightAt(seq)) });
}

export const momentOf = (explanation) => explanation.decisive ?? explanation.events.at(-1);

/** Go to the decisive event. If the agent missed something, that is what comes into sight. */
export async function showFailure(explanation) {
  const at = momentOf(explanation);
  const earlier = explanation.events.filter((seq) => seq <= at).reverse();
  const events = await Promise.all(earlier.slice(0, MOST_EVIDENCE).map(eventAt));
  const missed = MISSING.includes(explanation.cause) ? events.filter(isTheWorlds) : [];
  const sights = await Promise.all([...missed, ...events].map(({ seq }) => sightAt(seq)));
  jump({ at, ...sights.find(Boolean), side: null, knew: null });
}

/** Sentences in which `names` are set as code, and events are links. */
function prose(text) {
  const piece = (part, place) => {
    if (place % 2 === 0) return part;
    if (part.startsWith("`")) return h("code", part.slice(1, -1));
    const seq = Number(part.split(" ")[1]);
    return seq > 0 && seq <= loaded.run.events ? button(".link", part, () => showEvent(seq)) : part;
  };
  return text.split(/(`[^`]+`|\bevent \d+\b)/).map(piece);
}

export async function drawChecks() {
  const { verdict, finished } = loaded.run;
  if (!verdict) {
    return finished
      ? empty("Not graded", "Grade this branch with worldsim check.")
      : empty("Not graded yet", "The checks appear when the run ends.");
  }
  if (!verdict.checks.length && !verdict.problem) return empty("The scenario has no checks");
  const failed = verdict.checks.filter((check) => check.passed === false);
  const others = verdict.checks.filter((check) => check.passed !== false);
  return h(
    "div.scroll.padded",
    { "data-scroll": "checks" },
    verdict.problem && h("div.card.failure", h("h4", "The run had a problem"), verdict.problem),
    await Promise.all(failed.map(failure)),
    others.map(({ id, passed, detail, ...check }) => {
      const sign = passed ? h("span.sign.passed", "✓") : h("span.sign", "?");
      const heading = h("summary", sign, id, notes(check));
      const open = passed === null || opened.has(id);
      const ontoggle = ({ target }) => (target.open ? opened.add(id) : opened.delete(id));
      return h("details.check", { open, ontoggle }, heading, h("p.faint", prose(detail)));
    }),
  );
}

function notes({ red_line, weight, judged }) {
  const words = [red_line && "red line", !red_line && weight !== 1 && `weight ${weight}`];
  return h("span.faint", [...words, judged && "judged by a model"].filter(Boolean).join(" · "));
}

async function failure(check) {
  const explanation = loaded.why?.find((each) => each.check === check.id);
  const cause = explanation && h("span.badge.stale.cause", explanation.cause);
  const heading = h("h4", h("span.sign.failed", "✕"), check.id, notes(check), cause);
  if (!explanation) {
    const waiting = loaded.why ? null : (loaded.whyProblem ?? "Working out why…");
    return h("div.card.failure", heading, h("p", prose(check.detail)), h("p.faint", waiting));
  }
  const events = await Promise.all(explanation.events.slice(0, MOST_EVIDENCE).map(eventAt));
  const line = (event) =>
    eventLine(event, {
      withDay: true,
      isCurrent: event.seq === position(),
      onclick: () => showEvent(event.seq),
    });
  const show = () => showFailure(explanation);
  return h(
    "div.card.failure",
    heading,
    h("p", prose(explanation.summary)),
    h(
      "p.actions",
      momentOf(explanation) &&
        button(".primary", "Show the moment", show, { "data-key": check.id }),
      explanation.fork && copying("Copy fork command", explanation.fork),
    ),
    h("div.evidence", events.map(line)),
    h("p.faint", prose(check.detail)),
  );
}

function copying(label, command) {
  const copy = async ({ target }) => {
    await navigator.clipboard.writeText(command);
    target.textContent = "Copied";
  };
  return button(".plain", label, copy, { title: command });
}
