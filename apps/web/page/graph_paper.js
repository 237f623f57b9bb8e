// Graph paper that shows things, and takes clicks from a pointer or the keyboard.
"use strict";

const paperWidth = 520;
const rowHeight = Math.sqrt(3) / 2;

/** @param {Corner} corner @returns {Spot} */
function spotOf(corner) {
  return [approximate(corner[0]), approximate(corner[1])];
}

class GraphPaper {
  /** @param {(corner: Corner, near: Spot) => void} click @param {() => void} cancel */
  constructor(click, cancel) {
    this.svg = /** @type {SVGSVGElement} */ (
      makeSvg("svg", {
        class: "paper",
        tabindex: 0,
        role: "application",
        "aria-label":
          "Graph paper. The arrow keys move the cursor, Enter clicks, and Escape cancels.",
      })
    );
    this.position = make("output", {className: "help"});
    this.view = {left: 0, bottom: 0, width: 12, height: 9};
    this.isTriangular = false;
    /** @type {Thing[]} */
    this.things = [];
    /** @type {Corner[]} */
    this.clicks = [];
    /** @type {Corner} */
    this.cursor = [0, 0];
    this.cursorLayer = makeSvg("g", {class: "cursor"});
    this.svg.onpointermove = (event) => this.moveCursor(this.cornerNear(this.spotAt(event)));
    this.svg.onclick = (event) => {
      this.moveCursor(this.cornerNear(this.spotAt(event)));
      click([...this.cursor], this.spotAt(event));
    };
    this.svg.onkeydown = (event) => {
      const move = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]}[
        event.key
      ];
      const [x, y] = spotOf(this.cursor);
      if (move)
        this.moveCursor(
          this.latticeCorner([
            x + move[0] - 0.01 * move[1],
            y + move[1] * (this.isTriangular ? rowHeight : 1),
          ]),
        );
      else if (event.key === "Enter" || event.key === " ") click([...this.cursor], [x, y]);
      else if (event.key === "Escape") cancel();
      else return;
      event.preventDefault();
    };
  }

  get unit() {
    return paperWidth / this.view.width;
  }

  /** @param {Spot} spot */
  onPage([x, y]) {
    return [
      (x - this.view.left) * this.unit,
      (this.view.bottom + this.view.height - y) * this.unit,
    ];
  }

  /** @param {MouseEvent} event @returns {Spot} */
  spotAt(event) {
    const {x, y} = clickedAt(this.svg, event);
    return [this.view.left + x / this.unit, this.view.bottom + this.view.height - y / this.unit];
  }

  /** @param {Spot} spot @returns {Corner} */
  latticeCorner([x, y]) {
    if (!this.isTriangular) return [Math.round(x) + 0, Math.round(y) + 0];
    const row = Math.round(y / rowHeight);
    const shift = Math.abs(row % 2) / 2;
    const across = Math.round(x - shift) + shift;
    const up = shift ? `${row}*sqrt(3)/2` : `${row / 2}*sqrt(3)`;
    return [shift ? `${2 * across}/2` : across, row === 0 ? 0 : up.replace(/^(-?)1\*/, "$1")];
  }

  /**
   * A corner that is drawn already need not be on the lattice.
   * @param {Spot} spot
   */
  cornerNear(spot) {
    const gap = (/** @type {Corner} */ corner) =>
      Math.hypot(...spotOf(corner).map((one, i) => one - spot[i]));
    const drawn = this.things
      .flatMap((thing) => thing.corners)
      .filter((corner) => gap(corner) * this.unit < 12);
    return least([...drawn, this.latticeCorner(spot)], gap) || [0, 0];
  }

  /** @param {Corner} corner */
  moveCursor(corner) {
    this.cursor = corner;
    this.position.value = `(${corner.join(", ")})`;
    const [x, y] = spotOf(corner);
    const {left, bottom, width, height} = this.view;
    if (x < left || y < bottom || x > left + width || y > bottom + height) this.zoomOut();
    const trail = [...this.clicks, corner].map((one) => this.onPage(spotOf(one)));
    this.cursorLayer.replaceChildren(
      makeSvg("polyline", {points: trail.join(" ")}),
      ...trail.map(([cx, cy], i) =>
        makeSvg("circle", {cx, cy, r: 6, class: i < this.clicks.length ? "clicked" : "here"}),
      ),
    );
  }

  fit() {
    const spots = [
      /** @type {Spot} */ ([0, 0]),
      ...this.things.flatMap((thing) => thing.corners).map(spotOf),
    ]
      .filter(([x, y]) => Number.isFinite(x + y))
      .slice(this.things.some((thing) => thing.corners.length > 0) ? 1 : 0);
    const [xs, ys] = [0, 1].map((axis) => spots.map((spot) => spot[axis]));
    const [left, bottom] = [xs, ys].map((ends) => Math.floor(Math.min(...ends)) - 1.5);
    const [wide, high] = [Math.max(...xs) - left + 1.5, Math.max(...ys) - bottom + 1.5];
    const width = Math.max(12, wide, high / 0.75);
    this.view = {
      left: left || 0,
      bottom: bottom || 0,
      width: width || 12,
      height: (width || 12) * 0.75,
    };
    this.cursor = this.latticeCorner([this.view.left + 1.4, this.view.bottom + 1.4]);
  }

  zoomOut() {
    const {left, bottom, width, height} = this.view;
    this.view = {
      left: left - width / 8,
      bottom: bottom - height / 8,
      width: width * 1.25,
      height: height * 1.25,
    };
    this.draw();
  }

  gridElements() {
    const {left, bottom, width, height} = this.view;
    const step =
      [1, 2, 5]
        .flatMap((digit) =>
          [0, 1].map((more) => digit * 10 ** (Math.floor(Math.log10(width / 40)) + more)),
        )
        .sort((a, b) => a - b)
        .find((one) => one >= Math.max(1, width / 40)) || 1;
    /** @param {number} from @param {number} length @param {number} gap */
    const ticks = (from, length, gap) =>
      Array.from(
        {length: Math.floor(length / gap) + 1},
        (_, i) => (Math.ceil(from / gap) + i) * gap,
      );
    /** @param {Spot} from @param {Spot} to */
    const line = (from, to) => `M${this.onPage(from)}L${this.onPage(to)}`;
    const top = bottom + height;
    const slants = this.isTriangular ? [1 / Math.sqrt(3), -1 / Math.sqrt(3)] : [0];
    const lines = [
      ...ticks(bottom, height, this.isTriangular ? step * rowHeight : step).map((y) =>
        line([left, y], [left + width, y]),
      ),
      ...slants.flatMap((slant) =>
        ticks(left - height - Math.abs(bottom), width + 2 * (height + Math.abs(bottom)), step)
          .slice(0, 400)
          .filter((x) => slant !== 0 || (x >= left && x <= left + width))
          .map((x) => line([x + slant * bottom, bottom], [x + slant * top, top])),
      ),
    ];
    const every = step * (step * this.unit < 22 ? 2 : 1);
    return [
      makeSvg("path", {
        class: "grid",
        d:
          lines.join("") +
          (this.isTriangular
            ? ""
            : ticks(left, width, step)
                .map((x) => line([x, bottom], [x, top]))
                .join("")),
      }),
      makeSvg("path", {
        class: "axes",
        d: line([0, bottom], [0, top]) + line([left, 0], [left + width, 0]),
      }),
      ...ticks(left + width / 25, width, every).map((x) =>
        makeSvg(
          "text",
          {class: "tick", x: this.onPage([x, 0])[0], y: paperWidth * 0.75 - 7},
          `${x}`,
        ),
      ),
      ...(this.isTriangular
        ? []
        : ticks(bottom + height / 20, height, every).map((y) =>
            makeSvg("text", {class: "tick", x: 10, y: this.onPage([0, y])[1]}, `${y}`),
          )),
    ];
  }

  /** @param {Thing} thing */
  thingElement({style, corners, label = "", path}) {
    const points = corners
      .map((corner) => this.onPage(spotOf(corner)))
      .filter(([x, y]) => Number.isFinite(x + y));
    const group = makeSvg("g", {class: style, "data-path": path});
    if (points.length === 0) return group;
    const [x, y] = [0, 1].map(
      (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length,
    );
    const isNode = style === "node" || style === "end";
    if (isNode || style === "dot") {
      group.append(makeSvg("circle", {cx: x, cy: y, r: isNode ? 11 : 4}));
    } else {
      group.append(
        makeSvg(["line", "arrow", "mark"].includes(style) ? "polyline" : "polygon", {
          points: points.join(" "),
        }),
      );
    }
    if ((style === "arrow" || style === "mark") && points.length === 2) {
      const [[fromX, fromY], [toX, toY]] = points;
      const degrees = (Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI;
      group.append(
        makeSvg("path", {
          d: "M-12 0l-11 -4.5v9z",
          transform: `translate(${toX} ${toY}) rotate(${degrees})`,
        }),
      );
    }
    group.append(makeSvg("text", {x, y: style === "dot" ? y - 13 : y}, label));
    return group;
  }

  draw() {
    const layers = ["outline", "tinted", "solid", "line", "arrow", "mark", "node", "end", "dot"];
    const things = [...this.things].sort(
      (a, b) => layers.indexOf(a.style) - layers.indexOf(b.style),
    );
    this.svg.setAttribute("viewBox", `0 0 ${paperWidth} ${paperWidth * 0.75}`);
    this.svg.replaceChildren(
      ...this.gridElements(),
      ...things.map((thing) => this.thingElement(thing)),
      this.cursorLayer,
    );
  }

  /**
   * A point if one is close, or else a line, or else the shape around it.
   * @param {Spot} spot
   */
  thingAt(spot) {
    const [x, y] = this.onPage(spot);
    const rank = (/** @type {Thing} */ thing) => {
      const points = thing.corners.map((corner) => this.onPage(spotOf(corner)));
      const shape = this.svg.querySelector(`[data-path="${CSS.escape(thing.path)}"] > *`);
      if (points.length === 1)
        return Math.hypot(points[0][0] - x, points[0][1] - y) < 14 ? 0 : Infinity;
      if (!(shape instanceof SVGGeometryElement)) return Infinity;
      const around = [
        [0, 0],
        [2, 0],
        [-2, 0],
        [0, 2],
        [0, -2],
        [4, 0],
        [-4, 0],
        [0, 4],
        [0, -4],
      ];
      const isOnIt = around.some(([dx, dy]) => shape.isPointInStroke(new DOMPoint(x + dx, y + dy)));
      const isFilled = thing.style === "solid" || thing.style === "tinted";
      return isFilled && shape.isPointInFill(new DOMPoint(x, y))
        ? 2
        : isOnIt
          ? isFilled
            ? 3
            : 1
          : Infinity;
    };
    return least(
      this.things.filter((thing) => rank(thing) < Infinity),
      rank,
    );
  }
}
