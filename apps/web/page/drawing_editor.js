// Posing a problem by drawing it. Whatever is on the paper is in a list too, for exact values.
"use strict";

class DrawingEditor {
  /** @param {KindData} kind @param {Sketch} sketch @param {(text: string) => void} changed */
  constructor(kind, sketch, changed) {
    this.kind = kind;
    this.sketch = sketch;
    this.changed = changed;
    /** @type {Problem} */
    this.problem = {};
    /** @type {string[]} */
    this.history = [];
    /** @type {Spot} */
    this.pointer = [0, 0];
    this.paper = new GraphPaper(
      (corner, near) => this.click(corner, near),
      () => this.endClicks(),
    );
    this.tools = [
      ...Object.entries(sketch.tools).flatMap(([key, tools]) => (hasKey(kind, key) ? tools : [])),
      tool("Move", "Click a point, and then its new place.", 2, (_, [from, to]) => {
        const moved = new Set(
          this.paper.things
            .flatMap((thing) => thing.corners)
            .filter((corner) => isSameCorner(corner, from)),
        );
        for (const corner of moved) corner.splice(0, 2, ...to);
      }),
      tool("Erase", "Click what to erase.", 1, () => this.paper.thingAt(this.pointer)?.erase?.()),
    ];
    this.tool = this.tools[0];
    const help = make("span", {className: "help"}, this.tool.help);
    const toolButtons = optionButtons(
      this.tools.map(({name}) => name),
      [this.tool.name],
      "Tool",
      "radio",
    );
    all(toolButtons.element, ".clear")[0].remove();
    toolButtons.element.oninput = () => {
      this.tool = this.tools[toolButtons.inputs.findIndex((input) => input.checked)];
      help.textContent = this.tool.help;
      this.endClicks();
    };
    this.list = make("div", {className: "things"});
    this.settings = make("div");
    this.triangles = make("input", {type: "checkbox", onchange: () => this.redraw()});
    this.errorPlace = make("div");
    this.element = make(
      "div",
      {className: "drawing"},
      toolButtons.element,
      make("p", {className: "line"}, help, this.paper.position),
      this.paper.svg,
      make(
        "div",
        {className: "buttons"},
        button("Undo", () => this.undo()),
        button("Start empty", () => this.startEmpty()),
        button("More room", () => this.paper.zoomOut()),
        button("Fit", () => this.load(writeProblem(this.problem))),
        make(
          "label",
          {hidden: !sketch.hasTriangles, className: "help"},
          this.triangles,
          " Triangular paper",
        ),
      ),
      this.errorPlace,
      this.list,
      this.settings,
    );
  }

  /**
   * Whether it can be drawn.
   * @param {string} text
   */
  load(text) {
    const problem = readProblem(text);
    const things = problem && this.sketch.things(problem, this.kind);
    if (!problem || !things) return false;
    this.problem = problem;
    this.paper.things = things;
    this.triangles.checked =
      this.triangles.checked || (Boolean(this.sketch.hasTriangles) && text.includes("sqrt(3)"));
    this.paper.fit();
    this.rebuild();
    return true;
  }

  /** @param {Corner} corner @param {Spot} near */
  click(corner, near) {
    this.pointer = near;
    const clicks = [...this.paper.clicks, corner];
    let isDone = false;
    this.edit(() => {
      isDone = this.tool.use(this.problem, clicks);
    });
    this.paper.clicks = isDone ? [] : clicks;
    this.paper.moveCursor(corner);
  }

  startEmpty() {
    const text = writeProblem({kind: this.kind.name, ...this.sketch.blank});
    this.paper.clicks = [];
    this.edit(() => this.load(text));
  }

  endClicks() {
    this.paper.clicks = [];
    this.paper.moveCursor(this.paper.cursor);
  }

  /**
   * With `keepsControls`, the control that is being typed in stays.
   * @param {() => unknown} change
   */
  edit(change, keepsControls = false) {
    const before = writeProblem(this.problem);
    change();
    if (writeProblem(this.problem) === before) return;
    this.history.push(before);
    if (keepsControls) this.redraw();
    else this.rebuild();
    this.changed(writeProblem(this.problem));
  }

  undo() {
    const text = this.paper.clicks.length === 0 && this.history.pop();
    this.paper.clicks.pop();
    this.paper.moveCursor(this.paper.cursor);
    if (!text) return;
    this.problem = readProblem(text) || {};
    this.rebuild();
    this.changed(text);
  }

  redraw() {
    this.paper.things = this.sketch.things(this.problem, this.kind) || [];
    this.paper.isTriangular = this.triangles.checked;
    this.paper.draw();
  }

  rebuild() {
    const focus = all(this.list, "input, button").indexOf(
      /** @type {HTMLElement} */ (document.activeElement),
    );
    this.redraw();
    this.list.replaceChildren(
      ...this.paper.things.filter((thing) => thing.title).map((thing) => this.rowFor(thing)),
    );
    const controls = all(this.list, "input, button");
    if (focus >= 0) controls[Math.min(focus, controls.length - 1)]?.focus();
    this.settings.replaceChildren(
      settingsFor(
        this.kind.keys,
        this.problem,
        () => {
          this.redraw();
          this.changed(writeProblem(this.problem));
        },
        Object.keys(this.sketch.tools),
      ),
    );
  }

  /** @param {Thing} thing */
  rowFor({path, title, label, cells, erase}) {
    const name = cells[0]?.isName ? `${title} ${label}` : title;
    const row = make(
      "div",
      {className: "row"},
      make("span", {className: "title"}, title),
      ...cells.map((cell) => {
        const input = make("input", {
          value: cell.text,
          autocapitalize: "off",
          spellcheck: false,
          placeholder: cell.title,
        });
        input.setAttribute("aria-label", `${name}, ${cell.title}`);
        // A new name changes other rows, which are made again once the focus has moved on.
        if (cell.isName) input.onchange = () => setTimeout(() => this.rename(cell, input));
        else input.oninput = () => this.edit(() => cell.write(input.value), true);
        return make(
          "span",
          {
            className: `cell${/^(corners|points|ends|rules)/.test(cell.title) ? " wide" : cell.isName ? " short" : ""}`,
          },
          input,
        );
      }),
    );
    row.dataset.path = path;
    if (erase)
      row
        .appendChild(button("×", () => this.edit(erase), "quiet tool"))
        .setAttribute("aria-label", `Erase ${name}`);
    return row;
  }

  /** @param {Cell} cell @param {HTMLInputElement} input */
  rename(cell, input) {
    const typed = input.value.trim();
    input.value = cell.text;
    this.edit(() => cell.write(typed));
    if (input.isConnected && typed !== cell.text) showStatus("Each point needs a name of its own.");
  }

  /** @param {string[]} paths */
  showErrors(paths) {
    for (const element of all(this.element, "[data-path]")) {
      const own = element.dataset.path || "";
      element.classList.toggle(
        "faulty",
        paths.some(
          (path) => path === own || [".", "["].some((next) => path.startsWith(own + next)),
        ),
      );
    }
  }
}
