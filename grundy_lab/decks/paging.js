// Divide each slide into pages that fit, before reveal.js starts. Measuring here, with the real
// fonts and every answer showing, is what lets a lecturer edit a lesson and not fit it by hand.

/** @typedef {HTMLElement} Block  See slide_cells.py. */

const LARGEST = 1.8; // a picture enlarged any further is blurred
const WIDEST = 1224; // inside the margins of a slide
const TALLEST = 590; // a taller block leaves no room for a heading
const SQUEEZE = { figure: 0.85, seenAgain: 0.9 }; // how far a figure may shrink to share a page
const BESIDE_GAIN = { still: 1.05, live: 1.3 }; // how much larger it must get, to go beside its text

/** @param {Block} block @param {string} kinds */
const is = (block, kinds) => kinds.split(" ").some((kind) => block.classList.contains(kind));
/** @param {Block} block */
const stepOf = (block) => Number(block.dataset.step);
/** @param {Block} block */
const copy = (block) => /** @type {Block} */ (block.cloneNode(true));
/** The games and live figures in an element. @param {ParentNode} element */
const widgetsIn = (element) =>
  [...element.querySelectorAll(".grundy-host")].flatMap((host) => host.shadowRoot ?? []);
/** @param {Block} block */
const isLive = (block) => widgetsIn(block).length > 0;

/** The lines, rows, items or paragraphs of an element. @param {Element} element
 * @returns {Element[]} */
function partsOf(element) {
  const parts = [...element.children].filter((part) => !part.matches("summary, thead, style"));
  if (element.matches("p, tr, math") || !parts.length) return [];
  return parts.length > 1 ? parts : partsOf(parts[0]);
}

/** Halve a block until each piece fits a page, at a blank line if one is near the middle.
 * @param {HTMLElement} page @param {Block} block @returns {Block[]} */
function pieces(page, block) {
  page.replaceChildren(block);
  const parts = partsOf(block);
  if (is(block, "figure") || block.offsetHeight <= TALLEST || !parts.length) return [block];
  const near = (/** @type {number} */ i) => Math.abs(i / parts.length - 0.5) < 0.2;
  const blank = parts.findLastIndex((part, i) => near(i) && part.textContent === "\n");
  const middle = blank < 0 ? Math.ceil(parts.length / 2) : blank + 1;
  const rest = copy(block);
  const copies = partsOf(rest);
  const list = copies[0].parentElement;
  if (list instanceof HTMLOListElement) list.start += middle;
  for (const part of [...parts.slice(middle), ...copies.slice(0, middle)]) part.remove();
  rest.classList.add("continued");
  return [...pieces(page, block), ...pieces(page, rest)];
}

/** @param {HTMLElement} page @param {string} layout @param {number} scale  Of its figures. */
function fits(page, layout, scale) {
  page.className = `page ${layout}`;
  page.style.setProperty("--scale", String(scale));
  const coins = widgetsIn(page).flatMap((widget) => [...widget.querySelectorAll(".grundy-row")]);
  const all = [page, ...page.querySelectorAll(".block, pre"), ...coins];
  return page.scrollHeight <= page.clientHeight && all.every((e) => e.scrollWidth <= e.clientWidth);
}

