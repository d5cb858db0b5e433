// What the timeline shows: its window of time, and the lanes and marks in it.

import { momentOf } from "./checks.js";
import { FAILURE_LANE, OUTDATED_LANE } from "./painting.js";
import { ask, eventAt } from "./source.js";
import { loaded } from "./state.js";
import { SECOND, dayOf, midnightOf } from "./times.js";

const NARROWEST = 5 * SECOND;
const MARGIN = 0.012;
const BUCKETS = 120;
const UNMARKED = ["wait", "note"];

/** An agent's call is marked in the agent's lane as well as in its service's. */
function marksOf(points) {
  return points.flatMap(([seq, time, lane, mark, isAgents]) => {
    if (lane === "world" && mark === "world") return [];
    const lanes = new Set([lane, isAgents ? "agent" : lane]);
    return UNMARKED.includes(mark)
      ? []
      : [...lanes].map((each) => ({ seq, time, lane: each, mark }));
  });
}

export class Scene {
  zoomed = null; // The window, unless it is the whole run.
  answer = { exact: true, bars: [] };
  sampled = [];
  surveyed = [];
  surveyedUpto = 0;
  failures = [];
  services = new Set();

  /** A long past would squeeze the run itself into a corner. */
  static opening() {
    const scene = new Scene();
    const { first, start, last, end } = loaded.run;
    const margin = (end - start) * 2 * MARGIN;
    if (start - first > end - start && last >= start) {
      scene.#show(start - margin, end - start + 2 * margin);
    }
    return scene;
  }

  get whole() {
    const { first, last, end } = loaded.run;
    const margin = Math.max((Math.max(last, end) - first) * MARGIN, SECOND);
    return { start: first - margin, end: Math.max(last, end) + margin };
  }

  get window() {
    return this.zoomed ?? this.whole;
  }

  /** Keep `pivot` where it is on the screen. */
  zoom(factor, pivot) {
    const { start, end } = this.window;
    const span = Math.max((end - start) * factor, NARROWEST);
    this.#show(pivot - ((pivot - start) / (end - start)) * span, span);
  }

  pan(share) {
    const { start, end } = this.window;
    this.#show(start + share * (end - start), end - start);
  }

  bringIntoWindow(time) {
    const { start, end } = this.window;
    if (time < start || time > end) this.#show(time - (end - start) / 2, end - start);
  }

  #show(from, span) {
    const { start, end } = this.whole;
    const left = Math.min(Math.max(from, start), end - span);
    this.zoomed = span >= end - start ? null : { start: left, end: left + span };
  }

  async load() {
    this.answer = await ask("timeline", { ...this.window, buckets: BUCKETS });
    this.sampled = this.#noted(marksOf(this.answer.points));
    this.#noted(this.answer.bars.map(([, , lane]) => ({ lane })));
  }

  get needsSurvey() {
    return !this.answer.exact && this.surveyedUpto < loaded.run.events;
  }

  async surveyFurther() {
    const { points, upto } = await ask("survey", { after: this.surveyedUpto });
    this.surveyed.push(...this.#noted(marksOf(points)));
    this.surveyedUpto = upto;
  }

  #noted(marks) {
    for (const { lane } of marks) this.services.add(lane);
    return marks;
  }

  /** A failure is marked at its decisive event, or else where its check was decided. */
  async locateFailures() {
    const { verdict, start, last } = loaded.run;
    const located = async ({ id, day }) => {
      const explanation = loaded.why?.find((each) => each.check === id);
      const seq = explanation && momentOf(explanation);
      const decided = day === null ? last : Math.min(midnightOf(dayOf(start) + day) - 1, last);
      const time = seq ? (await eventAt(seq)).time : decided;
      return { seq, time, lane: FAILURE_LANE, mark: "failure", check: id, explanation };
    };
    const failed = verdict?.checks.filter((check) => check.passed === false) ?? [];
    this.failures = await Promise.all(failed.map(located));
  }

  get lanes() {
    const services = [...this.services].filter((lane) => !["agent", "world"].includes(lane));
    const hasFailed = loaded.run.verdict?.checks.some((check) => check.passed === false);
    return [...(hasFailed ? [FAILURE_LANE] : []), "agent", OUTDATED_LANE, ...services.sort()];
  }

  get bars() {
    return this.answer.bars.filter(([, , lane]) => !["world", "agent"].includes(lane));
  }

  get marks() {
    const { start, end } = this.window;
    const bars = Map.groupBy(this.bars, ([, , lane]) => lane);
    const addsToBars = ({ time, lane, mark }) =>
      !["world", "wake"].includes(mark) ||
      !bars.get(lane)?.some(([from, to]) => from <= time && time < to);
    const surveyed = this.answer.exact ? [] : this.surveyed.filter(addsToBars);
    const lanes = this.lanes;
    return [...this.sampled, ...surveyed, ...this.failures].filter(
      ({ time, lane }) => start <= time && time <= end && lanes.includes(lane),
    );
  }
}
