// Times, in milliseconds, as the world's own clock and calendar show them.

import { loaded } from "./state.js";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const WEEKDAYS = "Sun Mon Tue Wed Thu Fri Sat".split(" ");
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const offsetFormats = new Map();
let recent = { key: null, offset: 0 };

/** Asking Intl is slow, and one time is often asked about several times in a row. */
function offsetAt(time) {
  const key = `${loaded.run.timezone} ${Math.floor(time / MINUTE)}`;
  if (key !== recent.key) recent = { key, offset: offsetIn(loaded.run.timezone, time) };
  return recent.offset;
}

function offsetIn(timeZone, time) {
  if (!offsetFormats.has(timeZone)) {
    const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
    offsetFormats.set(timeZone, format);
  }
  const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)/.exec(
    offsetFormats.get(timeZone).format(time),
  ) ?? [0, "+", 0, 0];
  return (sign === "-" ? -1 : 1) * (hours * HOUR + minutes * MINUTE);
}

/** What the wall clock says, written as if it were UTC, where every day is as long as the next. */
export const wall = (time) => time + offsetAt(time);
export const fromWall = (reading) => reading - offsetAt(reading - offsetAt(reading));

/** Days since 1970 in the world's zone. */
export const dayOf = (time) => Math.floor(wall(time) / DAY);
export const midnightOf = (day) => fromWall(day * DAY);
export const mondayOf = (day) => day - ((new Date(day * DAY).getUTCDay() + 6) % 7);
export const dayNumber = (time) => dayOf(time) - dayOf(loaded.run.start) + 1;

export function clock(time, withSeconds = false) {
  return new Date(wall(time)).toISOString().slice(11, withSeconds ? 19 : 16);
}

export const weekday = (time) => WEEKDAYS[new Date(wall(time)).getUTCDay()];
export const month = (time) => MONTHS[new Date(wall(time)).getUTCMonth()];
export const year = (time) => new Date(wall(time)).getUTCFullYear();
export const date = (time) => `${new Date(wall(time)).getUTCDate()} ${month(time)}`;

/** `day 2 11:30`, as scenarios and the terminal have it. A time far outside the run has a date. */
export function moment(time, withSeconds = time % MINUTE >= SECOND) {
  const { first, end } = loaded.run;
  const isNear = first - 7 * DAY < time && time < end + 31 * DAY;
  const day = isNear ? `day ${dayNumber(time)}` : `${date(time)} ${year(time)}`;
  return `${day} ${clock(time, withSeconds)}`;
}

export const dayTitle = (time) => `Day ${dayNumber(time)} · ${weekday(time)} ${date(time)}`;

export function duration(length) {
  const units = [
    [DAY, "d"],
    [HOUR, "h"],
    [MINUTE, "min"],
    [SECOND, "s"],
  ];
  const [size, unit] = units.find(([each]) => length >= each) ?? units.at(-1);
  return `${Number((length / size).toFixed(1))} ${unit}`;
}
