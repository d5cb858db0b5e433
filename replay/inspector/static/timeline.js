// The timeline: scrubbing, zooming and panning.

import { showFailure } from "./checks.js";
import { button, fill, h } from "./dom.js";
import { eventLine } from "./lines.js";
import { AXIS, GUTTER, LANE, paint } from "./painting.js";
import { latestOnly, panel, untilIdle } from "./panel.js";
import { placed } from "./placing.js";
import { Scene } from "./scene.js";
import { ask, eventAt, nextEvent } from "./source.js";
import { go, listen, loaded, position, state } from "./state.js";
import { clock, dayTitle, duration, moment, year } from "./times.js";

const REACH = 7; // How near to a mark the pointer must be, in pixels.
const LEGEND = {
  read: "read",
  write: "write",
  world: "world",
  silent: "silent change",
  fault: "fault",
  refused: "refused",
};

const canvas = h("canvas");
const playhead = h("div.playhead");
const tip = h("div.tip", { hidden: true });
const span = h("span.faint.span");
const slider = h("div.lanes", { role: "slider", tabindex: 0, "aria-label": "Position" });
let scene = new Scene();
let marks = []; // As they were last painted.
let now = 0;

const width = () => slider.clientWidth;

function scale() {
  const { start, end } = scene.window;
  const perPixel = (end - start) / (width() - GUTTER);
  return {
    x: (time) => GUTTER + (time - start) / perPixel,
    timeAt: (left) => start + (Math.max(left, GUTTER) - GUTTER) * perPixel,
  };
}

export function repaint() {
  if (!loaded.run || !width()) return;
  const { lanes, bars, window } = scene;
  marks = placed(scene.marks, scale().x, width(), !scene.answer.exact);
  const spells = loaded.beliefs?.spells ?? [];
  const { last } = loaded.run;
  paint(canvas, { ...window, ...scale(), width: width(), lanes, marks, bars, spells, last });
  fill(span, duration(window.end - window.start), !scene.answer.exact && " · sampled");
  movePlayhead();
}

function movePlayhead() {
  playhead.style.left = `${Math.min(Math.max(scale().x(now), GUTTER), width())}px`;
  playhead.style.height = canvas.style.height;
}

/** The other panels report a failed question, and the timeline keeps what it has. */
const quietly = (work) => latestOnly((...given) => work(...given).catch(() => {}));

const survey = quietly(async () => {
  while (loaded.run && scene.needsSurvey) {
    await scene.surveyFurther();
    repaint();
    await untilIdle();
  }
});

const reload = quietly(async () => {
  slider.ariaBusy = "true";
  await Promise.allSettled([scene.load(), scene.locateFailures()]);
  repaint();
  slider.ariaBusy = "false";
  survey();
});

function moveWindow(change) {
  change();
  repaint();
  reload();
}

export const zoom = (factor, pivot = now) => moveWindow(() => scene.zoom(factor, pivot));
export const pan = (share) => moveWindow(() => scene.pan(share));
export const fit = () => zoom(Infinity);

export function step(count) {
  go({ at: Math.max(1, Math.min(position() + count, loaded.run.events)) });
}

export const skip = quietly(async (backwards, only) => {
  const event = await nextEvent(position(), backwards, only);
  if (event) go({ at: event.seq });
});

