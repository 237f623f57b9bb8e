// Problem files, as they are opened and saved.
"use strict";

/**
 * A line for each key, and for each item of a long one.
 * @param {Json} value
 * @returns {string}
 */
function writeProblem(value, indent = "") {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const items = Object.entries(value).map(
    ([key, item]) =>
      (open === "{" ? `${JSON.stringify(key)}: ` : "") + writeProblem(item, `${indent}  `),
  );
  const line = open + items.join(", ") + close;
  if (indent && line.length < 72) return line;
  return `${open}\n${indent}  ${items.join(`,\n${indent}  `)}\n${indent}${close}${indent ? "" : "\n"}`;
}

/** @param {string} json */
function keysIn(json) {
  return (json.match(/"(?:[^"\\]|\\.)*"\s*:?/g) || [])
    .filter((token) => token.endsWith(":"))
    .map((token) => JSON.parse(token.slice(0, -1)))
    .join("\n");
}

/**
 * Null unless it is a plain JSON object that would be written back as the same problem. JavaScript
 * sorts keys that are numbers and drops one that is repeated, and either can change the answers.
 * @param {string} text
 * @returns {Problem | null}
 */
function readProblem(text) {
  try {
    const problem = parseExactly(text);
    return isObject(problem) && keysIn(JSON.stringify(problem)) === keysIn(text) ? problem : null;
  } catch {
    return null;
  }
}

/**
 * The problem among files that were chosen together, and the others by name.
 * @param {File[]} files
 */
async function readFiles(files) {
  const main =
    files.find((file) => /\.json$/i.test(file.name)) ||
    (files.length === 1 && /\.txt$/i.test(files[0].name) && files[0]);
  /** @type {Map<string, Uint8Array>} */
  const data = new Map();
  let problem = null;
  for (const file of files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = decodeText(bytes);
    if (file !== main) data.set(file.name, text === null ? bytes : new TextEncoder().encode(text));
    else if (text === null) throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
    else problem = text;
  }
  return {problem, name: main ? main.name : "", data};
}

/**
 * A browser tells a file's name but not its folder, so each goes wherever the problem looks for it.
 * @param {string} problem
 * @param {Map<string, Uint8Array>} data
 */
function placeFiles(problem, data) {
  const paths = problem.replace(/\\\\/g, "/").match(/[^"(]+/g) || [];
  return new Map(
    [...data].flatMap(([name, content]) =>
      [
        name,
        ...paths.map((path) => path.split(")")[0]).filter((path) => path.endsWith(`/${name}`)),
      ].map((path) => /** @type {[string, Uint8Array]} */ ([path, content])),
    ),
  );
}
