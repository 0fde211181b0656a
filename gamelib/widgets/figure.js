// The live figures. Each is a table of coloured cells, worked out here so that no kernel is needed.

import { ARROWS, forJupyter, isShortcut, show } from "./widget.js";

/**
 * @typedef {{name: string, value: number, least: number, most: number}} Slider
 * @typedef {{name: string, takes: number[], most: number}} TakesField  For typing a set of takes.
 * @typedef {{kind: keyof VIEWS, sliders: Slider[], boxes: TakesField[], grundy?: boolean}} Settings
 * @typedef {Record<string, any>} State  The value of each control, by its name.
 * @typedef {number[]} Cell  A row and a column, from 0.
 *
 * @typedef {object} View  What a figure shows.
 * @property {string} finding
 * @property {number[][]} cells  The values, row by row. A blank is -1.
 * @property {boolean} [outcomes]  Whether 0 and 1 stand for L and W.
 * @property {string} key  What the axes count.
 * @property {(column: number) => string} across  The label of a column.
 * @property {(row: number) => string} down
 * @property {Cell[]} marks
 * @property {Cell} [source]  Where the arrows to the marks start, if there are arrows.
 * @property {(cell: Cell) => {words: string, moves: Cell[]}} about
 */

const MOST_HEAPS = 100_000; // how far to look for a period
const MOST_ROWS = 40;

/** @template T @param {number} length @param {(i: number) => T} item */
const list = (length, item) => Array.from({ length }, (_, i) => item(i));

/** @param {number[]} takes */
const rising = (takes) => [...new Set(takes)].sort((a, b) => a - b);

/** The Grundy values of the first heaps, or without `grundy` 0 for a loss and 1 for a win.
 * @param {number[]} takes @param {number} heaps @param {boolean} grundy */
export function table(takes, heaps, grundy) {
  const values = new Uint8Array(heaps);
  const seenBy = new Int32Array(takes.length + 1).fill(-1); // the last heap to see each value
  for (let heap = 0; heap < heaps; heap++) {
    for (const take of takes) if (take <= heap) seenBy[values[heap - take]] = heap;
    let mex = 0;
    while (seenBy[mex] === heap) mex++;
    values[heap] = grundy ? mex : Math.min(mex, 1);
  }
  return values;
}

/** The least preperiod and period, proved by two equal windows. The length is 0 if none is found.
 * @param {number[]} takes @param {boolean} grundy */
export function period(takes, grundy) {
  const window = Math.max(...takes);
  for (let heaps = 1000; heaps <= MOST_HEAPS; heaps *= 10) {
    const values = table(takes, heaps, grundy);
    const text = new TextDecoder("latin1").decode(values); // since strings can be searched
    const earlier = text.lastIndexOf(text.slice(-window), heaps - window - 1);
    if (earlier < 0) continue;
    const length = heaps - window - earlier;
    let start = earlier;
    while (start > 0 && values[start - 1] === values[start - 1 + length]) start--;
    return { start, length, values };
  }
  return { start: 0, length: 0, values: table(takes, 1000, grundy) };
}

/** Read takes as people type them, such as "{1, 3 4}" or "1-3; 7..8".
 * @param {string} text @param {number} most */
function readTakes(text, most) {
  const words = text.replace(/\s*(-|–|\.\.|to)\s*/g, "-").match(/[^\s,;(){}[\]]+/g);
  if (!words) throw new RangeError("Type at least one take, as in 1, 3, 4.");
  const runs = words.map((word) => {
    const [, from, to = from] = word.match(/^(\d+)(?:-(\d+))?$/) ?? [];
    const [low, high, quoted] = [Number(from), Number(to), `“${word.slice(0, 20)}”`];
    if (!(low <= high)) throw new RangeError(`Cannot read ${quoted}: type as in 1, 3, 4 or 1-6.`);
    if (low < 1 || high > most)
      throw new RangeError(`Cannot use ${quoted}: a take is at least 1 and at most ${most}.`);
    return list(high - low + 1, (i) => low + i);
  });
  return rising(runs.flat());
}

/** Write rising numbers, with a run of four or more as "1-6". @param {number[]} numbers */
function written(numbers) {
  const starts = numbers.flatMap((n, i) => (n - 1 === numbers[i - 1] ? [] : [i]));
  const runs = starts.map((start, i) => numbers.slice(start, starts[i + 1]));
  return runs
    .map((run) => (run.length > 3 ? `${run[0]}-${run.at(-1)}` : run.join(", ")))
    .join(", ");
}

