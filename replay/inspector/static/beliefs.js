// What the agent knew of a record at a position, against what was true.

import { changedFields } from "./wording.js";

const keyOf = (collection, id) => `${collection} ${id}`;
const callOf = ([call]) => call;
const isOwn = (version) => version.actor === "agent" && !version.refused;

export const isOutdated = (belief) => belief?.status === "stale" || belief?.status === "deleted";

/** How many of some items, which are in the log's order, have happened by an event. */
function countUpto(items, seq, seqOf = (item) => item.seq) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (seqOf(items[middle]) <= seq) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What others have done to a record since a version. The agent knows of its own changes. */
function differenceSince(versions, seenVersion, seq) {
  const end = countUpto(versions, seq);
  let [first, last] = [countUpto(versions, seenVersion), end - 1];
  while (first < end && isOwn(versions[first])) first += 1;
  if (first >= end) return null;
  while (isOwn(versions[last])) last -= 1;
  const [{ record: known, seq: knownAt }, latest] = [versions[first - 1], versions[end - 1]];
  if (!known || (!latest.record && isOwn(latest))) return null;
  const truth = latest.record;
  const fields = truth ? changedFields(known, truth) : [];
  if (truth && !fields.length) return null;
  const status = truth ? "stale" : "deleted";
  return { status, known, knownAt, truth, fields, change: versions[last] };
}

export class Beliefs {
  constructor({ records, times }) {
    this.times = times;
    this.byKey = new Map(records.map((each) => [keyOf(each.collection, each.id), each]));
    this.changed = records.filter((each) => !each.versions.slice(1).every(isOwn));
  }

  /** Each call that showed the record: its `seq` and `time`, the `version`, and `isWhole`. */
  sightings(collection, id) {
    const found = this.byKey.get(keyOf(collection, id))?.sightings ?? [];
    return found.map((sighting) => this.#described(sighting));
  }

  #described([seq, version, isWhole]) {
    return { seq, version, isWhole, time: this.times[seq] };
  }

  /** `status` is unseen, current, partial, stale or deleted. The last two say what differs. */
  about(collection, id, seq) {
    const { sightings = [], versions } = this.byKey.get(keyOf(collection, id)) ?? {};
    const looks = countUpto(sightings, seq, callOf);
    if (!looks) return { status: "unseen" };
    const seen = this.#described(sightings[looks - 1]);
    const difference = differenceSince(versions, seen.version, seq);
    if (difference) return { collection, id, seen, ...difference };
    const isWhole = sightings.some(
      ([call, version, whole]) => whole && call <= seq && version === seen.version,
    );
    return { status: isWhole ? "current" : "partial", seen };
  }

  /** Every record of which the agent's last sight no longer holds, the latest change first. */
  outdated(seq, collection = null) {
    return this.changed
      .filter((each) => collection === null || each.collection === collection)
      .map((each) => this.about(each.collection, each.id, seq))
      .filter(isOutdated)
      .sort((a, b) => b.change.seq - a.change.seq);
  }

  /** The stretches of time in which some record was out of date, as [from, to]. */
  get spells() {
    this.cachedSpells ??= this.changed.flatMap((entry) => this.#spellsOf(entry));
    return this.cachedSpells;
  }

  #spellsOf({ collection, id, versions, sightings }) {
    return versions.flatMap((version, place) => {
      if (!isOutdated(this.about(collection, id, version.seq))) return [];
      const nextLook = sightings[countUpto(sightings, version.seq, callOf)];
      const ends = [versions[place + 1]?.time, nextLook && this.times[nextLook[0]]];
      return [[version.time, Math.min(...ends.map((end) => end ?? Infinity))]];
    });
  }
}
