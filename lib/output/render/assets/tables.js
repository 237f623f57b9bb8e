// The controls that have several boxes: a record, and a table that grows by rows.
"use strict";

/**
 * The boxes for a record's fields, or the one box for any other value.
 * @param {Shape} shape
 * @param {Json | undefined} value
 * @param {string} label
 */
function cellsOf(shape, value, label) {
  const isRecord = shape.form === "record";
  const given = (/** @type {Shape} */ member) =>
    isRecord ? (isObject(value) ? value[member.key] : undefined) : value;
  // A number that may be left out is never marked, so it needs no box.
  const members = isRecord
    ? shape.members.filter(
        (member) => !member.optional || isCollection(member) || given(member) !== undefined,
      )
    : [shape];
  const cells = members.map((member) => {
    const words = member.key === "outer" ? "corners" : member.key.replace(/_/g, " ");
    const title = isRecord ? words + (member.optional ? ", if any" : "") : "";
    const box = textBox(member, given(member), `${label}${title && `, ${title}`}`);
    if (
      box.value === "none" &&
      isRecord &&
      typeof given(member) === "object" &&
      isCollection(member) &&
      !member.absent
    )
      box.value = "";
    return {member, title, box};
  });
  /** @returns {Draft} */
  const draft = () =>
    !isRecord
      ? cells[0].box
      : new Map(
          cells.flatMap(({member, box}) => {
            const isBlank = box.value.trim() === "";
            if (isBlank && member.optional) return [];
            return [
              [
                member.key,
                isBlank && member.form === "map" ? new Map() : /** @type {Draft} */ (box),
              ],
            ];
          }),
        );
  return {cells, draft};
}

/** @param {{title: string, box: TextBox}} cell */
function cellElement({title, box}) {
  const shape = /** @type {Shape} */ (shapeOfBox.get(box));
  const isShort = !isCollection(shape) && shape.form !== "text";
  const width = isShort ? "short" : title.endsWith(", if any") ? "" : "wide";
  const className = `cell ${width}${shape.form === "tuple" ? " tuple" : ""}`;
  return make("label", {className}, make("span", {}, title), box);
}

/**
 * Whether `cellsOf` can show all of it.
 * @param {Shape} shape
 * @param {Json} value
 */
function fitsCells(shape, value) {
  return (
    shape.form !== "record" ||
    (isObject(value) &&
      Object.keys(value).every((key) => shape.members.some((member) => member.key === key)))
  );
}

/** @param {FieldData} field @param {Json | undefined} value @returns {Control | null} */
function recordControl(field, value = "") {
  if (value !== "" && !fitsCells(field.shape, value)) return null;
  const {cells, draft} = cellsOf(field.shape, value, field.label);
  return {
    element: make(
      "div",
      {className: "rows"},
      make("div", {className: "row"}, ...cells.map(cellElement)),
    ),
    draft: () => (cells.some((cell) => cell.box.value.trim() !== "") ? draft() : ""),
  };
}

/** @typedef {ReturnType<typeof cellsOf> & {line: HTMLElement}} Row */

/** It always ends in an empty row. */
class GrowingTable {
  /** @param {FieldData} field @param {[string, Json][]} given */
  constructor(field, given) {
    this.field = field;
    this.isMap = field.shape.form === "map";
    /** If only one name is possible, it need not be typed. */
    this.onlyName = field.names.length === 1 ? field.names[0] : "";
    this.element = make("div", {className: "rows", oninput: () => this.grow()});
    /** @type {Row[]} */
    this.rows = [];
    for (const [key, value] of given) this.addRow(this.rows.length, key, value);
    this.grow();
  }

  filledRows() {
    return this.rows.filter((row) => row.cells.some(({box}) => box.value.trim() !== ""));
  }

  grow() {
    if (this.filledRows().pop() === this.rows[this.rows.length - 1]) this.addRow(this.rows.length);
    this.rows.forEach(({line}, i) => {
      const number = `${i + this.field.shape.first_line}`;
      all(line, ".number")[0].textContent = number;
      line.setAttribute("aria-label", `Row ${number}`);
    });
  }

  /** @param {number} position @param {string} [key] @param {Json} [value] */
  addRow(position, key, value) {
    const {label, shape} = this.field;
    const content = cellsOf(shape.members[0], value, label);
    /** @type {Shape} */
    const member = {form: "name", members: [], key: "name", absent: "", first_line: 1};
    const keyCell = this.isMap
      ? [{member, title: "name", box: textBox(member, key, `${label}, name`)}]
      : [];
    const row = {
      ...content,
      cells: [...keyCell, ...content.cells],
      line: make("div", {className: "row"}),
    };
    if (this.isMap && this.onlyName) row.cells[0].box.placeholder = this.onlyName;
    row.line.setAttribute("role", "group");
    row.line.append(
      make("span", {className: "number"}),
      ...row.cells.map(cellElement),
      this.rowButton(row, "+", "Insert a row above", (at) => this.addRow(at)),
      this.rowButton(row, "×", "Remove this row", (at) => this.rows.splice(at, 1)[0].line.remove()),
    );
    // Enter goes to the next box, until the student leaves a row empty.
    row.line.addEventListener("enter", (event) => {
      if (!this.filledRows().includes(row)) return;
      event.stopPropagation();
      const boxes = all(this.element, "textarea");
      boxes[boxes.findIndex((box) => box === event.target) + 1].focus();
    });
    this.element.insertBefore(row.line, this.rows[position]?.line || null);
    this.rows.splice(position, 0, row);
  }

  /**
   * @param {Row} row
   * @param {string} sign
   * @param {string} title
   * @param {(position: number) => void} change
   */
  rowButton(row, sign, title, change) {
    const made = button(
      sign,
      () => {
        const position = this.rows.indexOf(row);
        change(position);
        announceChange(this.element);
        this.rows[position].cells[0].box.focus();
      },
      "quiet tool",
    );
    made.title = title;
    made.setAttribute("aria-label", title);
    return made;
  }

  asLines() {
    const {form, first_line} = this.field.shape;
    return this.filledRows()
      .map(({cells}, i) => {
        const isKeyed = form === "map" || form === "rows";
        const rest = cells.slice(isKeyed ? 1 : 0);
        const fields = rest
          .filter(({box}) => box.value.trim() !== "")
          .map(({member, box}) => (rest.length > 1 ? `${member.key}=` : "") + box.value);
        return `${isKeyed ? cells[0].box.value || this.onlyName : i + first_line}: ${fields.join("; ") || "none"}`;
      })
      .join("\n");
  }

  /** @returns {Draft} */
  draft() {
    const rows = this.filledRows();
    if (rows.length === 0) return "";
    if (!this.isMap) return rows.map((row) => row.draft());
    const keys = rows.map((row) => row.cells[0].box.value.trim() || this.onlyName);
    // JSON that has a key twice would make the whole sheet unreadable.
    const distinct = new Set(keys.map((key) => key.normalize().toLowerCase()));
    if (distinct.size < keys.length) return this.asLines();
    return new Map(rows.map((row, i) => [keys[i], row.draft()]));
  }
}

/** @param {FieldData} field @param {Json | undefined} value @returns {Control | null} */
function tableControl(field, value = "") {
  if (value === "") return new GrowingTable(field, []);
  const isOfItsForm = field.shape.form === "map" ? isObject(value) : Array.isArray(value);
  const given = isOfItsForm ? Object.entries(/** @type {JsonObject} */ (value)) : [];
  const fits = given.length > 0 && given.every(([, one]) => fitsCells(field.shape.members[0], one));
  return fits ? new GrowingTable(field, given) : null;
}
