// Making elements. A string always becomes text, never markup.
"use strict";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => unknown} action */
function button(label, action, className = "") {
  return make("button", {type: "button", className, onclick: action}, label);
}

/** @param {string} label @param {HTMLElement} control */
function labelled(label, control) {
  return make("label", {className: "labelled-control"}, make("span", {}, label), control);
}

/** @param {ParentNode} root @param {string} selector */
function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Tells whatever holds the element that an answer has changed.
 * @param {Element} element
 */
function announceChange(element) {
  element.dispatchEvent(new Event("input", {bubbles: true}));
}

/**
 * Where a click is, in the units of the SVG.
 * @param {SVGSVGElement} svg
 * @param {MouseEvent} event
 */
function clickedAt(svg, event) {
  const matrix = /** @type {DOMMatrix} */ (svg.getScreenCTM());
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix.inverse());
}

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], {type: "application/json"}));
  make("a", {href, download: name.replace(/[^\p{L}\p{N}@._-]+/gu, "_")}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * A button that asks for files.
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 */
function fileButton(label, take, multiple = false) {
  const input = make("input", {type: "file", hidden: true, multiple});
  input.oninput = (event) => event.stopPropagation();
  input.onchange = () => {
    const files = [...(input.files || [])];
    input.value = "";
    if (files.length > 0) take(files);
  };
  return make(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/**
 * As the program reads a file, or null if it is not text.
 * @param {Uint8Array} bytes
 */
function decodeText(bytes) {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, {fatal: true}).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    return null;
  }
}

/**
 * Reads, or with a `value` writes, or with null removes. A browser may refuse any of these.
 * @param {"sessionStorage" | "localStorage"} place
 * @param {string} key
 * @param {string | null} [value]
 * @returns {string | null} What is now stored.
 */
function stored(place, key, value) {
  try {
    if (value === null) window[place].removeItem(key);
    if (typeof value === "string") window[place].setItem(key, value);
    return window[place].getItem(key);
  } catch {
    return null;
  }
}
