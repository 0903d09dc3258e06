"""What the coach says of Super Slide: each mistake, habit and good find. It loads no kernels."""

from dataclasses import dataclass

from solitaire.core.language import gettext, ngettext
from solitaire.search.coaching import Commentator, Credit, Diagnosis, Moves, Scale
from solitaire.search.memory import Known
from solitaire.search.plans import Plan
from solitaire.slide import names
from solitaire.slide.coach.mistakes import LESSONS, Parting, SlideMistake, find_mistake
from solitaire.slide.effects import SHORT_STOCK
from solitaire.slide.masked import masked_position
from solitaire.slide.rules import Position, Slide
from solitaire.slide.seen import Seen, see
from solitaire.slide.telling.outcomes import Outcome
from solitaire.slide.telling.plans import tell
from solitaire.slide.telling.shapes import Shape

SCALE = Scale(name="expected score", points=1, grades=(10, 30, 60), hopeless=1, harshness=20.0)
_MOST_NAMED = 3


@dataclass(frozen=True)
class SlideCommentator(Commentator[Position, Seen]):
    rules: Slide
    scale = SCALE

    def see(self, position: Position, known: Known = frozenset()) -> Seen:
        return see(position, known)

    def tell(self, seen: Seen, line: Moves) -> Plan:
        return tell(self.rules, masked_position(seen), line)

    def diagnose(self, seen: Seen, played: Moves, better: Moves) -> Diagnosis:
        start = masked_position(seen)
        while played[1:] and better[1:] and played[0] == better[0]:
            start, played, better = self.rules.play(start, played[0]).position, played[1:], better[1:]
        parting = Parting(Outcome(self.rules, start, played), Outcome(self.rules, start, better))
        return explain(find_mistake(parting), parting)

    def habit(self, kind: str, times: int) -> str | None:
        return _habit(kind, times)

    def praise(self, seen: Seen, played: Moves, credit: Credit) -> str:
        at_once = Outcome(self.rules, masked_position(seen), credit.obvious)
        held = ngettext(
            "You held back the {ranks}: a set now would have cost {count} point or more.",
            "You held back the {ranks}: a set now would have cost {count} points or more.",
            round(credit.gain),
            ranks=names.listed(at_once.sets),
        )
        # A low set need not wait, so any other cause is named.
        cause = self.tell(seen, played[:1]).instead if at_once.ruined or at_once.end.is_over else None
        return f"{cause} {held}" if cause else held


def explain(mistake: SlideMistake, parting: Parting) -> Diagnosis:
    """The mistake in words. Where the stock then ran out, that is said too."""
    why = _what_happened(mistake, parting)
    if parting.unmade and mistake.kind not in ("stock-out", "second-discard", "early-set"):
        why = f"{why} {_ran_out(parting)}"
    planned = mistake.kind == "missed-set" and mistake.rank not in parting.better_move.sets
    return Diagnosis(mistake.kind, why, "end" if planned else LESSONS.get(mistake.kind))


def _what_happened(mistake: SlideMistake, parting: Parting) -> str:
    move, better, rank = parting.move, parting.better_move, mistake.rank
    card, ranks = names.one(rank), names.several(rank)
    match mistake.kind:
        case "second-discard":
            return gettext(
                "You discarded a second {card}, so the {ranks} can never make a set.", card=card, ranks=ranks
            )
        case "early-set":
            return _early_set(move, rank)
        case "stock-out" if rank:
            return gettext(
                "The stock ran out with this move. Recycling the {card} would have kept the hand going.",
                card=card,
            )
        case "stock-out":
            advice = gettext("With so few cards to come, plan a place for each before you play the first.")
            return f"{_ran_out(parting)} {advice}"
        case "missed-set" if rank in better.sets:
            return gettext("You missed a set of {ranks}, which one move would have made.", ranks=ranks)
        case "missed-set":
            return ngettext(
                "With the cards to come, {count} move would have made the {ranks}.",
                "With the cards to come, {count} moves would have made the {ranks}.",
                next(made for made, effect in enumerate(parting.better.effects, 1) if rank in effect.sets),
                ranks=ranks,
            )
        case "missed-recycle" if len(move.end.stock) > SHORT_STOCK:
            return gettext("You passed up recycling the {card}, which would have saved a stock card.", card=card)
        case "missed-recycle":
            return ngettext(
                "You passed up recycling the {card}, and let the stock run down to {count} card.",
                "You passed up recycling the {card}, and let the stock run down to {count} cards.",
                len(move.end.stock),
                card=card,
            )
        case "first-discard" if better.spares:
            return gettext(
                "You discarded one of the four {ranks}, when the spare {spare} could have gone.",
                ranks=ranks,
                spare=names.one(better.spares[0]),
            )
        case "first-discard":
            return gettext("You discarded one of the four {ranks}, when no card needed to be lost.", ranks=ranks)
    return _how_the_grid_lies(mistake, better)


