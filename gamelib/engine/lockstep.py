"""Filling the tables of thousands of subtraction games together, for an atlas.

There is a row for each heap and a column for each game, so one numpy call serves every game.
A value v is stored as the bit 2**v. The mex is then the lowest bit missing from an OR.
"""

from functools import reduce
from operator import or_

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from gamelib.engine.costs import CACHE_HEAPS, NUMPY_CALL

BATCH = 5 * 10**6  # games stepped together, times their largest take
SMALL_TAKE = 100  # a smaller take counts as this, since each game has other costs
FEWEST_GAMES = 120  # fewer than this are quicker one at a time
MOST_TAKES = 7  # their values fit in a byte
LARGEST_TAKE = 2000
CACHE_GAMES = 128  # tables compared together
NO_VALUE = 255
HASH_BASE = 2_654_435_763  # any large odd number
MOST_CELLS = 5 * 10**7  # a bound on memory


def suits_lockstep(takes: list[int]) -> bool:
    return 0 < len(takes) <= MOST_TAKES and takes[-1] <= LARGEST_TAKE


class Lockstep:
    def __init__(self, games: list[list[int]], outcomes: bool) -> None:
        count = max(map(len, games))  # a game with fewer takes repeats its first
        padded = [[takes[0]] * (count - len(takes)) + takes for takes in games]
        self.takes = np.array(padded).T  # a column for each game
        self.margin, self.outcomes = int(self.takes.max()), outcomes
        # These rows above heap 0 hold no value. They stand for takes that do not fit.
        self.bits = np.zeros((self.margin, len(games)), np.uint8)

    def worthwhile(self) -> bool:
        rows, games = self.bits.shape
        return games >= FEWEST_GAMES and (rows + self._stretch()) * games <= MOST_CELLS

    def fill_more(self) -> None:
        start, games = self.bits.shape
        # A block of rows is filled at once, so every take must jump out of it.
        block = min(int(self.takes.min()), max(CACHE_HEAPS // games, 1))
        more = np.empty((self._stretch() // block * block, games), np.uint8)
        self.bits = np.vstack([self.bits, more])
        cells, size = self.bits.ravel(), block * games
        # Each take is a place in the window. One that all the games share reads whole rows.
        # The others must gather their cells.
        shared, varied = [], []
        for places in (self.margin - self.takes) * games:
            if (places == places[0]).all():
                shared.append(slice(places[0], places[0] + size))
            else:
                varied.append(np.tile(places, block) + np.arange(size))
        for first in range(start * games, len(cells), size):
            window = cells[first - self.margin * games :]
            gathered = [window.take(at, mode="clip") for at in varied]
            seen = reduce(or_, [window[at] for at in shared] + gathered)
            if self.outcomes:
                cells[first : first + size] = seen ^ 1  # a loss is 1, and a win is 0
            else:
                cells[first : first + size] = ~seen & (seen + 1)  # the lowest missing bit

    def periods(self) -> NDArray[np.int64]:
        """Do as `periods.repeated_window` does, for all games. Give -1 where there is no proof."""
        guesses = self._guess_lengths()
        (games,) = guesses.nonzero()
        found = np.full((len(guesses), 2), -1)
        backwards = self._latest_first().T  # a row for each game
        heaps = backwards.shape[1]
        # NO_VALUE follows each table, so every comparison comes to an end.
        tables = np.full((min(len(games), CACHE_GAMES), 2 * heaps), NO_VALUE, np.uint8)
        shifted = sliding_window_view(tables, heaps, axis=1)
        for first in range(0, len(games), CACHE_GAMES):
            some = games[first : first + CACHE_GAMES]
            rows, lengths = np.arange(len(some)), guesses[some]
            tables[: len(some), :heaps] = latest = backwards[some]
            differ = latest != shifted[rows, lengths]  # from the heap one period earlier
            agree = differ.argmax(axis=1)  # how many heaps come before the first that differs
            preperiods, proved = heaps - lengths - agree, agree >= self.margin
            found[some[proved]] = np.column_stack([preperiods[proved], lengths[proved]])
        return found

    def _guess_lengths(self) -> NDArray[np.int64]:
        """Find how far back the last window came before, by its hash. 0 means not lately.

        The cells themselves are compared afterwards, so a clash of hashes cannot forge a proof.
        """
        window = self.margin
        latest = self._latest_first()[: max(3 * window, len(self.bits) // 8)]
        hashes, lengths = np.zeros(latest.shape[1], np.uint32), np.zeros(latest.shape[1], np.int64)
        dropped = np.uint32(pow(HASH_BASE, window, 2**32))
        for row in latest[:window]:
            hashes = hashes * HASH_BASE + row
        last = hashes
        for back in range(1, len(latest) - window + 1):
            entering, leaving = latest[back + window - 1], latest[back - 1]
            hashes = hashes * HASH_BASE + entering - leaving * dropped
            (again,) = (hashes == last).nonzero()
            if len(again):
                first_time = again[lengths[again] == 0]
                lengths[first_time] = back
        return lengths

    def _latest_first(self) -> NDArray[np.uint8]:
        return self.bits[self.margin :][::-1]

    def steps(self) -> int:
        """Estimate the cost of the last stretch."""
        rows, games = self.bits.shape
        return rows * (4 * games + NUMPY_CALL)

    def keep(self, games: NDArray[np.bool_]) -> None:
        self.takes, self.bits = self.takes[:, games], self.bits.compress(games, axis=1)

    def _stretch(self) -> int:
        return max(len(self.bits) // 2, 3 * self.margin)
