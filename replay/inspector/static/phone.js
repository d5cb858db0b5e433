// The phone's screen.

import { h } from "./dom.js";
import { ask } from "./source.js";

export const phone = {
  name: "phone",
  title: "Phone",
  collections: ["phone.screen", "phone.apps"],
  placeOf: () => ({}),
  async draw(seq) {
    const screen = await ask("phone", { seq });
    const caption = `${screen.app} · ${screen.page}`;
    const picture = h("img", { src: `data:image/png;base64,${screen.png}`, alt: caption });
    await picture.decode();
    const age = screen.seq !== seq && ` · as it was at event ${screen.seq}`;
    return h("figure.phone", picture, h("figcaption.faint", caption, age));
  },
};
