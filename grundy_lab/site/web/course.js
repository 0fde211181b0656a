// What the build found in the notebooks, and where this page is.

/**
 * @typedef {object} Box  An exercise: see grundy_lab/cells.py.
 * @property {"line" | "code"} kind
 * @property {string} name
 * @property {string} starter
 * @property {string} before
 * @property {string} after
 * @property {boolean} own
 * @property {string} prompt  the Markdown above it
 * @property {string} question  on a page with a seed, what the default seed asks
 * @property {string} printed  what the starter prints
 * @property {string} title  such as "exercise 2 (Halving)"
 * @property {string[]} only_shown  the names that the page sets above it, in cells that it does not run
 * @property {string} version  changes when a lecturer's own question does
 *
 * @typedef {{kind: "setup" | "seed", code: string}} Setup
 * @typedef {{name: string, title: string, seed: string | null, cells: (Box | Setup)[]}} Page
 */

/** `worker` is the text of worker.js, and `library` is our Python, zipped and in base 64.
 * @type {{pages: Page[], pyodide: string, packages: string[], worker: string, library: string}} */
export const course = Reflect.get(window, "grundyCourse");

/** The site's folder. */
export const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @param {Page} page */
export const boxesOf = (page) => page.cells.filter((cell) => "name" in cell);
