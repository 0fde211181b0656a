// One board for every game. Python hands over the moves and values: no game's rules are here.

import { ARROWS, forJupyter, isShortcut, show } from "./widget.js";

/**
 * @typedef {object} Game  Parts are named by their numbers, which index the lists.
 * @property {"coins" | "pins" | "shapes"} kind
 * @property {string[]} players
 * @property {string} help
 * @property {number[]} start  The parts in play at first.
 * @property {any[]} positions  A size or a name, according to `kind`.
 * @property {number[][][]} moves  For each part, each move, as the parts that replace it.
 * @property {number[]} values
 * @property {number[]} [rules]  For coins: parts with the same number here play the same game.
 * @property {Scene} scene  For shapes.
 * @property {number[][][]} [hits]  For pins: each move's Hit, then where each new part begins.
 * @property {number[][]} [losses]  In misère play: the whole positions that lose.
 *
 * @typedef {{bounds: number[], styles: any[][], shapes: any[][], always: number, shown: number[][],
 *   touches: number[][][], places: number[], named: boolean}} Scene  See scene.py.
 * @typedef {{part: number, row: number, left: number}} Piece  A part, and where it is drawn.
 * @typedef {number[]} Hit  The first pin that falls, and the first after it that does not.
 * @typedef {{piece: Piece, into: Piece[], after: Piece[], hit: Hit, touched: number[]}} Move
 */

/**
 * Make an element. Text is only ever set as text, since a position may be anything.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
function make(tag, classes = "", ...children) {
  const element = document.createElement(tag);
  element.className = classes.replace(/\S+/g, "grundy-$&");
  element.append(...children);
  return element;
}

const AND = new Intl.ListFormat("en-GB");

/** A game in progress. */
class Match {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.start = game.start.map((part, row) => ({ part, row, left: 0 }));
    this.losses = game.losses && new Set(game.losses.map(String));
    this.verbs = game.scene?.named === false ? ["Move to", "moved to"] : ["Play", "played"];
    this.computer = 1; // the number of the computer's side, or -1
    /** @type {Move[]} */
    this.history = [];
  }

  get pieces() {
    return this.history.at(-1)?.after ?? this.start;
  }

  get turn() {
    return this.history.length % 2;
  }

  /** @param {Piece[]} pieces @returns {Move[]} */
  moves(pieces = this.pieces) {
    return pieces.flatMap((piece, i) =>
      this.game.moves[piece.part].map((parts, n) => {
        const [from, to, ...lefts] =
          this.game.hits?.[piece.part][n].map((x) => piece.left + x) ?? [];
        const into = parts.map((part, k) => ({ ...piece, part, left: lefts[k] }));
        const after = [...pieces.slice(0, i), ...into, ...pieces.slice(i + 1)];
        const touched = this.game.scene?.touches[piece.part][n];
        return { piece, into, after, hit: [from, to], touched };
      }),
    );
  }

  /** @param {Piece[]} pieces */
  loses(pieces) {
    const parts = pieces.map((piece) => piece.part);
    if (!this.losses) return parts.reduce((total, part) => total ^ this.game.values[part], 0) === 0;
    const live = parts.filter((part) => this.game.moves[part].length);
    return this.losses.has(String(live.sort((a, b) => a - b)));
  }

  winningMove() {
    return this.moves().find((move) => this.loses(move.after));
  }

  /** With no winning move, the computer leaves as many choices as it can: you may yet slip. */
  respond() {
    const moves = this.moves();
    if (this.turn !== this.computer || !moves.length) return;
    const choices = (/** @type {Move} */ move) =>
      move.after.reduce((total, piece) => total + this.game.moves[piece.part].length, 0);
    const longest = moves.reduce((best, move) => (choices(move) > choices(best) ? move : best));
    this.history.push(this.winningMove() ?? longest);
  }

  /** The length of the history when a person last had a choice, or -1. */
  lastChoice() {
    return this.history.findLastIndex((_, i) => i % 2 !== this.computer);
  }

  /** Put a move into words that can follow one of `verbs`. @param {Move} move */
  describe(move) {
    const { kind, positions, scene } = this.game;
    const left = move.into.map((piece) => positions[piece.part]);
    const where = this.start.length > 1 ? ` in row ${move.piece.row + 1}` : "";
    if (kind === "coins") return `${positions[move.piece.part]} → ${left[0] ?? 0}${where}`;
    if (scene?.named) return AND.format(move.touched.map((shape) => scene.shapes[shape][4]));
    if (kind === "shapes") return left.join(" + ") || "(nothing)";
    const [from, to] = move.hit;
    if (from === to) return `a split after pin ${from}${where}`;
    return (to - from === 1 ? `pin ${to}` : `pins ${from + 1} to ${to}`) + where;
  }

  status() {
    const [{ players }, did] = [this.game, this.verbs[1]];
    const log = this.history.map((move, i) => `${players[i % 2]} ${did} ${this.describe(move)}.`);
    const [mover, other] = [players[this.turn], players[1 - this.turn]];
    let now = `${mover} cannot move: ${this.losses ? mover : other} wins.`;
    if (this.losses && log.length) now = `${other} made the last move, and loses: ${mover} wins.`;
    return [log.slice(-2).join(" "), this.moves().length ? `${mover} to move.` : now];
  }

  /** @param {Move | undefined} move  A winning move, if there is one. */
  advice(move) {
    const [mover, other] = [this.game.players[this.turn], this.game.players[1 - this.turn]];
    if (!move) return `Hint for ${mover}. No move wins: each one leaves ${other} a way to win.`;
    const values = move.after.map((piece) => this.game.values[piece.part]);
    let why = `that is a losing position, so every reply by ${other} lets ${mover} win`;
    if (!this.moves(move.after).length) why = `then ${other} cannot move`;
    else if (!this.losses && values.length === 2)
      why = `the two values are equal, both ${values[0]}`;
    else if (!this.losses && values.length > 2) why = `the values ${values.join(", ")} have XOR 0`;
    return `Hint for ${mover}. ${this.verbs[0]} ${this.describe(move)}, marked in blue: ${why}.`;
  }
}

