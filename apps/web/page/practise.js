// Choosing a topic, and answering its problems with a running score.
"use strict";

/** @param {KindData[]} kinds */
function bySubject(kinds) {
  return [...new Set(kinds.map((kind) => kind.subject))].map((subject) => ({
    subject,
    members: kinds.filter((kind) => kind.subject === subject),
  }));
}

/** @param {Record<string, string>} keys */
function linkTo(keys) {
  return `#${new URLSearchParams(keys)}`;
}

/**
 * It shows the link too, since a browser may refuse the clipboard.
 * @param {() => string} fragment
 */
function linkButton(fragment) {
  const box = make("input", {readOnly: true, hidden: true, className: "link"});
  box.setAttribute("aria-label", "The link");
  return [
    button("Copy a link", () => {
      try {
        box.value = location.href.split("#")[0] + fragment();
      } catch (error) {
        showStatus(messageOf(error));
        return;
      }
      box.hidden = false;
      box.select();
      navigator.clipboard?.writeText(box.value).then(
        () => showStatus("The link is copied."),
        () => {},
      );
    }),
    box,
  ];
}

class Practise {
  /** @param {Solver} solver @param {KindData[]} kinds @param {(problem: string) => void} edit */
  constructor(solver, kinds, edit) {
    this.solver = solver;
    this.kinds = kinds;
    this.edit = edit;
    /**
     * By each problem's text.
     * @type {Record<string, {answers: JsonObject, best?: number[], most?: number}>}
     */
    this.work = JSON.parse(stored("sessionStorage", "showwork practice") || "{}");
    this.score = make("output", {className: "running"});
    this.update();
  }

  update() {
    stored("sessionStorage", "showwork practice", JSON.stringify(this.work));
    const checked = Object.values(this.work).filter((one) => one.best);
    const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);
    this.score.value =
      checked.length === 0
        ? ""
        : `Score so far: ${scoreText(
            sum(checked.flatMap((one) => one.best || [])),
            sum(checked.map((one) => one.most || 0)),
          )}`;
  }

  topics() {
    return make(
      "div",
      {className: "topics"},
      make("h1", {}, "Choose a topic"),
      make(
        "p",
        {},
        "You get a fresh problem, marks for your answers, and hints when you want them. ",
        this.score,
      ),
      make(
        "div",
        {className: "subjects"},
        ...bySubject(this.kinds.filter((kind) => kind.options)).map(({subject, members}) =>
          make(
            "section",
            {},
            make("h2", {}, subject),
            ...members.map((kind) =>
              make(
                "a",
                {href: linkTo({kind: kind.name})},
                kind.summary,
                make("small", {}, kind.name),
              ),
            ),
          ),
        ),
      ),
    );
  }

  /** @param {Record<string, string>} link A `problem`; or a `kind`, a `seed` and options. */
  async problem(link) {
    const {problem: given, kind: name, seed, ...options} = link;
    const settings = Object.entries(options).map(([key, value]) => `${key}=${value}`);
    const element = make("div", {className: "practice"});
    let kind = this.kinds.find((one) => one.name === name);
    let content;
    let problem = given;
    try {
      if (!problem)
        ({problem} = await this.solver.ask("generate", {kind: name, seed, options: settings}));
      const posing = {problem, revision: 0};
      const posed = await this.solver.ask("pose", posing);
      kind = this.kinds.find((one) => one.name === posed.kind);
      content = this.exercise(posing, posed).element;
    } catch (error) {
      content = errorElement(error);
    }
    const another = () => {
      location.hash = linkTo({kind: kind?.name || "", ...options});
    };
    element.append(
      make("h1", {}, kind?.summary || "This link does not lead to a problem"),
      make("p", {className: "help"}, seed ? `${name}, seed ${seed}. ` : "", this.score),
      make(
        "div",
        {className: "buttons"},
        ...(kind?.options ? [button("Another problem", another)] : []),
        ...(problem
          ? [
              button("Edit this problem", () => this.edit(problem)),
              ...linkButton(() => location.hash),
            ]
          : []),
      ),
    );
    if (kind?.options && Object.keys(kind.options.properties || {}).length > 0) {
      element.append(
        make(
          "details",
          {className: "how"},
          make("summary", {}, "Options for the next problem"),
          settingsFor(kind.options, options, () => {}),
          button("Make a problem with these options", another),
        ),
      );
    }
    element.append(content);
    if (kind?.options)
      all(content, ".bar output")[0]?.before(button("Another problem", another, "another"));
    return element;
  }

  /** @param {Posing} posing @param {Posed} posed */
  exercise(posing, posed) {
    const work = this.work[posing.problem] || {answers: {}};
    const keep = () => {
      this.work[posing.problem] = work;
      this.update();
    };
    return new Exercise(this.solver, posing, posed, {
      answers: work.answers,
      changed(answers) {
        work.answers = answers;
        keep();
      },
      marked({parts}, counts) {
        work.best = parts.map((part, i) =>
          Math.max(work.best?.[i] || 0, counts[i] ? part.score : 0),
        );
        work.most = parts.reduce(
          (most, part) => most + (part.verdict === "manual" ? 0 : part.max_score),
          0,
        );
        keep();
      },
    });
  }
}
