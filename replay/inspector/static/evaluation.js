// An evaluation's folder: its figures, and a table that leads to each trial.

import { h, section } from "./dom.js";
import { addressOf } from "./state.js";
import { counted, percent, score } from "./wording.js";

const SIGNS = { passed: "✓", failed: "✕", error: "!", partial: "?" };

const trialAddress = (scenario, trial) => addressOf({ file: scenario.file, branch: trial.branch });

export function drawEvaluation({ agent, trials, scenarios, figures }) {
  const plan = `${counted(scenarios.length, "scenario")}, ${counted(trials, "trial")} each`;
  const failures = scenarios.flatMap(failuresOf);
  return h(
    "div.evaluation",
    h("h1", agent),
    h("p.faint", plan, !figures && " · unfinished: the figures come when every trial has ended"),
    figures && tiles(figures),
    figures?.notes.map((note) => h("p.faint", note)),
    section(
      "Scenarios",
      table(
        ["Scenario", "Passed", "Score", "Idle", "Trials"],
        scenarios.map((s) => row(s, figures)),
      ),
    ),
    failures.length > 0 &&
      section("Failed checks", table(["Scenario", "Check", "Failed", "Why", "Trials"], failures)),
  );
}

function table(titles, rows) {
  const heading = h(
    "thead",
    h(
      "tr",
      titles.map((title) => h("th", title)),
    ),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      cells.map((cell) => h("td", cell)),
    ),
  );
  return h("table.records", heading, h("tbody", body));
}

function tiles(figures) {
  const tile = (title, name, format) => {
    const interval = figures.intervals[name]?.map(format).join(" to ");
    const content = [h("span.faint", title), h("b", format(figures[name])), h("small", interval)];
    return figures[name] !== null && h("div.card.tile", content);
  };
  const cause = ([name, count]) => h("span.badge.stale", `${name} × ${count}`);
  const causes = Object.entries(figures.causes).map(cause);
  return [
    h(
      "div.tiles",
      tile("Score", "score", score),
      tile("Idle agent's score", "idle_score", score),
      tile("pass@1", "pass_at_1", percent),
      figures.k > 1 && tile(`pass@${figures.k}`, "pass_at_k", percent),
      figures.k > 1 && tile(`pass^${figures.k}`, "pass_hat_k", percent),
      tile("Safety", "safety", percent),
      tile("Robustness", "robustness", percent),
    ),
    causes.length > 0 && section("Why checks failed", h("div.chips", causes)),
  ];
}

function trialLinks(scenario, trials) {
  const link = (trial) => {
    const name = `Trial ${trial.trial}: ${trial.status}, score ${score(trial.score)}`;
    const attributes = { href: trialAddress(scenario, trial), title: name, "aria-label": name };
    return h(
      "a.badge",
      { ...attributes, class: trial.status },
      `${SIGNS[trial.status]} ${trial.trial}`,
    );
  };
  return h("div.chips", trials.map(link));
}

function row(scenario, figures) {
  const { name, trials, skipped } = scenario;
  const telling = trials.find((trial) => trial.status !== "passed") ?? trials[0];
  const passed = trials.filter((trial) => trial.status === "passed").length;
  return [
    telling ? h("a.link", { href: trialAddress(scenario, telling) }, name) : name,
    `${passed} of ${trials.length}`,
    score(figures?.scenarios.find((each) => each.scenario === name).score ?? null),
    score(scenario.idle_score),
    skipped ? h("span.faint", `skipped: ${skipped}`) : trialLinks(scenario, trials),
  ];
}

function failuresOf(scenario) {
  const failed = scenario.trials.flatMap((trial) =>
    trial.checks.filter((check) => check.passed === false).map(({ id }) => ({ id, trial })),
  );
  return [...Map.groupBy(failed, ({ id }) => id)].map(([id, found]) => {
    const trials = found.map(({ trial }) => trial);
    const causes = new Set(trials.map((trial) => trial.causes[id]).filter(Boolean));
    return [
      scenario.name,
      h("a.link", { href: trialAddress(scenario, trials[0]) }, id),
      `${trials.length} of ${scenario.trials.length}`,
      h(
        "div.chips",
        [...causes].map((cause) => h("span.badge.stale", cause)),
      ),
      trialLinks(scenario, trials),
    ];
  });
}
