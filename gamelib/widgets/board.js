// One board for every game. Python hands over the moves and values: no game's rules are here.

/**
 * @typedef {object} Game  Parts are named by their numbers, which index the lists.
 * @property {"coins" | "pins" | "square" | "list"} kind
 * @property {string[]} players
 * @property {number[]} start  The parts in play at first.
 * @property {any[]} positions  A size, a [row, column] or a name, according to `kind`.
 * @property {number[][][]} moves  For each part, each move, as the parts that replace it.
 * @property {number[]} values
 * @property {number[]} [rules]  For coins: parts with the same number here play the same game.
 * @property {number[][]} [losses]  In misère play: the whole positions that lose.
 *
 * @typedef {{part: number, row: number, left: number}} Piece  A part, and where it is drawn.
 * @typedef {{piece: Piece, into: Piece[], after: Piece[]}} Move
 * @typedef {{from: number, to: number}} Hit  The pins that fall, not including `to`.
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

/** Shortcuts such as Ctrl+S and Shift+Enter belong to the page. @param {KeyboardEvent} event */
const isShortcut = (event) =>
  event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");

/** Hide other keys from Jupyter, where `d d` deletes the cell. @param {KeyboardEvent} event */
function shield(event) {
  if (event.target instanceof Element && event.target.closest(".grundy-board"))
    event.target.toggleAttribute("data-lm-suppress-shortcuts", !isShortcut(event));
}
addEventListener("keydown", shield, true); // on the window, so that it runs before Jupyter looks

/** A game in progress. */
class Match {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.start = game.start.map((part, row) => ({ part, row, left: 0 }));
    this.losses = game.losses && new Set(game.losses.map(String));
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
      this.game.moves[piece.part].flatMap((parts) =>
        this.placings(piece, parts).map((into) => ({
          piece,
          into,
          after: [...pieces.slice(0, i), ...into, ...pieces.slice(i + 1)],
        })),
      ),
    );
  }

  /** Pins stay where they stand, so one move may be drawn at either end of its row.
   * @param {Piece} piece @param {number[]} parts @returns {Piece[][]} */
  placings(piece, parts) {
    if (this.game.kind !== "pins") return [parts.map((part) => ({ ...piece, part }))];
    const size = this.game.positions;
    const [a, b] = parts.filter((part) => size[part] > 0);
    const end = piece.left + size[piece.part];
    const empty = parts.filter((part) => size[part] === 0).map((part) => ({ ...piece, part }));
    /** @param {number} [left] @param {number} [right] */
    const place = (left, right) => [
      ...(left === undefined ? [] : [{ ...piece, part: left }]),
      ...(right === undefined ? [] : [{ ...piece, part: right, left: end - size[right] }]),
      ...empty,
    ];
    return a === b ? [place(a, b)] : [place(a, b), place(b, a)];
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

  /** @param {Move} move @returns {Hit} */
  hit({ piece, into }) {
    const size = this.game.positions;
    const standing = into.filter((p) => size[p.part] > 0);
    const left = standing.find((p) => p.left === piece.left);
    return {
      from: piece.left + (left ? size[left.part] : 0),
      to: standing.find((p) => p !== left)?.left ?? piece.left + size[piece.part],
    };
  }

  /** Put a move into words that can follow "play" or "played". @param {Move} move */
  describe(move) {
    const { kind, positions } = this.game;
    const left = move.into.map((piece) => positions[piece.part]);
    const where = this.start.length > 1 ? ` in row ${move.piece.row + 1}` : "";
    if (kind === "square") return `(${left[0].join(", ")})`;
    if (kind === "coins") return `${positions[move.piece.part]} → ${left[0] ?? 0}${where}`;
    if (kind === "list") return left.join(" + ") || "(nothing)";
    const { from, to } = this.hit(move);
    if (from === to) return `a split after pin ${from}${where}`;
    return (to - from === 1 ? `pin ${to}` : `pins ${from + 1} to ${to}`) + where;
  }

  status() {
    const { players } = this.game;
    const log = this.history.map((move, i) => `${players[i % 2]} played ${this.describe(move)}.`);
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
    else if (!this.losses && values.length > 1) why = `the values ${values.join(", ")} have XOR 0`;
    return `Hint for ${mover}. Play ${this.describe(move)}, marked in blue: ${why}.`;
  }
}

/** @type {Record<string, number[]>} How far right, and how far down. */
const ARROWS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };

