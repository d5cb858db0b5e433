// Everything that the agent is wrong about at this moment.

import { button, empty, h } from "./dom.js";
import { badge, beliefCard } from "./fields.js";
import { ask } from "./source.js";
import { jump, loaded } from "./state.js";
import { counted, titleOf } from "./wording.js";

const MOST_SHOWN = 100;

/** `sightOf` says where a record is best seen. */
export async function drawOutdated(seq, sightOf) {
  if (loaded.beliefsProblem) throw loaded.beliefsProblem;
  if (!loaded.beliefs) return empty("Reading what the agent was shown…");
  const beliefs = loaded.beliefs.outdated(seq);
  if (!beliefs.length) {
    return empty(
      "Nothing is out of date",
      "All that the agent has seen still holds at this moment.",
    );
  }
  const card = async (belief) => {
    const { collection, known, truth } = belief;
    const show = () => jump({ ...sightOf(collection, truth ?? known), side: "record" });
    const title = button(".link", await titleFor(belief, seq), show);
    return h(
      "div.card",
      h("h4", title, h("span.faint", collection), badge(belief)),
      beliefCard(belief),
    );
  };
  const more = beliefs.length - MOST_SHOWN;
  return h(
    "div.scroll.padded",
    { "data-scroll": "outdated" },
    await Promise.all(beliefs.slice(0, MOST_SHOWN).map(card)),
    more > 0 && h("p.faint", `… and ${counted(more, "earlier change")}.`),
  );
}

async function titleFor({ collection, known }, seq) {
  const [service, name] = collection.split(".");
  if ((loaded.run.mounts[service] ?? service) !== "mail" || name !== "copies") return titleOf(known);
  const messages = `${service}.messages`;
  const [message] = await ask("lookup", { seq, collection: messages, ids: [known.message] });
  return titleOf(message);
}
