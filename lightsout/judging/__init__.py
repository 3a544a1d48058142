"""Questions, and judges that answer a mistake with the board on which it shows."""

from .cases import small_boards
from .feedback import Feedback, slip, wrong
from .functions import FunctionExercise
from .questions import Question

__all__ = ["Feedback", "FunctionExercise", "Question", "slip", "small_boards", "wrong"]
