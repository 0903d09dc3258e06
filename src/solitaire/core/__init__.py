"""What every game shares: cards, seeds, records and the tree of moves. Standard library only."""