/** The next button in an arrow's direction. The nearest row comes first, so all can be reached.
 * @param {Element} from @param {Element[]} buttons @param {number[]} arrow */
function neighbour(from, buttons, [down, right]) {
  const here = from.getBoundingClientRect();
  const ahead = buttons.flatMap((button) => {
    const edges = button.getBoundingClientRect();
    const x = Math.round(edges.x + edges.width / 2 - here.x - here.width / 2);
    const y = Math.round(edges.y + edges.height / 2 - here.y - here.height / 2);
    return x * right + y * down > 0 ? [{ button, x: Math.abs(x), y: Math.abs(y) }] : [];
  });
  return ahead.sort((a, b) => a.y - b.y || a.x - b.x)[0]?.button ?? from;
}

/** The picture of a match. It is drawn afresh after each change. */
class Table {
  /** @param {Match} match @param {(move?: Move) => void} update  Redraws, after a move if given. */
  constructor(match, update) {
    this.match = match;
    this.update = update;
    this.element = make("div", "table");
    this.element.tabIndex = 0; // the focus stays here, so no redraw can lose it
    this.element.setAttribute("role", "application");
    this.showValues = false;
    /** @type {Move | undefined} */
    this.hinted = undefined;
    /** @type {Move[]} */
    this.moves = [];
  }

  /** @param {{row: number, pin: number}} [chosen]  The pin or shape whose moves are on offer. */
  draw(chosen) {
    this.chosen = chosen;
    this.moves = this.match.moves();
    this.element.replaceChildren(...this[this.match.game.kind]());
    const buttons = this.buttons();
    this.point(buttons.find((button) => button.matches(".grundy-hinted")) ?? buttons[0]);
  }

  buttons() {
    const choices = this.chosen ? ".grundy-choices " : "";
    const found = this.element.querySelectorAll(`${choices}button:enabled`);
    return /** @type {HTMLButtonElement[]} */ ([...found]);
  }

