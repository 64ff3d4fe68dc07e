// Headings, and what depends on the order of the page: hidden sections and the hand-in at its end.

import { h } from "./dom.js";
import { isApp } from "./storage.js";

/** The hand-in has no cell of its own. */
export function placeHandIn(page) {
  if (!page.handIn) page.mount((page.handIn = document.createElement("div")), "hand in");
  const cells = isApp() && document.getElementById("page-cells");
  const last = cells ? cells.lastElementChild : page.spotOf(Object.keys(page.state.parts).at(-1));
  if (last && last !== page.handIn && last.nextSibling !== page.handIn) last.after(page.handIn);
}

/** Hide `start` and all that follows it, Markdown cells too, up to `end`. */
function hideBetween(start, end) {
  let element = start;
  while (element && element !== end) {
    if (element.contains(end)) {
      element = element.firstElementChild;
      continue;
    }
    element.classList.add("mg-left-out");
    while (element && !element.nextElementSibling) element = element.parentElement;
    element = element?.nextElementSibling;
  }
}

export function arrange(page) {
  placeHandIn(page);
  const sections = page.state.parts.bar.view?.sections ?? [];
  sections.forEach(({ name, isHidden }, place) => {
    if (!isHidden) return;
    const next = sections[place + 1];
    const start = page.spotOf(`section ${name}`);
    const last = Object.keys(page.state.parts).at(-1) === "credit" ? "credit" : "hand in";
    const end = page.spotOf(next ? `section ${next.name}` : last);
    const isLater = start && end?.isConnected && start.compareDocumentPosition(end) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (isLater) hideBetween(start, end);
  });
}

export function draw({ title, extension }, ui) {
  // A widget is drawn a moment before it joins the page.
  const after = () => requestAnimationFrame(() => arrange(ui.page));
  return h("h2.mg-section", { tabindex: -1, after }, title, extension && h("span.mg-tag", "If you have time"));
}
