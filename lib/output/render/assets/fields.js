// The fields of one problem: each answer's question, its control, and the help for writing it.
"use strict";

class AnswerField {
  /**
   * @param {FieldData} data
   * @param {HTMLElement | undefined} figure
   * @param {boolean} repeatsQuestion
   */
  constructor(data, figure, repeatsQuestion) {
    this.data = data;
    this.picker = figure && new Picker(figure, data);
    /** @type {{element: HTMLElement, redraw: () => void} | null} */
    this.picking = null;
    /**
     * The box that was used last.
     * @type {TextBox | null}
     */
    this.box = null;
    this.control = controlFor(data, undefined);
    this.tools = make("div", {className: "buttons tools"});
    this.element = make(
      "fieldset",
      {className: "field"},
      make("legend", {}, data.label, " ", make("span", {className: "points"}, data.points)),
      make("p", {innerHTML: data.ask, hidden: !repeatsQuestion}),
      this.control.element,
      this.tools,
    );
    this.element.dataset.answer = data.name;
    this.element.classList.toggle("choice", Boolean(data.is_choice));
    if (!data.is_choice && data.shape.form !== "truth") {
      this.element.append(
        make(
          "details",
          {className: "how"},
          make("summary", {}, "How to write it"),
          make("p", {innerHTML: data.how}, " For example:"),
          make("pre", {}, data.example),
        ),
      );
    }
    this.element.addEventListener("focusin", ({target}) => {
      if (this.clickableBoxes().includes(/** @type {TextBox} */ (target)))
        this.box = /** @type {TextBox} */ (target);
      this.picking?.redraw();
    });
    this.element.addEventListener("input", () => this.picking?.redraw());
    this.addTools();
  }

  /** @param {Json | undefined} value */
  fill(value) {
    this.use(controlFor(this.data, value));
  }

  /** @param {Control} control */
  use(control) {
    this.control.element.replaceWith(control.element);
    this.control = control;
    this.picking?.element.remove();
    this.picking = this.box = null;
    this.addTools();
  }

  clickableBoxes() {
    return /** @type {TextBox[]} */ (all(this.control.element, "textarea")).filter((box) =>
      this.picker?.serves(/** @type {Shape} */ (shapeOfBox.get(box))),
    );
  }

  addTools() {
    this.tools.replaceChildren();
    if (this.clickableBoxes().length > 0) {
      const toggle = this.tools.appendChild(
        button(
          "Click on the figure",
          () => {
            this.picking?.element.remove();
            this.picking =
              this.picking || !this.picker ? null : this.picker.open(() => this.target());
            if (this.picking) this.tools.after(this.picking.element);
            toggle.setAttribute("aria-expanded", `${Boolean(this.picking)}`);
          },
          "quiet",
        ),
      );
      toggle.setAttribute("aria-expanded", "false");
    }
    if (!this.data.shape.takes_lines || !isTabular(this.data.shape)) return;
    const asLines = this.control.asLines?.bind(this.control);
    /** @param {string} label @param {() => Control | null} next */
    const offer = (label, next) =>
      this.tools.append(
        button(
          label,
          () => {
            const control = next();
            if (!control) return;
            this.use(control);
            announceChange(this.element);
            all(control.element, "textarea")[0].focus();
          },
          "quiet",
        ),
      );
    const mayErase = () =>
      this.control.draft() === "" || confirm("This erases what you have written for this answer.");
    if (asLines) {
      offer("Type it as text", () => textControl(this.data, asLines()));
      offer("Answer “none”", () => (mayErase() ? textControl(this.data, "none") : null));
    } else {
      offer("Use a table", () => (mayErase() ? controlFor(this.data, undefined) : null));
    }
  }

  /** The box that a click on the figure goes into. */
  target() {
    const boxes = this.clickableBoxes();
    const isList = (/** @type {TextBox} */ one) =>
      isCollection(/** @type {Shape} */ (shapeOfBox.get(one)));
    const box =
      this.box && boxes.includes(this.box)
        ? this.box
        : boxes.find(isList) || boxes.find((one) => !/[^,\s]$/.test(one.value)) || boxes[0];
    for (const other of boxes) other.classList.toggle("target", other === box && boxes.length > 1);
    return {box, shape: /** @type {Shape} */ (shapeOfBox.get(box))};
  }
}

class ProblemFields {
  /**
   * Adds them to `section`, which holds the question.
   * @param {ProblemData} problem
   * @param {HTMLElement} section
   * @param {HTMLElement | undefined} figure
   */
  constructor(problem, section, figure) {
    const textOf = (/** @type {string} */ innerHTML) => make("p", {innerHTML}).textContent || "";
    // The paper's list of what is asked gives way to the fields.
    const asks = problem.fields.map((field) => textOf(field.ask));
    for (const item of all(section, "li, p")) {
      const text = (item.textContent || "").trim();
      const isAsk = asks.some(
        (ask) => text === ask || (item.tagName === "LI" && text.startsWith(`${ask} (`)),
      );
      if (isAsk) item.classList.add("on-paper");
    }
    const said = all(section, "p:not(.on-paper)")
      .map((paragraph) => paragraph.textContent)
      .join(" ");
    this.fields = problem.fields.map(
      (field, i) => new AnswerField(field, figure, !said.includes(asks[i])),
    );
    const rules = problem.rules.filter((rule) => !said.includes(textOf(rule)));
    this.element = section.appendChild(make("div", {className: "fields"}));
    if (rules.length > 0) {
      this.element.append(
        make(
          "details",
          {className: "how"},
          make("summary", {}, "Rules for these answers"),
          ...rules.map((innerHTML) => make("p", {innerHTML})),
        ),
      );
    }
    this.element.append(...this.fields.map((field) => field.element));
  }

  /** @returns {Map<string, Draft>} */
  draft() {
    return new Map(this.fields.map((field) => [field.data.name, field.control.draft()]));
  }

  /** @param {Json | undefined} answers */
  fill(answers) {
    for (const field of this.fields)
      field.fill(isObject(answers) ? answers[field.data.name] : undefined);
  }
}
