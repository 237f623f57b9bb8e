// Drawing a robot among obstacles.
"use strict";

/**
 * Brings a shape to the form {vertices}.
 * @param {any} holder
 * @param {string | number} key
 */
function withVertices(holder, key) {
  if (!isObject(holder[key])) holder[key] = {vertices: holder[key]};
  const shape = holder[key];
  if (Array.isArray(shape.rectangle)) {
    const [left, bottom, right, top] = shape.rectangle;
    shape.vertices = [
      [left, bottom],
      [right, bottom],
      [right, top],
      [left, top],
    ];
    delete shape.rectangle;
  }
  return shape;
}

sketches.push({
  needs: ["robot", "obstacles"],
  blank: {},
  tools: {
    robot: [
      outlineTool(
        "Robot",
        (problem, vertices) => {
          problem.robot = {vertices, reference: [...vertices[0]]};
        },
        2,
      ),
      tool("Reference point", "Click the robot's reference point.", 1, (problem, [reference]) => {
        problem.robot = {...problem.robot, reference};
      }),
    ],
    obstacles: [
      outlineTool(
        "Obstacle",
        (problem, vertices) => {
          problem.obstacles = [...(problem.obstacles || []), {vertices}];
        },
        2,
      ),
    ],
    workspace: [
      outlineTool("Workspace", (problem, vertices) => {
        problem.workspace = {vertices};
      }),
    ],
    start: [dotTool("Start", "start")],
    goal: [dotTool("Goal", "goal")],
    queries: [
      tool("Test point", "Click a placement to test for a collision.", 1, (problem, [at]) => {
        problem.queries = [...(problem.queries || []), at];
      }),
    ],
  },
  things(problem) {
    const {obstacles = [], queries = []} = problem;
    if (!Array.isArray(obstacles) || !Array.isArray(queries)) return null;
    /** @param {string} key @param {number} i */
    const eraseFrom = (key, i) => () => {
      problem[key].splice(i, 1);
      if (problem[key].length === 0) delete problem[key];
    };
    /** @param {Problem} shape @param {Omit<Thing, "corners" | "cells">} thing @returns {Thing[]} */
    const outlines = (shape, thing) => [
      {
        ...thing,
        corners: cornersIn(shape.vertices),
        cells: [cornersCell("corners", shape, "vertices")],
      },
      ...[shape.holes || []].flat().map(
        (hole, i) =>
          /** @type {Thing} */ ({
            path: `${thing.path}.holes[${i}]`,
            title: "hole",
            style: "outline",
            corners: cornersIn(hole),
            cells: [cornersCell("corners", shape.holes, i)],
            erase: () => shape.holes.splice(i, 1),
          }),
      ),
    ];
    /** @param {string} key @param {Thing["style"]} style */
    const single = (key, style) =>
      key in problem
        ? outlines(withVertices(problem, key), {
            path: key,
            title: key,
            style,
            erase: () => delete problem[key],
          })
        : [];
    return [
      ...single("workspace", "outline"),
      ...single("robot", "tinted"),
      ...dotThing(problem.robot || {}, "reference", "ref").map((dot) => ({
        ...dot,
        path: "robot.reference",
      })),
      ...obstacles.flatMap((_, i) => {
        const shape = withVertices(obstacles, i);
        const label = shape.name || `P${i + 1}`;
        return outlines(shape, {
          path: `obstacles[${i}]`,
          title: `obstacle ${label}`,
          style: "solid",
          label,
          erase: eraseFrom("obstacles", i),
        });
      }),
      ...dotThing(problem, "start", "s"),
      ...dotThing(problem, "goal", "t"),
      ...queries.map(
        (at, i) =>
          /** @type {Thing} */ ({
            path: `queries[${i}]`,
            title: `test point ${i + 1}`,
            style: "dot",
            label: `${i + 1}`,
            corners: cornersIn([at]),
            cells: [cornersCell("position", queries, i, true)],
            erase: eraseFrom("queries", i),
          }),
      ),
    ];
  },
});
