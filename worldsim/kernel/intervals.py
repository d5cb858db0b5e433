"""An interval tree laid over sequence numbers, kept in an ordinary B-tree.

An index entry holds from the event `since` up to the event `until`. Once closed, it is filed
under the smallest aligned power-of-two block that contains it. Only one block of each size
contains a given position, so a query visits a few blocks and none of the entries elsewhere.
"""

from worldsim.kernel.numbering import SEQ_BITS

OPEN = 0
_LEVEL_BITS = 5


def block_of(since: int, until: int) -> int:
    level = (since ^ (until - 1)).bit_length()
    return (since >> level) << _LEVEL_BITS | level


def blocks_over(seq: int) -> list[int]:
    return [(seq >> level) << _LEVEL_BITS | level for level in range(SEQ_BITS + 1)]
