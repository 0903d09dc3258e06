"""A model game, told step by step, with a remark the first time that it shows each lesson."""

from collections.abc import Iterator, Sequence

from solitaire.core.cards import KING
from solitaire.core.language import gettext
from solitaire.core.rules import replay
from solitaire.search.course import Beat, Walkthrough
from solitaire.spider.course.lines import Line, make_line
from solitaire.spider.course.stored import stored_game
from solitaire.spider.course.topics import topics
from solitaire.spider.masked import masked_position
from solitaire.spider.rules import COLUMNS, Position, Spider
from solitaire.spider.seen import is_reveal, see
from solitaire.spider.telling.steps import told_steps


def model_game(rules: Spider) -> Walkthrough:
    seed, moves = stored_game(rules.id)
    titles, beats = {topic.id: topic.title for topic in topics()}, []
    for position, plan in plans(rules, seed, moves):
        for stage in told_steps(position, replay(rules, position, plan)):
            step, plan, tell = tuple(plan[: stage.moves]), plan[stage.moves :], ""
            line = make_line(rules, position, step)
            if shown := next((found for found in _remarks(rules, position, line) if found[0] in titles), None):
                # Translators: {remark} is a whole sentence.
                tell = gettext("{remark} The lesson is “{title}”.", remark=shown[1], title=titles.pop(shown[0]))
            beats.append(Beat(moves=step, ask=stage.text, tell=tell))
            position = line.last.after if line.moves else position
    return Walkthrough(record=f"game: {rules.id}\nseed: {seed}\n", beats=tuple(beats))


def plans(rules: Spider, seed: str, moves: Sequence[str]) -> Iterator[tuple[Position, Sequence[str]]]:
    """A game's moves from each reveal to the next, with the masked position that they begin from."""
    start, first = rules.start(rules.shuffle(seed)), 0
    for end, step in enumerate(replay(rules, start, moves), 1):
        if is_reveal(start, step.position):
            yield masked_position(rules, see(start)).position, moves[first:end]
            start, first = step.position, end


def _remarks(rules: Spider, position: Position, line: Line) -> Iterator[tuple[str, str]]:
    """Each lesson that a step shows, with what there is to say."""
    if line.deals:
        if len(position.stock) == COLUMNS:
            yield "last", gettext("That was the last deal. From here on, the aim is to empty a column.")
        yield "deal", gettext("A deal covers every column, so the sorting came before it.")
    elif line.finishes:
        yield "run", gettext("Thirteen cards have left the table, and that makes room for the rest.")
    elif line.empties > 0:
        yield "empty", gettext("Any card can go in an empty column, so it opens many moves at once.")
    elif line.turns:
        yield from _turning_remarks(line, suited=len({*rules.suits}) > 1)
    elif line.empties < 0:
        return
    elif line.joins > 0 and len(line.moves) > 1:
        if any(move.onto is None for move in line.moves):
            yield "park", gettext("The empty column was only borrowed, and one is empty again.")
        elif all(move.left != "out-of-order" for move in line.moves) and len({*rules.suits}) > 1:
            yield "swap", gettext("Those cards were in order already. Now more of them are in suit, at no cost.")


def _turning_remarks(line: Line, *, suited: bool) -> Iterator[tuple[str, str]]:
    if line.empties < 0:
        if line.last.head.rank == KING:
            yield "kings", gettext("A king can only move to an empty column. This one turned a card by going there.")
        yield "spend", gettext("That used up an empty column, but a new card is worth it.")
    elif len(line.moves) > 1:
        yield "turn", gettext("That card took more than one move to reach. Look for such chains before you deal.")
    elif suited and line.last.joins:
        yield "suit", gettext("That move was in suit, so those cards can move on together.")
    elif suited and line.last.onto:
        yield "offsuit", gettext("That move was off suit, but it turned a card, which is a good reason.")
