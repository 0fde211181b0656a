"""5. Sums and XOR."""

import re

from gamelib import Nim, Parts, Subtraction
from gamelib.exercises.comments import illegal, xor_comment
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import all_lists, drawn, each_column, every, lone_columns, nim_heaps
from gamelib.exercises.questions import winning_moves_from
from gamelib.exercises.reading import WrongForm, items_of, number, positions, word
from gamelib.exercises.strategy import strategy_for
from gamelib.sums import Sum

NIM = Nim()
THREE_NIMS = NIM + NIM + NIM
TWO_GAMES = Subtraction({2, 3}) + NIM
THREE_GAMES = Subtraction({1, 3, 4}) + Subtraction(range(1, 7)) + NIM
SMALL_HEAPS = every([*all_lists(range(8), longest=2), *all_lists(range(4), longest=4, shortest=3)])


# The last few need the higher binary columns, but leave little of the game to play.
LARGER_NIMS = [(12, 9, 3), (7, 18, 11), (10, 5, 21), (32, 0, 0), (0, 70, 1), (2, 1, 100)]


def binary_digits(answer: object) -> str:
    form = 'a string of the digits 0 and 1, such as "1101"'
    digits = word(answer)
    if digits == "?":
        digits = "".join(map(word, items_of(answer, form)))
    if not re.fullmatch("(0B)?[01]{1,60}", digits):
        raise WrongForm(form)
    return f"{int(digits, 2):b}"


def about_binary(got: str) -> str:
    return f"{got} in binary is {int(got, 2)}."


def about_nim_value(got: int) -> str:
    return {
        5 + 9 + 14: "That is 5 + 9 + 14. A sum of games needs XOR, in which pairs cancel.",
        10: "If that is binary, give it as an ordinary number.",
    }.get(got) or xor_comment(got, "the heaps")


EXERCISES: dict[str, Exercise] = {
    "binary_22": Value(lambda: bin(22), binary_digits, about_binary),
    "nim_value": Value(lambda: NIM.grundy(Parts(5, 9, 14)), number, about_nim_value),
    "nim_move_by_hand": winning_moves_from(THREE_NIMS, (6, 9, 13)),
    "nim_wins": Function(
        lambda heaps: NIM.wins(Parts(*heaps)),
        small=SMALL_HEAPS,
        large=[
            *drawn(40, lambda dice: (nim_heaps(dice, 30, 6),)),
            *lone_columns(10**6),
            *drawn(41, lambda dice: (nim_heaps(dice, 10**6, 12),)),
        ],
        slips=[
            (
                "Those answers ask only whether any coins are left, as adding would. Use XOR.",
                lambda heaps: sum(heaps) != 0,
            ),
            (
                "Those answers look only at the 1s column. Every column must be even.",
                lambda heaps: sum(heaps) % 2 == 1,
            ),
            (
                "Those answers depend on the first heap alone. Is a `return` inside the loop?",
                lambda heaps: heaps[0] != 0,
            ),
            (
                "Those are the answers if equal heaps merge, as in a set. Each one counts.",
                lambda heaps: NIM.wins(Parts(*set(heaps))),
            ),
        ],
        needs_speed="",
    ),
    "nim_strategy": strategy_for(THREE_NIMS, [*every(range(6), range(6), range(6)), *LARGER_NIMS]),
    "sum_moves": Function(
        lambda m, n: TWO_GAMES.winning_moves((m, n)),
        small=every(range(11), range(11)),
        large=[
            *drawn(30, lambda dice: (dice.randint(0, 200), dice.choice([0, 1, 2, 3, 77, 200]))),
            *every([200], [0, *each_column(200)]),
        ],
        form=positions,
        comment=lambda got, m, n: illegal(got, TWO_GAMES.moves((m, n))),
        needs_speed="",
    ),
    "sum_of_three": winning_moves_from(THREE_GAMES, (12, 20, 6), raised="a value"),
    "nim_move_count": Function(
        lambda heaps: len(Sum(*[NIM] * len(heaps)).winning_moves(heaps)),
        small=SMALL_HEAPS,
        large=[*lone_columns(10**18), *drawn(40, lambda dice: (nim_heaps(dice, 10**18, 12),))],
        needs_speed="Do not try every move. Work out the one size that each heap would need.",
    ),
}
