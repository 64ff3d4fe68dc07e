// The question box, for the coach, the exercises and the exit ticket.

import { h } from "./dom.js";
import { button, form, icon, textBox } from "./kit.js";
import { refusal, speaker } from "./speech.js";

const HEADINGS = { hint: "Here is a hint.", step: "Here is a step.", solution: "Here is how it goes.", right: "Right!" };
const HELP = { new: "Hint", hint: "Show a step", step: "Show me how" };

/** What she has typed so far. It starts from her last attempt, and ends as the final answer. */
function draftOf(question, ui) {
  const drafts = (ui.local.drafts ??= {});
  const blank = { "pick-all": [], table: {} }[question.form] ?? "";
  if (!drafts[question.key] || question.isDone) {
    drafts[question.key] = { value: structuredClone(question.typed) ?? blank };
  }
  return drafts[question.key];
}

function amountBox(question, holder, field, props) {
  const { unit } = question;
  return h(
    "span.mg-amount",
    unit === "$" && h("b", { "aria-hidden": true }, "$"),
    textBox(holder, field, { disabled: question.isDone, enterkeyhint: "done", ...props }),
    unit !== "$" && unit && h("b", unit),
  );
}

function choices(question, draft, ui, submit) {
  const many = question.form === "pick-all";
  const isOn = (choice) => (many ? draft.value.includes(choice) : draft.value === choice);
  const pick = (choice) => {
    const toggled = (each) => isOn(each) !== (each === choice);
    draft.value = many ? question.choices.filter(toggled) : choice;
    ui.redraw();
    submit?.();
  };
  return h(
    "div.mg-choices",
    { role: "group", "aria-label": many ? "Tick all that fit" : "Choose one" },
    question.choices.map((choice, place) =>
      button([many && h("span.mg-box", isOn(choice) && icon("tick")), choice], () => pick(choice), {
        class: "mg-choice",
        repeats: many,
        "aria-pressed": isOn(choice),
        "data-first": place === 0,
        disabled: question.isDone,
      }),
    ),
  );
}

function cells(question, draft, ui) {
  const cell = (label, place) => {
    const props = { "aria-invalid": question.wrongCells.includes(label), "data-first": place === 0 };
    const onchange = (event) => (draft.value[label] = event.target.value);
    const input = question.choices.length
      ? h(
          "select.mg-input",
          { value: draft.value[label] ?? "", onchange, disabled: question.isDone, ...props },
          ["", ...question.choices].map((choice) => h("option", { value: choice }, choice)),
        )
      : amountBox(question, draft.value, label, props);
    return h("label", h("span", label, props["aria-invalid"] && h("em", " look again")), input);
  };
  // Enter goes to the next empty box, and checks only when there is none.
  const onkeydown = (event) => {
    const empty = [...event.currentTarget.querySelectorAll("input")].find((box) => !box.value.trim());
    if (event.key !== "Enter" || !empty || !event.target.value.trim()) return;
    event.preventDefault();
    empty.focus();
  };
  return h("div.mg-cells", { onkeydown }, question.cells.map(cell));
}

function inputs(question, draft, ui, submit) {
  if (question.form === "table") return cells(question, draft, ui);
  if (question.choices.length) return choices(question, draft, ui, submit);
  const props = { "aria-label": "Your answer", "data-first": true };
  if (question.form === "number") {
    const placeholder = question.isChance ? "like 1/6" : null;
    return amountBox(question, draft, "value", { placeholder, ...props });
  }
  const oninput = (event) => (draft.value = event.target.value);
  return h("textarea.mg-input", { rows: 3, value: draft.value, oninput, disabled: question.isDone, ...props });
}

export function feedback(question, ui) {
  const { stage, says } = question;
  const wasWrong = question.typed != null && (stage === "hint" || stage === "step");
  const heading = (wasWrong ? "Not yet. " : "") + HEADINGS[stage];
  return h(
    "div",
    { role: "status" },
    stage !== "new" &&
      h(
        `div.mg-feedback.mg-${stage}`,
        { key: stage },
        icon(stage === "right" ? "tick" : "bulb"),
        h("div", h("b", heading), says.map((line) => h("p", line))),
        speaker(ui, [heading, ...says].join(" ")),
      ),
  );
}

/**
 * `answer(key, typed)` sends an answer, or null for help. A `ticket` gets one try and no help.
 *
 * A question's figure is drawn by the game's `figures[kind](figure, box)`, where `box` has
 * `question`, `draft` (the answer is `draft.value`), `ui`, `submit()` and, at a table, `table`.
 * A figure with
 * `isInput` takes the place of the usual inputs, and one with `hidesCheck` of the button too.
 */
export function questionBox(question, ui, answer, { ticket = false, extra = null, table = null } = {}) {
  const draft = draftOf(question, ui);
  const submit = () => answer(question.key, draft.value);
  const { figure, isDone } = question;
  const atOnce = question.form === "choice" && !ticket && !figure?.isInput;
  const verb = ticket ? "Next" : question.form === "open" ? "Save my answer" : "Check";
  const drawing = figure && ui.page.board.figures[figure.kind](figure, { question, draft, ui, submit, table });
  const box = form(
    ".mg-question",
    submit,
    h(
      "div.mg-ask",
      h("p", { id: `${ui.name}-ask`, tabindex: -1, "data-rest": true }, question.prompt),
      speaker(ui, [question.prompt, ...question.choices].join(". ")),
    ),
    drawing && h("div.mg-figure", drawing),
    h(
      "div.mg-answer",
      { role: "group", "aria-describedby": `${ui.name}-ask` },
      !figure?.isInput && inputs(question, draft, ui, atOnce ? submit : null),
      !isDone && !atOnce && !figure?.hidesCheck && button(verb, null, { primary: true, type: "submit" }),
      !isDone && !ticket && question.form !== "open" &&
        button([icon("bulb"), HELP[question.stage]], () => answer(question.key, null), { quiet: true }),
    ),
    refusal(ui),
    feedback(question, ui),
    extra,
  );
  box.props.key = question.key;
  return box;
}
