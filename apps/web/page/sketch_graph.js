// Drawing a graph to search.
"use strict";

sketches.push({
  needs: ["nodes", "edges"],
  blank: {nodes: {}, edges: []},
  tools: {
    nodes: [tool("Node", "Click to add a node.", 1, (problem, [at]) => nameAt(problem.nodes, at))],
    edges: [
      tool(
        "Edge",
        "Click its two ends. Then type its weight below; with none, it is its length.",
        2,
        (problem, clicks) => {
          const [from, to] = clicks.map((at) => nameAt(problem.nodes, at));
          if (from !== to) problem.edges.push([from, to]);
        },
      ),
    ],
    start: [
      tool("Start", "Click the start node.", 1, (problem, [at]) => {
        problem.start = nameAt(problem.nodes, at);
      }),
    ],
    goal: [
      tool("Goal", "Click the goal node.", 1, (problem, [at]) => {
        problem.goal = nameAt(problem.nodes, at);
      }),
    ],
  },
  things(problem, kind) {
    if (
      !isObject(problem.nodes) ||
      !Array.isArray(problem.edges) ||
      !problem.edges.every(Array.isArray)
    )
      return null;
    /** @type {Thing[]} */
    const edges = problem.edges.map((edge, i) => ({
      path: `edges[${i}]`,
      title: `edge ${edge[0]} ${problem.directed ? "→" : "–"} ${edge[1]}`,
      style: problem.directed ? "arrow" : "line",
      label: `${edge.length > 2 ? edge[2] : ""}`,
      corners: cornersIn([problem.nodes[edge[0]], problem.nodes[edge[1]]]),
      cells: [
        {
          title: "weight",
          text: `${edge.length > 2 ? edge[2] : ""}`,
          write: (text) => edge.splice(2, 1, ...(text.trim() ? [scalarOf(text)] : [])),
        },
      ],
      erase: () => problem.edges.splice(i, 1),
    }));
    const nodes = nodeThings(
      problem.nodes,
      "nodes",
      (rename) => {
        for (const edge of problem.edges) edge.splice(0, 2, ...rename(edge.slice(0, 2)));
        for (const key of ["nodes", "start", "goal", "teleports"])
          if (key in problem) problem[key] = rename(problem[key]);
        if (isObject(problem.heuristic)) problem.heuristic = rename(problem.heuristic);
      },
      (name) => {
        problem.edges = problem.edges.filter(
          (/** @type {Json[]} */ edge) => !mentions(edge.slice(0, 2), name),
        );
        for (const key of ["start", "goal"]) if (mentions(problem[key], name)) delete problem[key];
        if (isObject(problem.heuristic)) delete problem.heuristic[name];
      },
    );
    for (const node of nodes) {
      const name = `${node.label}`;
      const role = ["start", "goal"].find((key) => mentions(problem[key], name));
      if (role) Object.assign(node, {style: "end", title: role});
      if (!hasKey(kind, "heuristic")) continue;
      const h = isObject(problem.heuristic) ? problem.heuristic[name] : undefined;
      node.cells.push({
        title: "h, if given",
        text: `${h === undefined ? "" : h}`,
        write(text) {
          problem.heuristic = {
            ...(isObject(problem.heuristic) ? problem.heuristic : {}),
            [name]: scalarOf(text),
          };
          if (text.trim() === "") delete problem.heuristic[name];
          if (Object.keys(problem.heuristic).length === 0) delete problem.heuristic;
        },
      });
    }
    return [...nodes, ...edges];
  },
});
