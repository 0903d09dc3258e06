"""A count for each rank, packed four bits to a rank, so that adding two integers adds all their counts."""

from solitaire.search.jit import helper

EACH_RANK = 0x11111111111110


@helper
def one(rank: int) -> int:
    return 1 << 4 * rank


@helper
def ranks_between(low: int, high: int) -> int:
    """One of each rank from `low` up to, but without, `high`."""
    return EACH_RANK & (one(high) - one(low))


@helper
def count_of(counts: int, rank: int) -> int:
    return counts >> 4 * rank & 15


@helper
def present(counts: int) -> int:
    """The counts, with each that is not 0 made 1."""
    return (counts | counts >> 1 | counts >> 2 | counts >> 3) & EACH_RANK
