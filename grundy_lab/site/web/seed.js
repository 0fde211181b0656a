// The field that draws a sheet's questions from a seed. Each seed keeps its own answers.

import { Answers } from "./answers.js";
import { boxesOf } from "./course.js";
import { AS_TYPED, button, make, reasonOf, setText } from "./dom.js";
import { runPython, startEarly } from "./python.js";
import { save, watch } from "./store.js";

/** @param {Element} host @param {import("./course.js").Page} page */
export function mountSeed(host, page) {
  const field = make("input", { ...AS_TYPED, type: "text", placeholder: page.seed ?? "" });
  const status = make("div", { role: "status" });
  const others = make("div", { class: "grundy-row" });
  const choose = (/** @type {string} */ seed) => save("seeds", page.name, { seed });
  let [drawing, shown] = ["", ""];

  function describe() {
    const { seed } = new Answers(page);
    const whose = seed ? `your seed, “${seed}”` : `the sample seed, “${page.seed}”`;
    setText(status, `The questions below are for ${whose}.`);
  }

  /** The boxes wait while a sheet is drawn, or an answer would go to the sheet that is leaving.
   * @param {string} seed  Empty once there is nothing to wait for. */
  function waitFor(seed) {
    drawing = seed;
    for (const control of document.querySelectorAll("[data-exercise] :is(input, textarea, button)"))
      control.toggleAttribute("disabled", Boolean(seed));
  }

  async function redraw() {
    const seed = field.value.trim();
    if (!seed) return setText(status, "Type a seed first, such as your name.");
    if (seed === drawing) return;
    waitFor(seed);
    const say = (/** @type {string} */ text) => seed === drawing && setText(status, text);
    try {
      const typed = new Answers(page, seed);
      const request = { cells: typed.cells(), mark: false };
      const { questions } = await runPython(request, say);
      if (seed !== drawing) return; // she has chosen another sheet meanwhile
      // The same seed in other capitals may draw the same sheet, which already has its answers.
      const isSame = (/** @type {Answers} */ sheet) =>
        sheet.seed.toLowerCase().replace(/\s+/g, " ") === seed.toLowerCase().replace(/\s+/g, " ") &&
        JSON.stringify(sheet.drawn()) === JSON.stringify(questions);
      const sheet = Answers.forEverySeed(page).find(isSame) ?? typed;
      sheet.keepQuestions(questions);
      choose(sheet.seed);
      describe();
    } catch (error) {
      say(`${reasonOf(error)} The questions below have not changed.`);
    }
    if (seed === drawing) waitFor("");
  }

  /** @param {Answers} sheet */
  function wayBackTo(sheet) {
    const score = `${sheet.countRight()}/${boxesOf(page).length}`;
    return button(`Back to “${sheet.seed || page.seed}”: ${score}`, () => {
      waitFor("");
      choose(sheet.seed);
    });
  }

  field.addEventListener("input", startEarly);
  field.addEventListener("change", redraw);
  // Leaving the field would draw a half-typed seed, so pressing one of these keeps the focus there.
  others.addEventListener("mousedown", (event) => event.preventDefault());
  const draw = button("Draw my sheet", redraw);
  draw.classList.add("grundy-main");
  const label = make("label", {}, "Your seed", field);
  host.append(make("div", { class: "grundy-row" }, label, draw), status, others);
  describe();
  watch(() => {
    const { seed } = new Answers(page);
    const begun = Answers.forEverySeed(page).filter((sheet) => sheet.isBegun());
    others.replaceChildren(...begun.filter((sheet) => sheet.seed !== seed).map(wayBackTo));
    if (shown === seed) return;
    field.value = shown = seed;
    describe();
  });
}
