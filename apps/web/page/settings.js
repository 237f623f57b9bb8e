// Controls for the plain keys of a problem or a generator, from their JSON Schema.
"use strict";

/**
 * Typed text as a JSON value. Quotes around a number make no difference to showwork.
 * @param {string} text
 */
function scalarOf(text) {
  return `${Number(text)}` === text.trim() ? Number(text) : text.trim();
}

/**
 * Null if the key takes only lists or objects.
 * @param {Schema} key
 * @param {Json | undefined} value
 * @param {(value: Json | undefined) => void} set
 */
function settingControl(key, value, set) {
  const forms = key.anyOf || [key];
  const isTruth = key.type === "boolean";
  const choices = isTruth ? ["yes", "no"] : forms.find((form) => form.enum)?.enum;
  const shown = (/** @type {Json} */ one) =>
    isTruth ? (`${one}` === "true" ? "yes" : "no") : `${one}`;
  const usual =
    key.default === undefined || typeof key.default === "object" ? "" : shown(key.default);
  if (choices) {
    const unset = typeof value === "object" ? "as given" : usual ? `${usual} (default)` : "default";
    const given =
      value === undefined || typeof value === "object" || shown(value) === usual
        ? ""
        : shown(value);
    const others = [...new Set([...choices, given])].filter(
      (choice) => choice !== usual && choice !== "",
    );
    const select = make(
      "select",
      {},
      make("option", {value: ""}, unset),
      ...others.map((choice) => make("option", {selected: choice === given}, choice)),
    );
    const own = typeof value === "object" ? value : undefined;
    select.onchange = () =>
      set(select.value === "" ? own : isTruth ? select.value === "yes" : select.value);
    return select;
  }
  if (typeof value === "object" || !forms.some((form) => [form.type].flat().includes("string")))
    return null;
  const input = make("input", {
    value: `${value === undefined ? "" : value}`,
    placeholder: usual,
    autocapitalize: "off",
  });
  input.oninput = () => set(input.value.trim() === "" ? undefined : scalarOf(input.value));
  return input;
}

/**
 * @param {Schema} schema
 * @param {JsonObject} values It is changed as the controls are.
 * @param {() => void} changed
 * @param {string[]} leftOut
 */
function settingsFor(schema, values, changed, leftOut = []) {
  const element = make("div", {className: "settings"});
  for (const [name, key] of Object.entries(schema.properties || {})) {
    const control =
      !leftOut.includes(name) &&
      settingControl(key, values[name], (value) => {
        if (value === undefined) delete values[name];
        else values[name] = value;
        changed();
      });
    if (!control) continue;
    control.dataset.path = name;
    element.append(
      make(
        "div",
        {},
        labelled(name.replace(/_/g, " "), control),
        make("p", {className: "help"}, (key.description || "").replace(/`/g, "")),
      ),
    );
  }
  return element;
}
