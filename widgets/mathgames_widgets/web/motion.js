// Things that travel: an element with data-travels="name" glides from wherever that name last was.

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function places(root) {
  const origin = root.getBoundingClientRect();
  return [...root.querySelectorAll("[data-travels]")].map((element) => {
    const box = element.getBoundingClientRect();
    return { element, x: box.x - origin.x, y: box.y - origin.y };
  });
}

export function travelling(root, redraw) {
  if (isCalm()) return redraw();
  const before = new Map(places(root).map((place) => [place.element.dataset.travels, place]));
  redraw();
  for (const { element, x, y } of places(root)) {
    const was = before.get(element.dataset.travels);
    if (!was || Math.hypot(was.x - x, was.y - y) < 4) continue;
    element.animate(
      { translate: [`${was.x - x}px ${was.y - y}px`, "0 0"], zIndex: [5, 5] },
      { duration: 600, easing: "ease-in-out" },
    );
  }
}

/** Put a new game at the top of the screen, unless that would leave its first button below the bottom. */
export function bringGameIntoView(ui) {
  const spot = ui.page.spotOf(ui.id);
  const first = spot?.querySelector(".mg-panel :is([data-first], [data-primary])");
  const isTooLow = first && first.getBoundingClientRect().bottom - spot.getBoundingClientRect().top > innerHeight;
  bringIntoView(isTooLow ? first : spot, isTooLow ? "end" : "start");
}

export function bringIntoView(element, block = "nearest") {
  element?.scrollIntoView({ block, behavior: isCalm() ? "instant" : "smooth" });
}
