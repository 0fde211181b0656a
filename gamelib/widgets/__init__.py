"""Games to play and figures to slide. Put a call on the last line of a notebook cell.

>>> from gamelib import widgets
>>> widgets.play_coins(10, {1, 3, 4})
<The coin game: to play, run the cells above and then this one>
"""

from gamelib.widgets import looks as looks
from gamelib.widgets.games import play, play_coins, play_grid
from gamelib.widgets.live import live_atlas, live_fold, live_grid, live_steps

__all__ = ["live_atlas", "live_fold", "live_grid", "live_steps", "play", "play_coins", "play_grid"]
