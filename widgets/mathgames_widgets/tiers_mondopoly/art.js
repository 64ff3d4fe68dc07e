// The pictures of Tiers-Mondopoly.

import { h } from "../web/dom.js";
import { DRAWINGS } from "./drawings.js";

const path = (d, fill) => h("path", { d, fill });

export function art(name) {
  const after = (element) => element.firstChild || (element.innerHTML = DRAWINGS[name].join(""));
  return h("svg.tm-art", { key: name, viewBox: "0 0 48 48", "aria-hidden": true, owned: true, after });
}

/** The Andes above a terraced valley. The sky's colour follows the climate. */
export function landscape() {
  return h(
    "svg.tm-landscape",
    { viewBox: "0 0 600 400", preserveAspectRatio: "none", "aria-hidden": true },
    path("M0 70 60 28l45 30 70-46 75 54 60-40 55 34 65-50 80 56 45-30 45 30V400H0z", "#8d9bb8"),
    path("M151 28l24-16 24 17-14-2-9 8-10-8zM406 28l24-18 27 19-16-3-10 9-10-8z", "#fff"),
    path("M0 84q120-34 260-8t340-10V400H0z", "var(--tm-hill)"),
    path("M0 150q170-40 320-10t280-14V400H0z", "var(--tm-valley)"),
  );
}
