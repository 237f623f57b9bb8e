// Turns a paper into a form, whose answers are saved as a JSON sheet.
"use strict";

/**
 * A short name for a long text (FNV-1a, twice over).
 * @param {string} text
 */
function digestOf(text) {
  return [0x811c9dc5, 0x01000193]
    .map(
      (start) =>
        [...text].reduce(
          (hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) || 0), 0x01000193),
          start,
        ) >>> 0,
    )
    .join("-");
}

class PaperForm {
  /** @param {PaperData} paper */
  constructor(paper) {
    const main = all(document, "main")[0];
    this.paper = paper;
    this.key = `showwork ${digestOf(JSON.stringify(paper) + main.textContent)}`;
    this.name = make("input", {value: paper.name, autocomplete: "off"});
    this.student = make("input", {
      value: paper.student || "",
      autocomplete: "off",
      spellcheck: false,
    });
    this.note = make("textarea", {rows: 2});
    this.keep = make("input", {type: "checkbox"});
    this.status = make("output");
    this.isSaved = true;

    const identity = make("div", {className: "fields identity"});
    if (!paper.name) identity.append(labelled("Name", this.name));
    if (paper.asks_for_student) identity.append(labelled("Student ID", this.student));
    all(main, "header")[0].after(identity);
    this.problems = paper.problems.map((problem) => {
      const section =
        all(main, "section[data-id]").find((one) => one.dataset.id === problem.id) || main;
      return {
        id: problem.id,
        fields: new ProblemFields(problem, section, PaperForm.figureFor(section)),
      };
    });
    if (paper.fingerprint)
      main.append(
        make(
          "div",
          {className: "fields"},
          labelled("A note to the marker, if you have one", this.note),
        ),
      );
    main.append(
      make(
        "div",
        {className: "bar buttons"},
        button("Save", () => this.save(), "main"),
        fileButton("Open…", ([file]) => this.open(file)),
        button("Clear", () => this.clear()),
        make("label", {}, this.keep, " Keep my answers on this computer"),
        this.status,
      ),
    );
    document.body.classList.add("form");

    const kept = stored("localStorage", this.key);
    this.keep.checked = kept !== null;
    const work = kept || stored("sessionStorage", this.key);
    if (work) this.fill(/** @type {JsonObject} */ (parseExactly(work)));
    this.isSaved = !work;
    this.showWhetherAnswered();
    main.addEventListener("input", () => this.remember());
    addEventListener("beforeunload", (event) => {
      if (!this.isSaved && !this.keep.checked) event.preventDefault();
    });
  }

  /**
   * Its own figure, or else the last one before it in the same problem.
   * @param {HTMLElement} section
   */
  static figureFor(section) {
    const figures = all(section.closest(".problem") || section, "figure[data-panels]");
    return figures
      .filter(
        (figure) =>
          section.contains(figure) ||
          figure.compareDocumentPosition(section) & Node.DOCUMENT_POSITION_FOLLOWING,
      )
      .pop();
  }

  sheet() {
    const {paper, problems} = this;
    const answers = paper.fingerprint
      ? new Map(problems.map(({id, fields}) => [`${id}`, fields.draft()]))
      : problems[0].fields.draft();
    /** @type {[string, Draft][]} */
    const members = [
      ["title", paper.title],
      ["name", this.name.value.trim()],
      ["student", this.student.value.trim()],
      ["fingerprint", paper.fingerprint || ""],
      ["note", this.note.value],
      ["answers", answers],
    ];
    const {text} = writeDraft(new Map(members.filter(([, value]) => value !== "")));
    return `{\n  "format": ${paper.format},${text.slice(1)}`;
  }

  /** @param {JsonObject} sheet */
  fill(sheet) {
    const {paper} = this;
    const answers = isObject(sheet.answers) ? sheet.answers : {};
    this.name.value = paper.name || `${sheet.name || ""}`;
    if (paper.asks_for_student) this.student.value = `${sheet.student || ""}`;
    this.note.value = `${sheet.note || ""}`;
    for (const {id, fields} of this.problems) fields.fill(id === null ? answers : answers[id]);
  }

  hasAnswers() {
    return this.problems.some(({fields}) =>
      [...fields.draft().values()].some((draft) => draft !== ""),
    );
  }

  /** An empty form prints as the paper does, with room to write. */
  showWhetherAnswered() {
    document.body.classList.toggle("answered", this.hasAnswers());
  }

  /**
   * Unless the student asks for more, answers last only as long as the tab, as the computer may be
   * shared.
   */
  remember() {
    const sheet = this.sheet();
    const isKept = stored("sessionStorage", this.key, sheet) === sheet;
    if (stored("localStorage", this.key, this.keep.checked ? sheet : null) !== sheet)
      this.keep.checked = false;
    this.isSaved = false;
    this.status.value = isKept
      ? ""
      : "This browser will not keep your answers, so save them often.";
    this.showWhetherAnswered();
  }

  save() {
    const student = this.student.value.trim();
    const name = `${student && `${student}.`}answers.json`;
    download(name, this.sheet());
    this.isSaved = true;
    const empty = this.problems
      .flatMap(({fields}) => [...fields.draft().values()])
      .filter((draft) => draft === "").length;
    this.status.value = `Saved to your downloads. Hand in that file, not this page.${
      empty === 0 ? "" : empty === 1 ? " 1 answer is empty." : ` ${empty} answers are empty.`
    }${this.paper.asks_for_student && !student ? " Your student ID is missing." : ""}`;
  }

  /**
   * Why this sheet does not belong in this form, if it does not.
   * @param {JsonObject} sheet
   */
  objectionTo(sheet) {
    const {paper} = this;
    if (!isObject(sheet.answers)) return "it is not an answer sheet";
    if (paper.student && sheet.student && sheet.student !== paper.student)
      return "it is another student's";
    const known = paper.fingerprint
      ? paper.problems.map(({id}) => id)
      : paper.problems[0].fields.map(({name}) => name);
    const isOther = sheet.fingerprint
      ? sheet.fingerprint !== paper.fingerprint
      : !Object.keys(sheet.answers).some((key) => known.includes(key));
    return isOther ? "it answers other questions" : "";
  }

  /** @param {File} file */
  async open(file) {
    let sheet;
    try {
      sheet = parseExactly(decodeText(new Uint8Array(await file.arrayBuffer())) || "");
    } catch {
      sheet = null;
    }
    const objection = isObject(sheet)
      ? this.objectionTo(sheet)
      : "it is not a JSON sheet that this form has saved";
    if (objection) {
      this.status.value = `${file.name} was not opened: ${objection}.`;
    } else if (
      this.isSaved ||
      !this.hasAnswers() ||
      confirm("Replace the answers that you have not saved?")
    ) {
      this.fill(/** @type {JsonObject} */ (sheet));
      this.remember();
      this.isSaved = true;
      this.status.value = `Opened ${file.name}.`;
    }
  }

  clear() {
    if (!confirm("Erase all your answers from this page and this browser?")) return;
    this.fill({});
    this.keep.checked = false;
    this.remember();
    this.isSaved = true;
  }
}

/** @param {PaperData} paper */
function makeForm(paper) {
  return new PaperForm(paper);
}
