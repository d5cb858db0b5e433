// The keyboard, and the list of its keys.

import { momentOf, showFailure } from "./checks.js";
import { button, h } from "./dom.js";
import { go, loaded, position, state } from "./state.js";
import { fit, pan, skip, step, zoom } from "./timeline.js";
import { showView, views } from "./views.js";

export const toggleBeliefs = () => go({ knew: state.knew === "off" ? null : "off" });

function nextFailure() {
  const located = (loaded.why ?? []).filter(momentOf).sort((a, b) => momentOf(a) - momentOf(b));
  const next = located.find((each) => momentOf(each) > position()) ?? located[0];
  if (next) showFailure(next);
}

const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => [
  digit,
  () => views()[digit - 1] && showView(views()[digit - 1].name),
]);

// How the keys are written in the list, what they do, and the action of each.
const KEYS = [
  ["← →", "The previous or next event", { ArrowLeft: () => step(-1), ArrowRight: () => step(1) }],
  [
    "Shift ← →",
    "The agent's previous or next call",
    { ShiftArrowLeft: () => skip(true, "calls"), ShiftArrowRight: () => skip(false, "calls") },
  ],
  [
    "[ ]",
    "The previous or next silent change, fault or refusal",
    { "[": () => skip(true, "flagged"), "]": () => skip(false, "flagged") },
  ],
  ["F", "The next failed check", { f: nextFailure }],
  [
    "Home End",
    "The first event, or the newest",
    { Home: () => go({ at: 1 }), End: () => go({ at: null }) },
  ],
  [
    "W S",
    "Zoom in or out, as the wheel and a double click do",
    { w: () => zoom(1 / 2), s: () => zoom(2) },
  ],
  ["A D", "Pan, as dragging with Shift does", { a: () => pan(-0.2), d: () => pan(0.2) }],
  ["0", "Show the whole run", { 0: fit }],
  ["1…9", "Choose a view", Object.fromEntries(digits)],
  [
    "C E R",
    "The checks, the event, or the record",
    {
      c: () => go({ side: "checks" }),
      e: () => go({ side: "event" }),
      r: () => go({ side: "record" }),
    },
  ],
  ["K", "What the agent knew, on or off", { k: toggleBeliefs }],
  ["/", "Search", { "/": () => document.querySelector("input[type=search]").select() }],
  ["?", "This list", { "?": () => help.showModal() }],
];
const ACTIONS = Object.assign({}, ...KEYS.map(([, , actions]) => actions));

export const help = h(
  "dialog",
  { "aria-label": "Keys", closedby: "any" },
  h("h2.title", "Keys"),
  h(
    "dl.fields",
    KEYS.map(([keys, what]) => [
      h(
        "dt",
        keys.split(" ").map((key) => h("kbd", key)),
      ),
      h("dd", what),
    ]),
  ),
  button(".plain", "Close", () => help.close()),
);

export function onKey(event) {
  const { key, target } = event;
  if (key === "Enter" && target.matches("tr")) return target.click();
  if (key === "Escape") return target.blur();
  const isTyping = target.matches("input") || (target.matches("select") && key.length > 1);
  if (!loaded.run || isTyping || help.open || event.ctrlKey || event.metaKey || event.altKey)
    return;
  const name = key.length === 1 ? key.toLowerCase() : (event.shiftKey ? "Shift" : "") + key;
  if (!Object.hasOwn(ACTIONS, name)) return;
  event.preventDefault();
  ACTIONS[name]();
}
