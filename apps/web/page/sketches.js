// What the sketch_*.js files share. Each draws one sort of data, for any kind that has its keys.
"use strict";

/** @type {Sketch[]} */
const sketches = [];

/** @param {KindData} kind @param {string} key */
function hasKey(kind, key) {
  return key in (kind.keys.properties || {});
}

/** @param {KindData} kind */
function sketchFor(kind) {
  return sketches.find((sketch) => sketch.needs.every((key) => hasKey(kind, key)));
}

/**
 * Near enough to draw: "3/2", "1 + sqrt(3)/2".
 * @param {number | string} exact
 */
function approximate(exact) {
  if (Number.isFinite(Number(exact))) return Number(exact);
  const terms =
    `${exact}`
      .replace(/\s/g, "")
      .replace(/(\d)(?=sqrt)/g, "$1*")
      .match(/[+-]?[^+-]+/g) || [];
  return terms.reduce(
    (sum, term) =>
      sum +
      (term.replace(/^[+-]/, "").match(/[*/]?[^*/]+/g) || []).reduce(
        (product, factor) => {
          const size =
            Number(factor.replace(/[*/()]|sqrt/g, "")) ** (factor.includes("sqrt") ? 0.5 : 1);
          return factor[0] === "/" ? product / size : product * size;
        },
        term[0] === "-" ? -1 : 1,
      ),
    0,
  );
}

/** @param {Corner} a @param {Corner} b */
function isSameCorner(a, b) {
  return (
    Array.isArray(a) && a.every((one, i) => Math.abs(approximate(one) - approximate(b[i])) < 1e-9)
  );
}

/**
 * What is not yet a corner has none.
 * @param {any} value
 * @returns {Corner[]}
 */
function cornersIn(value) {
  return Array.isArray(value) ? value.filter((one) => Array.isArray(one) && one.length === 2) : [];
}

/**
 * A cell for `holder[key]`. Text that is not corners is kept as it is, for the solver to refuse.
 * @param {string} title
 * @param {any} holder
 * @param {string | number} key
 * @returns {Cell}
 */
function cornersCell(title, holder, key, isOne = false) {
  const value = holder[key];
  const corner = /\(((?:[^(),]|\([^()]*\))+),((?:[^(),]|\([^()]*\))+)\)/g;
  return {
    title,
    text: Array.isArray(value)
      ? (isOne ? [value] : value).map((one) => `(${[one].flat().join(", ")})`).join(", ")
      : `${value}`,
    write(text) {
      const corners = [...text.matchAll(corner)].map((match) => match.slice(1).map(scalarOf));
      const isWhole = /^[\s,]*$/.test(text.replace(corner, "")) && (!isOne || corners.length === 1);
      holder[key] = !isWhole ? text : isOne ? corners[0] : corners;
    },
  };
}

/** @param {Problem} problem @param {string} key @param {string} label @returns {Thing[]} */
function dotThing(problem, key, label) {
  return problem[key] === undefined
    ? []
    : [
        {
          path: key,
          title: key,
          style: "dot",
          corners: cornersIn([problem[key]]),
          label,
          cells: [cornersCell("position", problem, key, true)],
          erase: () => delete problem[key],
        },
      ];
}

/**
 * @param {string} name
 * @param {string} help
 * @param {number} count
 * @param {(problem: Problem, clicks: Corner[]) => unknown} use
 * @returns {Tool}
 */
function tool(name, help, count, use) {
  return {
    name,
    help,
    use(problem, clicks) {
      if (clicks.length === count) use(problem, clicks);
      return clicks.length === count;
    },
  };
}

/**
 * @param {string} name
 * @param {(problem: Problem, corners: Corner[]) => unknown} use
 * @returns {Tool}
 */
function outlineTool(name, use, least = 3) {
  return {
    name,
    help: "Click each corner in order, and then the first one again.",
    use(problem, clicks) {
      const isClosed = clicks.length > 1 && isSameCorner(clicks[0], clicks[clicks.length - 1]);
      if (isClosed && clicks.length > least) use(problem, clicks.slice(0, -1));
      return isClosed;
    },
  };
}

/** @param {string} name @param {string} key */
function dotTool(name, key) {
  return tool(name, `Click where the ${key} is.`, 1, (problem, [at]) => {
    problem[key] = at;
  });
}

/**
 * The name of the point there, which is added if there is none.
 * @param {Problem} points
 * @param {Corner} at
 */
function nameAt(points, at) {
  let name = Object.keys(points).find((one) => isSameCorner(points[one], at));
  if (name !== undefined) return name;
  for (let i = 0; name === undefined || name in points; i++)
    name = i < 26 ? String.fromCharCode(97 + i) : `v${i}`;
  points[name] = at;
  return name;
}

/**
 * The named points of a graph or a mesh.
 * @param {Problem} points
 * @param {string} path
 * @param {(rename: (value: any) => any) => void} renameIn Applies that to all that names a point.
 * @param {(name: string) => void} forget
 * @returns {Thing[]}
 */
function nodeThings(points, path, renameIn, forget) {
  return Object.keys(points).map((name) => {
    /** @param {string} fresh */
    const write = (fresh) => {
      if (fresh === "" || fresh in points) return;
      /** @param {any} value @returns {any} */
      const rename = (value) =>
        Array.isArray(value) ? value.map(rename) : `${value}` === name ? fresh : value;
      renameIn((value) =>
        isObject(value)
          ? Object.fromEntries(Object.entries(value).map(([key, item]) => [rename(key), item]))
          : rename(value),
      );
    };
    return {
      path: `${path}.${name}`,
      title: path === "nodes" ? "node" : "vertex",
      style: "node",
      label: name,
      corners: cornersIn([points[name]]),
      cells: [
        {title: "name", text: name, write, isName: true},
        cornersCell("position", points, name, true),
      ],
      erase() {
        delete points[name];
        forget(name);
      },
    };
  });
}

/** @param {any} names @param {string} name */
function mentions(names, name) {
  return [names].flat().map(String).includes(name);
}
