// Drawing a fractal's generator, or typing its L-system.
"use strict";

/** @param {Problem} problem @returns {Thing} */
function lsystemThing(problem) {
  /**
   * @param {string} key
   * @param {string} title
   * @param {string} text
   * @param {(text: string) => Json} read
   * @returns {Cell}
   */
  const cell = (key, title, text, read) => ({
    title,
    text,
    write(typed) {
      problem.lsystem = {...problem.lsystem, [key]: read(typed)};
      if (typed.trim() === "") delete problem.lsystem[key];
      if (Object.keys(problem.lsystem).length === 0) delete problem.lsystem;
    },
  });
  const {axiom = "", rules = {}, angle = ""} = problem.lsystem || {};
  /** @param {string} text */
  const readRules = (text) => {
    const pairs = text
      .split(/[;,]/)
      .filter((rule) => rule.trim())
      .map((rule) => rule.split(/->|→|=/).map((side) => side.trim()));
    const isWhole =
      pairs.every((pair) => pair.length === 2) &&
      new Set(pairs.map(([name]) => name)).size === pairs.length;
    return isWhole ? Object.fromEntries(pairs) : text;
  };
  const rulesText = isObject(rules)
    ? Object.entries(rules)
        .map((rule) => rule.join(" -> "))
        .join("; ")
    : rules;
  return {
    path: "lsystem",
    title: "or L-system",
    style: "line",
    corners: [],
    cells: [
      cell("axiom", "axiom", axiom, (text) => text),
      cell("rules", "rules, as F -> F+G; G -> GG", rulesText, readRules),
      cell("angle", "angle", `${angle}`, scalarOf),
    ],
  };
}

sketches.push({
  needs: ["generator", "lsystem"],
  blank: {},
  first: {
    generator: [
      [0, 0],
      [1, 0],
      [1, 1],
      [2, 1],
      [2, 0],
      [3, 0],
    ],
  },
  hasTriangles: true,
  tools: {
    generator: [
      tool("Point", "Click the generator's points in order.", 1, (problem, [at]) => {
        problem.generator = [...cornersIn(problem.generator), at];
      }),
    ],
  },
  things: (problem) =>
    "generator" in problem
      ? [
          {
            path: "generator",
            title: "generator",
            style: "line",
            corners: cornersIn(problem.generator),
            cells: [cornersCell("points", problem, "generator")],
            erase: () => delete problem.generator,
          },
          ...cornersIn(problem.generator).map(
            (at, i) =>
              /** @type {Thing} */ ({
                path: `generator[${i}]`,
                title: "",
                style: "dot",
                corners: [at],
                cells: [],
                erase: () => problem.generator.splice(i, 1),
              }),
          ),
        ]
      : [lsystemThing(problem)],
});
