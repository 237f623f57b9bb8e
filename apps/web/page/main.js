// Starts the page, and shows the screen that its address names.
"use strict";

const solverReady = Promise.all([
  unpack("packed-solver").then(WebAssembly.compile),
  unpack("packed-worker"),
]).then(([module, script]) => new Solver(module, script));

async function start() {
  const solver = await solverReady;
  const {kinds} = await solver.ask("kinds", {});
  const main = all(document, "main")[0];
  /** @type {Homework | null} */
  let made = null;
  const homework = () => made || (made = new Homework(solver, kinds));
  const practise = new Practise(solver, kinds, (problem) => {
    homework().take(problem);
    location.hash = "homework";
  });

  async function show() {
    const link = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    if (link.kind && !link.seed) {
      link.seed = `${Math.floor(Math.random() * 1e6)}`;
      history.replaceState(null, "", linkTo(link));
    }
    const {hash} = location;
    const isHomework = "homework" in link;
    const screen = isHomework
      ? homework().element
      : link.kind || link.problem
        ? await practise.problem(link)
        : practise.topics();
    if (hash !== location.hash) return;
    byId("to-practise").setAttribute("aria-current", `${!isHomework}`);
    byId("to-homework").setAttribute("aria-current", `${isHomework}`);
    const isFirst = main.contains(byId("loading"));
    main.replaceChildren(screen);
    if (!isFirst) Object.assign(all(screen, "h1")[0], {tabIndex: -1}).focus({preventScroll: true});
    scrollTo(0, 0);
  }

  addEventListener("hashchange", show);
  // A message stays until the student does something else.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => {
      if (solver.waiting.length === 0) showStatus();
    });
  }
  byId("licences").ontoggle = async () => {
    all(byId("licences"), "pre")[0].textContent = new TextDecoder().decode(
      await unpack("packed-licences"),
    );
  };
  await show();
  // A browser compiles a function when it is first called. This calls those that kinds share.
  if (location.hash === "") {
    const posing = {problem: kinds[0].example, revision: 0};
    const sheet = "";
    Promise.allSettled([
      solver.ask("pose", posing),
      solver.ask("hint", {...posing, sheet, part: 0, step: wholeSolution}),
    ]);
  }
}

start().catch((error) =>
  byId("loading").replaceWith(
    errorElement(
      `This page could not start: ${messageOf(error)}. Try a current Chrome, Edge, Firefox or Safari.`,
    ),
  ),
);
