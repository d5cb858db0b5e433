// Where along its lane each mark of the timeline goes.

const SAME_SPOT = 5; // In pixels, as are the widths.
const WIDTHS = { world: 6, read: 9, write: 9, refused: 12, fault: 12, silent: 12, failure: 15 };

const sortOf = ({ mark, check }) => check ?? mark;

/**
 * Give each mark its `left`. Calls often share an instant, which no zoom can pull apart, so
 * different sorts on one spot stand side by side, in their order. A sample is too crowded for that.
 */
export function placed(marks, x, width, isSampled) {
  const all = marks.map((each) => ({ ...each, left: x(each.time) }));
  const movable = all.filter(({ mark }) => (isSampled ? mark === "failure" : mark in WIDTHS));
  for (const inLane of Map.groupBy(movable, ({ lane }) => lane).values()) {
    for (const spot of spots(inLane)) spread(spot, width);
  }
  return all;
}

function spots(marks) {
  const found = [];
  for (const mark of marks.toSorted((a, b) => a.left - b.left)) {
    const spot = found.at(-1);
    if (spot && mark.left - spot[0].left < SAME_SPOT) spot.push(mark);
    else found.push([mark]);
  }
  return found;
}

function spread(spot, width) {
  const sorts = [...Map.groupBy(spot, sortOf).values()];
  if (sorts.length === 1) return;
  const widthOf = ([{ mark }]) => WIDTHS[mark];
  const total = sorts.reduce((sum, sort) => sum + widthOf(sort), 0);
  let edge = Math.min(spot[0].left - widthOf(sorts[0]) / 2, width - total);
  for (const sort of sorts) {
    for (const mark of sort) mark.left = edge + widthOf(sort) / 2;
    edge += widthOf(sort);
  }
}
