// What is being looked at. The address holds it, so that a link leads back to the same sight.

const IN_ADDRESS = [
  "file",
  "branch",
  "at",
  "view",
  "place",
  "week",
  "collection",
  "id",
  "side",
  "only",
  "knew",
];
const ADDRESS_DELAY = 150; // Browsers refuse more than a few changes of address a second.

export const state = {};

/** What has been loaded about the branch. `beliefs` and `why` arrive after the first drawing. */
export const loaded = {
  home: null,
  run: null,
  problem: null,
  beliefs: null,
  beliefsProblem: null,
  why: null,
  whyProblem: null,
};

const listeners = new Set();
let addressTimer = null;

export function listen(listener) {
  listeners.add(listener);
  listener();
}

export function announce() {
  for (const listener of listeners) listener();
}

export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const name of IN_ADDRESS) state[name] = given.get(name);
  state.at = /^\d{1,9}$/.test(state.at) ? Number(state.at) : null;
  state.pages = [];
}

export function addressOf(values) {
  const present = IN_ADDRESS.filter((name) => values[name]);
  return `#${new URLSearchParams(present.map((name) => [name, values[name]]))}`;
}

function writeAddress() {
  addressTimer = null;
  history.replaceState(null, "", addressOf(state));
}

/** Look elsewhere. A list starts again from its first page. */
export function go(changes) {
  Object.assign(state, { pages: [] }, changes);
  addressTimer ??= setTimeout(writeAddress, ADDRESS_DELAY);
  announce();
}

/** As `go`, and the browser's Back button returns. */
export function jump(changes) {
  writeAddress();
  history.pushState(null, "", addressOf({ ...state, ...changes }));
  go(changes);
}

/** The event being looked at. Without one in the address, it is the newest. */
export function position() {
  return Math.max(1, Math.min(state.at ?? Infinity, loaded.run.events));
}

export function showsBeliefs() {
  return state.knew !== "off" && loaded.beliefs !== null;
}
