"""Telling a plan of the Super Slide advisor: its point, a true reason for each move, and what it is preferred to."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.core.cards import a_rank, rank_name
from solitaire.core.rules import replay
from solitaire.search.plans import Plan
from solitaire.search.wording import listed, sentence, spelled
from solitaire.slide.effects import CENTRE, Effect, at_edge, cells_of, live_ranks
from solitaire.slide.notation import PLACES, spoken
from solitaire.slide.rules import PERFECT, SET_SIZE, Position, Slide
from solitaire.slide.seen import is_turning_point

_HIGH = 10


class Deed(NamedTuple):
    """What a move does. The verb is kept apart, so that it can be told or ordered."""

    fact: tuple[object, ...]
    """The kind of deed and its ranks, for comparing the deeds of two moves from one position."""
    verb: str
    words: str
    tip: str | None = None
    why: str = ""
    """What follows `words` where there is room, from its comma on."""


def ranks_named(ranks: Sequence[int]) -> str:
    return listed(f"{rank_name(rank)}s" for rank in ranks)


def tell(rules: Slide, start: Position, moves: Sequence[str], aim: int = PERFECT) -> Plan:
    """The moves as a plan with reasons. It ends with the first set that is made, or the first rank that is given up."""
    effects: list[Effect] = []
    for step in replay(rules, start, moves):
        effects.append(effect := Effect(effects[-1].after if effects else start, step))
        if is_turning_point(effect.before, effect.after):
            break
    deeds = [deed(effect) for effect in effects]
    return Plan(
        tuple(effect.step.move for effect in effects),
        tuple(sentence(f"{each.verb}s {each.words}{each.why}") for each in deeds),
        _point(effects, deeds[-1]),
        _preference(rules, effects[0], aim),
        tips=tuple(each.tip for each in deeds),
    )


def _point(effects: Sequence[Effect], end: Deed) -> str:
    last, move = effects[-1], effects[0].step.move
    if len(effects) == 1:
        return sentence(f"{'use ' * (move in PLACES)}{spoken(move)} to {end.verb} {end.words}{end.why}")
    if not last.sets:
        return sentence(f"{end.verb} {end.words}{end.why}")
    made = "a set" if len(last.sets) == 1 else "sets"
    alive = ", recycling to keep the stock alive" * any(effect.recycled for effect in effects)
    lowest = len(last.sets) == 1 and live_ranks(last.after) and not last.overtaken
    return f"Work the {ranks_named(last.sets)}{', the lowest rank left,' * bool(lowest)} into {made}{alive}."


def deed(effect: Effect) -> Deed:
    before, after = effect.before, effect.after
    if effect.sets:
        made = enumerate(effect.sets, len(before.sets) + 1)
        words = listed(f"the set of {rank_name(rank)}s for {rank} × {times} = {rank * times}" for times, rank in made)
        return Deed(("sets", *effect.sets), "make", words, "room" if effect.overtaken else "low")
    if not live_ranks(before):
        return Deed(("play-out",), "play", "out the stock", why=", since no rank can make a set now")
    gain = _gain(effect)
    if rank := effect.recycled:
        why = "is needed for its set" if after.alive()[rank] == SET_SIZE else "keeps the stock from shrinking"
        also = f", and brings two {rank_name(effect.paired)}s into one line" if effect.paired else ""
        return Deed(("recycle", rank), "recycle", f"the {rank_name(rank)}", "recycle", f", which {why}{also}")
    if rank := effect.discarded:
        return _discard(rank, after.alive()[rank], rank in before.set_ranks)
    return gain or Deed(("put",), "put", f"the {rank_name(effect.played)} on the grid without losing a card", "room")


def _gain(effect: Effect) -> Deed | None:
    """What a move that pushes nothing off does for the grid."""
    before, after, played = effect.before, effect.after, effect.played
    if effect.paired:
        return Deed(("pair", effect.paired), "bring", f"two {rank_name(effect.paired)}s into one line", "pairs")

    def central(position: Position, rank: int) -> int:
        return sum(cell in CENTRE for cell in cells_of(position, rank))

    for rank in reversed(live_ranks(after)):
        if rank >= _HIGH and central(after, rank) > central(before, rank):
            why = ", where no push can knock it off"
            return Deed(("centre", rank), "tuck", f"{a_rank(rank)} into the centre", "kings", why)
    if played not in live_ranks(after) and at_edge(after, played) > at_edge(before, played):
        why = ", to fall in place of a needed card"
        return Deed(("edge",), "leave", f"the spare {rank_name(played)} at the edge", "spares", why)
    return None


def _discard(rank: int, left: int, scored: bool) -> Deed:
    name, fact = rank_name(rank), ("discard", rank)
    if scored:
        return Deed(fact, "discard", f"the spare {name}", "spares", ", whose set is already made")
    if left == SET_SIZE:
        return Deed(fact, "discard", f"one {name}", "second", ", which leaves three for the set")
    if left == SET_SIZE - 1:
        return Deed(fact, "give", f"up the {name}s", why=", as the best line found does without them")
    return Deed(fact, "discard", f"the {name}", "spares", ", which can no longer make a set")


def _preference(rules: Slide, chosen: Effect, aim: int) -> str | None:
    """Why the move passes up a set that could be made at once, or None. With a lower aim, sets do not wait their
    turn."""
    start = chosen.before
    others = (Effect(start, rules.play(start, move)) for move in rules.legal(start))
    if chosen.sets or not (sets := [other for other in others if other.sets]):
        return None
    best = max(sets, key=lambda other: other.after.ceiling())
    could = f"The {ranks_named(best.sets)} could make a set now"
    if best.after.is_over and live_ranks(best.after):
        return f"{could}, but that would end the hand."
    if best.ruined:
        return f"{could}, but that would discard a second {rank_name(best.ruined)}."
    if aim == PERFECT and (lower := best.overtaken):
        waiting = f"the {ranks_named(lower)}" if len(lower) < 3 else spelled(len(lower), "lower rank")
        return f"{could}, but they score more after {waiting}."
    if chosen.recycled and not best.recycled:
        return f"{could}, but recycling first keeps the stock longer."
    if best.overtaken:
        return f"{could}, but they score more for each lower set that is made first."
    if best.discarded in live_ranks(best.after) and best.discarded != chosen.discarded:
        return f"{could}, but that would discard {a_rank(best.discarded)}, leaving none to spare."
    return f"{could}, but waiting looks better."
