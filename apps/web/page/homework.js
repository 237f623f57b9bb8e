// Posing your own problem, and checking your answers to it.
"use strict";

class Homework {
  /** @param {Solver} solver @param {KindData[]} kinds */
  constructor(solver, kinds) {
    this.solver = solver;
    this.kinds = kinds;
    /**
     * The work on each kind is kept, so that choosing another loses nothing.
     * @type {{kind: string, work: Record<string, {problem: string, answers: JsonObject, isUnsaved?: boolean}>}}
     */
    this.state = JSON.parse(stored("sessionStorage", "showwork homework") || "null") || {
      kind: kinds[0].name,
      work: {},
    };
    /** @type {Map<string, Uint8Array>} */
    this.data = new Map();
    this.revision = 1;
    this.fileName = "problem.json";
    /** @type {DrawingEditor | null} */
    this.drawing = null;
    this.text = new TextEditor((problem) => this.change(problem));
    this.pose = coalesced(() => this.poseNow());

    this.kindSelect = make(
      "select",
      {onchange: () => this.choose(this.kindSelect.value)},
      ...bySubject(kinds).map(({subject, members}) =>
        make(
          "optgroup",
          {label: subject},
          ...members.map((kind) =>
            make("option", {value: kind.name}, `${kind.name}: ${kind.summary}`),
          ),
        ),
      ),
    );
    this.modes = optionButtons(
      ["Draw it", "Write it as text"],
      [],
      "How to pose the problem",
      "radio",
    );
    all(this.modes.element, ".clear")[0].remove();
    this.modes.element.classList.add("modes");
    this.modes.element.oninput = () => this.showEditor(this.modes.inputs[0].checked, true);
    this.editor = make("div");
    this.errors = make("div", {className: "errors"});
    this.errors.setAttribute("aria-live", "polite");
    this.asked = make("div");
    this.preview = make("div", {className: "preview"});
    this.element = make(
      "div",
      {className: "homework"},
      make(
        "section",
        {},
        make("h1", {}, "Your problem"),
        labelled("Kind of problem", this.kindSelect),
        make(
          "div",
          {className: "buttons"},
          fileButton(
            "Open…",
            (files) => this.open(files).catch((error) => showStatus(messageOf(error))),
            true,
          ),
          button("Save", () => this.save()),
          ...linkButton(() => this.link()),
        ),
        this.modes.element,
        this.editor,
        this.asked,
      ),
      make("section", {}, make("h1", {}, "Your answers"), this.preview),
    );
    this.choose(this.state.kind);
  }

  get kind() {
    return this.kinds.find((kind) => kind.name === this.state.kind) || this.kinds[0];
  }

  get work() {
    return this.state.work[this.kind.name];
  }

  /** @param {string} name @param {string} [problem] */
  choose(name, problem) {
    this.state.kind = name;
    const {kind} = this;
    const sketch = sketchFor(kind);
    // A drawing is soon the student's own, so it does not keep the example's title.
    const example = readProblem(kind.example) || {};
    delete example.title;
    const first = sketch
      ? writeProblem(sketch.first ? {kind: kind.name, ...sketch.first} : example)
      : kind.example;
    if (problem !== undefined || !this.work)
      this.state.work[kind.name] = {problem: problem === undefined ? first : problem, answers: {}};
    this.kindSelect.value = kind.name;
    this.text.help.textContent = kind.help;
    this.drawing = sketch ? new DrawingEditor(kind, sketch, (text) => this.change(text)) : null;
    this.modes.element.hidden = !sketch;
    this.preview.replaceChildren();
    this.asked.replaceChildren();
    this.showEditor(true);
  }

  /** @param {boolean} wantsDrawing */
  showEditor(wantsDrawing, wasAsked = false) {
    const drawing = wantsDrawing && this.drawing?.load(this.work.problem) ? this.drawing : null;
    if (
      wantsDrawing &&
      wasAsked &&
      !drawing &&
      confirm("This problem cannot be drawn. Replace it with empty paper?")
    ) {
      this.choose(
        this.kind.name,
        writeProblem({kind: this.kind.name, ...sketchFor(this.kind)?.blank}),
      );
      return;
    }
    this.modes.inputs[drawing ? 0 : 1].checked = true;
    this.text.load(this.work.problem);
    this.editor.replaceChildren((drawing || this.text).element);
    (drawing || this.text).errorPlace.append(this.errors);
    this.change(this.work.problem);
  }

