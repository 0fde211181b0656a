"""9. Splitting heaps."""

from random import Random

from gamelib import Nim, Octal, Parts, Rules
from gamelib.exercises.comments import illegal
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import all_lists, drawn, every, half_lost, some
from gamelib.exercises.reading import WrongForm, any_order, in_order, number, positions

KAYLES = Octal("0.77")
PIECES_OF_8 = [(left, 8 - take - left) for take in (1, 2) for left in range((8 - take) // 2 + 1)]
VALUES = KAYLES.table(199).tolist()
SEEN_FROM_6 = [KAYLES.grundy(move) for move in KAYLES.moves(6)]


def about_what_6_sees(got: list[int]) -> str:
    for value in got:
        if value not in SEEN_FROM_6:
            return f"No move leaves the value {value}. A move leaves pieces that add up to 5 or 4."
    return ""


def about_the_hit(got: list[tuple[int, int]]) -> str:
    if illegal(got, PIECES_OF_8):
        return "Give each move as a pair of pieces, smaller first, that add up to 7 or 6."
    for a, b in got:
        if KAYLES.wins(Parts(a, b, 2)):
            values = f"{VALUES[a]}, {VALUES[b]} and {VALUES[2]}"
            return f"Lines of {a}, {b} and 2 have the values {values}, whose XOR is not 0."
    return ""


def about_the_reach(got: int) -> str:
    known = {
        141: "That is the last n to check. The check also needs the value of n + p.",
        176: "The check goes up to 2*s + p + t, but does not include it.",
        142: "That is the first line that comes for free. Which values does the check read?",
    }
    if got < 53 + 34:
        return "The check begins by comparing line 53 with line 53 + 34, and goes on from there."
    side = "stops short of" if got < 175 else "is past"
    fact = f"Line {got} is n + p for n = {got - 34}, which {side} the last n below 2*s + p + t."
    return known.get(got, fact)


def octal_game(answer: object) -> str:
    """Read a code, or the game itself, in any spelling."""
    try:
        return repr(answer if isinstance(answer, Octal) else Octal(str(answer)))
    except ValueError:
        raise WrongForm('an octal code, in a string such as "0.77"') from None


def about_the_code(got: str) -> str:
    digits = got.removeprefix('Octal("').removesuffix('")').partition(".")[2].ljust(3, "0")
    if len(digits) > 3 or got.startswith('Octal("4'):
        return "The code should be 0. followed by three digits, for takes of 1, 2 and 3."
    take = next(take for take in (1, 2, 3) if digits[take - 1] != "037"[take - 1])
    place = ("first", "second", "third")[take - 1]
    return f"Look again at the {place} digit after the point, which is for a take of {take}."


def lasker_moves(n: int) -> list[int | Parts]:
    return [*range(n), *(Parts(small, n - small) for small in range(1, n // 2 + 1))]


def guy_smith(values: list[int], s: int, p: int, t: int) -> bool:
    return all(n + p < len(values) and values[n + p] == values[n] for n in range(s, 2 * s + p + t))


def near_a_proof(dice: Random) -> tuple[list[int], int, int, int]:
    """Draw a real table that is just long enough, or just too short, or has one value changed."""
    code = dice.choice(["0.77", "0.07", "0.17", "0.15", "0.34", "0.3033", "0.33"])
    game, t = Octal(code), len(code) - 2
    s, p = max(game.period().preperiod, 1), game.period().length
    needed = 2 * s + 2 * p + t
    values = game.table(needed - 1 + dice.choice([-1, 0, 0, 0, 9])).tolist()
    values[dice.choice([0, 0, s - 1, s, needed - 2, -1])] += 1
    return values, s, p, t


EXERCISES: dict[str, Exercise] = {
    "kayles_sees": Value(lambda: SEEN_FROM_6, any_order, about_what_6_sees),
    "kayles_hit": Value(
        lambda: [pieces for pieces in PIECES_OF_8 if not KAYLES.wins(Parts(*pieces, 2))],
        positions,
        about_the_hit,
    ),
    "octal_code": Value(lambda: "0.037", octal_game, about_the_code),
    "kayles_rows": Function(
        lambda rows: KAYLES.wins(Parts(*rows)),
        small=every([*all_lists(range(1, 14), longest=2), *all_lists(range(1, 5), 3, shortest=3)]),
        large=[
            # Beside the first row of its own value, any row whose value is wrong shows it.
            *(([row, VALUES.index(VALUES[row])],) for row in range(14, 200)),
            ([27],),  # its value is 8, which needs a fourth binary column
            *(([row, same],) for row in range(14, 200, 5) for same in (5, 8, 27)),
            *drawn(60, lambda dice: (half_lost(dice, some(dice, 1, 199, 5)),)),
        ],
        slips=[
            (
                "Those answers XOR the sizes. Only in Nim is the size the value.",
                lambda rows: Nim().wins(Parts(*rows)),
            ),
            (
                "Those are the answers if equal rows merge, as in a set. Each one counts.",
                lambda rows: KAYLES.wins(Parts(*set(rows))),
            ),
            (
                "Those are the answers for pins % 12. The pattern starts only at 71.",
                lambda rows: KAYLES.wins(Parts(*(row % 12 for row in rows))),
            ),
        ],
        needs_speed="",
    ),
    "lasker": Value(lambda: Rules(lasker_moves).table(12), in_order),
    "guy_smith_reach": Value(
        lambda: (2 * 53 + 34 + 2 - 1) + 34,
        number,
        about_the_reach,
    ),
    "guy_smith": Function(
        guy_smith,
        small=every(
            [[n % p for n in range(k)] for p in (1, 2) for k in range(3, 12)],
            (1, 2),
            (1, 2),
            (1, 2),
        ),
        large=drawn(60, near_a_proof),
    ),
}