  /** Put the keyboard's cursor on a button. @param {Element | undefined} button */
  point(button) {
    this.element.querySelector(".grundy-cursor")?.classList.remove("grundy-cursor");
    button?.classList.add("grundy-cursor");
    this.element.ariaLabel = `The board. Selected: ${button?.ariaLabel ?? "nothing"}`;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    event.preventDefault();
    const buttons = this.buttons();
    const at = buttons.find((button) => button.matches(".grundy-cursor"));
    if (event.key === "Escape") this.update();
    else if (at && event.key in ARROWS) {
      const next = neighbour(at, buttons, ARROWS[event.key]);
      this.point(next);
      next.scrollIntoView({ block: "nearest" });
    } else if (!event.repeat) at?.click(); // a key held down is one move
  }

  /** @param {string} classes @param {Move | undefined} move @param {(Node | string)[]} content */
  button(classes, move, ...content) {
    const button = make("button", classes, ...content);
    Object.assign(button, { type: "button", tabIndex: -1, disabled: !move });
    if (move) {
      button.title = button.ariaLabel = this.match.describe(move);
      button.onclick = (event) => {
        if (event.detail < 2) this.update(move); // a double click is one move
      };
      button.classList.toggle("grundy-hinted", this.isHinted(move));
    }
    return button;
  }

  isHinted = (/** @type {Move} */ move) => JSON.stringify(move) === JSON.stringify(this.hinted);

  /** @param {HTMLElement} button @param {string} name @param {number} row @param {number} pin */
  offer(button, name, row, pin) {
    button.title = button.ariaLabel = `choose ${name}`;
    button.onclick = () => this.draw({ row, pin });
  }

  /** The label for what a move leaves, or else for a part. In misère play only moves have one.
   * @param {Move | undefined} move @param {number} [part] */
  label(move, part = -1) {
    const { losses, game, start } = this.match;
    if (!this.showValues || (!move && (losses || part < 0))) return "";
    if (move && losses) return this.match.loses(move.after) ? "L" : "W";
    const parts = move ? move.into.map((piece) => piece.part) : [part];
    const value = parts.reduce((total, each) => total ^ game.values[each], 0);
    if (game.kind === "coins" && start.length === 1) return value ? "W" : "L";
    return String(value);
  }

  whatLabelsMean() {
    const { losses, game, start } = this.match;
    if (losses || (game.kind === "coins" && start.length === 1))
      return "W and L are for the player who must move next. To win, leave an L.";
    const what = this.match.pieces.length > 1 ? "that part" : "the game";
    return `The number on a move is the Grundy value of what it leaves of ${what}.`;
  }

  /** @param {Move | undefined} move @param {number} [part] */
  badge(move, part) {
    const text = this.label(move, part);
    return text && make("span", /^[0L]$/.test(text) ? "value zero" : "value", text);
  }

  /** @param {Move[]} moves */
  choices(moves) {
    const buttons = moves.map((move) => {
      const after = this.match.game.scene ? move.into.map(({ part }) => this.picture(part)) : [];
      return this.button("", move, ...after, this.match.describe(move), this.badge(move));
    });
    return make("div", "choices", ...buttons);
  }

  /** Place n stands for a heap of n: its number, its label and its click all mean that heap. */
  coins() {
    const { game, pieces, start, history } = this.match;
    const size = (/** @type {Piece[]} */ all, /** @type {number} */ row) =>
      game.positions[all.find((piece) => piece.row === row)?.part ?? -1] ?? 0;
    const earlier = [start, ...history.map((move) => move.after)].slice(-3)[0];
    return start.map(({ part: first, row }) => {
      const [now, before] = [size(pieces, row), size(earlier, row)];
      const moves = this.moves.filter((move) => move.piece.row === row);
      const longest = Math.max(size(start, row), now, ...moves.map((m) => size(m.into, row)));
      const slots = Array.from({ length: longest + 1 }, (_, n) => {
        const look = n === 0 ? "" : n <= now ? "coin" : n <= before ? "gone last" : "gone";
        const part = game.positions.findIndex(
          (heap, i) => heap === n && game.rules?.[i] === game.rules?.[first],
        );
        const move = moves.find((m) => size(m.into, row) === n);
        const coin = this.button(`cell ${look}`, move);
        return make("div", "slot", coin, make("span", "", String(n)), this.badge(move, part));
      });
      return make("div", longest > 24 ? "row long" : "row", ...slots);
    });
  }