def _how_the_grid_lies(mistake: SlideMistake, better: Outcome) -> str:
    rank, ranks = mistake.rank, names.several(mistake.rank)
    match mistake.kind:
        case "broken-pair" if better.shapes[rank] == Shape.READY:
            return gettext("The {ranks} were one push from a set, and your move undid that.", ranks=ranks)
        case "broken-pair":
            return gettext("You broke up a pair of {ranks}.", ranks=ranks)
        case "missed-pair":
            return _missed_pair(better.shapes[rank], ranks)
        case "inner-pair":
            return gettext(
                "You left no pair at the end of a full line. The {ranks} could have been there, ready to recycle.",
                ranks=ranks,
            )
        case "exposed-card":
            return gettext(
                "You left one of the last three {ranks} at the edge, and the best line found after that loses it.",
                ranks=ranks,
            )
    return gettext("Nothing on the table shows the difference yet. It comes out only later in the hand.")


def _early_set(move: Outcome, rank: int) -> str:
    lower, times = [each for each in move.shapes if each < rank], len(move.start.sets) + move.sets.index(rank) + 1
    now, later, ranks = f"{rank} × {times}", f"{rank} × {times + len(lower)}", names.several(rank)
    if len(lower) <= _MOST_NAMED:
        return gettext(
            # Translators: {now} and {later} are products, such as "8 × 3".
            "You made the {ranks} early, for {now}. After the {lower} they would score {later}.",
            ranks=ranks,
            now=now,
            lower=names.listed(lower),
            later=later,
        )
    return ngettext(
        "You made the {ranks} early, for {now}. After the {count} lower rank they would score {later}.",
        "You made the {ranks} early, for {now}. After the {count} lower ranks they would score {later}.",
        len(lower),
        ranks=ranks,
        now=now,
        later=later,
    )


def _missed_pair(shape: Shape, ranks: str) -> str:
    if shape == Shape.READY:
        return gettext("You could have brought the {ranks} to one push from a set.", ranks=ranks)
    if shape == Shape.SIDE_BY_SIDE:
        return gettext("You could have put two {ranks} side by side.", ranks=ranks)
    return gettext("You could have brought two {ranks} into one line.", ranks=ranks)


def _ran_out(parting: Parting) -> str:
    if len(parting.unmade) <= _MOST_NAMED:
        return gettext(
            "After your move, the stock runs out before the {ranks} are made.", ranks=names.listed(parting.unmade)
        )
    return ngettext(
        "After your move, the stock runs out with {count} rank still to make.",
        "After your move, the stock runs out with {count} ranks still to make.",
        len(parting.unmade),
    )


def _habit(kind: str, times: int) -> str | None:
    match kind:
        case "second-discard":
            return ngettext(
                "{count} time you discarded the second card of a rank.",
                "{count} times you discarded the second card of a rank.",
                times,
            )
        case "early-set":
            return ngettext(
                "{count} time you made a set ahead of lower ranks.",
                "{count} times you made a set ahead of lower ranks.",
                times,
            )
        case "stock-out":
            return ngettext(
                "{count} time a move let the stock run out too soon.",
                "{count} times a move let the stock run out too soon.",
                times,
            )
        case "missed-set":
            return ngettext("{count} time you missed a set.", "{count} times you missed a set.", times)
        case "missed-recycle":
            return ngettext("{count} time you passed up a recycle.", "{count} times you passed up a recycle.", times)
        case "first-discard":
            return ngettext(
                "{count} time you discarded a useful card without need.",
                "{count} times you discarded a useful card without need.",
                times,
            )
        case "broken-pair":
            return ngettext("{count} time you broke up a pair.", "{count} times you broke up a pair.", times)
        case "missed-pair":
            return ngettext(
                "{count} time you missed a way to bring a rank together.",
                "{count} times you missed a way to bring a rank together.",
                times,
            )
        case "inner-pair":
            return ngettext(
                "{count} time you left no recycle ready.", "{count} times you left no recycle ready.", times
            )
        case "exposed-card":
            return ngettext(
                "{count} time you left a card at the edge with none to spare.",
                "{count} times you left a card at the edge with none to spare.",
                times,
            )
    return None