function pointed({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  const [left, top] = [clientX - box.left, clientY - box.top];
  const lane = scene.lanes[Math.floor((top - AXIS - 2) / LANE)];
  const distance = (each) => Math.abs(each.left - left) + (each.mark === "wake" ? 2 : 0);
  const near = marks.filter((each) => each.lane === lane && distance(each) <= REACH);
  const mark = near.reduce((a, b) => (distance(b) < distance(a) ? b : a), near[0]);
  const below = slider.offsetTop - slider.scrollTop + top + LANE;
  return { left, below, mark, time: scale().timeAt(left) };
}

const scrubTo = quietly(async ({ mark, time }) => {
  go({ at: mark?.seq ?? (await ask("nearest", { time })) });
});

const showTip = quietly(async (place) => {
  const { mark, time, left, below } = place ?? {};
  let content = place && h("span", moment(time));
  if (mark?.check) content = h("span", `${mark.check} failed `, h("b", mark.explanation?.cause));
  else if (mark) content = eventLine(await eventAt(mark.seq), { withDay: true });
  fill(tip, content).hidden = !place;
  tip.style.top = `${below}px`;
  tip.style.left = `${Math.max(0, Math.min(left - tip.offsetWidth / 2, width() - tip.offsetWidth))}px`;
});

function onPress(event) {
  const place = pointed(event);
  if (event.button !== 0 || place.left < GUTTER) return;
  if (place.mark?.check && place.mark.seq) return showFailure(place.mark.explanation);
  canvas.setPointerCapture(event.pointerId);
  if (!event.shiftKey) scrubTo(place);
}

function onMove(event) {
  const place = pointed(event);
  const isDragging = canvas.hasPointerCapture(event.pointerId);
  showTip(isDragging || place.left < GUTTER ? null : place);
  if (isDragging && event.shiftKey) pan(-event.movementX / (width() - GUTTER));
  else if (isDragging) scrubTo(place);
}

function onWheel(event) {
  const { left, time } = pointed(event);
  if (left < GUTTER) return; // Over the names, the wheel scrolls a long list of lanes.
  event.preventDefault();
  const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
  if (isSideways || event.shiftKey) pan((event.deltaX || event.deltaY) / width());
  else zoom(Math.exp(event.deltaY / (event.ctrlKey ? 100 : 300)), time);
}

async function drawPosition() {
  const seq = position();
  const { events } = loaded.run;
  now = (await eventAt(seq)).time;
  const before = scene.zoomed;
  scene.bringIntoWindow(now);
  if (scene.zoomed === before) movePlayhead();
  else moveWindow(() => {});
  const values = { ariaValueMin: 1, ariaValueMax: events, ariaValueNow: seq };
  Object.assign(slider, values, { ariaValueText: `event ${seq}, ${moment(now)}` });
  return [
    h("b", clock(now, true)),
    h("span", `${dayTitle(now)} ${year(now)}`),
    h("span.faint", `event ${seq.toLocaleString("en")} of ${events.toLocaleString("en")}`),
  ];
}

function followLoading() {
  let seen = [];
  let shown = null;
  listen(() => {
    const current = [loaded.run, loaded.why, loaded.beliefs];
    if (!loaded.run || current.every((each, place) => each === seen[place])) return;
    const wasReplaced = seen[0]?.finished && seen[0].hash !== loaded.run.hash;
    if (wasReplaced || shown !== `${state.file} ${state.branch}`) scene = Scene.opening();
    shown = `${state.file} ${state.branch}`;
    const hasOnlyBeliefsChanged = seen[0] === loaded.run && seen[1] === loaded.why;
    seen = current;
    if (hasOnlyBeliefsChanged) repaint();
    else reload();
  });
}

export function timelinePanel() {
  canvas.addEventListener("pointerdown", onPress);
  canvas.addEventListener("pointermove", onMove);
  canvas.addEventListener("dblclick", () => zoom(1 / 10));
  canvas.addEventListener("pointerleave", () => showTip(null));
  canvas.addEventListener("wheel", onWheel, { passive: false });
  new ResizeObserver(() => requestAnimationFrame(repaint)).observe(slider);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
  followLoading();
  const control = (label, name, act) => button("", label, act, { title: name, "aria-label": name });
  const sample = ([mark, label]) => h("span", h("i.mark", { class: mark }), label);
  return h(
    "section.timeline",
    { "aria-label": "Timeline" },
    h(
      "div.toolbar",
      h(
        "div.segments",
        control("«", "The agent's previous call", () => skip(true, "calls")),
        control("‹", "Previous event", () => step(-1)),
        control("›", "Next event", () => step(1)),
        control("»", "The agent's next call", () => skip(false, "calls")),
      ),
      panel(h("div.position"), () => loaded.run && [loaded.run, position()], drawPosition),
      h("span.legend", Object.entries(LEGEND).map(sample)),
      span,
      h(
        "div.segments",
        control("−", "Zoom out", () => zoom(3)),
        control("+", "Zoom in", () => zoom(1 / 3)),
        control("Fit", "Show the whole run", fit),
      ),
    ),
    fill(slider, playhead, canvas),
    tip,
  );
}
