#include "output/render/html_assets.hpp"

namespace showwork {

const std::string_view html_style = R"css(
html { color: #111; background: #fff; font: 17px/1.5 Charter, Cambria, "Times New Roman", serif; }
main { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1, h2, h3, h4 { line-height: 1.25; margin: 1.4em 0 .5em; break-after: avoid; }
h1 { font-size: 1.8rem; margin-top: 0; }
h2 { font-size: 1.3rem; padding-bottom: .15em; border-bottom: 1px solid #bbb; }
h3 { font-size: 1.1rem; }
p, ul, pre { margin: .6em 0; orphans: 2; widows: 2; }
ul ul { margin: 0; }
.lettered { list-style: none; padding-left: 1.5em; }
code, pre { font: .85em/1.4 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
pre { padding: .5em 1em; border-left: 2px solid #bbb; white-space: pre-wrap; }
td code { overflow-wrap: anywhere; }
sub, sup { font-size: .72em; line-height: 0; }
figcaption { text-wrap: balance; }
.formulas p { margin: .4em 0 .4em 4em; text-indent: -2em; }
.fraction { display: inline-flex; flex-direction: column; vertical-align: middle; margin: 0 .12em;
  line-height: 1.2; text-align: center; text-indent: 0; white-space: nowrap; }
.fraction > :first-child { border-bottom: 1px solid; padding: 0 .12em; }
.fraction > :last-child:has(.root) { padding-top: .2em; }
.ratio { font-size: .78em; line-height: 1.1; }
.root { white-space: nowrap; }
.root > span { border-top: 1px solid; padding: 0 .08em; }
.matrix { display: inline-table; vertical-align: middle; margin: .2em .15em; text-indent: 0;
  border-inline: 1px solid; border-radius: .35em; line-height: 1.35; white-space: nowrap; }
.matrix > span { display: table-row; }
.matrix > span > span { display: table-cell; padding: .05em .4em; text-align: right; }
.unseen { font-size: 0; }
.notice { padding: .4em .8em; border-left: 4px solid #ba2a14; background: #fbf1ef; }
.note, figcaption { font-size: .9em; color: #333; break-before: avoid; }
.table { position: relative; margin: .8em 0; overflow: auto; }
table { border-collapse: collapse; font-size: .94em; border-block: 1.5px solid; }
th, td { padding: .2em .65em; text-align: left; vertical-align: baseline; }
th { font-weight: normal; background: #fff; box-shadow: inset 0 -1px #111; }
td { border-top: 1px solid #e3e3e3; }
tr, figure, .blanks, .lettered { break-inside: avoid; }
.marked { color: #0052a0; font-weight: bold; }
figure { margin: 1em 0; text-align: center; }
figure svg { max-width: 100%; height: auto; }
figure img { max-width: 100%; max-height: 22em; }
blockquote { margin: .6em 0; padding-left: 1em; border-left: 2px solid #bbb; }
li > p { margin: .2em 0; }
.labelled { list-style: none; }
.part > p > .label, .labelled > p > .label { float: left; min-width: 2.3em; margin-left: -2.3em; }
math { font-size: 1.1em; }
mo.arrow { font-size: .65em; }
mtext > span { white-space: pre; font-size: .91em;
  font-family: Charter, Cambria, "Times New Roman", serif; }
mtd.l { text-align: left; text-align: -webkit-left; }
mtd.r { text-align: right; text-align: -webkit-right; }
.aligned > * > mtd { padding-inline: .1em; math-style: normal; }
.mathbf, .boldsymbol { font-weight: bold; }
.mathsf { font-family: sans-serif; }
.mathtt { font-family: monospace; }
.formulas p:has(math) { overflow: auto hidden; padding-block: .2em; }
.room { height: calc(var(--lines) * 1.3em); break-before: avoid; }
.blanks { display: flex; flex-wrap: wrap; gap: 1em; margin: 1.4em 0 1em; }
.blanks div { display: flex; flex: 1 1 10em; gap: .5em; }
.blanks div::after { content: ""; flex: 1; border-bottom: 1px solid; margin-bottom: .3em; }
.stepper { display: flex; gap: .5em; align-items: center; font: .8rem system-ui, sans-serif; }
.stepper button { font: inherit; padding: .2em .8em; }
.stepping { max-height: 40vh; }
.stepping th { position: sticky; top: 0; z-index: 1; }
tr.current { background: #e4eef8; outline: 1.5px solid #0052a0; outline-offset: -1.5px; }
tr.later td { color: transparent; }
@page { margin: 2cm; }
@media print {
  html { font-size: 11pt; }
  main { max-width: none; margin: 0; padding: 0; }
  .table { overflow: visible; }
  table { font-size: .88em; }
  th, td { padding-inline: .45em; }
  .room { border-left: 1px dotted #999; }
  .stepper { display: none; }
}
)css";

const std::string_view html_paper_style = R"css(
header { display: flex; gap: 1em; align-items: end; padding-bottom: .4em; border-bottom: 1px solid; }
header img { height: 3.4em; }
header div { flex: 1; display: grid; grid-template-columns: 1fr auto; align-items: baseline; }
header div > :nth-child(even) { text-align: right; }
header h1 { margin: 0; }
h2 { break-before: page; }
h3, h4, h5 { font-size: 1rem; font-style: italic; margin: .8em 0 .3em; }
.problem { margin-top: 1.6em; }
.part { margin-top: .9em; padding-left: 2.3em; }
.problem > p > .label, .part > p > .label { font-weight: bold; }
.solution { padding-left: .8em; border-left: 2px solid #0052a0; }
.solution > p:first-child > strong:first-child { color: #0052a0; }
.formulas p { margin-inline: 0; text-indent: 0; text-align: center; }
table { margin-inline: auto; }
.solution td:last-child:nth-child(2) { min-width: 6em; }
.note { text-align: center; }
.to-fill { width: 100%; table-layout: fixed; border: 0; }
.to-fill th, .to-fill td { height: 1.5em; padding-inline: 0; border: 1px solid #555; box-shadow: none;
  text-align: center; }
.blanks { margin: 1em 0 .6em; }
.part:not(:has(.part, .solution)), .problem:not(:has(.part, .solution)), .table { break-inside: avoid; }
figure, .blanks, .problem > p:first-child + * { break-before: avoid; }
@page { font: 9pt Charter, Cambria, "Times New Roman", serif;
  @bottom-center { content: "Page " counter(page) " of " counter(pages); } }
@media print { html { font-size: 10.5pt; line-height: 1.3; } .room { border: 0; } }
)css";

const std::string_view html_script = R"js(
"use strict";

class Trace {
  constructor(table) {
    this.table = table;
    this.last = Number(table.dataset.frames);
    this.figures = [...document.querySelectorAll(`[data-follows="${table.dataset.trace}"]`)];
    this.controls = document.createElement("div");
    this.controls.className = "stepper";
    this.addButton("← Back", () => this.step(-1));
    this.addButton("Next →", () => this.step(1));
    this.addButton("Show all", () => this.show(null));
    this.status = this.controls.appendChild(document.createElement("output"));
    table.before(this.controls);
    this.parts = [this.controls, table, ...this.figures];
    for (const part of this.parts) part.addEventListener("click", () => { chosen = this; });
    this.show(null);
  }

  addButton(label, action) {
    const button = this.controls.appendChild(document.createElement("button"));
    button.textContent = label;
    button.addEventListener("click", action);
  }

  // The whole trace, a frame of null, comes after the last frame and before the first.
  step(by) {
    if (this.frame === null) {
      this.show(by > 0 ? 0 : this.last);
    } else {
      this.show(this.frame + by > this.last ? null : Math.max(0, this.frame + by));
    }
    for (const part of [this.controls, this.figures[0]]) part?.scrollIntoView({block: "nearest"});
    const row = this.table.querySelector(".current");
    if (row) this.table.scrollTop = row.offsetTop - this.table.clientHeight / 2;
  }

  show(frame) {
    const whole = frame === null;
    const now = whole ? 2 ** 31 - 1 : frame;
    this.frame = frame;
    this.status.value = whole ? "Step through with the arrow keys" : `Step ${now} of ${this.last}`;
    this.table.classList.toggle("stepping", !whole);
    for (const row of this.table.querySelectorAll("[data-frame]")) {
      row.classList.toggle("current", Number(row.dataset.frame) === now);
      row.classList.toggle("later", Number(row.dataset.frame) > now);
    }
    for (const mark of this.figures.flatMap(figure => [...figure.querySelectorAll("[data-from]")])) {
      const seen = Number(mark.dataset.from) <= now && now <= Number(mark.dataset.to);
      mark.setAttribute("visibility", seen ? "visible" : "hidden");
    }
  }

  // How many pixels of it are in the window; if none, minus its distance from the window.
  presence() {
    const top = this.controls.getBoundingClientRect().top;
    const bottom = this.parts.at(-1).getBoundingClientRect().bottom;
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  }
}

let chosen = null;
const traces = [...document.querySelectorAll("[data-trace]")].map(table => new Trace(table));

const actions = {
  ArrowRight: trace => trace.step(1),
  ArrowLeft: trace => trace.step(-1),
  Escape: trace => trace.show(null),
};

// The keys stay with one trace for as long as it is in sight.
addEventListener("keydown", event => {
  const action = actions[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!chosen || chosen.presence() <= 0) {
    chosen = traces.reduce((best, trace) => trace.presence() > best.presence() ? trace : best);
  }
  event.preventDefault();
  action(chosen);
});

addEventListener("beforeprint", () => traces.forEach(trace => trace.show(null)));
)js";

}  // namespace showwork