  /** @param {string} problem */
  change(problem) {
    if (problem !== this.work.problem) this.work.isUnsaved = true;
    this.work.problem = problem;
    this.asked.hidden = !readProblem(problem);
    this.keep();
    this.pose();
  }

  save() {
    download(this.fileName, this.work.problem);
    this.work.isUnsaved = false;
    this.keep();
  }

  keep() {
    stored("sessionStorage", "showwork homework", JSON.stringify(this.state));
  }

  /** @param {string} problem */
  take(problem) {
    const named = /"kind"\s*:\s*"([^"]*)"/i.exec(problem)?.[1].toLowerCase().replace(/_/g, "-");
    const {name} = this.kinds.find((kind) => kind.name === named) || this.kind;
    const mayReplace =
      !this.state.work[name]?.isUnsaved ||
      confirm(`Replace your own ${name} problem, which is not saved?`);
    if (mayReplace) this.choose(name, problem);
  }

  /** @param {File[]} files */
  async open(files) {
    const {problem, name, data} = await readFiles(files);
    this.data = new Map([...(problem === null ? this.data : []), ...data]);
    this.revision++;
    this.fileName = name || this.fileName;
    if (problem === null) this.pose();
    else this.take(problem);
  }

  link() {
    const {problem} = this.work;
    if (/"file"\s*:/.test(problem))
      throw new Error("A link cannot carry the files that this problem names.");
    const parsed = readProblem(problem);
    return linkTo({problem: parsed ? JSON.stringify(parsed) : problem});
  }

  async poseNow() {
    const {work} = this;
    const posing = {
      problem: work.problem,
      files: placeFiles(work.problem, this.data),
      revision: this.revision,
    };
    const posed = await this.solver.ask("pose", posing).catch(messageOf);
    if (work !== this.work || posing.problem !== work.problem) return;
    this.showErrors(typeof posed === "string" ? posed : "");
    // The last good figure stays in sight, but its answers can no longer be checked.
    this.preview.toggleAttribute("inert", typeof posed === "string");
    if (typeof posed === "string") return;
    this.showAsked(posed);
    this.preview.replaceChildren(
      new Exercise(this.solver, posing, posed, {
        answers: work.answers,
        changed: (answers) => {
          Object.assign(work.answers, answers);
          this.keep();
        },
      }).element,
    );
  }

  /** @param {string} message */
  showErrors(message) {
    const errors = errorsIn(message);
    const isDrawn = this.modes.inputs[0].checked;
    this.text.showErrors(errors);
    // A key that is missing has no place, but its message names it.
    this.drawing?.showErrors(
      errors.flatMap(({path, text}) => [path, /"(\w+)" is missing/.exec(text)?.[1] || path]),
    );
    this.errors.replaceChildren(
      ...errors.map((error) =>
        make(
          "p",
          {className: "notice"},
          ...(isDrawn
            ? []
            : [button(`Line ${error.line}`, () => this.text.goTo(error), "quiet"), " "]),
          error.text,
          /cannot read .*No such file/.test(error.text) ? ". Use Open to add that file." : "",
        ),
      ),
    );
    if (message && errors.length === 0) this.errors.append(errorElement(message));
  }

  /**
   * Boxes to tick for the answers that are asked.
   * @param {Posed} posed
   */
  showAsked({answers, form}) {
    const names = Object.keys(answers);
    const asked = form.problems[0].fields.map((field) => field.label);
    const focus = all(this.asked, "input").indexOf(
      /** @type {HTMLElement} */ (document.activeElement),
    );
    const {element, inputs} = optionButtons(
      Object.values(answers),
      asked,
      "The answers to check",
      "checkbox",
    );
    element.oninput = () => {
      const problem = readProblem(this.work.problem);
      if (!problem) return;
      const chosen = names.filter((_, i) => inputs[i].checked);
      const points = isObject(problem.ask) && problem.ask;
      problem.ask = points
        ? Object.fromEntries(chosen.map((name) => [name, points[name] || 1]))
        : chosen;
      if (chosen.length === 0) delete problem.ask;
      this.change(writeProblem(problem));
      this.showEditor(this.modes.inputs[0].checked);
    };
    this.asked.replaceChildren(
      ...(names.length > 1
        ? [make("p", {className: "help"}, "The answers to check"), element]
        : []),
    );
    inputs[focus]?.focus();
  }
}
