"""How often greedy players fail one game's built-in puzzles, with other dice than the miner's.

python -m benchmarks.puzzles spider4
"""

import argparse
from collections import Counter
from statistics import median

from benchmarks.greedy import greedy_lines
from solitaire import GAMES, Game, Puzzle
from solitaire.search.slices import finish
from solitaire.study.puzzles.judging import Try
from solitaire.study.puzzles.start import lay_out


def successes(puzzle: Puzzle) -> list[bool]:
    """One try by each greedy player."""
    board = lay_out(puzzle)
    return [
        board.meets(table) or (puzzle.goal == "best" and finish(Try(puzzle, line).ruling())["outcome"] == "solved")
        for line, table in greedy_lines(board, 1, f"benchmark {puzzle.id}")
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    puzzles = Game.puzzles(parser.parse_args().game)
    lengths = [len(puzzle.solution) for puzzle in puzzles]
    print(f"{len(puzzles)} puzzles:", dict(Counter(puzzle.goal for puzzle in puzzles)))
    print(f"solutions: median {median(lengths):g} moves, {sum(n < 12 for n in lengths) / len(lengths):.0%} under 12")
    players = zip(*map(successes, puzzles), strict=True)
    print("each player fails:", ", ".join(f"{1 - sum(tries) / len(tries):.0%}" for tries in players))


if __name__ == "__main__":
    main()