  /** A pin can fall in several ways, so choosing one offers the moves that include it. */
  pins() {
    const { game, pieces, start, history } = this.match;
    const { chosen } = this;
    /** @param {Move} move @param {number} row @param {number} pin */
    const touches = (move, row, pin) => {
      const [from, to] = move.hit;
      return move.piece.row === row && pin < to && pin >= Math.min(from, to - 1);
    };
    const end = (/** @type {Piece} */ piece) => piece.left + game.positions[piece.part];
    const rows = start.flatMap(({ part, row }) => {
      const standing = pieces.filter((p) => p.row === row && p.left < end(p));
      const slots = Array.from({ length: game.positions[part] }, (_, pin) => {
        const piece = standing.find((p) => p.left <= pin && pin < end(p));
        const last = history.slice(-2).some((move) => touches(move, row, pin));
        const moves = this.moves.filter((move) => touches(move, row, pin));
        const button = this.button(`cell ${piece ? "pin" : last ? "gone last" : "gone"}`, moves[0]);
        button.classList.toggle("grundy-hinted", !!this.hinted && touches(this.hinted, row, pin));
        button.classList.toggle("grundy-chosen", chosen?.row === row && chosen.pin === pin);
        const isAside = chosen && moves.length === 1 && !touches(moves[0], chosen.row, chosen.pin);
        if (moves.length > 1 || isAside)
          this.offer(button, `pin ${pin + 1} in row ${row + 1}`, row, pin);
        const look = piece && standing.some((p) => end(p) === pin) ? "slot apart" : "slot";
        const value = moves.length === 1 ? this.badge(moves[0]) : "";
        return make("div", look, button, make("span", "", `${pin + 1}`), value);
      });
      const values = standing.map((p) => this.label(undefined, p.part)).filter(Boolean);
      const caption = make("p", "", `Values in row ${row + 1}: ${values.join(", ")}`);
      return [make("div", "row", ...slots), values.length ? caption : ""];
    });
    const offered = this.moves.filter((m) => chosen && touches(m, chosen.row, chosen.pin));
    return [...rows, this.choices(offered)];
  }

  /** @param {number} part @param {(shape: number, text: Node) => HTMLElement} [element] */
  picture(part, element = (_, text) => make("span", "", text)) {
    const { bounds, styles, shapes, always, shown } = this.match.game.scene;
    const [left, bottom, right, top] = bounds;
    const drawn = [...Array(always).keys(), ...shown[part]].map((shape) => {
      const [x, y, style, text] = shapes[shape];
      const [w, h, angle, radius, fill, ink] = styles[style];
      const drawn = element(shape, make("span", "", text));
      drawn.classList.add("grundy-shape", fill ? "grundy-solid" : "grundy-words");
      const sizes = Object.entries({ x: x - left, y: top - y, w, h, angle, radius, fill, ink });
      for (const [name, size] of sizes) drawn.style.setProperty(`--${name}`, size);
      return drawn;
    });
    const picture = make("span", "picture", ...drawn);
    picture.style.cssText = `--columns: ${right - left}; --rows: ${top - bottom}`;
    return drawn.length ? picture : "";
  }

