// A world's values in a few words.

import { loaded } from "./state.js";
import { moment } from "./times.js";

const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;
const GENERATED_ID = /^[0-9a-f]{20}/;
const TRAILING_FIELDS = ["owner", "id"];
const SELF_EVIDENT = ["body", "command", "query"];
const LEADING_FIELDS = ["date", "start", "end", "sender", "to"];

const namingFields = () => loaded.run.naming_fields;
const isSelfEvident = (name) => namingFields().includes(name) || SELF_EVIDENT.includes(name);

export const me = () => loaded.run.people.me;
export const isFile = (value) => typeof value?.blob === "string" && "size" in value;
export const isBlank = (value) => value === null || value === undefined || value.length === 0;
export const same = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
export const percent = (share) => (share === null ? "–" : `${Math.round(share * 100)}%`);
export const score = (value) => (value === null ? "–" : String(Number(value.toFixed(2))));

export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export function size(bytes) {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export function actorName(key) {
  if (key === "agent") return "the agent";
  return Object.hasOwn(loaded.run.people, key) ? loaded.run.people[key].name : `the ${key}`;
}

export function personName(address) {
  const people = Object.values(loaded.run.people);
  return people.find(({ email, number }) => email === address || number === address)?.name;
}

export function text(value) {
  if (isBlank(value)) return "";
  if (Array.isArray(value)) return value.map(text).join(", ");
  if (isFile(value)) return value.name;
  if (typeof value !== "string") return JSON.stringify(value);
  const time = ISO_TIME.test(value) ? Date.parse(value) : NaN;
  return Number.isNaN(time) ? value : moment(time);
}

export function titleOf(record) {
  const name = namingFields().map((field) => record[field]).find(Boolean);
  const values = inReadingOrder(Object.keys(record)).map((field) => text(record[field]));
  const telling = values.filter((value) => value && !GENERATED_ID.test(value));
  return text(name) || telling.slice(0, 2).join(" · ").slice(0, 80) || record.id;
}

/** What a record is called and when it is come first, and its id last. */
export function inReadingOrder(names) {
  const middle = names.filter((name) => !TRAILING_FIELDS.includes(name));
  const ordered = [...new Set([...namingFields(), ...LEADING_FIELDS, ...middle, ...TRAILING_FIELDS])];
  return ordered.filter((name) => names.includes(name) && !name.startsWith("_"));
}

export function changedFields(before, after) {
  const names = inReadingOrder(Object.keys({ ...before, ...after }));
  return names.filter((name) => !same(before?.[name], after?.[name]));
}

/** What an event is about, for one line. */
export function summary({ kind, gist, target, count, heard, step, error }) {
  if (error) return error.message || text(gist);
  if (kind === "world.begin") return Object.keys(gist.services).join(", ");
  if (kind === "clock.wake") return [...heard.messages, ...heard.notices].join(" · ");
  if (kind === "clock.wait") return gist.until ? `until ${text(gist.until)}` : "";
  if (kind === "agent.note") return text(gist.reply || gist.summary);
  if (kind === "world.seed" || kind === "world.skip") return step;
  const names = inReadingOrder(Object.keys(gist)).filter((name) => name !== "id" || !target);
  const part = (name) =>
    isSelfEvident(name) ? text(gist[name]) : `${name} ${text(gist[name])}`;
  const parts = [target, ...names.filter((name) => !isBlank(gist[name])).map(part)];
  const line = [...new Set(parts)].filter(Boolean).map(text).join(" · ");
  return [line, count !== null && counted(count, "item")].filter(Boolean).join(" → ");
}
