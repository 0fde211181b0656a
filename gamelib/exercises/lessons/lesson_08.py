"""8. Your own game."""

from math import isqrt
from random import Random

from gamelib import Rules
from gamelib.exercises.exercise import Exercise, Function
from gamelib.exercises.inputs import any_size, drawn, every
from gamelib.exercises.questions import winning_moves_from
from gamelib.exercises.reading import any_order

Pair = tuple[int, int]


def halving_moves(n: int) -> range:
    return range(n - n // 2, n)


def jumps_on_8(square: Pair) -> list[Pair]:
    x, y = square
    targets = [(x - 2, y + 1), (x - 2, y - 1), (x + 1, y - 2), (x - 1, y - 2)]
    return [target for target in targets if min(target) >= 1 and max(target) <= 8]


def wythoff_moves(heaps: Pair) -> list[Pair]:
    m, n = heaps
    from_one = [(left, n) for left in range(m)] + [(m, left) for left in range(n)]
    return from_one + [(m - k, n - k) for k in range(1, min(m, n) + 1)]


def smaller_heap(k: int) -> int:
    return (k + isqrt(5 * k * k)) // 2


def near_a_wythoff_loss(dice: Random) -> Pair:
    k = any_size(dice) // 3
    m = smaller_heap(k) + dice.choice([0, 0, 1])
    return dice.choice([(m, m + k), (m + k, m)])


WYTHOFF, CHESSBOARD = Rules(wythoff_moves), Rules(jumps_on_8)

EXERCISES: dict[str, Exercise] = {
    "wythoff_by_hand": winning_moves_from(WYTHOFF, (21, 30)),
    "halving_moves": Function(
        halving_moves,
        small=every(range(70)),
        large=every([127, 128, 299, 300]),
        form=any_order,
        slips=[
            ("Those are the takes. List the heaps that they leave.", lambda n: range(1, n // 2 + 1))
        ],
        needs_speed="",
    ),
    "halving_wins": Function(
        lambda n: n & (n + 1) != 0,  # the losses are all 1s in binary
        small=every(range(20)),
        large=every([*range(20, 300), 510, 511, 512, 1023, 1535, 2047, 3000, 4095, 5000]),
        needs_speed="",
    ),
    "chessboard": Function(
        lambda x, y: CHESSBOARD.wins((x, y)),
        small=every(range(1, 9), range(1, 9)),
        slips=[
            (
                "Those are the answers for 15 x 15. The edge of this board changes one.",
                lambda x, y: not (x % 4 in (1, 2) and y % 4 in (1, 2)),
            )
        ],
        needs_speed="",
    ),
    "wythoff_wins": Function(
        lambda m, n: min(m, n) != smaller_heap(abs(m - n)),
        small=every(range(14), range(14)),
        large=drawn(60, near_a_wythoff_loss),
    ),
}
