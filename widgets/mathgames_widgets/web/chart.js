import { h } from "./dom.js";
import { plot } from "./plot.js";

export function draw({ figures }, ui) {
  if (!figures.some(Boolean)) {
    return h("div.mg-card", h("p.mg-empty", "Start a game, and its plots will grow here."));
  }
  return h("div.mg-plots", figures.map((figure) => figure && plot(figure, ui)));
}
