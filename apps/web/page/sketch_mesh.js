// Drawing a plane mesh.
"use strict";

/**
 * It is stored counterclockwise, whichever way it was drawn.
 * @param {Problem} problem
 * @param {Corner[]} corners
 */
function addFace({mesh}, corners) {
  const spots = corners.map((corner) => corner.map(approximate));
  const area = spots.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = spots[(i + 1) % spots.length];
    return sum + x * nextY - y * nextX;
  }, 0);
  const names = corners.map((at) => nameAt(mesh.vertices, at));
  mesh.faces.push(area < 0 ? names.reverse() : names);
}

/** @param {Problem} problem @returns {Thing[] | null} */
function meshThings(problem) {
  const {mesh} = problem;
  const isPlane =
    isObject(mesh?.vertices) &&
    !Object.values(mesh.vertices).some((at) => Array.isArray(at) && at.length > 2);
  if (!isPlane || !Array.isArray(mesh.faces) || !mesh.faces.every(Array.isArray)) return null;
  const placesOf = (/** @type {any} */ names) =>
    cornersIn([names].flat().map((name) => mesh.vertices[name]));
  const forgetUnused = () => {
    for (const name of Object.keys(mesh.vertices).filter(
      (one) => !mentions(mesh.faces.flat(), one),
    )) {
      delete mesh.vertices[name];
      for (const key of ["edge", "link"]) if (mentions(problem[key], name)) delete problem[key];
    }
  };
  const vertices = nodeThings(
    mesh.vertices,
    "mesh.vertices",
    (rename) => {
      for (const key of ["vertices", "faces"]) mesh[key] = rename(mesh[key]);
      for (const key of ["edge", "link"]) if (key in problem) problem[key] = rename(problem[key]);
      const labels = mesh.edge_names || problem.edge_names || {};
      for (const label of Object.keys(labels)) labels[label] = rename(labels[label]);
    },
    (name) => {
      mesh.faces = mesh.faces.filter((/** @type {Json[]} */ face) => !mentions(face, name));
      for (const key of ["edge", "link"]) if (mentions(problem[key], name)) delete problem[key];
      forgetUnused();
    },
  );
  for (const vertex of vertices)
    if (mentions(problem.link, `${vertex.label}`))
      Object.assign(vertex, {style: "end", title: "link of"});
  /** @param {string} key @param {Omit<Thing, "path">} thing */
  const optional = (key, thing) =>
    key in problem ? [{...thing, path: key, erase: () => delete problem[key]}] : [];
  return [
    ...vertices,
    ...mesh.faces.map((/** @type {Json[]} */ face, /** @type {number} */ i) => ({
      path: `mesh.faces[${i}]`,
      title: `face ${face.join(" ")}`,
      style: "tinted",
      corners: placesOf(face),
      cells: [],
      erase() {
        mesh.faces.splice(i, 1);
        forgetUnused();
      },
    })),
    ...optional("edge", {
      title: `edge e: ${[problem.edge].flat().join(" → ")}`,
      style: "mark",
      label: "e",
      corners: placesOf(problem.edge),
      cells: [],
    }),
    ...optional("segment", {
      title: "segment",
      style: "mark",
      corners: cornersIn(problem.segment),
      cells: [cornersCell("ends", problem, "segment")],
    }),
    ...dotThing(problem, "start", "start"),
    ...dotThing(problem, "goal", "goal"),
  ];
}

sketches.push({
  // Only a mesh in the plane has names for its edges.
  needs: ["mesh", "edge_names"],
  blank: {mesh: {vertices: {}, faces: []}},
  tools: {
    mesh: [tool("Triangle", "Click its three corners.", 3, addFace), outlineTool("Face", addFace)],
    link: [
      tool("Link", "Click the vertex whose link is asked for.", 1, (problem, [at]) => {
        problem.link = nameAt(problem.mesh.vertices, at);
      }),
    ],
    edge: [
      tool("Edge e", "Click its origin, and then its destination.", 2, (problem, clicks) => {
        problem.edge = clicks.map((at) => nameAt(problem.mesh.vertices, at));
      }),
    ],
    segment: [
      tool("Segment", "Click its two ends.", 2, (problem, clicks) => {
        problem.segment = clicks;
      }),
    ],
    start: [dotTool("Start", "start")],
    goal: [dotTool("Goal", "goal")],
  },
  things: meshThings,
});
