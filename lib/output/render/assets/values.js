// Answers as JSON, and as the text in a box.
"use strict";

/** @param {unknown} value @returns {value is JsonObject} */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * A number that a double would change becomes a string, which means the same to showwork.
 * @param {string} text
 * @returns {Json}
 */
function parseExactly(text) {
  const tokens = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g;
  return JSON.parse(
    text.replace(tokens, (token) =>
      token[0] === '"' || `${Number(token)}` === token ? token : `"${token}"`,
    ),
  );
}

/** @param {Shape} shape */
function isCollection(shape) {
  return ["list", "path", "rows", "map"].includes(shape.form);
}

/** @param {Shape} shape */
function isPoint(shape) {
  return (
    shape.form === "tuple" &&
    !shape.is_interval &&
    shape.members.length === 2 &&
    shape.members.every((member) => member.form === "number" && !member.nameable)
  );
}

/**
 * In quotes, if it would be taken for punctuation. A grid's cell is in brackets.
 * @param {string} name
 */
function spellName(name) {
  if (/^\d+,\d+$/.test(name)) return `(${name})`;
  return /^[\p{L}\p{N}_']+$/u.test(name) && name !== "none" ? name : JSON.stringify(name);
}

/**
 * A value from a sheet, in the notation that is typed. A string is in it already.
 * @param {Json | undefined} value
 * @param {Shape} shape
 * @returns {string}
 */
function spell(value, shape) {
  if (value === undefined) return "";
  if (value === null) return shape.absent;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return `${value}`;
  const isLines = Array.isArray(value) && value.every((line) => typeof line === "string");
  if (shape.has_writer || shape.is_code)
    return isLines ? value.join("\n") || "none" : JSON.stringify(value);
  if (shape.takes_lines && shape.members[0].form === "text") {
    const label = (/** @type {string} */ key) =>
      Array.isArray(value) ? Number(key) + shape.first_line : key;
    return (
      Object.entries(value)
        .map(([key, text]) => `${label(key)}: ${text || '""'}`)
        .join("\n") || "none"
    );
  }
  /** @param {Json} item @param {Shape} inner */
  const nested = (item, inner) => {
    const text = inner.form === "name" && item !== null ? spellName(`${item}`) : spell(item, inner);
    return isCollection(inner) && !inner.is_matrix && item !== null ? `[${text}]` : text;
  };
  const last = shape.members[shape.members.length - 1] || shape;
  if (!Array.isArray(value)) {
    return (
      Object.entries(value)
        .map(([key, item]) => {
          const inner = shape.members.find((member) => member.key === key) || last;
          return `${spellName(key)}=${nested(item, inner)}`;
        })
        .join(", ") || "none"
    );
  }
  const items = value.map((item, i) => nested(item, shape.members[i] || last));
  if (shape.is_matrix) return `[${items.map((row) => `[${row.slice(1, -1)}]`).join(", ")}]`;
  if (!isCollection(shape)) return `(${items.join(", ")})`;
  return items.join(shape.form === "path" ? " -> " : ", ") || "none";
}

/**
 * What an empty box shows of its form. It depends on no answer.
 * @param {Shape} shape
 * @returns {string}
 */
function patternOf(shape) {
  const [item] = shape.members;
  if (shape.is_matrix) return "[[…], […]]";
  if (isPoint(shape)) return "(x, y)";
  switch (shape.form) {
    case "truth":
      return "yes or no";
    case "tuple":
      return `(${shape.members.map(patternOf).join(", ")}${shape.is_open ? ", …" : ""})`;
    case "list":
      return isCollection(item) ? `[${patternOf(item)}], …` : `${patternOf(item)}, …`;
    case "path":
      return `${patternOf(item)} -> …`;
    case "map":
      return `name=${patternOf(item)}, …`;
    case "number":
      return shape.nameable ? "name or number" : "number";
    case "name":
      return "name";
    default:
      return "";
  }
}

/**
 * JSON with each text box on a line of its own, so that a line's number finds its box.
 * @param {Draft} draft
 */
function writeDraft(draft) {
  /** @type {Map<number, TextBox>} */
  const boxes = new Map();
  let line = 1;
  /** @param {Draft} part @param {string} indent @returns {string} */
  const write = (part, indent) => {
    if (typeof part === "string") return JSON.stringify(part);
    if (part instanceof HTMLElement) {
      boxes.set(line, part);
      return JSON.stringify(part.value);
    }
    const isList = Array.isArray(part);
    const items = [...part.entries()].map(([key, item]) => {
      line++;
      return `\n${indent}  ${isList ? "" : `${JSON.stringify(key)}: `}${write(item, `${indent}  `)}`;
    });
    if (items.length > 0) line++;
    return `${isList ? "[" : "{"}${items.join(",")}${items.length > 0 ? `\n${indent}` : ""}${isList ? "]" : "}"}`;
  };
  return {text: `${write(draft, "")}\n`, boxes};
}
