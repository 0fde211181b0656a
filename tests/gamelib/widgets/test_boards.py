"""The board's module, played in a browser on each kind of game."""

import re
from html import escape
from itertools import product

import pytest

from gamelib import Nim, Octal, Parts, Rules, Subtraction, VectorSubtraction, widgets
from gamelib.widgets import looks
from grundy_lab.pages import widget_scripts
from tests import brute
from tests.browser import PHONE, expect, follow_the_hints

KING = [(1, 0), (0, 1), (1, 1)]


@pytest.fixture(scope="module")
def show(new_page):
    pages = {"laptop": new_page(), "phone": new_page(**PHONE)}

    def show(widget, device="laptop"):
        page = pages[device]
        head = '<!DOCTYPE html><meta name="viewport" content="width=device-width">'
        host = f'<div data-game="{escape(widget.data)}"></div>'
        page.set_content(head + host + widget_scripts(host))
        page.wait_for_selector(".grundy-board")
        return page.locator(".grundy-board")

    yield show


def status(board):
    return board.get_by_role("status").inner_text()


def legal(board):
    return board.locator(".grundy-table button:enabled").evaluate_all("b => b.map(x => x.title)")


def press(board, name):
    board.get_by_role("button", name=name, exact=True).click()


def unequal(rows):
    for i, n in enumerate(rows):
        yield from ((*rows[:i], k, n - k, *rows[i + 1 :]) for k in range(1, (n + 1) // 2))


def lasker(n):
    return [*range(n), *(Parts(k, n - k) for k in range(1, n))]


def lasker_rows(rows):
    for i, n in enumerate(rows):
        yield from (tuple(sorted([*rows[:i], *Parts(m), *rows[i + 1 :]])) for m in lasker(n))


def king(square):
    return [(square[0] - x, square[1] - y) for x, y in KING if x <= square[0] and y <= square[1]]


def ends(word):
    return [word[1:], word[:-2]] if len(word) > 1 else []


def lay(position):
    free, laid = position
    pairs = [(a, b) for a in free for b in free if (b[0] - a[0], b[1] - a[1]) in [(0, 1), (1, 0)]]
    return [(free - set(pair), laid | {pair}) for pair in sorted(pairs)]


def cut(tree):
    return [tuple(b for b in tree if not b.startswith(branch)) for branch in tree]


def turn(line):
    flipped = line.translate(str.maketrans("HT", "TH"))
    runs = [(i, j + 1) for j, side in enumerate(line) if side == "H" for i in range(j + 1)]
    return [line[:i] + flipped[i:j] + line[j:] for i, j in runs]


def slide(s):
    steps = [(i, n) for i in range(1, len(s)) for n in range(1, s[i] + 1)]
    return [(*s[: i - 1], s[i - 1] + n, s[i] - n, *s[i + 1 :]) for i, n in steps]


DRAWN = {  # a game's moves, its position and its look
    "cram": (lay, (frozenset(product((1, 2), (1, 2, 3))), frozenset()), looks.cram),
    "tree": (cut, ("L", "R", "RL", "RR", "RRU"), looks.tree),
    "turning": (turn, "THTHH", looks.heads_and_tails),
    "stairs": (slide, (0, 1, 2, 3), looks.stairs),
    "unnamed": (king, (2, 3), lambda square: [{"circle": square}]),
    "untouched": (ends, "grundy", lambda word: [{"circle": (0, 0)}]),
}


def drawn(name, **options):
    moves, position, look = DRAWN[name]
    return widgets.play(Rules(moves), position, look=look, **options)


# The game, its position, its look, and the same game for a brute force, with its position.
GAMES = {
    "a heap": (Subtraction({2, 3}), 9, ".grundy-coin", brute.subtraction({2, 3}), 9),
    "heaps": (Nim(), Parts(1, 4, 4), ".grundy-coin", brute.side_by_side(*[range] * 3), (1, 4, 4)),
    "a sum": (
        Nim() + Subtraction({1, 3, 4}),
        (2, 6),
        ".grundy-coin",
        brute.side_by_side(range, brute.subtraction({1, 3, 4})),
        (2, 6),
    ),
    "kayles": (Octal("0.77"), Parts(3, 8), ".grundy-pin", brute.octal("0.77"), (3, 8)),
    "splits": (Rules(lambda n: [Parts(*m) for m in unequal([n])]), 9, ".grundy-pin", unequal, (9,)),
    "lasker": (Rules(lasker), Parts(2, 5), ".grundy-pin", lasker_rows, (2, 5)),
    "a square": (VectorSubtraction(KING), (4, 6), ".grundy-place", king, (4, 6)),
    "words": (Rules(ends), "grundy", ".grundy-choices", ends, "grundy"),
    "a mixture": (
        Rules(ends) + Rules(king),
        ("abcd", (1, 2)),
        ".grundy-choices",
        brute.side_by_side(ends, king),
        ("abcd", (1, 2)),
    ),
}
PLAY_AT_RANDOM = """board => {
    const results = [];
    for (let game = 1, seed = 1; game <= 25; game++) {
        [...board.querySelectorAll("button")].find(b => b.textContent === "Restart").click();
        for (let moves; (moves = board.querySelectorAll(".grundy-table button:enabled")).length;) {
            seed = (seed * 75) % 65537;
            moves[seed % moves.length].click();
        }
        results.push(board.querySelector("[role=status]").textContent);
    }
    return results;
}"""


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("name", [*GAMES, *DRAWN])
def test_the_side_that_should_win_does(name, misere, show):
    if name in GAMES:
        game, position, look, moves, start = GAMES[name]
        widget = widgets.play(game, position, misere=misere)
    else:
        (moves, start, _), look, widget = DRAWN[name], ".grundy-shape", drawn(name, misere=misere)
    first = brute.solver(moves, misere)(start)
    board, verdict = show(widget), f"{'YX'[first]} wins."
    assert board.locator(look).count()
    board.get_by_label("Who plays").select_option("0" if first else "1")
    assert all(result.endswith(verdict) for result in board.evaluate(PLAY_AT_RANDOM))
    board.get_by_label("Who plays").select_option("1" if first else "0")
    assert follow_the_hints(board).endswith(verdict)


def test_only_legal_moves_can_be_made(show):
    assert legal(show(widgets.play_grid(3, 4, [2], [1, 3, 9]))) == ["(1, 2)", "(1, 4)", "(3, 1)"]
    assert legal(show(widgets.play_coins(3, {1, 3, 4}))) == ["3 → 0", "3 → 2"]
    board = show(widgets.play(Octal("0.77"), 4))
    press(board, "choose pin 2 in row 1")
    assert sorted(legal(board)[4:]) == ["pin 2", "pins 1 to 2", "pins 2 to 3"]


def test_undo_goes_back_to_a_persons_choice(show):
    board = show(widgets.play_coins(12, {1, 3, 4}))
    press(board, "12 → 11")
    assert status(board) == "X played 12 → 11. Y played 11 → 7. X to move."
    expect(board.locator(".grundy-last")).to_have_count(5)
    press(board, "Undo")
    assert status(board) == "X to move."
    board.get_by_label("Who plays").select_option("0")
    expect(board.get_by_role("button", name="Undo")).to_be_disabled()
    board.get_by_label("Who plays").select_option("-1")
    for name in ("12 → 11", "11 → 10", "Undo"):
        press(board, name)
    assert status(board) == "X played 12 → 11. Y to move."


def test_values_and_hints(show):
    def values(widget):
        board = show(widget)
        board.get_by_label("Show values").check()
        return board

    assert values(widgets.play_grid(2, 3)).locator(".grundy-place").all_text_contents() == [
        *"301210"
    ]
    assert values(widgets.play_coins(4)).locator(".grundy-value").all_inner_texts() == [*"LWLWW"]
    assert "Values in row 2: 1" in values(widgets.play(Octal("0.77"), Parts(3, 4))).inner_text()
    for heaps, advice in [((3, 4, 5), "values 1, 4, 5 have XOR 0"), ((2, 2), "No move wins")]:
        press(board := show(widgets.play_coins(heaps, range(1, 6))), "Hint")
        assert advice in status(board)


def label_by(board, title):
    """Read the label that stands on, or under, the button with this title."""
    button = board.get_by_title(title, exact=True)
    return button.evaluate(
        """b => (b.closest(".grundy-slot") ?? b).querySelector(".grundy-value")?.textContent
            ?? b.textContent"""
    )


HEAP = brute.subtraction({1, 3, 4})
LABELLED = {  # a game, its position, its brute force, and what each button leaves
    "coins": (Subtraction({1, 3, 4}), 8, HEAP, {f"8 → {n}": n for n in HEAP(8)}),
    "a square": (VectorSubtraction(KING), (1, 2), king, {str(s): s for s in king((1, 2))}),
    "a list": (Rules(ends), "abcd", ends, {word: word for word in ends("abcd")}),
    "pins": (
        Octal("0.7"),
        4,
        brute.octal("0.7"),
        {"pin 1": (3,), "pin 2": (1, 2), "pin 3": (1, 2), "pin 4": (3,)},
    ),
}


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("name", LABELLED)
def test_a_label_says_what_its_own_click_leaves(name, misere, show):
    game, position, moves, leaves = LABELLED[name]
    wins = brute.solver(moves, misere)
    board = show(widgets.play(game, position, misere=misere))
    board.get_by_label("Show values").check()
    assert sorted(legal(board)) == sorted(leaves)
    for title, left in leaves.items():
        label = label_by(board, title)
        if misere or name == "coins":
            assert label == ("W" if wins(left) else "L")
        else:
            assert (int(label) != 0) == wins(left)


def test_a_marked_place_stands_over_the_size_and_value_that_it_leaves(show):
    board = show(widgets.play_coins((4, 2), takes={1, 2, 3, 4}))  # Nim: a heap's value is its size
    board.get_by_label("Show values").check()
    slots = board.locator(".grundy-slot:has(:enabled)").all_inner_texts()
    assert [slot.split() for slot in slots] == [[n, n] for n in "012301"]
    assert [title.split()[2] for title in legal(board)] == [*"012301"]


def two_people(board):
    board.get_by_label("Who plays").select_option("-1")
    return board


def test_a_double_click_is_one_move(show):
    board = two_people(show(widgets.play(Rules(ends), "aaaaaa")))  # the next button takes its place
    board.locator(".grundy-choices button").first.dblclick()
    assert status(board).count("moved to") == 1
    board.page.keyboard.press("Enter")
    assert status(board).count("moved to") == 2


def test_a_held_key_is_one_move(show):
    board = two_people(show(widgets.play_coins(12, {1})))
    board.get_by_role("application").focus()
    for _ in range(3):
        board.page.keyboard.down("Enter")
    board.page.keyboard.up("Enter")
    assert status(board) == "X played 12 → 11. Y to move."


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_undo_keeps_the_keyboard(key, show):
    board = two_people(show(widgets.play_coins(12, {1})))
    for name in ("12 → 11", "11 → 10"):
        press(board, name)
    undo = board.get_by_role("button", name="Undo")
    undo.focus()
    for left in ("X played 12 → 11. Y to move.", "X to move.", "X to move."):
        board.page.keyboard.press(key)
        assert status(board) == left
    expect(undo).to_be_focused()


def selected(board):
    return board.locator(".grundy-cursor").get_attribute("title")


def test_arrows_follow_their_direction(show):
    board = show(widgets.play_grid(4, 4, down=[1, 2], right=[1, 2]))
    board.get_by_role("application").focus()
    for arrow, square in [
        ("Up", "(1, 2)"),
        ("Right", "(1, 3)"),
        ("Right", "(1, 3)"),
        ("Down", "(2, 1)"),
        ("Down", "(3, 1)"),
        ("Left", "(3, 1)"),
        ("Up", "(2, 1)"),
        ("Right", "(1, 2)"),
    ]:
        board.page.keyboard.press(f"Arrow{arrow}")
        assert selected(board) == square


@pytest.mark.parametrize("device", ["laptop", "phone"])
@pytest.mark.parametrize("name", [*GAMES, *DRAWN])
def test_the_arrows_reach_every_move(name, device, show):
    board = show(widgets.play(*GAMES[name][:2]) if name in GAMES else drawn(name), device)
    reached = board.get_by_role("application").evaluate(
        """table => {
            const cursor = () => table.querySelector(".grundy-cursor");
            const seen = new Set([cursor()]);
            for (const button of seen) for (const way of ["Up", "Down", "Left", "Right"]) {
                cursor().classList.remove("grundy-cursor");
                button.classList.add("grundy-cursor");
                const key = `Arrow${way}`;
                table.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
                seen.add(cursor());
            }
            return seen.size;
        }"""
    )
    assert reached == len(legal(board))


def test_a_hint_says_whose_it_is(show):
    board = two_people(show(widgets.play_coins(8, {1, 2, 3})))
    press(board, "Hint")
    assert status(board).startswith("Hint for X. No move wins")
    press(board, "8 → 7")
    press(board, "Hint")
    assert status(board).startswith("Hint for Y. Play 7 → 4")
    assert "every reply by X lets Y win" in status(board)


def test_a_misere_ending_says_that_the_last_mover_lost(show):
    press(board := show(widgets.play(Nim(), 2, misere=True)), "2 → 0")
    assert status(board) == "X played 2 → 0. X made the last move, and loses: Y wins."
    assert status(show(widgets.play(Nim(), 0, misere=True))) == "X cannot move: X wins."


def test_a_position_stays_text(show):
    word = "</script><img src=x onerror=alert(1)>"
    board = show(widgets.play(Rules(lambda p: [word] * (p == "start")), "start"))
    press(board, word)
    assert (board.locator("img").count(), word in status(board)) == (0, True)


@pytest.mark.parametrize("device", ["laptop", "phone"])
@pytest.mark.parametrize(
    "make", [lambda: widgets.play_grid(12, 16), lambda: widgets.play_coins([40, 40, 40, 40, 39])]
)
def test_the_largest_games_fit(make, device, show):
    board = show(make(), device)
    board.get_by_label("Show values").check()
    assert board.evaluate("b => b.scrollWidth <= b.clientWidth && innerWidth <= screen.width")
    assert device == "phone" or board.bounding_box()["height"] < 560  # JupyterLab's own room


@pytest.mark.parametrize(
    ("name", "clicks", "move", "left"),
    [
        ("tree", ["branch RR"], "branch RR", ["branch L", "branch R", "branch RL"]),
        ("stairs", ["3 down from stair 3"], "3 down from stair 3", 6),
        ("cram", ["choose (1, 2)", "(1, 2) and (2, 2)"], "(1, 2) and (2, 2)", 4),
        ("turning", ["choose coin 5", "coin 3, coin 4 and coin 5"], "coin 3, coin 4 and coin 5", 3),
    ],
)
def test_a_move_is_made_on_the_picture(name, clicks, move, left, show):
    board = two_people(show(drawn(name), "phone"))
    for title in clicks:
        board.locator(".grundy-picture").get_by_title(title, exact=True).tap()
    assert status(board) == f"X played {move}. Y to move."
    assert left in (legal(board), len(legal(board)))


def two_coins(line):
    """Lesson 13's game: turn a head, and perhaps one of the two coins to its left."""
    for i in (i for i, side in enumerate(line) if side == "H"):
        for j in range(max(i - 2, 0), i + 1):
            yield "".join("HT"[side == "H"] if k in (i, j) else side for k, side in enumerate(line))


def test_a_click_outside_the_chosen_coins_moves_plays_nothing(show):
    board = two_people(show(widgets.play(Rules(two_coins), "THTHH", look=looks.heads_and_tails)))
    board.locator(".grundy-picture").get_by_title("choose coin 4").click()
    board.locator(".grundy-picture").get_by_title("choose coin 1").click()
    assert "played" not in status(board)


def test_a_shapes_words_stay_text(show):
    word = "</script><img src=x onerror=alert(1)>"
    shape = {"circle": (0, 0), "text": word, "name": word}
    board = show(widgets.play(Nim(), 1, look=lambda n: [shape] * n))
    expect(board.locator(".grundy-shape")).to_have_text(word)
    press(board, word)
    assert (board.locator("img").count(), word in status(board)) == (0, True)


def test_a_game_by_touch(show):
    board = show(widgets.play(Octal("0.77"), 7), "phone")
    assert re.search("X wins", follow_the_hints(board, press="tap"))
