"""Hashing for kernels. Keys are signed 64-bit integers throughout, because mixing integer types gives floats."""

import numpy as np

from solitaire.search.jit import Array, helper

_ODD = 0x2545F4914F6CDD1D
_LOW_BITS = 0xFFFFFFFF


@helper
def mix(value: int) -> int:
    """Scatter a value's bits."""
    value = (value ^ (value >> 32 & _LOW_BITS)) * _ODD
    value = (value ^ (value >> 29 & _LOW_BITS)) * _ODD
    return value ^ (value >> 32 & _LOW_BITS)


@helper
def is_new(seen: Array, key: int) -> bool:
    """Add a key to a set, and say whether it was missing. The set must never be more than three quarters full."""
    mask = len(seen) - 1
    slot = key >> 8 & mask
    key |= 1
    while seen[slot] != 0:
        if seen[slot] == key:
            return False
        slot = (slot + 1) & mask
    seen[slot] = key
    return True


def power_of_two(at_least: int) -> int:
    return 1 << (at_least - 1).bit_length()


def new_set(capacity: int) -> Array:
    return np.zeros(power_of_two(capacity * 4 // 3 + 1), np.int64)
