"""All the proofs, in the order in which each spares the next some runs."""

from worldsim.checkers.proofs.bench import Bench, Proof
from worldsim.checkers.proofs.breaking import prove_breaking
from worldsim.checkers.proofs.corrupting import prove_corrupting
from worldsim.checkers.proofs.dropping import prove_dropping
from worldsim.checkers.proofs.knowing import prove_knowing
from worldsim.checkers.proofs.reading import prove_reading


def prove(bench: Bench) -> list[Proof]:
    dropping, needed = prove_dropping(bench)
    corrupting = prove_corrupting(bench, needed)
    return [dropping, corrupting, prove_breaking(bench), prove_reading(bench), prove_knowing(bench)]
