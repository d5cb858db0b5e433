// Where the timeline's axis has its ticks, from months down to seconds.

import { DAY, HOUR, MINUTE, SECOND, clock, date, dayNumber, fromWall } from "./times.js";
import { month, wall, weekday, year } from "./times.js";

const STEPS = [
  ...[1, 2, 5, 15, 30].flatMap((count) => [count * SECOND, count * MINUTE]),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 7, 14].map((count) => count * DAY),
].sort((a, b) => a - b);
const MONDAY = 4 * DAY; // The first one after 1970 began.

/** Each has a `time`, a `label`, and `isMajor`. They lie at least `gap` apart. */
export function ticks(start, end, gap) {
  const step = STEPS.find((each) => each >= (each < DAY ? gap : 1.4 * gap));
  if (!step) return monthTicks(start, end, Math.ceil(gap / (30 * DAY)));
  const found = [];
  const first = Math.ceil((wall(start) - MONDAY) / step) * step + MONDAY;
  for (let reading = first; reading <= wall(end); reading += step) {
    const time = fromWall(reading);
    const isMajor = reading % DAY === 0;
    const day = `Day ${dayNumber(time)} · ${step < DAY ? weekday(time) : date(time)}`;
    found.push({ time, isMajor, label: isMajor ? day : clock(time, step < MINUTE) });
  }
  return found;
}

function monthTicks(start, end, months) {
  const found = [];
  const reading = new Date(Date.UTC(year(start), 0));
  while (reading <= wall(end)) {
    const time = fromWall(reading.getTime());
    if (time >= start) found.push({ time, isMajor: true, label: `${month(time)} ${year(time)}` });
    reading.setUTCMonth(reading.getUTCMonth() + months);
  }
  return found;
}
