// A text box fit for Python: numbered lines, and indenting by key or by tap.

import { AS_TYPED, button, make, setText } from "./dom.js";

const INDENT = "    ";

/** @param {string} label */
export function codeEditor(label) {
  const field = make("textarea", { ...AS_TYPED, "aria-label": label, wrap: "off" });
  const numbers = make("div", { class: "grundy-numbers", "aria-hidden": "true" });
  const lineStart = () => field.value.slice(0, field.selectionStart).lastIndexOf("\n") + 1;

  // Only this old command leaves the change in the browser's list for Undo.
  const type = (/** @type {string} */ text) => document.execCommand("insertText", false, text);

  /** Move the selected lines in or out by one step. @param {boolean} inwards */
  function shift(inwards) {
    const { selectionStart: from, selectionEnd: to, value } = field;
    const start = lineStart();
    const end = `${value}\n`.indexOf("\n", Math.max(from, to - 1));
    const lines = value.slice(start, end);
    const moved = inwards ? lines.replace(/^/gm, INDENT) : lines.replace(/^ {1,4}/gm, "");
    field.focus();
    if (moved === lines) return;
    field.setSelectionRange(start, end);
    type(moved);
    const caret = Math.max(start, to + moved.length - lines.length);
    field.setSelectionRange(from === to ? caret : start, caret);
  }

  // Tab indents only once the student is editing, so that it can pass through the page.
  let editing = false;
  field.addEventListener("blur", () => (editing = false));
  field.addEventListener("click", () => (editing = true));
  field.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && editing) {
      event.preventDefault();
      shift(!event.shiftKey);
    } else if (!["Tab", "Shift"].includes(event.key)) editing = event.key !== "Escape";
  });
  // A phone's keyboard names no keys, but it does announce a new line.
  field.addEventListener("beforeinput", (event) => {
    const line = field.value.slice(lineStart(), field.selectionStart);
    const indent = line.replace(/\S.*/, "") + (/^[^#]*:\s*$/.test(line) ? INDENT : "");
    if (event.inputType !== "insertLineBreak" || !indent) return;
    event.preventDefault();
    type(`\n${indent}`);
  });

  function fit() {
    field.rows = Math.max(3, field.value.split("\n").length);
    setText(numbers, Array.from({ length: field.rows }, (_, i) => i + 1).join("\n"));
  }

  const help = "Shift+Enter checks. Tab indents; Esc, then Tab, leaves the box.";
  const tools = [
    button("Indent", () => shift(true)),
    button("Unindent", () => shift(false)),
    make("small", { class: "grundy-keys" }, help),
  ];
  return { field, frame: make("div", { class: "grundy-editor" }, numbers, field), tools, fit };
}

/** @param {string} label */
export function lineEditor(label) {
  const words = { "aria-label": label, placeholder: "Your answer", enterkeyhint: "go" };
  const field = make("input", { ...AS_TYPED, ...words, type: "text" });
  return { field, frame: field, tools: [], fit() {} };
}
