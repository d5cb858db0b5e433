// Painting the timeline on its canvas.

import { ticks } from "./ticks.js";
import { dayNumber } from "./times.js";

export const GUTTER = 96;
export const AXIS = 24;
export const LANE = 18;
export const OUTDATED_LANE = "out of date";
export const FAILURE_LANE = "failed checks";

const TICK_GAP = 76;
const SPACING = { read: 8, write: 8, wake: 3 }; // Any closer, and they would run together.
// Later ones are painted over earlier ones.
const MARK_ORDER = ["wake", "world", "read", "write", "refused", "fault", "silent", "failure"];

/** `scene` has the window, the lanes' names, and what goes in them. */
export function paint(canvas, scene) {
  const { width, lanes } = scene;
  const height = AXIS + lanes.length * LANE + 4;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  canvas.style.height = `${height}px`;
  const pen = canvas.getContext("2d");
  const style = getComputedStyle(canvas);
  const colors = {};
  // A probe resolves light-dark(), which a canvas does not understand.
  const color = (name) => (colors[name] ??= resolved(canvas, name));
  const middle = (lane) => AXIS + (lanes.indexOf(lane) + 0.5) * LANE + 2;
  const sheet = { ...scene, pen, height, color, middle };
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `11px ${style.fontFamily}`;
  pen.textBaseline = "middle";
  paintLanes(sheet);
  pen.beginPath();
  pen.rect(GUTTER, 0, width, height);
  pen.clip();
  paintAxis(sheet);
  paintStretches(sheet);
  paintMarks(sheet);
}

function resolved(canvas, name) {
  canvas.style.color = `var(--${name})`;
  return getComputedStyle(canvas).color;
}

function paintLanes({ pen, lanes, start, end, width, color, middle }) {
  pen.fillStyle = color("text");
  pen.fillText(`Day ${dayNumber(start + (end - start) / 80)}`, 12, 11);
  for (const lane of lanes) {
    pen.fillStyle = color("faint");
    pen.fillText(lane, 12, middle(lane), GUTTER - 16);
    pen.fillStyle = color("hairline");
    pen.fillRect(GUTTER, middle(lane), width, 1);
  }
}

function paintAxis({ pen, start, end, x, width, height, color }) {
  const gap = ((end - start) * TICK_GAP) / (width - GUTTER);
  let free = GUTTER;
  for (const { time, label, isMajor } of ticks(start, end, gap)) {
    pen.fillStyle = color(isMajor ? "line" : "hairline");
    pen.fillRect(Math.round(x(time)), isMajor ? 4 : AXIS - 6, 1, height);
    pen.fillStyle = color(isMajor ? "text" : "faint");
    const length = pen.measureText(label).width;
    const left = x(time) + (isMajor ? 5 : -length / 2);
    if (left >= free && left + length < width) {
      pen.fillText(label, left, 11);
      free = left + length + 4;
    }
  }
}

function paintStretches({ pen, x, width, bars, spells, last, color, middle }) {
  const tallest = Math.max(...bars.map((bar) => bar[3]));
  pen.fillStyle = color("density");
  for (const [from, to, lane, count] of bars) {
    const half = 1 + 5 * Math.sqrt(count / tallest);
    pen.fillRect(x(from), middle(lane) - half, Math.max(1, x(to) - x(from) - 1), 2 * half + 1);
  }
  pen.fillStyle = color("amber-line");
  for (const [from, to] of spells) {
    const [left, right] = [Math.max(x(from), 0), Math.min(x(Math.min(to, last)), width)];
    if (right >= left) pen.fillRect(left, middle(OUTDATED_LANE) - 2, Math.max(2, right - left), 5);
  }
}

function paintMarks({ pen, marks, bars, color, middle }) {
  const byMark = Map.groupBy(marks, ({ mark }) => mark);
  for (const mark of MARK_ORDER) {
    const lastPainted = new Map();
    for (const each of (byMark.get(mark) ?? []).sort((a, b) => a.left - b.left)) {
      const [lane, left] = [each.lane, Math.round(each.left)];
      if (left - lastPainted.get(lane) < (SPACING[mark] ?? 1)) continue;
      lastPainted.set(lane, left);
      pen.save();
      pen.translate(left + 0.5, middle(lane) + 0.5);
      if (bars.length && mark in SPACING) pen.scale(0.65, 0.65); // In a crowd, the rare stand out.
      pen.beginPath();
      SHAPES[mark](pen, color);
      pen.restore();
    }
  }
}

function polygon(pen, fill, corners) {
  for (const [across, down] of corners) pen.lineTo(across, down);
  pen.fillStyle = fill;
  pen.fill();
}

function disc(pen, fill, radius) {
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

const box = (half, tall) => [
  [-half, -tall],
  [half, -tall],
  [half, tall],
  [-half, tall],
];
const TRIANGLE = [
  [0, -6],
  [6, 5],
  [-6, 5],
];

const SHAPES = {
  wake: (pen, color) => polygon(pen, color("blue-line"), box(0.5, 4.5)),
  world: (pen, color) => polygon(pen, color("grey"), box(1.5, 4.5)),
  write: (pen, color) => disc(pen, color("blue"), 4),
  refused: (pen, color) => polygon(pen, color("red"), TRIANGLE),
  fault: (pen, color) => polygon(pen, color("purple"), TRIANGLE),
  silent: (pen, color) =>
    polygon(pen, color("amber-mark"), [
      [0, -6],
      [6, 0],
      [0, 6],
      [-6, 0],
    ]),
  read(pen, color) {
    disc(pen, color("surface"), 3.25);
    Object.assign(pen, { strokeStyle: color("blue"), lineWidth: 1.5 });
    pen.stroke();
  },
  failure(pen, color) {
    disc(pen, color("red"), 7);
    Object.assign(pen, { strokeStyle: color("surface"), lineWidth: 1.5 });
    pen.stroke(new Path2D("M-2.7 -2.7L2.7 2.7M2.7 -2.7L-2.7 2.7"));
  },
};
