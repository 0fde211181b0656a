"""Pictures of games. Each function draws on `ax`, or on a new figure, and returns the axes.

>>> from gamelib import Subtraction, plots
>>> ax = plots.fold(Subtraction({1, 3, 4}).table(34), 7)
>>> ax.get_title()
'Folded at 7'
"""

from gamelib.plots.block_folds import block_fold
from gamelib.plots.boards import board
from gamelib.plots.call_trees import call_tree
from gamelib.plots.close_ups import close_up
from gamelib.plots.diagrams import binary, strips
from gamelib.plots.networks import move_graph, network, ring
from gamelib.plots.pictures import shapes
from gamelib.plots.tables import fold, heatmap, shifts, steps

__all__ = [
    "binary",
    "block_fold",
    "board",
    "call_tree",
    "close_up",
    "fold",
    "heatmap",
    "move_graph",
    "network",
    "ring",
    "shapes",
    "shifts",
    "steps",
    "strips",
]
