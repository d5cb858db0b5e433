// Two branches side by side.

import { dropdown, empty, h, section } from "./dom.js";
import { sideBySide } from "./fields.js";
import { eventLine } from "./lines.js";
import { ask, eventAt } from "./source.js";
import { go, jump, loaded, state } from "./state.js";
import { moment } from "./times.js";
import { changedFields, counted, score, titleOf } from "./wording.js";

const HOW_THEY_PART = {
  call: "the agents make different calls",
  answer: "the same call comes out differently",
  time: "the same call is made at different times",
  world: "the world does something different",
  unfinished: "one branch stops short",
};

let recent = { key: null, answer: null };

/** What happened does not depend on the position, so it is asked for only if a branch has grown. */
async function comparisonOf([branch, other]) {
  const pulses = await Promise.all([branch, other].map((each) => ask("pulse", { branch: each })));
  const key = `${state.file} ${branch} ${other} ${pulses}`;
  if (recent.key !== key) recent = { key, answer: await ask("comparison", { branch, other }) };
  return recent.answer;
}

/** The likeliest question is what a branch with another verdict did differently. */
function usualOther(others, own) {
  const contrasts = ({ status, name }) => status && status !== own.status && name !== "idle";
  return others.find(contrasts) ?? others.find(({ status }) => status) ?? others[0];
}

export async function drawComparison(seq) {
  const { branch, branches } = loaded.run;
  const others = branches.filter(({ name }) => name !== branch);
  if (!others.length) return empty("There is no other branch", "Make one with worldsim fork.");
  const own = branches.find(({ name }) => name === branch);
  const other = (others.find(({ name }) => name === state.place) ?? usualOther(others, own)).name;
  // The older is on the left, so that opening an event of the other leaves all in its place.
  const names = branches.map(({ name }) => name).filter((name) => [branch, other].includes(name));
  const { time } = await eventAt(seq);
  const [comparison, found] = await Promise.all([
    comparisonOf(names),
    ask("differences_at", { branch: names[0], other: names[1], time }),
  ]);
  const options = others.map(({ name, status }) => [name, status ? `${name} (${status})` : name]);
  return [
    h(
      "div.toolbar",
      [h("b", branch), "against"],
      dropdown("Compare with", options, other, (place) => go({ place })),
    ),
    h(
      "div.scroll.padded.comparison",
      { "data-scroll": `compare ${names}` },
      h("p.lead", partingSentence(comparison.parting)),
      verdicts(names, comparison),
      comparison.parting && section("What happened", happenings(names, comparison, seq)),
      section(`The records after ${moment(time)}`, differences(names, found)),
    ),
  ];
}

function partingSentence(parting) {
  if (!parting) return "The same things happen in both branches.";
  const after = `after ${counted(parting.calls_alike, "call")} alike`;
  return `They part at ${moment(parting.time)}, ${after}: ${HOW_THEY_PART[parting.kind]}.`;
}

function verdicts(names, { verdicts: both, agents }) {
  const side = (name, place) => {
    const [verdict, opposite] = [both[place], both[1 - place]];
    const differs = ({ id, passed }) =>
      opposite?.checks.find((check) => check.id === id)?.passed !== passed;
    const outcome = ({ id, passed }) =>
      h("span.badge", { class: passed ? "passed" : "failed" }, `${passed ? "✓" : "✕"} ${id}`);
    const status = verdict ? `${verdict.status} · ${score(verdict.score)}` : "not graded";
    return h(
      "div.card",
      h("h4", name, h("span.badge", { class: verdict?.status }, status)),
      h("div.faint", agents[place]),
      h("div.chips", verdict?.checks.filter((c) => c.passed !== null && differs(c)).map(outcome)),
    );
  };
  return h("div.pair", names.map(side));
}

function happenings(names, { rows, parting, is_cut }, seq) {
  const cell = (event, place, first) => {
    if (!event) return h("div.absent");
    const sight = { branch: names[place], place: names[1 - place], at: event.seq, side: "event" };
    return eventLine(event, {
      withDay: true,
      isCurrent: names[place] === loaded.run.branch && event.seq === seq,
      extra: event.seq === first && h("span.badge.fault", "first difference"),
      onclick: () => jump(sight),
    });
  };
  const row = ({ left, right, alike }) =>
    h("div.pair.aligned", { class: alike ? "alike" : "unlike" }, [
      cell(left, 0, parting.before),
      cell(right, 1, parting.after),
    ]);
  return [rows.map(row), is_cut && h("p.faint", "The branches go on beyond these events.")];
}

function differences(names, found) {
  if (!found)
    return h("p.faint", "The branches are too far apart to list here. Use worldsim diff.");
  if (!found.count) return h("p.faint", "They are the same.");
  const card = ({ collection, before, after }) => {
    const only = !(before && after) && `only in ${names[before ? 0 : 1]}`;
    return h(
      "div.difference",
      h("h4", titleOf(before ?? after), h("span.faint", collection), only && h("span.badge", only)),
      !only && sideBySide(names, changedFields(before, after), before, after, "neutral"),
    );
  };
  const more = found.count - found.records.length;
  return [found.records.map(card), more > 0 && h("p.faint", `… and ${counted(more, "other")}.`)];
}
