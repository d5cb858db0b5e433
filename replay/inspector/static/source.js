// Where answers come from: the server, or the page itself if it was exported.

import { embeddedAnswers } from "./embedded.js";
import { state } from "./state.js";

const embedded = document.getElementById("answers");
export const isExported = embedded !== null;
const answers = isExported ? embeddedAnswers(JSON.parse(embedded.textContent)) : null;

const MOST_EVENTS_KEPT = 500;
const recentEvents = new Map();

async function fetched(name, parameters) {
  let response;
  try {
    response = await fetch(`api/${name}?q=${encodeURIComponent(JSON.stringify(parameters))}`);
  } catch {
    throw new Error("The inspector's server does not answer. Is worldsim view still running?");
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export async function askHome() {
  return isExported ? { evaluation: null } : fetched("home", {});
}

/** Ask about the branch that is open. The questions are those of server.py. */
export async function ask(name, parameters = {}) {
  if (isExported) return answers[name](parameters);
  return fetched(name, { file: state.file, branch: state.branch, ...parameters });
}

/** Several panels want the same event at once. */
export function eventAt(seq) {
  if (recentEvents.size > MOST_EVENTS_KEPT) forgetEvents();
  if (!recentEvents.has(seq)) {
    const asked = ask("event", { seq });
    asked.catch(() => recentEvents.delete(seq));
    recentEvents.set(seq, asked);
  }
  return recentEvents.get(seq);
}

export function forgetEvents() {
  recentEvents.clear();
}

/** The next event of some sort, however many bounded scans it takes to find. */
export async function nextEvent(seq, backwards, only) {
  let start = seq + (backwards ? -1 : 1);
  while (start) {
    const answer = await ask("events", { start, backwards, only, limit: 1 });
    if (answer.events.length) return answer.events[0];
    start = answer.next;
  }
  return null;
}
