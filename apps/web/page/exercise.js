// A problem that is being answered: its question, its fields, and their marks and hints.
"use strict";

/** As `Hint` in lib/course/practice/tutor.hpp. */
const hintNames = [
  "Hint: where to look",
  "Hint: the rule",
  "Hint: the next step",
  "Show the solution",
];
const workedStep = 2;
const wholeSolution = 3;

/** What is shown below one field. */
class Feedback {
  /** @param {AnswerField} field @param {() => void} askForHint */
  constructor(field, askForHint) {
    this.field = field;
    this.hintsSeen = 0;
    /** What is copied from a worked step earns nothing more. */
    this.counts = true;
    /** The answer that the hints are about. */
    this.hinted = "";
    this.reading = make("p", {className: "reading"});
    this.verdict = make("p", {className: "verdict"});
    this.hints = make("div", {className: "hints"});
    this.hintButton = button(hintNames[0], askForHint, "quiet hint");
    for (const live of [this.reading, this.verdict, this.hints])
      live.setAttribute("aria-live", "polite");
    field.tools.before(this.reading);
    field.element.append(this.verdict, this.hints, this.hintButton);
  }

  /** @param {string} verdict @param {string} sentence */
  judge(verdict, sentence) {
    this.field.element.dataset.verdict = verdict;
    this.verdict.textContent = sentence;
  }

  /**
   * Whether a change in that control may outdate the verdict.
   * @param {Node} changed
   */
  dependsOn(changed) {
    const {element, control} = this.field;
    const isDerived = element.dataset.verdict === "follow-through" || control.draft() === "";
    return isDerived || element.contains(changed);
  }

  answer() {
    return writeDraft(this.field.control.draft()).text;
  }

  /** A new answer has its own first error, so its hints begin again. */
  dropOldHints() {
    if (this.hinted !== this.answer()) this.setHintsSeen(0);
  }

  /** @param {number} count */
  setHintsSeen(count) {
    if (count === 0) this.hints.replaceChildren();
    if (count > workedStep) this.counts = false;
    if (count <= 1) this.hinted = this.answer();
    this.hintsSeen = count;
    this.hintButton.textContent = hintNames[count];
  }
}

class Exercise {
  /**
   * @param {Solver} solver
   * @param {Posing} posing
   * @param {Posed} posed
   * @param {{answers: JsonObject, changed(answers: JsonObject): void, marked?(marks: Marks, counts: boolean[]): void}} owner
   */
  constructor(solver, posing, posed, owner) {
    this.solver = solver;
    this.posing = posing;
    this.owner = owner;
    this.element = make("section", {className: "exercise", innerHTML: posed.html});
    this.fields = new ProblemFields(
      posed.form.problems[0],
      this.element,
      all(this.element, "figure[data-panels]").pop(),
    );
    this.fields.fill(owner.answers);
    this.feedback = this.fields.fields.map(
      (field, i) => new Feedback(field, () => this.report(this.hint(i))),
    );
    this.score = make("output");
    this.solution = make("section", {className: "solution", tabIndex: -1});
    this.element.append(
      make(
        "div",
        {className: "bar buttons"},
        button("Check", () => this.report(this.check()), "main"),
        button("Show the solution", () => this.report(this.showSolution())),
        this.score,
      ),
      this.solution,
    );

    const read = coalesced(() => this.read());
    this.fields.element.addEventListener("input", ({target}) => {
      for (const feedback of this.feedback) {
        if (feedback.dependsOn(/** @type {Node} */ (target))) feedback.judge("", "");
      }
      this.score.value = "";
      owner.changed(/** @type {JsonObject} */ (parseExactly(writeDraft(this.fields.draft()).text)));
      read();
    });
    this.fields.element.addEventListener("enter", () => this.report(this.check()));
    read();
  }

  /** @param {Promise<void>} work */
  report(work) {
    work.catch((error) => {
      this.score.value = messageOf(error);
    });
  }

  sheet() {
    return writeDraft(new Map([["answers", this.fields.draft()]]));
  }

  async read() {
    const {text, boxes} = this.sheet();
    const marks = await this.solver.ask("read", {...this.posing, sheet: text});
    for (const box of all(this.element, "[aria-invalid]")) box.removeAttribute("aria-invalid");
    marks.parts.forEach((part, i) => {
      const {reading, field} = this.feedback[i];
      const isUnreadable = part.status === "unreadable";
      const source = field.control.draft() === "" ? "Read from your other answers as " : "Read as ";
      reading.classList.toggle("unreadable", isUnreadable);
      if (isUnreadable) {
        reading.replaceChildren(marks.remarks[i].verdict);
        boxes.get(marks.remarks[i].line)?.setAttribute("aria-invalid", "true");
      } else if (part.read_as === null) {
        reading.replaceChildren();
      } else {
        // Code is not repeated, as it is read line for line.
        const value = field.data.shape.is_code
          ? []
          : [source, make("samp", {}, part.read_as), "\n"];
        reading.replaceChildren(...value, part.feedback);
      }
    });
  }

  async check() {
    const sheet = this.sheet().text;
    const marks = await this.solver.ask("mark", {...this.posing, sheet});
    if (sheet !== this.sheet().text) return;
    marks.parts.forEach(({verdict = ""}, i) => {
      this.feedback[i].dropOldHints();
      this.feedback[i].judge(
        verdict,
        verdict === "unreadable" ? "Not marked, as it cannot be read." : marks.remarks[i].verdict,
      );
    });
    this.score.value = `${scoreText(marks.score, marks.max_score)}${marks.score === marks.max_score ? ". All correct." : ""}`;
    const hasSolution = this.solution.childElementCount > 0;
    this.owner.marked?.(
      marks,
      this.feedback.map((one) => !hasSolution && one.counts),
    );
  }

  /** @param {number} part @param {number} step */
  async hintElement(part, step) {
    const {html} = await this.solver.ask("hint", {
      ...this.posing,
      sheet: this.sheet().text,
      part,
      step,
    });
    return make("div", {innerHTML: html});
  }

  /** @param {number} part */
  async hint(part) {
    const feedback = this.feedback[part];
    const step = feedback.hintsSeen;
    if (step === wholeSolution) {
      await this.showSolution();
    } else {
      feedback.setHintsSeen(step + 1);
      feedback.hints.append(await this.hintElement(part, step));
    }
  }

  async showSolution() {
    /** @param {"html" | "text" | "json"} format @param {string} label */
    const saver = (format, label) =>
      button(
        `Save as ${label}`,
        () =>
          this.report(
            this.solver
              .ask("solve", this.posing)
              .then((solved) =>
                download(`solution.${format === "text" ? "txt" : format}`, solved[format]),
              ),
          ),
        "quiet",
      );
    this.solution.replaceChildren(
      await this.hintElement(0, wholeSolution),
      make(
        "div",
        {className: "buttons"},
        saver("html", "a web page"),
        saver("text", "text"),
        saver("json", "JSON"),
      ),
    );
    addSteppers(this.solution);
    this.solution.focus({preventScroll: true});
    this.solution.scrollIntoView();
  }
}

/**
 * To two places, but never rounded up to full marks.
 * @param {number} score
 * @param {number} most
 */
function scoreText(score, most) {
  const rounded = (/** @type {number} */ points) => Math.round(points * 100) / 100;
  const shown =
    most - score > 1e-9 ? Math.min(rounded(score), rounded(most - 0.01)) : rounded(score);
  return `${Math.max(shown, 0)} of ${rounded(most)} ${most === 1 ? "point" : "points"}`;
}
