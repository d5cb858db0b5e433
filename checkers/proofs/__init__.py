"""The proofs of `validate`. Each shows one thing about a scenario whose solution passes."""
