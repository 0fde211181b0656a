// Break each slide where it would overflow, then start reveal.js. Measuring here, with the real
// fonts and every answer unfolded, is what lets a lecturer edit a lesson without fitting it by hand.

/** @param {Element} page */
const overflows = (page) => page.scrollHeight > page.clientHeight;

/** The parent of a table's rows, or of a list's items.
 * @param {Element} block */
const itemsOf = (block) => block.querySelector(":scope > tbody") ?? block;

/** Move the end of a page to a new slide, which repeats any picture that the text discusses.
 * @param {Element} page */
function breakPage(page) {
  page.parentElement?.setAttribute("style", "display: block"); // so that it can be measured
  const next = /** @type {Element} */ (page.cloneNode());
  const figure = page.querySelector(":scope > .figure");
  const blocks = [...page.children].filter((block) => block !== figure);
  while (overflows(page) && blocks.length > 1) next.prepend(blocks.pop() ?? "");
  if (
    blocks.length === 1 &&
    blocks[0].matches("h2, h3") &&
    next.firstElementChild?.matches("table")
  ) {
    blocks.push(page.appendChild(next.firstElementChild));
  }
  const last = blocks.at(-1);
  if (overflows(page) && last?.matches("table, ol, ul")) {
    const rest = /** @type {Element} */ (last.cloneNode(true));
    const items = [...itemsOf(last).children];
    itemsOf(rest).replaceChildren();
    while (overflows(page) && items.length > 1) itemsOf(rest).prepend(items.pop() ?? "");
    if (rest instanceof HTMLOListElement) rest.start += items.length;
    if (itemsOf(rest).children.length) next.prepend(rest);
  }
  if (!next.children.length) return;
  if (figure && !figure.querySelector("[data-game], [data-figure]"))
    next.prepend(figure.cloneNode(true));
  const slide = document.createElement("section");
  slide.append(next);
  page.parentElement?.after(slide);
  breakPage(next);
}

/** reveal.js ignores keys while an input has the focus, but a clicker's must still turn the page.
 * @param {KeyboardEvent} event */
function releaseInput({ key, target }) {
  if (key.startsWith("Page") && target instanceof HTMLInputElement) target.blur();
}
addEventListener("keydown", releaseInput, true);

addEventListener("load", () => {
  const folds = document.querySelectorAll("details");
  folds.forEach((fold) => (fold.open = true));
  document.querySelectorAll(".page").forEach(breakPage);
  folds.forEach((fold) => (fold.open = false));
  // @ts-expect-error: reveal.js is written into the page before this script
  Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0,
    center: false,
    hash: true,
    transition: "none",
    scrollActivationWidth: null,
  });
});
