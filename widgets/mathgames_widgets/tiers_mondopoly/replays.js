// The debrief: the same planting under other luck.

import { h } from "../web/dom.js";
import { button, notice } from "../web/kit.js";
import { plot } from "../web/plot.js";

export function draw({ isReady, done, more, figure }, ui) {
  if (!isReady) return h("div.mg-card", h("p.mg-empty", "Finish a year of your game. Then you can replay it here."));
  const label = done ? `Replay ${more} more` : `Replay my planting ${more} times`;
  return h(
    "div.mg-stack",
    h(
      "div.mg-row",
      more > 0 && button(label, () => ui.send("replay"), { primary: true, key: "replay" }),
      h("span.mg-muted", { role: "status", tabindex: -1, "data-rest": true }, done > 0 && `${done} replays so far.`),
    ),
    notice(ui.notice),
    figure && plot(figure, ui),
  );
}
