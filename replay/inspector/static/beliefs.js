// What the agent knew of a record at a position, against what was true.

import { changedFields } from "./wording.js";

const keyOf = (collection, id) => `${collection} ${id}`;
const isOwn = (version) => version.actor === "agent" && !version.refused;

export const isOutdated = (belief) => belief?.status === "stale" || belief?.status === "deleted";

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
    const entry = this.byKey.get(keyOf(collection, id));
    const last = entry?.sightings.findLast(([call]) => call <= seq);
    if (!last) return { status: "unseen" };
    const seen = this.#described(last);
    const since = entry.versions.filter((each) => seen.version <= each.seq && each.seq <= seq);
    const first = since.findIndex((version, place) => place > 0 && !isOwn(version));
    const latest = since.at(-1);
    if (first > 0 && since[first - 1].record && (latest.record || !isOwn(latest))) {
      const [known, truth] = [since[first - 1].record, latest.record];
      const fields = truth ? changedFields(known, truth) : [];
      const change = since.findLast((version) => !isOwn(version));
      const belief = { collection, id, seen, known, knownAt: since[first - 1].seq, truth, fields };
      if (!truth) return { ...belief, change, status: "deleted" };
      if (fields.length) return { ...belief, change, status: "stale" };
    }
    const isWhole = entry.sightings.some(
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
      const nextLook = sightings.find(([call]) => call > version.seq);
      const ends = [versions[place + 1]?.time, nextLook && this.times[nextLook[0]]];
      return [[version.time, Math.min(...ends.map((end) => end ?? Infinity))]];
    });
  }
}
