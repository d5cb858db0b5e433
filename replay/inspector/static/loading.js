// Opening what the address names, and following it while it grows.

import { Beliefs } from "./beliefs.js";
import { latestOnly, pause } from "./panel.js";
import { ask, askHome, forgetEvents } from "./source.js";
import { announce, go, loaded, state } from "./state.js";

const PAUSE = 1000;
let opened = null;

const named = () => `${state.file} ${state.branch}`;
export const isAtFolder = () => Boolean(loaded.home?.evaluation) && !state.file;

const loadBeliefs = latestOnly(async () => {
  const wanted = named();
  const began = performance.now();
  const outcome = await ask("beliefs").then(
    (answer) => ({ beliefs: new Beliefs(answer), beliefsProblem: null }),
    (error) => ({ beliefsProblem: error }),
  );
  if (wanted === named()) Object.assign(loaded, outcome);
  announce();
  // A long run in progress must leave the server time for scrubbing.
  if (!loaded.run?.finished) await pause(3 * (performance.now() - began));
});

async function loadWhy(run) {
  if (!run.verdict?.checks.some((check) => check.passed === false)) return;
  const outcome = await ask("why").then(
    (why) => ({ why, whyProblem: null }),
    (error) => ({ whyProblem: `No explanation: ${error.message}` }),
  );
  if (run === loaded.run) Object.assign(loaded, outcome);
  announce();
}

async function loadRun() {
  const wanted = named();
  const run = await ask("overview");
  if (wanted !== named()) return;
  forgetEvents(); // The file may have been replaced by another run's.
  Object.assign(loaded, { run, why: null, whyProblem: null, problem: null });
  document.title = `${run.scenario} · ${run.branch} · worldsim`;
  state.branch = run.branch;
  opened = named();
  go({ pages: state.pages });
  loadBeliefs();
  loadWhy(run);
}

async function refresh() {
  if (!loaded.home || (isAtFolder() && !loaded.home.evaluation.figures)) {
    loaded.home = await askHome();
    state.branch ??= loaded.home.branch ?? null;
  }
  if (isAtFolder()) document.title = `${loaded.home.name} · worldsim`;
  else if (!loaded.run || (await ask("pulse")) !== loaded.run.pulse) await loadRun();
}

const update = latestOnly(async () => {
  loaded.problem = await refresh().then(
    () => null,
    (error) => error,
  );
  announce();
});

/** Call this before any panel hears of a change, so that none asks about the wrong branch. */
export function openIfElsewhere() {
  if (opened === named()) return;
  opened = named();
  Object.assign(loaded, {
    run: null,
    beliefs: null,
    beliefsProblem: null,
    why: null,
    problem: null,
  });
  update();
}

export function follow() {
  setInterval(() => document.hidden || update(), PAUSE);
}
