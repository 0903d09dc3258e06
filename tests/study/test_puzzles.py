"""The built-in puzzles, checked through the public interface, and the judge, checked against a search of its own."""

import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context

import pytest

from benchmarks.greedy import greedy_lines
from solitaire import GAMES, Game, IllegalMoveError, catalog
from solitaire.core.puzzles import Puzzle
from solitaire.search.slices import finish
from solitaire.study.puzzles.judging import Try, shortfall
from solitaire.study.puzzles.start import lay_out
from tuning.puzzles.mining import mine
from tuning.puzzles.vetting import hasty_tries


def of_goal(game, goal, count):
    found = [puzzle for puzzle in Game.puzzles(game) if puzzle.goal == goal][:count]
    assert len(found) == count
    return found


def ruling(puzzle, moves, mending=0):
    return finish(Try(puzzle, moves).ruling(mending))


def hidden(table):
    return sum(column.count("??") for column in table["columns"]) - len(table.get("waiting", ())) + table["stock"]


GOALS = {
    "turn": lambda before, after: hidden(after) < hidden(before) and after["stock"] == before["stock"],
    "empty": lambda before, after: after["columns"].count([]) > before["columns"].count([]),
    "run": lambda before, after: after["runs"] > before["runs"],
    "win": lambda before, after: after["status"] == "won",
    "set": lambda before, after: len(after["sets"]) > len(before["sets"]),
}


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES)
def test_every_solution_replays_from_seen_cards_and_meets_its_goal(game):
    puzzles = Game.puzzles(game)
    assert len({puzzle.record for puzzle in puzzles}) == len({puzzle.id for puzzle in puzzles}) == len(puzzles)
    assert sum(len(puzzle.solution) < 12 for puzzle in puzzles) > 0.8 * len(puzzles)
    for puzzle in puzzles:
        played = Game.from_record(puzzle.record)
        before = played.show()
        assert played.game == game and puzzle.themes and {*puzzle.themes} <= {*catalog.DEFINITIONS[game].mistake_names}
        assert 500 < puzzle.rating < 3000
        if "columns" in before:
            assert played.position() == puzzle.record or played.unknown == 0, "no unseen card is in the record"
        elif len(puzzle.solution) > 1:
            assert before["move_count"] >= 35, "the whole stock has been seen"
        for move in puzzle.solution:
            played.play(move)
        assert puzzle.goal == "best" or GOALS[puzzle.goal](before, played.show()), puzzle.id
        assert Try(puzzle, puzzle.solution).over


@pytest.mark.parametrize("game", ["spider4", "slide"])
def test_every_kind_of_error_has_puzzles(game):
    from solitaire.spider.coach.mistakes import Kind as SpiderKind

    unmined = {"stock-out", "first-discard", "missed-pair", "inner-pair"}
    slide_kinds = {*catalog.DEFINITIONS["slide"].mistake_names} - unmined
    kinds = slide_kinds if game == "slide" else {*SpiderKind.__args__} - {"other"}
    assert {theme for puzzle in Game.puzzles(game) for theme in puzzle.themes} == kinds


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES)
def test_greedy_players_with_other_dice_fail_four_in_five(game):
    met = Counter()
    for puzzle in [puzzle for puzzle in Game.puzzles(game) if puzzle.goal != "best"]:
        board = lay_out(puzzle)
        met.update(board.meets(table) for _, table in greedy_lines(board, 1, f"test {puzzle.id}"))
    assert met[False] >= 4 * met[True] and met[False] > 10


def all_tables(board, table):
    """By every legal move, with none of the judge's short cuts."""
    met, left = {table.columns}, [(table, ())]
    while left:
        yield (found := left.pop())
        table, line = found
        for move in () if board.stops(table) else sorted({*board.definition.rules.legal(table)} - {"deal"}):
            if (after := board.definition.rules.play(table, move).position).columns not in met:
                met.add(after.columns)
                left.append((after, (*line, move)))


