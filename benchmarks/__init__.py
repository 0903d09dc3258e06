"""Measurements of speed and strength. docs/ gives the current figures and the command for each."""