/** The largest scale at which a page fits. @param {HTMLElement} page @param {string} layout */
function largest(page, layout) {
  let [low, high] = [0, LARGEST];
  while (high - low > 0.02) {
    const middle = (low + high) / 2;
    if (fits(page, layout, middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** A lone figure may stand beside its text. @param {Block[]} blocks */
const layouts = (blocks) =>
  blocks.filter((block) => is(block, "figure")).length === 1 && blocks.length > 1
    ? ["stacked", "beside"]
    : ["stacked"];

/** Whether blocks fit with their figures legible. One that is seen again may be squeezed a little.
 * @param {HTMLElement} page @param {Block[]} blocks */
function holds(page, blocks, squeeze = 1) {
  page.replaceChildren(...blocks);
  const least = Math.max(...blocks.map((block) => Number(block.dataset.least ?? 0)));
  return layouts(blocks).some((layout) => fits(page, layout, least * squeeze));
}

/** Some blocks belong together: text and its figure or list, and code and its output.
 * @param {Block} last @param {Block | undefined} next */
function belongTogether(last, next) {
  if (!next || stepOf(last) !== stepOf(next)) return false;
  return is(next, "output figure") || (is(last, "prose") && is(next, "code display"));
}

/** A page of mere text is given the last figure or output again, with its code if there is room.
 * @param {HTMLElement} page @param {Block[]} before @param {Block[]} own */
function withItsSubject(page, before, own) {
  const shown = before.filter((block) => is(block, "figure code output"));
  const subject = shown.filter((block) => block.dataset.cell === shown.at(-1)?.dataset.cell);
  if (!own.every((block) => is(block, "prose display")) || subject.some(isLive)) return own;
  const offers = [subject, subject.slice(-1)].map((blocks) => [...blocks, ...own]);
  return offers.find((offer) => holds(page, offer, SQUEEZE.seenAgain)) ?? own;
}

/** Each page takes all that fits, less any last blocks that belong with the next one.
 * @param {HTMLElement} page @param {Block[]} blocks @returns {Block[][]} */
function divide(page, blocks, start = 0) {
  if (start === blocks.length) return [];
  const ends = [];
  for (let end = start + 1; end <= blocks.length; end++) {
    if (ends.length && !holds(page, blocks.slice(start, end))) break;
    if (!is(blocks[end - 1], "heading") || end === blocks.length) ends.push(end);
  }
  const end = ends.findLast((i) => !belongTogether(blocks[i - 1], blocks[i])) ?? Math.max(...ends);
  const own = withItsSubject(page, blocks.slice(0, start), blocks.slice(start, end));
  return [own, ...divide(page, blocks, end)];
}

/** Fill a page, with its figures as large as can be. What follows its first step waits for a key.
 * @param {HTMLElement} page @param {Block[]} blocks @param {number} step */
function arrange(page, blocks, step) {
  page.replaceChildren(...blocks);
  const figures = blocks.some((block) => is(block, "figure"));
  const [stacked, beside = 0] = figures ? layouts(blocks).map((l) => largest(page, l)) : [1];
  const gain = blocks.some(isLive) ? BESIDE_GAIN.live : BESIDE_GAIN.still;
  const layout = beside > stacked * gain ? "beside" : "stacked";
  const scale = (layout === "beside" ? beside : stacked) || 1;
  for (let zoom = 0.95; !fits(page, layout, scale) && zoom > 0.3; zoom -= 0.05)
    for (const block of blocks) block.style.zoom = String(zoom);
  for (const block of blocks.filter((each) => stepOf(each) > step)) {
    block.classList.add("fragment");
    block.dataset.fragmentIndex = block.dataset.step;
  }
}

/** Replace a slide by its pages. @param {Element} slide */
function paginate(slide) {
  const given = /** @type {Block[]} */ ([...slide.children]);
  const bench = Object.assign(document.createElement("div"), { className: "page" });
  slide.replaceChildren(bench);
  const blocks = given.flatMap((block) => pieces(bench, block));
  for (const figure of blocks.filter((block) => is(block, "figure"))) {
    bench.replaceChildren(figure);
    const alone = largest(bench, "stacked");
    figure.dataset.least = String(Math.min(1, alone * (isLive(figure) ? 1 : SQUEEZE.figure)));
  }
  let step = stepOf(blocks[0]);
  divide(bench, blocks).forEach((own, number) => {
    const section = document.createElement("section");
    slide.before(section);
    // The key that turns to a later page also shows the first thing that is new on it.
    if (number) step = stepOf(own.find((block) => !block.dataset.shown) ?? own[0]);
    const shown = own.map((block) => (isLive(block) ? block : copy(block)));
    arrange(section.appendChild(document.createElement("div")), shown, step);
    for (const block of own) block.dataset.shown = "yes";
  });
  slide.remove();
}

/** The width that a picture asks for, or else its own. @param {HTMLImageElement} picture */
function widthOf(picture) {
  const [width, height] = ["width", "height"].map((name) => picture.getAttribute(name) ?? "");
  if (width.endsWith("%")) return (parseFloat(width) / 100) * WIDEST;
  const shrunk = parseFloat(height) / picture.naturalHeight || 1;
  return parseFloat(width) || picture.naturalWidth * shrunk;
}

addEventListener("load", () => {
  for (const picture of document.images)
    picture.style.setProperty("--width", `${widthOf(picture)}px`);
  for (const widget of widgetsIn(document))
    widget.append(document.getElementById("deck-style")?.cloneNode(true) ?? "");
  document.body.classList.add("measuring");
  document.querySelectorAll(".slides > section").forEach(paginate);
  document.body.classList.remove("measuring");
  let heading = "";
  document.querySelectorAll(".slides > section").forEach((slide, number) => {
    const own = [...slide.querySelectorAll(".heading")].at(-1)?.textContent;
    heading = own ?? heading;
    slide.setAttribute("data-foot", own ? `${number + 1}` : `${number + 1} · ${heading}`);
  });
});
