// The controls for an answer. They are chosen by its shape, and start with no sign of its size.
"use strict";

/**
 * The shape of what is typed in each box.
 * @type {WeakMap<EventTarget, Shape>}
 */
const shapeOfBox = new WeakMap();
let controlsMade = 0;

/** @param {Shape} shape @param {Json | undefined} value @param {string} label */
function textBox(shape, value, label, lines = 1) {
  const isProse = shape.form === "text" && !shape.key && !shape.is_code && lines > 1;
  const box = make("textarea", {
    value: spell(value, shape),
    rows: lines,
    spellcheck: isProse,
    autocapitalize: "off",
    placeholder: lines > 1 ? "" : patternOf(shape),
    className: isProse ? "" : "typed",
  });
  box.setAttribute("aria-label", label);
  box.setAttribute("autocorrect", "off");
  if (shape.is_code) box.wrap = "off";
  // It is a textarea only so that a long answer wraps and stays in sight.
  const fit = () => {
    box.style.height = "";
    if (box.value && box.scrollHeight > box.clientHeight)
      box.style.height = `${box.scrollHeight + 2}px`;
  };
  box.addEventListener("input", fit);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(box);
  box.onkeydown = (event) => {
    if (event.key === "Enter" && shape.is_code) {
      // A new line keeps the indentation. Tab is left for moving on.
      const line = box.value.slice(0, box.selectionStart).split("\n").pop() || "";
      if (document.execCommand("insertText", false, `\n${/^[ \t]*/.exec(line)}`))
        event.preventDefault();
    }
    if (event.key !== "Enter" || event.isComposing || lines > 1 || shape.is_matrix) return;
    event.preventDefault();
    box.dispatchEvent(new Event("enter", {bubbles: true}));
  };
  shapeOfBox.set(box, shape);
  return box;
}

/** @param {FieldData} field @param {Json | undefined} value @returns {Control} */
function textControl(field, value) {
  const {shape} = field;
  const isLong =
    shape.takes_lines || shape.is_matrix || shape.form === "text" || shape.form === "record";
  const box = textBox(shape, value, field.label, shape.is_code ? 10 : isLong ? 3 : 1);
  if (isLong && !box.spellcheck) box.placeholder = `For example:\n${field.example}`;
  const element = make("div", {className: "line"}, box);
  if (shape.absent) {
    element.append(
      button(shape.absent, () => {
        box.value = shape.absent;
        announceChange(box);
      }),
    );
  }
  return {element, draft: () => (box.value.trim() === "" ? "" : box)};
}

/**
 * @param {string[]} options
 * @param {string[]} chosen
 * @param {string} label
 * @param {"radio" | "checkbox"} type
 */
function optionButtons(options, chosen, label, type) {
  const name = `options-${++controlsMade}`;
  const inputs = options.map((value) =>
    make("input", {type, name, value, checked: chosen.includes(value)}),
  );
  const element = make(
    "div",
    {className: "options"},
    ...inputs.map((input) => make("label", {}, input, make("span", {}, input.value))),
  );
  element.setAttribute("role", type === "radio" ? "radiogroup" : "group");
  element.setAttribute("aria-label", label);
  if (type === "radio") {
    element.append(
      button(
        "Clear",
        () => {
          for (const input of inputs) input.checked = false;
          announceChange(element);
        },
        "quiet clear",
      ),
    );
  }
  return {
    element,
    inputs,
    chosen: () => inputs.filter((input) => input.checked).map((input) => input.value),
  };
}

/**
 * Null if the value is not among its options.
 * @param {FieldData} field
 * @param {Json | undefined} value
 * @returns {Control | null}
 */
function oneOfControl(field, value) {
  const {shape} = field;
  const options = [
    ...(shape.form === "truth" ? ["yes", "no"] : field.names),
    ...(shape.absent ? [shape.absent] : []),
  ];
  const given = spell(value, shape);
  const typed = (/** @type {string} */ option) =>
    field.names.includes(option) ? spellName(option) : option;
  const known = options.filter((option) => option === given || typed(option) === given);
  if (given !== "" && known.length === 0) return null;
  const {element, chosen} = optionButtons(options, known, field.label, "radio");
  return {element, draft: () => chosen().map(typed).join("")};
}

/** @param {FieldData} field @param {Json | undefined} value @returns {Control | null} */
function manyOfControl(field, value = "") {
  const nothing = "none of these";
  const given = Array.isArray(value) ? value.map(String) : [];
  if (value !== "" && (!Array.isArray(value) || given.some((one) => !field.names.includes(one))))
    return null;
  const {element, inputs, chosen} = optionButtons(
    [...field.names, nothing],
    value !== "" && given.length === 0 ? [nothing] : given,
    field.label,
    "checkbox",
  );
  element.addEventListener("input", ({target}) => {
    const isNothing = target === inputs[inputs.length - 1];
    for (const input of inputs) if ((input.value === nothing) !== isNothing) input.checked = false;
  });
  return {
    element,
    draft: () => (chosen().length === 0 ? "" : chosen().filter((one) => one !== nothing)),
  };
}

/** @param {FieldData} field @param {Json | undefined} value @returns {Control | null} */
function matchingControl(field, value = "") {
  const given = value === "" ? {} : value;
  const fits =
    isObject(given) &&
    Object.entries(given).every(
      ([item, choice]) => field.items.includes(item) && field.names.includes(`${choice}`),
    );
  if (!fits) return null;
  const rows = field.items.map((item) => ({
    item,
    ...optionButtons(field.names, [`${given[item]}`], `Item ${item}`, "radio"),
  }));
  return {
    element: make(
      "div",
      {},
      ...rows.map((row) =>
        make("div", {className: "match"}, make("span", {}, row.item), row.element),
      ),
    ),
    draft() {
      const made = rows.filter((row) => row.chosen().length > 0);
      return made.length === 0 ? "" : new Map(made.map((row) => [row.item, row.chosen()[0]]));
    },
  };
}

/**
 * Rows of free text are typed in one box, where the kind's own notation is understood.
 * @param {Shape} shape
 */
function isTabular(shape) {
  if (shape.has_writer || shape.is_code) return false;
  return (
    shape.form === "record" || (Boolean(shape.takes_lines) && shape.members[0].form !== "text")
  );
}

/**
 * A value that does not fit the usual control is shown as text, so that nothing is lost.
 * @param {FieldData} field
 * @param {Json | undefined} value
 * @returns {Control}
 */
function controlFor(field, value) {
  const {shape, names} = field;
  const mostButtons = 8;
  let control = null;
  if (field.items.length > 0) {
    control = matchingControl(field, value);
  } else if (field.is_choice && shape.form === "list") {
    control = manyOfControl(field, value);
  } else if (
    shape.form === "truth" ||
    (shape.form === "name" && names.length > 1 && (field.is_choice || names.length <= mostButtons))
  ) {
    control = oneOfControl(field, value);
  } else if (isTabular(shape)) {
    control = shape.form === "record" ? recordControl(field, value) : tableControl(field, value);
  }
  return control || textControl(field, value);
}
