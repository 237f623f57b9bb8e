// Posing a problem as JSON, with each error marked where it is.
"use strict";

/**
 * The errors in a message, each of which begins "problem.json:LINE:COLUMN: ".
 * @param {string} message
 */
function errorsIn(message) {
  return [...message.matchAll(/^problem\.json:(\d+):(\d+): (.*)$/gm)].map(
    ([, line, column, text]) => ({
      line: Number(line),
      column: Number(column),
      text,
      path: text.split(": ")[0],
    }),
  );
}

class TextEditor {
  /** @param {(text: string) => void} changed */
  constructor(changed) {
    this.box = make("textarea", {
      className: "typed",
      spellcheck: false,
      autocapitalize: "off",
      oninput: () => {
        this.showErrors([]);
        changed(this.box.value);
      },
    });
    this.box.setAttribute("aria-label", "The problem, as JSON");
    // A copy of the text lies behind the box. It holds the marks, and sets the height.
    this.backdrop = make("div", {className: "typed"});
    this.backdrop.setAttribute("aria-hidden", "true");
    this.help = make("pre");
    this.errorPlace = make("div");
    this.element = make(
      "div",
      {},
      make("div", {className: "source"}, this.backdrop, this.box),
      this.errorPlace,
      make(
        "details",
        {className: "how keys"},
        make("summary", {}, "The keys of this kind"),
        this.help,
      ),
    );
  }

  /** @param {string} text */
  load(text) {
    this.box.value = text;
    this.showErrors([]);
  }

  /** @param {{line: number, column: number}} place */
  offsetOf({line, column}) {
    const lines = this.box.value.split("\n");
    const before = [
      ...lines.slice(0, line - 1),
      [...(lines[line - 1] || "")].slice(0, column - 1).join(""),
    ];
    return before.join("\n").length;
  }

  /** @param {{line: number, column: number}} place */
  goTo(place) {
    this.box.focus();
    this.box.setSelectionRange(this.offsetOf(place), this.offsetOf(place));
  }

  /** @param {{line: number, column: number}[]} places */
  showErrors(places) {
    const text = `${this.box.value} `;
    let done = 0;
    this.backdrop.replaceChildren();
    for (const at of places.map((place) => this.offsetOf(place)).sort((a, b) => a - b)) {
      if (at < done) continue;
      const [token] = /^(?:"[^"\n]*"|[\w.+-]+|[^])/.exec(text.slice(at)) || [""];
      this.backdrop.append(text.slice(done, at), make("mark", {}, token));
      done = at + token.length;
    }
    this.backdrop.append(text.slice(done));
  }
}