/** Wrap a game's heaps into rows. Of too many rows the last are kept, since the finding is there.
 * @param {number[]} takes @param {(heap: number) => number} value @param {boolean} grundy
 * @param {number} width @param {number} rows @param {number[]} marked */
function folded(takes, value, grundy, width, rows, marked) {
  const first = Math.max(0, rows - MOST_ROWS) * width;
  const place = (/** @type {number} */ heap) => [Math.floor((heap - first) / width), heap % width];
  const cut = first ? ` Heaps below ${first} are left out.` : "";
  return {
    cells: list(rows - first / width, (y) => list(width, (x) => value(first + y * width + x))),
    outcomes: !grundy,
    key: `Across: heap % ${width}. Down: the heap that starts the row.${cut}`,
    across: String,
    down: (/** @type {number} */ row) => String(first + row * width),
    marks: marked.map(place),
    about(/** @type {Cell} */ [row, column]) {
      const heap = first + row * width + column;
      const moves = rising(takes.map((take) => heap - take).filter((left) => left >= 0));
      const is = grundy ? `has value ${value(heap)}` : value(heap) ? "is a win" : "is a loss";
      const then = moves.length ? `moves to ${written(moves)}` : "has no move";
      return { words: `Heap ${heap} ${is}. It ${then}.`, moves: moves.map(place) };
    },
  };
}

/** Any heap's value. @param {ReturnType<period>} found @param {number} heap */
const valueIn = ({ start, length, values }, heap) =>
  values[heap < values.length ? heap : start + ((heap - start) % length)];

/** The period of the takes in a field, so that sliding the width does not look for it again.
 * @type {WeakMap<number[], ReturnType<period>>} */
const PERIODS = new WeakMap();

const VIEWS = {
  /** @param {State} state @returns {View} */
  fold({ takes, width }) {
    const found = PERIODS.get(takes) ?? period(takes, false);
    PERIODS.set(takes, found);
    const [{ start, length }, value] = [found, valueIn.bind(null, found)];
    let [rows, marked] = [Math.max(6, Math.floor(start / width) + 4), /** @type {number[]} */ ([])];
    let finding = `the columns lock from heap ${start}`;
    if (!length) {
      const heaps = MOST_HEAPS.toLocaleString("en-GB");
      finding = `the period is too long to find, or starts too late: none shows in ${heaps} heaps`;
    } else if (width % length) {
      let heap = start + width; // the first heap of the pattern that differs from the one above it
      while (value(heap) === value(heap - width)) heap++;
      [rows, marked] = [Math.max(rows, Math.floor(heap / width) + 2), [heap]];
      finding = `the columns do not lock (see heap ${heap})`;
    }
    finding = `Takes ${written(takes)} folded at ${width}: ${finding}`;
    return { ...folded(takes, value, false, width, rows, marked), finding };
  },

  /** @param {State} state @returns {View} */
  atlas({ A, B }) {
    const found = period([1, A, B], true);
    const [{ start, length }, value] = [found, valueIn.bind(null, found)];
    const rows = Math.floor(start / length) + 4;
    const finding = `Takes 1, ${A}, ${B}: period ${length}, preperiod ${start}`;
    return { ...folded([1, A, B], value, true, length, rows, start ? [start - 1] : []), finding };
  },

  /** @param {State} state @param {Settings} settings @returns {View} */
  steps({ takes, heap }, { sliders, grundy = false }) {
    const values = table(takes, heap + 1, grundy);
    const view = folded(takes, (n) => values[n] ?? -1, grundy, sliders[0].most + 1, 1, []);
    const marks = view.about([0, heap]).moves;
    const seen = marks.map(([, n]) => (grundy ? values[n] : "LW"[values[n]])).join(", ");
    let verdict = values[heap] ? "there is an L, so it is W" : "there is no L, so it is L";
    if (grundy) verdict = `the least value missing is ${values[heap]}`;
    const finding = `Heap ${heap} ${grundy ? "sees" : "reaches"} ${seen || "nothing"}: ${verdict}`;
    return { ...view, finding, marks, source: [0, heap], key: "Across: the heap.", down: () => "" };
  },

  /** Each strip lies beyond a blank line. @param {State} state @returns {View} */
  grid({ r, c, down, right }) {
    const [tall, wide] = [table(down, r, true).reverse(), table(right, c, true).reverse()];
    const cells = [...tall].map((value) => [...wide.map((other) => value ^ other), -1, value]);
    cells.push(Array(c + 2).fill(-1), [...wide, -1, -1]);
    const label = (/** @type {number} */ i, /** @type {number} */ size) =>
      i < size ? String(i + 1) : i > size ? "strip" : "";
    const winner = cells[0][0] ? "JOHN" : "ARYA";
    return {
      finding: `${r} × ${c}: square (1, 1) has value ${cells[0][0]}, so ${winner} wins`,
      cells,
      key: "Across: the column. Down: the row.",
      across: (column) => label(column, c),
      down: (row) => label(row, r),
      marks: [],
      about([y, x]) {
        const moves = [
          ...list(r, (row) => [row, x]).filter(([row]) => down.includes(row - y)),
          ...list(c, (column) => [y, column]).filter(([, column]) => right.includes(column - x)),
        ];
        const strip = x > c ? `Row ${y + 1} of the strip` : `Column ${x + 1} of the strip`;
        const name = x > c || y > r ? strip : `Square (${y + 1}, ${x + 1})`;
        const then = moves.length ? "Its moves are framed" : "It has no move";
        return { words: `${name} has value ${cells[y][x]}. ${then}.`, moves };
      },
    };
  },
};

