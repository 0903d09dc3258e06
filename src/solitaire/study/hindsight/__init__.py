"""Hindsight, which asks the solver what could have been won with every card known."""
