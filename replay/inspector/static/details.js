// The right of the page: the checks, the event at the position, or one record's history.

import { drawChecks } from "./checks.js";
import { button, choices, empty, h, section } from "./dom.js";
import { badge, beliefAbout, beliefCard, eventLink } from "./fields.js";
import { fieldList, sideBySide, value } from "./fields.js";
import { eventLine, flags } from "./lines.js";
import { panel } from "./panel.js";
import { ask, eventAt } from "./source.js";
import { go, jump, loaded, position, state } from "./state.js";
import { moment } from "./times.js";
import { sightOf } from "./views.js";
import { actorName, changedFields, counted, isBlank, titleOf } from "./wording.js";

const SIDES = { checks: drawChecks, event: drawEvent, record: drawRecord };
const MOST_VERSIONS = 100;

const hasContent = (content) =>
  content instanceof Object ? !Object.values(content).every(isBlank) : !isBlank(content);

function currentSide() {
  const { checks, problem } = loaded.run.verdict ?? {};
  const usual = checks?.length === 0 && !problem ? "event" : "checks";
  return Object.hasOwn(SIDES, state.side) ? state.side : usual;
}

async function drawEvent() {
  const event = await eventAt(position());
  const { reply, ...args } = event.args;
  const isReply = event.kind === "agent.note" && reply !== undefined;
  const part = (title, content) => hasContent(content) && section(title, value(content));
  const cause = event.cause && {
    withDay: true,
    onclick: () => jump({ at: event.cause.seq }),
  };
  const revealed = event.shown.filter(({ id }) => !event.changes.some((each) => each.id === id));
  const unlisted = event.change_count - event.changes.length;
  return h(
    "div.scroll.padded",
    { "data-scroll": `event ${event.seq}` },
    h("h2.title", event.kind, flags(event)),
    h("p.faint", `Event ${event.seq} · ${moment(event.time)} · by ${actorName(event.actor)}`, [
      event.step && ` · ${event.step}`,
      event.nested && " · inside a shell command",
    ]),
    cause && section("Cause", h("div.evidence", eventLine(event.cause, cause))),
    part(event.error ? "Error" : "Beside the log", event.aside),
    isReply ? [part("Reply", reply), part("Calls", args.calls)] : part("Arguments", event.args),
    event.changes.length > 0 &&
      section("Changes", event.changes.map(change), unlisted > 0 && `… and ${unlisted} more.`),
    revealed.length > 0 && section("Shown to the agent", revealed.map(shown)),
    part("Result", event.result),
    part("Gesture", event.via),
    h("details.raw", h("summary", "As JSON"), h("pre", asJson(event))),
  );
}

function asJson({ seq, actor, kind, args, result, error, changes }) {
  return JSON.stringify({ seq, actor, kind, args, result, error, changes }, null, 2);
}

function change({ collection, before, after }) {
  const record = after ?? before;
  const show = () => jump({ ...sightOf(collection, record), side: "record" });
  const verb = before && after ? "changed" : after ? "created" : "deleted";
  return h(
    "div.difference",
    h("h4", button(".link", titleOf(record), show), h("span.faint", `${verb} in ${collection}`)),
    before && after && sideBySide(null, changedFields(before, after), before, after),
  );
}

function shown({ collection, id, title }) {
  const show = () => jump({ collection, id, side: "record" });
  return h("h4", button(".link", title, show), h("span.faint", collection));
}

async function drawRecord() {
  const { collection, id } = state;
  const seq = position();
  if (!collection || !id) {
    return empty("No record chosen", "Choose a mail, an event or a row to see its history.");
  }
  const versions = await ask("history", { collection, id });
  if (!versions.length) return empty("No such record", `This branch never had ${id}.`);
  const now = versions.findLast((version) => version.seq <= seq);
  const named = now?.record ?? versions.findLast((version) => version.record).record;
  const belief = now && beliefAbout(collection, id, seq);
  const absence = now ? "It has been deleted by this moment." : "It does not exist yet.";
  return h(
    "div.scroll.padded",
    { "data-scroll": `${collection} ${id}` },
    h("h2.title", titleOf(named), badge(belief)),
    h("p.faint", collection),
    beliefCard(belief),
    section("History", h("ol.history", history(versions, collection, id, seq))),
    section("At this moment", now?.record ? fieldList(now.record) : h("p.faint", absence)),
  );
}

/** Each version, with the agent's looks at it. */
function history(versions, collection, id, seq) {
  const sightings = loaded.beliefs?.sightings(collection, id) ?? [];
  const item = (at, mark, ...content) =>
    h("li", { class: at.seq > seq && "future" }, h("i.mark", { class: mark }), h("div", content));
  const link = (at) => eventLink(at.seq, moment(at.time));
  const entry = (version, place) => {
    const [before, after] = [versions[place - 1]?.record, version.record];
    const verb = before && after ? "changed" : after ? "created" : "deleted";
    const looks = sightings.filter(
      (each) => each.version === version.seq && each.seq > version.seq,
    );
    const again = looks.length > 1 && [`, and ${counted(looks.length - 1, "time")} more up to `];
    return [
      item(
        version,
        version.silent ? "silent" : version.actor === "agent" ? "write" : "world",
        [
          link(version),
          ` ${verb}${version.silent ? " silently" : ""} by ${actorName(version.actor)}`,
        ],
        before && after && sideBySide(null, changedFields(before, after), before, after),
      ),
      looks.length > 0 &&
        item(
          looks[0],
          "read",
          link(looks[0]),
          " seen by the agent",
          again,
          again && link(looks.at(-1)),
        ),
    ];
  };
  const reached = versions.findLastIndex((version) => version.seq <= seq);
  const first = Math.max(0, reached - MOST_VERSIONS / 2);
  const near = versions.slice(first, first + MOST_VERSIONS);
  const left = versions.length - near.length;
  return [
    near.map((version, place) => entry(version, first + place)),
    left > 0 && h("p.faint", `${counted(left, "version")} further from this moment are left out.`),
  ];
}

function drawTabs() {
  const failed = loaded.run.verdict?.checks.filter((check) => check.passed === false).length;
  const checks = ["Checks", failed > 0 && h("span.count.failed", failed)];
  const options = [
    ["checks", checks],
    ["event", "Event"],
    ["record", "Record"],
  ];
  return choices(".tabs", options, currentSide(), (side) => go({ side, pages: state.pages }));
}

export function detailsPanel() {
  const arrived = () => [loaded.run, loaded.why, loaded.whyProblem, loaded.beliefs];
  const chosen = () => [position(), state.side, state.collection, state.id, state.knew];
  return h(
    "aside.column.details",
    { "aria-label": "Details" },
    panel(h("nav"), () => loaded.run && [loaded.run, state.side], drawTabs),
    panel(
      h("div.content"),
      () => loaded.run && [...arrived(), ...chosen()],
      () => SIDES[currentSide()](),
    ),
  );
}