/** The next button in an arrow's direction. The nearest row comes first, so all can be reached.
 * @param {Element} from @param {Element[]} buttons @param {number[]} arrow */
function neighbour(from, buttons, [right, down]) {
  const here = from.getBoundingClientRect();
  const ahead = buttons.flatMap((button) => {
    const box = button.getBoundingClientRect();
    const x = Math.round(box.x + box.width / 2 - here.x - here.width / 2);
    const y = Math.round(box.y + box.height / 2 - here.y - here.height / 2);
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

  /** @param {{row: number, pin: number}} [chosen]  The pin whose moves are on offer. */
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
      if (JSON.stringify(move) === JSON.stringify(this.hinted))
        button.classList.add("grundy-hinted");
    }
    return button;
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

  /** @param {Move | undefined} move @param {number} [part] */
  badge(move, part) {
    const text = this.label(move, part);
    return text && make("span", /^[0L]$/.test(text) ? "value zero" : "value", text);
  }

  /** @param {Move[]} moves */
  choices(moves) {
    const buttons = moves.map((m) => this.button("", m, this.match.describe(m), this.badge(m)));
    return make("div", "choices", ...buttons);
  }

  list() {
    const { game, pieces } = this.match;
    return pieces.flatMap((piece) => {
      const moves = this.moves.filter((move) => move.piece === piece);
      const name = make("b", "", game.positions[piece.part]);
      const value = this.badge(undefined, piece.part);
      const rest = moves.length ? " can become:" : " has no moves.";
      return [make("p", "", name, " ", value, rest), this.choices(moves)];
    });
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
      const { from, to } = this.match.hit(move);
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
        if (moves.length > 1) {
          button.title = button.ariaLabel = `choose pin ${pin + 1} in row ${row + 1}`;
          button.onclick = () => this.draw({ row, pin });
        }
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

  square() {
    const { game, pieces, history } = this.match;
    const [rows, columns] = [0, 1].map((axis) => {
      const all = game.positions.map((square) => square[axis]);
      const low = Math.min(...all);
      return Array.from({ length: Math.max(...all) - low + 1 }, (_, i) => low + i);
    });
    const number = (/** @type {number} */ n) => make("span", "", String(n));
    const board = make("div", "squares", make("span"), ...columns.map(number));
    board.style.cssText = `--rows: ${rows.length}; --columns: ${columns.length}`;
    const parts = new Map(game.positions.map((square, part) => [String(square), part]));
    for (const row of rows) {
      board.append(number(row));
      for (const column of columns) {
        const part = parts.get(String([row, column]));
        const move = this.moves.find((m) => m.into[0].part === part);
        const text = this.label(move, part);
        const last = history.slice(-2).some((m) => m.piece.part === part) ? "last" : "";
        const content = part === pieces[0].part ? make("span", "coin", text) : text;
        const zero = /^[0L]$/.test(text) ? "zero" : "";
        board.append(this.button(`cell ${last} ${zero}`, move, content));
      }
    }
    return [board];
  }
}

const HELP = {
  coins: "Click a marked place to leave that many coins.",
  pins: "Click a pin, and then the move that you want.",
  square: "Click a framed square to move the coin.",
  list: "Click the position that you want to leave.",
};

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
  const help = `${match.losses ? "The last mover loses. " : ""}${HELP[game.kind]}`;
  const keys = " After a click on the board, the arrow keys and Enter work too.";
  const show = make("label", "", values, " Show values");
  const controls = make("div", "controls", sides, undo, restart, hint, show);
  const footer = make("p", "help", help + keys);
  const board = make("div", "board", controls, status, table.element, footer);
  board.onclick = (event) => {
    event.stopPropagation();
    const byKey = event.detail === 0 && controls.contains(document.activeElement);
    if (!byKey && event.target !== sides) table.element.focus({ preventScroll: true });
  };
  board.onkeydown = (event) => {
    const cancels = event.key === "Escape" && (table.chosen || table.hinted);
    const ours = event.key in ARROWS || event.key === "Enter" || event.key === " " || cancels;
    if (!ours || isShortcut(event)) return;
    event.stopPropagation(); // in a slide, these keys would turn the page
    if (event.target === table.element) table.press(event);
  };
  host.replaceChildren(board);
  update();
}

export default {
  /** @param {{model: {get: (name: string) => string}, el: HTMLElement}} widget */
  render: ({ model, el }) => mount(el, JSON.parse(model.get("game"))),
};