  /** A click plays a shape's only move, or offers its moves. After that, a click finishes a move
   * with the chosen shape, or makes a new choice. Moves that touch no shape are listed. */
  shapes() {
    const { game, pieces, history } = this.match;
    const { places, shapes } = game.scene;
    return pieces.flatMap((piece, row) => {
      const moves = this.moves.filter((move) => move.piece === piece);
      const chosen = this.chosen?.row === row ? this.chosen.pin : -1;
      const offered = moves.filter((m) => m.touched.includes(chosen) || !m.touched.length);
      const picture = this.picture(piece.part, (shape, text) => {
        const own = moves.filter((move) => move.touched.includes(shape));
        const both = own.filter((move) => shape !== chosen && offered.includes(move));
        const [least, next] = both.sort((a, b) => a.touched.length - b.touched.length);
        const second = least?.touched.length === next?.touched.length ? undefined : least;
        const isMeant = own.length === 1 && (!this.chosen || shape === chosen);
        const move = isMeant ? own[0] : second;
        const part =
          places.length && shape >= game.scene.always ? piece.part : places.indexOf(shape);
        const last = history.slice(-2).some((m) => m.piece.part === part) ? "last" : "";
        const look = `${places.includes(shape) ? "place" : ""} ${last} ${shape === chosen ? "chosen" : ""}`;
        if (!own.length) return make("span", look, text, this.badge(undefined, part));
        const button = this.button(look, move ?? own[0], text, this.badge(move));
        const hinted = own.some((m) => this.isHinted(m) && (!move || m === move));
        button.classList.toggle("grundy-hinted", hinted);
        if (!move) this.offer(button, shapes[shape][4] || `shape ${shape + 1}`, row, shape);
        return button;
      });
      const value = places.length ? "" : this.badge(undefined, piece.part);
      const name = make("b", "", game.positions[piece.part]);
      const words = [name, " ", value, moves.length ? " can become:" : " has no moves."];
      const caption = picture ? value && make("p", "", "Value: ", value) : make("p", "", ...words);
      return [picture, caption, this.choices(offered)];
    });
  }
}

/** Draw a game inside an element, and play it. @param {HTMLElement} host @param {Game} game */
export function mount(host, game) {
  const match = new Match(game);
  const table = new Table(match, update);
  const sides = make("select");
  sides.add(new Option(`You (${game.players[0]}) move first`, "1"));
  sides.add(new Option(`The computer (${game.players[0]}) moves first`, "0"));
  sides.add(new Option("Two people", "-1"));
  sides.ariaLabel = "Who plays";
  const [undo, restart, hint] = ["Undo", "Restart", "Hint"].map((name) => make("button", "", name));
  const values = Object.assign(make("input"), { type: "checkbox" });
  const status = make("p", "status");
  status.setAttribute("role", "status");

  /** @param {Move} [move] @param {boolean} [hinting] */
  function update(move, hinting = false) {
    if (move) match.history.push(move);
    match.respond();
    table.hinted = hinting ? match.winningMove() : undefined;
    table.showValues = values.checked;
    table.draw();
    const [played, now] = match.status();
    status.replaceChildren(hinting ? match.advice(table.hinted) : played, " ", make("b", "", now));
    footer.textContent = values.checked ? table.whatLabelsMean() : game.help;
    undo.ariaDisabled = String(match.lastChoice() < 0); // `disabled` would drop the focus
    hint.ariaDisabled = String(!table.moves.length);
  }

  /** @param {number} length */
  function goBack(length) {
    match.history.length = length;
    match.computer = Number(sides.value);
    update();
  }

  sides.onchange = restart.onclick = () => goBack(0);
  undo.onclick = () => match.lastChoice() < 0 || goBack(match.lastChoice());
  hint.onclick = () => update(undefined, table.moves.length > 0);
  values.onchange = () => update();
  const option = make("label", "", values, " Show values");
  const controls = make("div", "controls", sides, undo, restart, hint, option);
  const footer = make("p", "help", game.help);
  const board = make("div", "board", controls, status, table.element, footer);
  board.onclick = (event) => {
    event.stopPropagation();
    const byKey = event.detail === 0 && controls.matches(":focus-within");
    if (!byKey && event.target !== sides) table.element.focus({ preventScroll: true });
  };
  board.onkeydown = (event) => {
    const cancels = event.key === "Escape" && (table.chosen || table.hinted);
    const ours = event.key in ARROWS || event.key === "Enter" || event.key === " " || cancels;
    if (!ours || isShortcut(event)) return;
    event.stopPropagation(); // in a slide, these keys would turn the page
    if (event.target === table.element) table.press(event);
  };
  board.dataset.game = game.kind;
  show(host, board);
  update();
}

export default forJupyter(mount);
