// The pictures in Money Land's questions, some of which are also the way to answer.

import { h } from "../web/dom.js";
import { button, icon } from "../web/kit.js";
import { bill, scene } from "./art.js";
import { hoppingLine } from "./numberline.js";
import { billButton, picked, till, wayButtons } from "./till.js";

/** Away from a game there is no wallet or pot: she takes any bills that she likes. */
function purse(kinds, { question, draft, ui, submit }) {
  const chosen = ((ui.local.purses ??= {})[question.key] ??= []);
  const add = (value) => () => {
    chosen.push(value);
    ui.redraw();
  };
  const done = () => {
    draft.value = String(chosen.reduce((total, value) => total + value, 0));
    submit();
  };
  const tray = h("div.ml-side", h("div.ml-stacks", picked(chosen, ui.redraw, question.isDone), !chosen.length && h("small", "Tap bills to put them here.")));
  if (question.isDone) return question.stage === "right" && chosen.length > 0 && h("div.ml-till", tray);
  return h(
    "div.ml-till",
    tray,
    h("div.ml-stacks", kinds.map((value, place) => billButton(value, `Add $${value}`, add(value), { "data-first": place === 0 }))),
    h("div.mg-row", button([icon("tick"), "Done"], done, { primary: true, class: "ml-done", disabled: !chosen.length })),
  );
}

function answering(figure, box) {
  const { question, draft, submit, table } = box;
  if (figure.asks === "way") {
    const pick = (way) => {
      draft.value = way;
      submit();
    };
    return wayButtons(pick, { chosen: draft.value, disabled: question.isDone });
  }
  if (figure.purse) return purse(figure.purse, box);
  return figure.asks === "bills" && !question.isDone && till(table.board, table, table.board.till.way);
}

export const figures = {
  "money-card": (figure, box) =>
    h("div.ml-asking", { class: `ml-asks-${figure.asks}` }, scene(figure, figure.asks === "way" ? box.question.key : null), answering(figure, box)),
  bills: (figure) => h("div.ml-bills.ml-spread", figure.bills.map((value) => bill(value))),
  "number-line": hoppingLine,
};
