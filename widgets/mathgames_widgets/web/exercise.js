import { h } from "./dom.js";
import { button, icon } from "./kit.js";
import { questionBox } from "./question.js";

function steps({ step, steps: count, question }, ui) {
  const go = (to) => () => ui.send("step", { to });
  return h(
    "div.mg-row",
    question.isDone && step < count && button("Next step", go(step + 1), { primary: true }),
    step > 1 && button("Back", go(step - 1), { quiet: true }),
    h("small.mg-step-count", `Step ${step} of ${count}`),
  );
}

export function draw(view, ui) {
  const { question, number, again } = view;
  const isRight = question?.stage === "right";
  const answer = (key, typed) => ui.send("answer", { key, typed });
  const extra = view.steps
    ? steps(view, ui)
    : again && question?.isDone && h("div.mg-row", button(again, () => ui.send("again"), { "data-primary": true }));
  return h(
    "div.mg-card.mg-exercise",
    { class: { "mg-solved": isRight }, role: "group", "aria-label": number ? `Exercise ${number}` : "Step by step" },
    number && h("span.mg-number", { "aria-hidden": true }, isRight ? icon("tick") : number),
    question ? questionBox(question, ui, answer, { extra }) : h("p.mg-muted", view.waiting),
  );
}
