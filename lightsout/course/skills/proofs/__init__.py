"""Building a proof. A seed picks a theorem by its place, so new ones need a new skill.

The proofs are prose, which no test can judge: they are model-refereed.
"""

from ....dice import Dice
from ....judging.deals import Deal, skill
from ....judging.kinds.proofs import shuffled
from ..dealing import one_of
from . import on_eigenvalues, on_maps


@skill("Building a proof")
def build_a_proof(dice: Dice) -> Deal:
    return shuffled(one_of(dice, on_maps.THEOREMS), dice)


@skill("Building a proof: eigenvalues and right angles")
def build_a_proof_eigenvalues(dice: Dice) -> Deal:
    return shuffled(one_of(dice, on_eigenvalues.THEOREMS), dice)
