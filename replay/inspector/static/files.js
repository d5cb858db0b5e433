// The laptop's and the phone's files.

import { button, choices, empty, h } from "./dom.js";
import { badge, beliefAbout, beliefCard, cursor, outdatedIn, pager, selecting } from "./fields.js";
import { preview } from "./preview.js";
import { ask } from "./source.js";
import { go, loaded, state } from "./state.js";
import { size, text } from "./wording.js";

const DEVICES = { "laptop.files": ["Laptop", "/home/user"], "phone.files": ["Phone", "/sdcard"] };
const PAGE = 200;

export const files = {
  name: "files",
  title: "Files",
  collections: Object.keys(DEVICES),
  draw,
  placeOf: (collection, record) => ({ place: `${collection}/${record.folder}` }),
};

async function draw(seq) {
  const present = files.collections.filter((name) => name in loaded.run.catalog);
  const [named, ...path] = (state.place ?? "").split("/").filter(Boolean);
  const collection = present.includes(named) ? named : present[0];
  const folder = path.join("/");
  const listing = { seq, collection, index: "folder", values: [[folder]], limit: PAGE };
  const [page, [chosen]] = await Promise.all([
    ask("indexed", { ...listing, cursor: cursor() }),
    ask("lookup", { seq, collection, ids: [state.collection === collection ? state.id : ""] }),
  ]);
  const gone = outdatedIn(collection, seq).filter((it) => !it.truth && it.known.folder === folder);
  const entries = [...page.records, ...gone.map((belief) => belief.known)].sort(
    (a, b) => (b.kind === "folder") - (a.kind === "folder") || a.id.localeCompare(b.id),
  );
  const devices = present.map((name) => [name, DEVICES[name][0]]);
  return [
    h(
      "div.toolbar",
      choices(".segments", devices, collection, (place) => go({ place })),
      crumbs(collection, path),
    ),
    h(
      "div.scroll",
      { "data-scroll": `${collection} ${folder}` },
      entries.map((entry) => row(collection, entry, seq)),
      !entries.length && empty("No files", "The folder is empty at this moment."),
      pager(page.next, ["Previous", "Next"]),
    ),
    chosen?.content && (await reader(collection, chosen, seq)),
  ];
}

function crumbs(collection, path) {
  const crumb = (name, depth) => {
    const place = [collection, ...path.slice(0, depth)].join("/");
    return [depth > 0 && "/", button(".link", name, () => go({ place }))];
  };
  return h("span.crumbs", [DEVICES[collection][1], ...path].map(crumb));
}

function row(collection, entry, seq) {
  const isFolder = entry.kind === "folder";
  const belief = isFolder ? null : beliefAbout(collection, entry.id, seq);
  const opening = isFolder
    ? { onclick: () => go({ place: `${collection}/${entry.id}` }) }
    : selecting(collection, entry.id);
  const name = entry.id.split("/").at(-1);
  return h(
    "button.letter.file",
    { ...opening, class: [belief?.status, belief?.status === "deleted" && "gone"] },
    h("span.what", h("b", isFolder ? `${name}/` : name), entry.link && ` → ${entry.link}`),
    badge(belief),
    h("span.size", entry.content && size(entry.content.size)),
    h("time", text(entry.modified)),
  );
}

async function reader(collection, entry, seq) {
  const belief = beliefAbout(collection, entry.id, seq);
  const known = belief?.fields?.includes("content") && belief.known.content;
  const content = await preview(entry.content);
  const side = (title, shown) => h("div", h("h3", title), shown);
  return h(
    "article.reader",
    { "data-scroll": entry.id },
    h("header", h("h2", entry.path), badge(belief)),
    beliefCard(belief),
    known
      ? h("div.pair", side("The agent knew", await preview(known)), side("What was true", content))
      : content,
  );
}
