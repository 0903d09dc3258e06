"""The model student's judgement and play, compiled by Numba."""
