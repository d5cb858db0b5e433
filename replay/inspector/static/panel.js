// A part of the page that redraws when what it depends on changes.

import { fill, problem } from "./dom.js";
import { listen } from "./state.js";

const IDLE_AFTER = 250;
let lastDrawn = 0;

export const pause = (length) => new Promise((resume) => setTimeout(resume, length));

/** Work in the background waits for this, so that it does not compete with scrubbing. */
export async function untilIdle() {
  const isBusy = () => document.querySelector('[aria-busy="true"]') !== null;
  while (isBusy() || performance.now() - lastDrawn < IDLE_AFTER) await pause(IDLE_AFTER / 5);
}

/** Run `work` again if it was asked for meanwhile, so that fast scrubbing builds no queue. */
export function latestOnly(work) {
  let isRunning = false;
  let waiting = null;
  return async (...parameters) => {
    waiting = parameters;
    if (isRunning) return;
    isRunning = true;
    try {
      while (waiting) {
        const next = waiting;
        waiting = null;
        await work(...next);
      }
    } finally {
      isRunning = false;
    }
  };
}

/** Replace the content, keeping the focus and how far each `data-scroll` part was scrolled. */
function replaceKeepingPlace(element, content) {
  const scrollers = () => [...element.querySelectorAll("[data-scroll]")];
  const tops = new Map(scrollers().map((each) => [each.dataset.scroll, each.scrollTop]));
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, content);
  for (const each of scrollers()) each.scrollTop = tops.get(each.dataset.scroll) ?? 0;
  const keyed = [...element.querySelectorAll("[data-key]")];
  keyed.find((each) => each.dataset.key === focused)?.focus({ preventScroll: true });
  element.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
}

/** `dependsOn` gives a list of values, or null while the panel has nothing to show. */
export function panel(element, dependsOn, draw) {
  let wanted = [];
  const redraw = latestOnly(async (values) => {
    try {
      replaceKeepingPlace(element, await draw());
    } catch (error) {
      fill(element, problem(error));
    }
    lastDrawn = performance.now();
    if (values === wanted) element.ariaBusy = "false";
  });
  listen(() => {
    const values = dependsOn();
    if (values === null) {
      wanted = [];
      element.ariaBusy = "false";
    } else if (values.length !== wanted.length || values.some((each, i) => each !== wanted[i])) {
      wanted = values;
      element.ariaBusy = "true";
      redraw(values);
    }
  });
  return element;
}
