"""What a learner clicks: the game, and a widget for each lesson's idea."""

from .all_on_explorer import AllOnExplorer
from .chase_stepper import ChaseStepper
from .dimmers import Dimmers
from .elimination_stepper import EliminationStepper
from .game import Game
from .map_composer import MapComposer
from .matrix_explorer import MatrixExplorer
from .parity_meter import ParityMeter
from .plane import Plane
from .quiet_mixer import QuietMixer
from .size_explorer import SizeExplorer
from .solver_form import Solver
from .space import Space
from .tick import Tick
from .wave_explorer import WaveExplorer
from .zooming import zoom

__all__ = [
    "AllOnExplorer",
    "ChaseStepper",
    "Dimmers",
    "EliminationStepper",
    "Game",
    "MapComposer",
    "MatrixExplorer",
    "ParityMeter",
    "Plane",
    "QuietMixer",
    "SizeExplorer",
    "Solver",
    "Space",
    "Tick",
    "WaveExplorer",
    "zoom",
]


def __dir__() -> list[str]:
    return __all__