@pytest.mark.soak
def test_any_line_to_the_goal_is_right_and_a_try_fails_just_when_none_is_left():
    dice, outcomes = random.Random(1), Counter()
    for puzzle in of_goal("spider4", "turn", 20):
        board = lay_out(puzzle)
        tables = list(islice(all_tables(board, board.start), 1000))
        for table, line in dice.sample(tables, min(len(tables), 12)) if len(tables) < 1000 else ():
            found = ruling(puzzle, line)
            can = any(board.meets(end) for end, _ in all_tables(board, table))
            assert found["outcome"] == ("solved" if board.meets(table) else "open" if can else "failed")
            outcomes[found["outcome"], line == puzzle.solution] += 1
            if not can:
                assert "line turns a card" in found["why"] and found["keep"] < len(line)
                rulings = (ruling(puzzle, line[:count]) for count in range(1, len(line) + 1))
                assert "cannot go back" in next(one["why"] for one in rulings if one["outcome"] == "failed")
                assert ruling(puzzle, line[: found["keep"]])["outcome"] == "open"
    assert all(outcomes[outcome, False] for outcome in ("open", "solved", "failed"))


@pytest.mark.parametrize(
    ("game", "goal"), [("spider4", "empty"), ("spider2", "run"), ("slide", "set"), ("spider4", "best")]
)
def test_hints_lead_to_the_goal_from_wherever_a_greedy_try_ends(game, goal):
    for puzzle in of_goal(game, goal, 2):
        line, _ = next(greedy_lines(lay_out(puzzle), 1, "test"))
        clue = finish(Try(puzzle, line).clue())
        way = [*line[: clue["keep"]], *(pointer["move"] for pointer in clue["line"])]
        assert ruling(puzzle, way)["outcome"] == "solved"
        assert clue["idea"].endswith(".") and clue["place"].endswith(".")


@pytest.mark.parametrize("game", ["spider4", "slide"])
def test_a_plan_is_right_within_its_margin_of_the_best_and_is_otherwise_told_its_cost(game):
    [puzzle] = of_goal(game, "best", 1)
    board = lay_out(puzzle)
    line = next(line for line, table in greedy_lines(board, 1, "test") if board.stops(table))
    cost = finish(shortfall(board, line, puzzle.solution))
    failed = ruling(puzzle, line)
    assert (
        failed["outcome"] == "failed"
        and f"costs {round(cost * board.definition.engine.coach().scale.points)} " in failed["why"]
    )
    assert ruling(puzzle, line, mending=cost * 2.02)["outcome"] == "solved"


@pytest.mark.soak
@pytest.mark.parametrize("game", ["spider4", "spider2"])
def test_no_plan_of_several_moves_is_matched_by_dealing_or_turning_a_card_at_once(game):
    plans = [puzzle for puzzle in Game.puzzles(game) if puzzle.goal == "best" and puzzle.solution[1:]]
    outcomes = {ruling(puzzle, tried)["outcome"] for puzzle in plans for tried in hasty_tries(lay_out(puzzle))}
    assert outcomes == {"failed"}


def test_a_better_plan_that_shows_no_card_is_judged_where_it_ends():
    puzzle = next(puzzle for puzzle in of_goal("spider4", "best", 10) if len(puzzle.solution) > 3)
    short = puzzle._replace(solution=puzzle.solution[:2])
    assert [ruling(short, short.solution[:count])["outcome"] for count in (1, 2)] == ["open", "solved"]


def test_a_try_cannot_deal_or_go_on_past_its_end():
    puzzle = next(puzzle for puzzle in of_goal("spider4", "turn", 20) if "deals: 0" not in puzzle.record)
    with pytest.raises(IllegalMoveError, match="without dealing"):
        Try(puzzle, ["deal"])
    with pytest.raises(IllegalMoveError, match="is over"):
        Try(puzzle, [*puzzle.solution, "1-2"])


@pytest.mark.soak
def test_the_miner_gives_the_same_puzzles_each_time():
    """The second time is in the opposite order, and in a new process, which has nothing in its caches."""
    first = [mine("spider4", number) for number in (1, 3, 5)]
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        second = list(fresh.map(mine, ["spider4"] * 3, (5, 3, 1)))
    assert any(first) and first == second[::-1]


def test_the_first_hint_at_a_one_move_plan_does_not_name_the_move():
    puzzle = Puzzle("own", "game: spider4\nseed: 55\n", "best", 0, ("9-6",), ())
    clue = finish(Try(puzzle, []).clue())
    assert "10♣" in clue["line"][0]["text"]
    assert clue["idea"] == "It takes just one move from here."