/** Make an element. Text is only ever set as text.
 * @template {Element} [T=HTMLInputElement]
 * @param {string} tag  With "svg:" before it, for a part of the picture.
 * @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function make(tag, attributes, ...children) {
  const space = `http://www.w3.org/${tag.startsWith("svg:") ? "2000/svg" : "1999/xhtml"}`;
  const element = document.createElementNS(space, tag.replace("svg:", ""));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return /** @type {T} */ (element);
}

/** A view, drawn. Its size is the stylesheet's, so that nothing jumps as a slider moves. */
class Picture {
  svg = make("svg:svg", { tabindex: 0, role: "application", "aria-label": "Cells" });
  pointing = make("p", { class: "grundy-pointing", "aria-live": "polite" });
  key = make("p", { class: "grundy-key" });
  marks = make("svg:g", {});
  firstCell = { left: 0, top: 0, w: 1, h: 1 };
  /** @type {Cell | undefined} */
  pointed;

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.svg.onpointerdown = this.svg.onpointermove = (event) => {
      const [{ left, top, w, h }, outer] = [this.firstCell, this.svg.getBoundingClientRect()];
      const scale = outer.width / this.svg.clientWidth; // a slide is scaled to its window
      const [y, x] = [(event.clientY - outer.y) / scale, (event.clientX - outer.x) / scale];
      this.point([Math.floor((y - top) / h), Math.floor((x - left) / w)]);
    };
    this.svg.onpointerleave = (event) => event.pointerType === "mouse" && this.point();
    this.svg.onkeydown = (event) => {
      if (!(event.key in ARROWS) || isShortcut(event)) return;
      event.preventDefault();
      const ahead = (/** @type {number} */ steps) =>
        this.pointed?.map((at, axis) => at + steps * ARROWS[event.key][axis]) ?? [0, 0];
      this.point([1, 2].map(ahead).find(this.has) ?? this.pointed); // a strip lies past a blank
    };
    new ResizeObserver(() => this.draw(this.view)).observe(this.svg);
  }

  has = (/** @type {Cell} */ [row, column]) => this.view.cells[row]?.[column] >= 0;

  /** @param {View} view */
  draw(view) {
    this.view = view;
    const { cells, outcomes } = view;
    const [rows, columns] = [cells.length, cells[0].length];
    const em = parseFloat(getComputedStyle(this.svg).fontSize) || 15;
    const [width, height] = [this.svg.clientWidth || 700, this.svg.clientHeight || 300];
    const margin = view.source ? 4 : 3.2 * em;
    const w = Math.min((width - margin - 0.6 * em) / columns, 2.8 * em);
    const h = Math.min((height - 1.6 * em - 4) / rows, Math.max(w, 1.6 * em));
    const top = view.source ? height - 1.6 * em - h : 4;
    const { left } = (this.firstCell = { left: margin, top, w, h });

    const largest = Math.max(...cells.map((row) => Math.max(...row)));
    const name = (/** @type {number} */ value) => (outcomes ? "LW"[value] : String(value));
    /** @param {number} value */
    function colour(value) {
      if (outcomes && value) return "var(--win)";
      if (largest < 9 || !value) return `var(--value-${value})`;
      return `color-mix(in oklab, var(--low), var(--high) ${(100 * (value - 1)) / (largest - 1)}%)`;
    }
    /** @param {string} words @param {number | string} x @param {number | string} y */
    const text = (words, x, y, style = "") => make("svg:text", { x, y, style }, words);

    const size = Math.min(em, 0.8 * h, (0.95 * w) / Math.max(1.2, 0.7 * name(largest).length));
    const [ruled, lettered] = [Math.min(w, h) > 0.8 * em, size >= 8 && rows * columns < 350];
    // One element for each colour repaints far more quickly than one for each cell.
    const outlines = list(largest + 1, () => "");
    const inks = ["#fff", "#000"].map((fill) => ({ fill, x: "", y: "", words: "" }));
    cells.forEach((row, y) => {
      for (let x = 0, run; x < columns; x += run) {
        for (run = 1; row[x + run] === row[x] && !ruled && !lettered; ) run++;
        if (row[x] < 0) continue;
        outlines[row[x]] += `M${x} ${y}h${run}v1h${-run}z`;
        const [ink, words] = [inks[Math.sign(row[x])], lettered ? name(row[x]) : ""];
        ink.words += words;
        for (let i = 0; i < words.length; i++) {
          ink.x += `${left + (x + 0.5) * w + (i - (words.length - 1) / 2) * 0.6 * size} `;
          ink.y += `${top + (y + 0.5) * h} `;
        }
      }
    });
    const letters = inks.map(
      ({ fill, x, y, words }) => words && text(words, x, y, `fill: ${fill}; font-size: ${size}px`),
    );
    const paths = outlines.map((d, v) => make("svg:path", { d, style: `fill: ${colour(v)}` }));
    const edge = ruled ? "" : make("svg:path", { d: `M0 0h${columns}v${rows}H0z`, fill: "none" });
    const transform = `matrix(${w} 0 0 ${h} ${left} ${top})`;
    const look = { class: ruled ? "grundy-cells grundy-ruled" : "grundy-cells", transform };

    /** Label as many places as there is room for, and any that has a word for its label.
     * @param {number} count @param {(i: number) => string} label @param {number} apart */
    function labelled(count, label, apart) {
      const step = [1, 2, 5, 10, 20, 50].find((step) => step >= apart) ?? 100;
      return list(count, (i) => i).filter((i) => i % step === 0 || isNaN(Number(label(i))));
    }
    const digits = String(columns).length;
    const ticks = [
      ...labelled(columns, view.across, ((0.62 * digits + 0.5) * em) / w).map((x) =>
        text(view.across(x), left + (x + 0.5) * w, top + rows * h + 0.9 * em),
      ),
      ...labelled(rows, view.down, (1.1 * em) / h).map((y) =>
        text(view.down(y), left - 5, top + (y + 0.5) * h, "text-anchor: end"),
      ),
    ];
    this.svg.replaceChildren(make("svg:g", look, ...paths, edge), ...letters, ...ticks, this.marks);

    const shown = outcomes ? [0, 1] : largest < 9 ? list(largest + 1, (v) => v) : [0, 1, largest];
    const swatches = shown.map((value) => {
      const words = outcomes ? ["L: loss", "W: win"][value] : String(value);
      return make("span", { style: `--swatch: ${colour(value)}` }, words);
    });
    this.key.replaceChildren(outcomes ? "" : "Grundy value: ", ...swatches, " ", view.key);
    this.point();
  }

  /** Name a cell and frame its moves, or else frame the view's own marks. @param {Cell} [cell] */
  point(cell) {
    this.pointed = cell && this.has(cell) ? cell : undefined;
    const about = this.pointed && this.view.about(this.pointed);
    const words = about?.words ?? "Point at a cell to see its moves.";
    if (this.pointing.textContent !== words) this.pointing.textContent = words;
    const { left, top, w, h } = this.firstCell;
    const frame = (/** @type {Cell} */ [y, x]) =>
      `M${left + x * w} ${top + y * h}h${w}v${h}h${-w}z`;
    const targets = (about?.moves ?? this.view.marks).filter(this.has);
    const source = this.view.source && (this.pointed ?? this.view.source);
    const arrows = targets.map(([, x]) => {
      if (!source) return "";
      const [from, to] = [left + (source[1] + 0.5) * w, left + (x + 0.5) * w];
      const rise = (1.2 * (top - 8) * (source[1] - x + 1)) / (source[1] - targets[0][1] + 1);
      const y = top - 3;
      return `M${from} ${y}C${from} ${y - rise} ${to} ${y - rise} ${to} ${y}m-4 -7l4 7l5 -6`;
    });
    const frames = targets.map(frame).join("");
    const own = this.pointed ? frame(this.pointed) : "";
    const scale = `--line: ${Math.min(w, h) > 12 ? 3 : 1.5}px`;
    this.marks.setAttribute("style", scale);
    this.marks.replaceChildren(
      make("svg:path", { class: "grundy-halo", d: frames + own }),
      make("svg:path", { class: "grundy-marks", d: frames }),
      make("svg:path", { class: "grundy-arrows", d: arrows.join("") }),
      make("svg:path", { class: "grundy-pointed", d: own }),
    );
  }
}

