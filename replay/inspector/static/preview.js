// A file of the world. Text, HTML and SVG are shown as text, and only bitmaps as pictures.

import { button, h } from "./dom.js";
import { ask } from "./source.js";
import { size } from "./wording.js";

const LONGEST_TEXT = 200_000;
const BITMAPS = { "\x89PNG": "png", "\xff\xd8\xff": "jpeg", GIF8: "gif" };

export async function preview(file) {
  const encoded = await ask("file", { blob: file.blob });
  if (encoded === null) return h("p.faint", `At ${size(file.size)}, it is too large to show here.`);
  const raw = atob(encoded);
  const bytes = new Uint8Array(raw.length).map((_, place) => raw.charCodeAt(place));
  const saving = button(".plain", "Save", () => save(file.name, bytes));
  return h("div.preview", content(file, encoded, raw, bytes), h("p", saving));
}

function content(file, encoded, raw, bytes) {
  const [, format] = Object.entries(BITMAPS).find(([start]) => raw.startsWith(start)) ?? [];
  if (format) return h("img", { src: `data:image/${format};base64,${encoded}`, alt: file.name });
  if (!raw) return h("p.faint", "The file is empty.");
  if (raw.includes("\0")) return h("p.faint", `This is not text, but ${file.type}.`);
  const text = new TextDecoder().decode(bytes.subarray(0, LONGEST_TEXT));
  const rest = bytes.length - LONGEST_TEXT;
  return [h("pre", text), rest > 0 && h("p.faint", `… and ${size(rest)} more.`)];
}

function save(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
