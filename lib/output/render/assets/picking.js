// Writing corners, paths and edges by clicking on a copy of the question's figure.
"use strict";

/**
 * What one click adds to an answer of this shape, if anything.
 * @param {Shape} shape
 */
function clickUnitOf(shape) {
  const item = ["list", "path"].includes(shape.form) ? shape.members[0] : shape;
  const isName = (/** @type {Shape} */ one) =>
    one.form === "name" || (one.form === "number" && Boolean(one.nameable));
  if (isPoint(item)) return {isPoint: true, size: 1};
  if (isName(item)) return {isPoint: false, size: 1};
  const isNames = item.form === "tuple" && !item.is_open && item.members.every(isName);
  return isNames ? {isPoint: false, size: item.members.length} : null;
}

/** @param {DOMPointReadOnly} a @param {DOMPointReadOnly} b */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** @param {Panel} panel @param {number} x @param {number} y */
function onPanel(panel, x, y) {
  return new DOMPoint(panel.origin[0] + panel.unit * x, panel.origin[1] - panel.unit * y);
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 * @returns {T | undefined}
 */
function least(items, measure) {
  return [...items].sort((a, b) => measure(a) - measure(b))[0];
}

class Picker {
  /** @param {HTMLElement} figure @param {FieldData} field */
  constructor(figure, field) {
    /** @type {Panel[]} */
    this.panels = JSON.parse(figure.dataset.panels || "[]");
    const known = new Set([...field.names, ...field.labels]);
    this.places = this.panels.flatMap((panel) =>
      panel.places
        .filter(([name]) => known.has(name) || /^\d+(,\d+)?$/.test(name))
        .map(([name, x, y]) => ({text: spellName(name), at: onPanel(panel, x, y)})),
    );
    this.isOnPaper = this.panels.some((panel) => panel.square > 0);
    this.original = /** @type {SVGSVGElement} */ (figure.querySelector("svg"));
    this.hasNames = this.places.some((place) => known.has(place.text.replace(/^[("]|[)"]$/g, "")));
  }

  /** @param {Shape} shape */
  serves(shape) {
    const unit = clickUnitOf(shape);
    if (!unit) return false;
    return unit.isPoint
      ? this.isOnPaper || this.places.some((place) => place.text[0] === "(")
      : this.hasNames;
  }

  /**
   * The nearest corner of the graph paper.
   * @param {DOMPoint} click
   */
  cornerAt(click) {
    const panel = least(
      this.panels.filter((one) => one.square > 0),
      (one) => distance(onPanel(one, ...one.middle), click),
    );
    if (!panel) return null;
    const step = Math.min(panel.square, 1);
    const snap = (/** @type {number} */ length) =>
      Number((Math.round(length / panel.unit / step) * step).toPrecision(12));
    return `(${snap(click.x - panel.origin[0])}, ${snap(panel.origin[1] - click.y)})`;
  }

  /**
   * The ends of the drawn line that has been clicked on, the nearer first.
   * @param {DOMPoint} click
   */
  edgeAt(click) {
    const lines = [...this.original.querySelectorAll("path[stroke]")].map(
      (path) => /** @type {SVGPathElement} */ (path),
    );
    /** @param {DOMPoint} a @param {DOMPoint} b */
    const isDrawn = (a, b) =>
      [0.37, 0.5, 0.63].every((t) =>
        lines.some((line) =>
          line.isPointInStroke(new DOMPoint(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y))),
        ),
      );
    const pairs = this.places
      .flatMap((from) => this.places.map((to) => ({from, to})))
      .filter(({from, to}) => {
        const [near, far, length] = [
          distance(from.at, click),
          distance(to.at, click),
          distance(from.at, to.at),
        ];
        const aside =
          Math.abs(
            (to.at.x - from.at.x) * (click.y - from.at.y) -
              (to.at.y - from.at.y) * (click.x - from.at.x),
          ) / length;
        return near <= far && far < length && aside < 5 && isDrawn(from.at, to.at);
      });
    const edge = least(pairs, ({from, to}) => distance(from.at, to.at));
    return edge ? `(${edge.from.text}, ${edge.to.text})` : null;
  }

  /**
   * The text after a click.
   * @param {string} text
   * @param {Shape} shape
   * @param {DOMPoint} click
   */
  extended(text, shape, click) {
    const {isPoint, size} = clickUnitOf(shape) || {isPoint: false, size: 1};
    const place = least(this.places, (one) => distance(one.at, click));
    const reach = place ? distance(place.at, click) : Infinity;
    const unfinished = size > 1 && /\(([^()]*), $/.exec(text);
    let item = place && reach < 30 ? place.text : null;
    if (isPoint && this.isOnPaper) item = this.cornerAt(click);
    if (item && unfinished)
      return text + item + (unfinished[1].split(",").length + 1 < size ? ", " : ")");
    if (size > 1) item = (size === 2 && reach > 10 && this.edgeAt(click)) || (item && `(${item}, `);
    if (!item || unfinished) return text;
    const before = isCollection(shape) ? text.replace(/(\s|,|->)+$/, "") : "";
    const isFirst = before === "" || before === "none" || before === shape.absent;
    return isFirst ? item : before + (shape.form === "path" ? " -> " : ", ") + item;
  }

  /**
   * Where the items of a text are, as far as that is plain.
   * @param {string} text
   */
  spotsOf(text) {
    const paper = this.panels.filter((panel) => panel.square > 0).pop();
    return (
      text.match(/\(\s*-?[\d./]+\s*,\s*-?[\d./]+\s*\)|"[^"]*"|[\p{L}\p{N}_']+/gu) || []
    ).flatMap((item) => {
      const place = this.places.find((one) => one.text === item.replace(/ /g, ""));
      if (place) return [place.at];
      const [x, y] = item
        .slice(1, -1)
        .split(",")
        .map((part) => {
          const [top, bottom = 1] = part.split("/").map(Number);
          return top / bottom;
        });
      if (item[0] !== "(") return [];
      const ends = [x, y].flatMap((n) =>
        this.places.filter((one) => one.text === `${n}`).slice(0, 1),
      );
      if (ends.length === 2) return ends.map((end) => end.at);
      return paper && Number.isFinite(x + y) ? [onPanel(paper, x, y)] : [];
    });
  }

  /**
   * A figure whose clicks go into whichever box `target` gives.
   * @param {() => {box: TextBox, shape: Shape}} target
   */
  open(target) {
    const svg = /** @type {SVGSVGElement} */ (this.original.cloneNode(true));
    const ink = svg.appendChild(makeSvg("g", {class: "ink"}));
    /** @type {{box: TextBox, text: string}[]} */
    const history = [];
    const help = make("span", {className: "help"});
    const redraw = () => {
      const {box, shape} = target();
      const {isPoint, size} = clickUnitOf(shape) || {isPoint: false, size: 1};
      const spots = this.spotsOf(box.value);
      const run = size > 1 ? size : spots.length;
      const strokes = spots.map((at, i) => `${i % run === 0 ? "M" : "L"}${at.x} ${at.y}`).join("");
      const isJoined = isPoint || size > 1 || shape.form === "path";
      ink.replaceChildren(
        makeSvg("path", {d: isJoined ? strokes : ""}),
        ...spots.map((at) => makeSvg("circle", {cx: at.x, cy: at.y, r: isPoint ? 3 : 10})),
      );
      help.textContent =
        size === 2
          ? "Click an edge near its first end, or click its two ends."
          : isCollection(shape)
            ? "Click each one in order."
            : "Click it on the figure.";
    };
    /** @param {TextBox} box @param {string} text */
    const write = (box, text) => {
      box.value = text;
      announceChange(box);
    };
    svg.onclick = (event) => {
      const {box, shape} = target();
      history.push({box, text: box.value});
      write(box, this.extended(box.value, shape, clickedAt(svg, event)));
    };
    const undo = button("Undo click", () => {
      const last = history.pop();
      if (last) write(last.box, last.text);
    });
    redraw();
    return {
      redraw,
      element: make(
        "div",
        {className: "picker"},
        make("figure", {}, svg),
        make("div", {className: "buttons"}, undo, help),
      ),
    };
  }
}
