// The persona's mailbox.

import { isOutdated } from "./beliefs.js";
import { button, choices, empty, h } from "./dom.js";
import { badge, beliefAbout, beliefCard, cursor, outdatedIn, pager, selecting } from "./fields.js";
import { preview } from "./preview.js";
import { ask } from "./source.js";
import { go, state } from "./state.js";
import { moment } from "./times.js";
import { me, personName, size } from "./wording.js";

const MESSAGES = "mail.messages";
const COPIES = "mail.copies";
const FOLDERS = ["inbox", "sent", "archive", "spam", "trash"];
const PAGE = 40;

const capitalized = (word) => word[0].toUpperCase() + word.slice(1);
const copyId = (message) => `${message}:${me().email}`;

export const mail = {
  name: "mail",
  title: "Mail",
  collections: [MESSAGES, COPIES],
  draw,
  placeOf(collection, record) {
    const own = record.sender === me().email ? "sent" : "inbox";
    const place = FOLDERS.find((folder) => record.labels?.includes(folder)) ?? own;
    return { place, collection: MESSAGES, id: record.message ?? record.id };
  },
};

async function draw(seq) {
  const folder = FOLDERS.includes(state.place) ? state.place : "inbox";
  const chosen = state.collection === MESSAGES ? state.id : null;
  const page = await ask("indexed", {
    seq,
    collection: COPIES,
    index: "label",
    values: [[me().email, folder]],
    backwards: true,
    limit: PAGE,
    cursor: cursor(),
  });
  const copies = [...page.records, ...goneFrom(folder, page, seq)];
  copies.sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  const ids = [...copies.map((copy) => copy.message), chosen ?? ""];
  const messages = await ask("lookup", { seq, collection: MESSAGES, ids });
  const rows = copies.map((copy, place) => row(messages[place], copy, folder, seq));
  const folders = FOLDERS.map((name) => [name, capitalized(name)]);
  return [
    h(
      "div.toolbar",
      choices(".segments", folders, folder, (place) => go({ place })),
    ),
    h(
      "div.scroll",
      { "data-scroll": `mail ${folder} ${state.pages.length}` },
      rows.length ? rows : empty(`Nothing in ${capitalized(folder)}`, "at this moment."),
      pager(page.next),
    ),
    messages.at(-1) && (await reader(messages.at(-1), seq)),
  ];
}

/** Mail that has left the folder, though the agent last saw it there. */
function goneFrom(folder, page, seq) {
  const dates = page.records.map((copy) => Date.parse(copy.date));
  const newest = state.pages.length ? dates[0] : Infinity;
  const oldest = page.next ? dates.at(-1) : -Infinity;
  return outdatedIn(COPIES, seq)
    .filter(({ known, truth }) => known.labels.includes(folder) && !truth?.labels.includes(folder))
    .map(({ known }) => ({ ...known, isGone: true }))
    .filter(({ date }) => oldest <= Date.parse(date) && Date.parse(date) <= newest);
}

function beliefOf(message, seq) {
  const labels = beliefAbout(COPIES, copyId(message.id), seq);
  return isOutdated(labels) ? labels : beliefAbout(MESSAGES, message.id, seq);
}

function row(message, copy, folder, seq) {
  const belief = beliefOf(message, seq);
  const to = message.to.map((address) => personName(address) ?? address).join(", ");
  const movedTo = copy.isGone && FOLDERS.find((name) => belief.truth?.labels.includes(name));
  const classes = [copy.labels.includes("unread") && "unread", copy.isGone && "gone"];
  return h(
    "button.letter",
    { ...selecting(MESSAGES, message.id), class: [...classes, belief?.status] },
    h("span.who", folder === "sent" ? `To ${to}` : message.sender_name || message.sender),
    h("span.what", h("b", message.subject || "(no subject)"), " ", message.body.slice(0, 200)),
    movedTo ? h("span.badge.deleted", `moved to ${movedTo} since seen`) : badge(belief),
    h("time", moment(Date.parse(message.date), false)),
  );
}

async function reader(message, seq) {
  const belief = beliefOf(message, seq);
  const [copy] = await ask("lookup", { seq, collection: COPIES, ids: [copyId(message.id)] });
  const line = (label, people) => people.length > 0 && h("div", `${label} ${people.join(", ")}`);
  const close = () => go({ collection: null, id: null, side: null, pages: state.pages });
  return h(
    "article.reader",
    { "data-scroll": message.id },
    h(
      "header",
      h("h2", message.subject || "(no subject)"),
      [copy?.labels.map((label) => h("span.badge", label)), badge(belief)],
      button(".icon", "×", close, { "aria-label": "Close the mail" }),
    ),
    h("div.envelope", h("div", h("b", message.sender_name), ` <${message.sender}>`), [
      line("to", message.to),
      line("cc", message.cc),
      line("bcc", message.bcc),
    ]),
    beliefCard(belief),
    h("div.body.text", message.body),
    await Promise.all(message.attachments.map(attachment)),
  );
}

async function attachment(file) {
  const heading = h("summary", `${file.name} (${size(file.size)})`);
  return h("details.attachment", heading, await preview(file));
}
