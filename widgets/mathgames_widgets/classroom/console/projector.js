// A window for the whole room to see. Python sends it no names.

import { opinions, plots } from "../../report/report.js";
import { h } from "../../web/dom.js";
import { invitation, recentMistakes, shortAddress, timer } from "./pieces.js";

const waiting = (text) => h("p.mg-empty", text);

const SLIDES = {
  join: ["Join", (view) => [invitation(view), h("p.mg-empty", { role: "status" }, `${view.connected} here so far`)]],
  predictions: ["Predictions", ({ report }) => opinions(report) || waiting("No predictions yet.")],
  games: ["Our games", ({ report }, ui) => plots(report, ui) || waiting("No games yet.")],
  mistakes: ["Mistakes", recentMistakes],
};

export function projector(view, ui) {
  const tab = ([id, [title]]) =>
    h("button.mg-live-tab", { type: "button", "aria-pressed": id === view.tab, onclick: () => ui.send("tab", { tab: id }) }, title);
  return h(
    "div.mg-stack.mg-live.mg-live-projector",
    h("h1.mg-unseen", "Our class"),
    h(
      "div.mg-row.mg-live-tabs",
      h("nav.mg-row.mg-grow", { "aria-label": "Slides" }, Object.entries(SLIDES).map(tab)),
      view.tab !== "join" && h("span", shortAddress(view.url), " · code ", h("b", view.code)),
      timer(view, ui),
    ),
    h("div", { key: view.tab }, view.problem ? waiting(view.problem) : SLIDES[view.tab][1](view, ui)),
  );
}
