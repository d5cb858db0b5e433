// The server's questions, answered from the run that an exported page holds.

const FILTERS = {
  all: () => true,
  agent: (event) => event.actor === "agent" || event.mark === "wake" || event.wakes,
  calls: (event) => event.actor === "agent" && !["clock.wait", "agent.note"].includes(event.kind),
  flagged: (event) => ["fault", "refused", "silent"].includes(event.mark),
};

function mentions(value, text) {
  if (typeof value === "string") return value.toLowerCase().includes(text.toLowerCase());
  return value instanceof Object && Object.values(value).some((item) => mentions(item, text));
}

function pageOf(records, limit, cursor) {
  const [start, end] = [cursor ?? 0, (cursor ?? 0) + limit];
  return { records: records.slice(start, end), next: end < records.length ? end : null };
}

export function embeddedAnswers({ overview, why, beliefs, events, changes, ...extras }) {
  const collections = new Map(Object.keys(overview.catalog).map((name) => [name, new Map()]));
  for (const [seq, collection, id, record] of changes) {
    const versions = collections.get(collection);
    if (!versions.has(id)) versions.set(id, []);
    versions.get(id).push({ seq, record });
  }

  function versionsIn(collection) {
    if (!collections.has(collection)) throw new Error(`unknown collection '${collection}'`);
    return collections.get(collection);
  }

  const recordAt = (versions, seq) => versions?.findLast((each) => each.seq <= seq)?.record ?? null;
  const recordsAt = (collection, seq) =>
    [...versionsIn(collection).values()].map((each) => recordAt(each, seq)).filter(Boolean);

  function indexed({ seq, collection, index, values, limit, backwards, between, cursor }) {
    const { by, order, only } = overview.catalog[collection].indexes[index];
    const isUnder = (record, wanted) =>
      by.every((field, place) => [record[field]].flat().includes(wanted[place]));
    const sort = (record) =>
      typeof record[order] === "string" ? Date.parse(record[order]) : (record[order] ?? 0);
    const found = recordsAt(collection, seq)
      .filter((record) => (!only || record[only]) && values.some((each) => isUnder(record, each)))
      .filter((record) => !between || (between[0] <= sort(record) && sort(record) < between[1]))
      .sort((a, b) => sort(a) - sort(b));
    return pageOf(backwards ? found.reverse() : found, limit, cursor);
  }

  function listEvents({ start, limit, backwards, only = "all", text }) {
    const stretch = backwards ? events.slice(0, start).reverse() : events.slice(start - 1);
    const searched = (event) => [
      event.kind,
      event.actor,
      event.args,
      event.result,
      event.changes.map((each) => each.after),
    ];
    const found = stretch.filter(FILTERS[only]).filter((e) => !text || mentions(searched(e), text));
    return { events: found.slice(0, limit), next: found[limit]?.seq ?? null };
  }

  function search({ seq, text, limit }) {
    const words = text.replaceAll("*", "").split(/\s+/).filter(Boolean);
    return Object.entries(overview.catalog).flatMap(([collection, { search = [] }]) =>
      recordsAt(collection, seq)
        .filter((record) =>
          words.every((word) =>
            mentions(
              search.map((f) => record[f]),
              word,
            ),
          ),
        )
        .reverse()
        .slice(0, limit)
        .map((record) => ({ collection, record })),
    );
  }

  function phone({ seq }) {
    const screen = extras.screens.findLast((each) => each.seq <= seq);
    if (!screen) throw new Error("This page was exported without the phone extra.");
    return screen;
  }

  return {
    overview: () => overview,
    pulse: () => overview.pulse,
    why: () => why,
    beliefs: () => beliefs,
    event: ({ seq }) => events[seq - 1],
    events: listEvents,
    indexed,
    search,
    phone,
    timeline: ({ start, end }) => ({
      exact: true,
      bars: [],
      points: events
        .filter(({ time }) => start <= time && time <= end)
        .map(({ seq, time, lane, mark, actor }) => [seq, time, lane, mark, actor === "agent"]),
    }),
    nearest: ({ time }) =>
      events.reduce((a, b) => (Math.abs(b.time - time) <= Math.abs(a.time - time) ? b : a)).seq,
    table: ({ seq, collection, limit, cursor }) =>
      pageOf(
        recordsAt(collection, seq).sort((a, b) => (a.id < b.id ? 1 : -1)),
        limit,
        cursor,
      ),
    lookup: ({ seq, collection, ids }) =>
      ids.map((id) => recordAt(versionsIn(collection).get(id), seq)),
    history: ({ collection, id }) =>
      (versionsIn(collection).get(id) ?? []).map(({ seq, record }) => {
        const { time, actor, kind, mark } = events[seq - 1];
        return { seq, time, actor, kind, silent: mark === "silent", record };
      }),
    file: ({ blob }) => extras.files[blob] ?? null,
    occurrences: ({ seq, id, start, end }) =>
      extras.series
        .findLast((each) => each.id === id && each.seq <= seq)
        .times.filter(([from, to]) => from < end && (to > start || from >= start)),
  };
}