/** A slider, with a button for one step each way. A finger is wider than a step of a long slider,
 * so on a touch screen it starts short, and grows when it is left at its end.
 * @param {Slider} slider @param {(value: number) => void} change */
function slider({ name, value, least, most }, change) {
  const shortest = matchMedia("(pointer: coarse)").matches ? 20 : most;
  const reach = (/** @type {number} */ to) => Math.min(Math.max(2 * to, shortest), most);
  const max = reach(value);
  const input = make("input", { type: "range", min: least, max, value, "aria-label": name });
  const growFor = (/** @type {number} */ to) => {
    if (to >= Number(input.max)) input.max = String(reach(to));
  };
  const readout = make("b", {}, String(value));
  const read = () => {
    readout.textContent = input.value;
    return input.valueAsNumber;
  };
  const set = (/** @type {number} */ to) => {
    growFor(to);
    input.value = String(to);
    return read();
  };
  input.oninput = () => change(read());
  input.onchange = () => growFor(input.valueAsNumber);
  const [less, more] = (name === "heap" ? ["Back", "Next"] : ["−", "+"]).map((words, up) => {
    const button = make("button", { type: "button", title: `${name} ${"−+"[up]} 1` }, words);
    button.onclick = () => change(set(input.valueAsNumber + (up ? 1 : -1)));
    return button;
  });
  const parts = [make("span", {}, name), less, readout, more, input];
  return { element: make("div", { style: `--steps: ${most}` }, ...parts), set };
}

