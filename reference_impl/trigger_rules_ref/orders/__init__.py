"""Every way that a graph can end.

`bounds` finds, in one sweep, the states that each node might reach and the nodes that are in a race. `races` cuts
out the parts of the graph whose timing can matter to those. `search` tries the orders within one such part, by
the `moves` and the `chance` that are open there, and `simulation` puts the parts together.
"""

from .simulation import Simulation, simulate

__all__ = ["Simulation", "simulate"]
