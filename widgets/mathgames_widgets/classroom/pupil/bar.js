import { draw as drawBar } from "../../web/bar.js";
import { h } from "../../web/dom.js";
import { icon } from "../../web/kit.js";

export function draw(view, ui) {
  const menu = h("a.mg-button.mg-quiet.mg-class-me", { href: "/", title: "Not you? Join with your own nickname" }, icon("tick"), h("bdi", view.me));
  return drawBar(view, ui, { menu, hasHome: !view.isAssigned, ending: "Finish" });
}
