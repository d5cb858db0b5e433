"""One integer names an event, or a record's version, in a whole file.

    event   = branch | seq
    version = branch | seq | slot        slot: the change's place within its event

Each branch is therefore one range of every table, the text index included.
"""

SEQ_BITS = 27
SLOT_BITS = 16
LAST_SEQ = (1 << SEQ_BITS) - 1
LAST_SLOT = (1 << SLOT_BITS) - 1
# Masking a first version with this gives `born`, which orders records along any lineage.
WITHIN_BRANCH = (1 << SEQ_BITS + SLOT_BITS) - 1


def event_number(branch: int, seq: int) -> int:
    return branch << SEQ_BITS | seq


def first_version(branch: int, seq: int) -> int:
    return (branch << SEQ_BITS | seq) << SLOT_BITS


def last_version(branch: int, seq: int) -> int:
    return (branch << SEQ_BITS | seq) << SLOT_BITS | LAST_SLOT


def branch_of(version: int) -> int:
    return version >> (SEQ_BITS + SLOT_BITS)


def seq_of(version: int) -> int:
    return version >> SLOT_BITS & LAST_SEQ
