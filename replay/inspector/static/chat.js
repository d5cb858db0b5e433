// Conversations. Another chat service needs one more entry in CHATS.

import { choices, empty, h } from "./dom.js";
import { badge, beliefAbout, cursor, pager, selecting } from "./fields.js";
import { ask } from "./source.js";
import { go, loaded, state } from "./state.js";
import { clock, dayOf, dayTitle } from "./times.js";
import { me, personName } from "./wording.js";

const PAGE = 60;
const SCANNED_FOR_PEERS = 200;

// `all` and `with` name an index and its values. `read` tells what one record says.
const CHATS = {
  "assistant.messages": {
    all: () => ["owner", [me().email]],
    with: () => ["owner", [me().email]],
    read: ({ kind, text, time }) => ({ peer: "Assistant", isMine: kind === "tell", text, time }),
  },
  "chat.messages": {
    all: () => ["all", [true]],
    with: (peer) => ["channel", [peer]],
    read({ channel, place, sender, text, date }) {
      const isMine = sender === me().email;
      return { peer: channel, title: place, sender, isMine, text, time: date };
    },
  },
  "sms.messages": {
    all: () => ["all", [me().email]],
    with: (peer) => ["with", [me().email, peer]],
    read({ sender, to, text, date }) {
      const isMine = sender === me().number;
      return { peer: isMine ? to : sender, isMine, text, time: date };
    },
  },
};

const placeName = (collection, record) => `${collection} ${CHATS[collection].read(record).peer}`;

export const chat = {
  name: "chat",
  title: "Chat",
  collections: Object.keys(CHATS),
  draw,
  placeOf: (collection, record) => ({ place: placeName(collection, record) }),
};

function newest(seq, collection, [index, values], more) {
  return ask("indexed", { seq, collection, index, values: [values], backwards: true, ...more });
}

async function conversations(seq) {
  const found = new Map();
  for (const collection of chat.collections.filter((name) => name in loaded.run.catalog)) {
    const page = await newest(seq, collection, CHATS[collection].all(), {
      limit: SCANNED_FOR_PEERS,
    });
    for (const record of page.records) {
      const { peer, title } = CHATS[collection].read(record);
      found.set(placeName(collection, record), [collection, peer, title]);
    }
  }
  return found;
}

async function draw(seq) {
  const all = await conversations(seq);
  if (!all.size) return empty("No messages", "Nobody has written anything by this moment.");
  const place = all.has(state.place) ? state.place : [...all.keys()][0];
  const [collection, peer] = all.get(place);
  const paging = { limit: PAGE, cursor: cursor() };
  const page = await newest(seq, collection, CHATS[collection].with(peer), paging);
  const peers = [...all].map(([name, [, each, title]]) => [name, title ?? personName(each) ?? each]);
  return [
    h(
      "div.toolbar",
      choices(".segments.many", peers, place, (to) => go({ place: to })),
    ),
    h(
      "div.scroll.from-end",
      h("div.talk", pager(page.next), bubbles(collection, page.records.toReversed(), seq)),
    ),
  ];
}

function bubbles(collection, records, seq) {
  let day = null;
  return records.map((record) => {
    const { peer, sender = peer, isMine, text, time } = CHATS[collection].read(record);
    const sent = Date.parse(time);
    const heading = day !== dayOf(sent) && h("div.divider", dayTitle(sent));
    const who = isMine ? me().name : (personName(sender) ?? sender);
    day = dayOf(sent);
    return [
      heading,
      h(
        "button.bubble",
        { ...selecting(collection, record.id), class: isMine && "mine" },
        h("span.text", text),
        h("small", `${who} · ${clock(sent)} `, badge(beliefAbout(collection, record.id, seq))),
      ),
    ];
  });
}
