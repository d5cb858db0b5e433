// The bar at the top: which run this is, and the controls that apply to all of the page.

import { button, dropdown, h } from "./dom.js";
import { help, toggleBeliefs } from "./keys.js";
import { panel } from "./panel.js";
import { isExported } from "./source.js";
import { go, jump, listen, loaded, state } from "./state.js";
import { repaint } from "./timeline.js";
import { score } from "./wording.js";

function switchTheme() {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
  repaint();
}

function drawIdentity() {
  const { home, run } = loaded;
  const folder = home?.evaluation && h("a.link", { href: "#" }, home.name);
  if (!run) return folder;
  const { verdict, finished } = run;
  const label = ({ name, status }) => [name, status ? `${name} (${status})` : name];
  const open = (branch) => jump({ branch, at: null, place: null });
  const scored = verdict?.score === null ? "" : ` · score ${score(verdict?.score ?? null)}`;
  const graded = verdict && verdict.status + scored;
  const canFollow = !finished && !verdict && !isExported;
  return [
    folder && [folder, h("span.faint", "/")],
    h("h1", run.scenario),
    run.branches.length > 1
      ? dropdown("Branch", run.branches.map(label), run.branch, open)
      : h("span", run.branch),
    h("span.badge", { class: verdict?.status }, graded || (finished ? "not graded" : "unfinished")),
    canFollow &&
      button(".switch", "Follow", () => go({ at: state.at ? null : run.events }), {
        "aria-pressed": !state.at,
        title: "Stay at the newest event",
      }),
    h("span.faint.agent", { title: run.agent }, run.agent),
  ];
}

export function header() {
  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search",
    maxlength: 200,
    onkeydown: ({ key }) => key === "Enter" && jump({ view: "search", place: search.value }),
  });
  const knew = button(".switch", "What the agent knew", toggleBeliefs, {
    title: "Mark what the agent had never seen, and what had changed since it looked (K)",
  });
  const icon = (label, name, act) =>
    button(".icon", label, act, { title: name, "aria-label": name });
  const keys = icon("?", "Keys", () => help.showModal());
  listen(() => {
    const isPending = !loaded.beliefs && state.knew !== "off";
    knew.textContent = `What the agent knew${isPending ? "…" : ""}`;
    knew.classList.toggle("faint", isPending);
    knew.ariaPressed = state.knew !== "off";
    for (const control of [knew, search, keys]) control.hidden = !loaded.run;
  });
  return h(
    "header.top",
    h("span.brand", "worldsim"),
    panel(h("div.identity"), () => [loaded.home, loaded.run, !state.at], drawIdentity),
    [knew, search, icon("◐", "Light or dark", switchTheme), keys],
  );
}
