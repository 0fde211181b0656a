"""10. The last mover loses."""

from gamelib import Nim, Parts, Subtraction, misere_wins
from gamelib.exercises.allowance import lines_for
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import (
    all_lists,
    drawn,
    every,
    lone_columns,
    nim_heaps,
    some,
    some_takes,
)
from gamelib.exercises.questions import losing_heaps, winning_moves_from
from gamelib.exercises.reading import letters

NIM = Nim()
FOUR_NIMS = NIM + NIM + NIM + NIM
NORMAL = "Those are the answers when the last mover wins. Here a player with no move has won."
FLIPPED = "That flips every normal answer. Only the rule for the end changes: work up from it."
ARROWS = [[], [0, 2], [1, 3], [2, 4], [1], [3, 6], [7], [1, 6]]


def misere_nim(heaps: list[int]) -> bool:
    return NIM.wins(Parts(*heaps)) == (max(heaps) >= 2)


def only_heap_0_changed(n: int, takes: list[int]) -> bool:
    table = [True]
    for heap in range(1, n + 1):
        table.append(any(not table[heap - take] for take in takes if take <= heap))
    return table[n]


def labels_with_draws(arrows: list[list[int]]) -> str:
    labels = ["D"] * len(arrows)
    for _ in arrows:
        for place, moves in enumerate(arrows):
            seen = {labels[move] for move in moves}
            labels[place] = "W" if "L" in seen else "D" if "D" in seen else "L"
    return "".join(labels)


EXERCISES: dict[str, Exercise] = {
    "misere_losses": losing_heaps(Subtraction({1, 2, 3, 4}), 20, misere=True),
    "misere_nim_move": winning_moves_from(FOUR_NIMS, (1, 6, 1, 1), misere=True),
    "misere_dp": Function(
        lambda n, takes: misere_wins(Subtraction(takes), n),
        small=every(range(13), [*all_lists([1, 2, 3, 5], longest=2), [4, 1, 3]]),
        large=[
            *drawn(30, lambda dice: (dice.randint(0, 200), some_takes(dice, 20))),
            (20_000, [1, 3, 4]),
        ],
        slips=[
            (NORMAL, lambda n, takes: Subtraction(takes).wins(n)),
            (FLIPPED, lambda n, takes: not Subtraction(takes).wins(n)),
            (
                "Those answers treat only heap 0 as the end. Others may have no move.",
                only_heap_0_changed,
            ),
        ],
        needs_speed="",
        needs_loop=True,
        lines=lines_for(moves=3 * 20_000),
    ),
    "misere_nim": Function(
        misere_nim,
        small=every(all_lists(range(4), longest=4)),
        large=[
            *drawn(30, lambda dice: (some(dice, 0, 1, 12),)),
            *drawn(40, lambda dice: (nim_heaps(dice, 12, 5),)),
            *lone_columns(10**6),
            *drawn(41, lambda dice: (nim_heaps(dice, 10**6, 12),)),
        ],
        slips=[
            (
                "Those answers use XOR alone, which fails when no heap is big.",
                lambda heaps: NIM.wins(Parts(*heaps)),
            ),
            (FLIPPED, lambda heaps: not NIM.wins(Parts(*heaps))),
        ],
        needs_speed="",
    ),
    "draws_by_hand": Value(lambda: labels_with_draws(ARROWS), letters, item="place"),
}
