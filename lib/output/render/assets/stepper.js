// Stepping through each table that is a trace, with the figures that follow it.
"use strict";

class Trace {
  /** @param {HTMLElement} table @param {ParentNode} root */
  constructor(table, root) {
    this.table = table;
    this.last = Number(table.dataset.frames);
    /** @type {number | null} */
    this.frame = null;
    this.figures = [...root.querySelectorAll(`[data-follows="${table.dataset.trace}"]`)];
    this.controls = document.createElement("div");
    this.controls.className = "stepper";
    this.addButton("← Back", () => this.step(-1));
    this.addButton("Next →", () => this.step(1));
    this.addButton("Show all", () => this.show(null));
    this.status = this.controls.appendChild(document.createElement("output"));
    table.before(this.controls);
    this.parts = [this.controls, table, ...this.figures];
    for (const part of this.parts)
      part.addEventListener("click", () => {
        chosenTrace = this;
      });
    this.show(null);
  }

  /** @param {string} label @param {() => void} action */
  addButton(label, action) {
    const button = this.controls.appendChild(document.createElement("button"));
    button.textContent = label;
    button.addEventListener("click", action);
  }

  /**
   * The whole trace, a frame of null, comes after the last frame and before the first.
   * @param {number} by
   */
  step(by) {
    if (this.frame === null) {
      this.show(by > 0 ? 0 : this.last);
    } else {
      this.show(this.frame + by > this.last ? null : Math.max(0, this.frame + by));
    }
    for (const part of [this.controls, this.figures[0]]) part?.scrollIntoView({block: "nearest"});
    const row = this.table.querySelector(".current");
    if (row instanceof HTMLElement)
      this.table.scrollTop = row.offsetTop - this.table.clientHeight / 2;
  }

  /** @param {number | null} frame */
  show(frame) {
    const whole = frame === null;
    const now = frame === null ? 2 ** 31 - 1 : frame;
    this.frame = frame;
    this.status.value = whole ? "Step through with the arrow keys" : `Step ${now} of ${this.last}`;
    this.table.classList.toggle("stepping", !whole);
    for (const row of this.table.querySelectorAll("[data-frame]")) {
      row.classList.toggle("current", Number(row.getAttribute("data-frame")) === now);
      row.classList.toggle("later", Number(row.getAttribute("data-frame")) > now);
    }
    for (const mark of this.figures.flatMap((figure) => [
      ...figure.querySelectorAll("[data-from]"),
    ])) {
      const seen =
        Number(mark.getAttribute("data-from")) <= now &&
        now <= Number(mark.getAttribute("data-to"));
      mark.setAttribute("visibility", seen ? "visible" : "hidden");
    }
  }

  /** How many pixels of it are in the window; if none, minus its distance from the window. */
  presence() {
    const top = this.controls.getBoundingClientRect().top;
    const bottom = this.parts[this.parts.length - 1].getBoundingClientRect().bottom;
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  }
}

/** @type {Trace | null} */
let chosenTrace = null;
/** @type {Trace[]} */
let traces = [];

/** @param {ParentNode} root */
function addSteppers(root) {
  const tables = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-trace]")]);
  traces = [
    ...traces.filter((trace) => trace.table.isConnected),
    ...tables.map((table) => new Trace(table, root)),
  ];
}

// The keys stay with one trace for as long as it is in sight.
addEventListener("keydown", (event) => {
  const by = {ArrowRight: 1, ArrowLeft: -1, Escape: 0}[event.key];
  const shown = traces.filter((trace) => trace.table.offsetParent !== null);
  const isTyping =
    event.target instanceof Element && event.target.matches("input, textarea, select, svg");
  if (by === undefined || shown.length === 0 || isTyping) return;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!chosenTrace || chosenTrace.presence() <= 0) {
    chosenTrace = shown.reduce((best, trace) =>
      trace.presence() > best.presence() ? trace : best,
    );
  }
  event.preventDefault();
  if (by === 0) chosenTrace.show(null);
  else chosenTrace.step(by);
});

addEventListener("beforeprint", () => traces.forEach((trace) => trace.show(null)));
