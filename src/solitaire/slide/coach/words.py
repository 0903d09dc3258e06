"""What the coach says of Super Slide: each fault and each good find, in a sentence."""

from solitaire.core.cards import a_rank, rank_name
from solitaire.search.coaching import Diagnosis
from solitaire.search.wording import spelled
from solitaire.slide.advisor.effects import Effect
from solitaire.slide.advisor.reasons import deed, ranks_named
from solitaire.slide.coach.faults import Fault


def explain(fault: Fault, played: Effect, better: Effect) -> Diagnosis:
    name = rank_name(fault.rank)
    tip: str | None
    match fault.kind:
        case "second-discard":
            why, tip = f"You discarded a second {name}, so the {name}s can never make a set.", "second"
        case "early-set":
            times, later = len(played.after.sets), spelled(len(played.overtaken), "lower rank")
            why, tip = f"You made the {name}s early, at × {times}, with {later} still to come.", "low"
        case "missed-set":
            why, tip = f"You missed a set of {name}s, which one move would have made.", "pairs"
        case "missed-recycle":
            left = len(played.after.stock)
            then = f"let the stock run down to {spelled(left, 'card')}" if left else "let the hand end"
            why, tip = f"You passed up recycling {a_rank(fault.rank)}, and {then}.", "recycle"
        case "broken-pair":
            why, tip = f"You broke up a pair of {name}s that shared a line.", "pairs"
        case "exposed-card":
            why, tip = f"You left {a_rank(fault.rank)} at the edge, with none to spare if it is pushed off.", "spares"
        case "other":
            why, tip = _difference(played, better), None
    return Diagnosis(fault.kind, why, tip)


def _difference(played: Effect, better: Effect) -> str:
    mine, best = (f"{verb}s {words.partition(',')[0]}" for verb, words, _ in map(deed, (played, better)))
    if mine == best:
        return f"Either move {mine}, but the coach finds a higher score from the grid that the other one leaves."
    return f"Your move {mine}; the coach finds a higher score after one that {best}."


def praise(passed_up: Effect) -> str:
    return f"You held back the set of {ranks_named(passed_up.sets)}, which would have cost points so early."
