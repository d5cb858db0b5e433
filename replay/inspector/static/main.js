// Putting the page together.

import { detailsPanel } from "./details.js";
import { empty, fill, h, problem } from "./dom.js";
import { drawEvaluation } from "./evaluation.js";
import { header } from "./header.js";
import { help, onKey } from "./keys.js";
import { follow, isAtFolder, openIfElsewhere } from "./loading.js";
import { panel } from "./panel.js";
import { isExported } from "./source.js";
import { announce, listen, loaded, readAddress, state } from "./state.js";
import { timelinePanel } from "./timeline.js";
import { transcriptPanel } from "./transcript.js";
import { worldPanel } from "./views.js";

function drawCover() {
  if (loaded.problem) {
    const back = state.branch && h("p.empty", h("a.link", { href: "#" }, "Go to the start"));
    return [problem(loaded.problem), back];
  }
  return isAtFolder() ? drawEvaluation(loaded.home.evaluation) : empty("Opening…");
}

readAddress();
listen(openIfElsewhere);

const columns = h("div.columns", transcriptPanel(), worldPanel(), detailsPanel());
const workspace = h("div.workspace", timelinePanel(), columns);
const banner = h("div.banner", { role: "alert" });
const cover = panel(
  h("div.cover"),
  () => (loaded.run ? null : [JSON.stringify(loaded.home), state.file, loaded.problem?.message]),
  drawCover,
);

listen(() => {
  workspace.hidden = !loaded.run;
  cover.hidden = Boolean(loaded.run);
  banner.hidden = !(loaded.run && loaded.problem);
  fill(banner, loaded.problem?.message);
});
document.body.append(header(), banner, cover, workspace, help);

addEventListener("keydown", onKey);
addEventListener("popstate", () => {
  readAddress();
  announce();
});
if (!isExported) follow();