/** A field for takes. A bad entry gets a message, and the last good one stands.
 * @param {TakesField} field @param {(takes: number[]) => void} change */
function takesField({ name, takes, most }, change) {
  const input = make("input", { type: "text", autocomplete: "off", value: written(takes) });
  const message = make("strong", { role: "alert" });
  const complain = (words = "") => {
    message.textContent = words;
    input.ariaInvalid = String(Boolean(words));
  };
  input.oninput = () => {
    try {
      change(readTakes(input.value, most));
      complain();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      complain(error.message);
    }
  };
  const set = (/** @type {number[]} */ to) => {
    input.value = written(to);
    complain();
    return to;
  };
  return {
    element: make("div", {}, make("label", {}, make("span", {}, name), input), message),
    set,
  };
}

/** Draw a figure inside an element. @param {HTMLElement} host @param {Settings} settings */
export function mount(host, settings) {
  /** @type {State} */
  const state = {};
  /** @type {Record<string, {element: HTMLElement, set: (value: any) => any}>} */
  const controls = {};
  for (const each of [...settings.sliders, ...settings.boxes]) {
    const change = update.bind(null, each.name);
    state[each.name] = "takes" in each ? each.takes : each.value;
    controls[each.name] = "takes" in each ? takesField(each, change) : slider(each, change);
  }
  const picture = new Picture(VIEWS[settings.kind](state, settings));
  const finding = make("p", { role: "status" }, picture.view.finding);

  /** @param {string} name @param {unknown} value */
  function update(name, value) {
    state[name] = value;
    if (settings.kind === "fold" && name !== "width") linkTakes(name === "takes");
    picture.draw(VIEWS[settings.kind](state, settings));
    finding.textContent = picture.view.finding;
  }

  /** A and B write the fold's takes. They follow typed takes if they can, and else they fade.
   * @param {boolean} typed */
  function linkTakes(typed) {
    if (!typed) state.takes = controls.takes.set(rising([1, state.A, state.B]));
    else if (state.takes.length === 3 && state.takes[0] === 1)
      [state.A, state.B] = [controls.A.set(state.takes[1]), controls.B.set(state.takes[2])];
    const idle = String(state.takes) !== String(rising([1, state.A, state.B]));
    for (const name of "AB") controls[name].element.classList.toggle("grundy-idle", idle);
  }

  const inputs = Object.values(controls).map((control) => control.element);
  const parts = [finding, picture.svg, picture.key, picture.pointing];
  const look = { class: `grundy-figure grundy-${settings.kind}`, "data-prevent-swipe": "" };
  const figure = make("div", look, make("div", { class: "grundy-inputs" }, ...inputs), ...parts);
  figure.onkeydown = (event) => {
    // In a slide, almost any key would do something. Page Up and Page Down are left to it.
    if (!isShortcut(event) && !event.key.startsWith("Page")) event.stopPropagation();
  };
  figure.dataset.figure = settings.kind;
  show(host, figure);
  picture.draw(picture.view);
}

export default forJupyter(mount);
