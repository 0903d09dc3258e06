"""Mines the drills and model games of Super Slide's course."""

import json
import random
from typing import Any

from benchmarks.players import follow_hints, whole_game
from solitaire import catalog
from solitaire.search.coaching import Depth
from solitaire.search.slices import finish
from solitaire.slide.course import DATA
from solitaire.slide.effects import Effect


def main() -> None:
    rules, coach, dice = catalog.RULES["slide"], catalog.DEFINITIONS["slide"].engine.coach(), random.Random(0)
    drills, held, tried = [], 0, 0
    for seed in range(500_001, 500_021):
        tree = whole_game("slide", seed, "amateur")
        start = tree.steps()[12].position
        effects = [Effect(start, rules.play(start, move)) for move in rules.legal(start)]
        keeps, loses = ([e.step.move for e in effects if e.discarded and bool(e.ruined) == lost] for lost in (0, 1))
        if keeps and loses:
            right, wrong = dice.choice(keeps), dice.choice(loses)
            good, bad = (finish(coach.value_after(coach.see(start), (move,), Depth.USUAL)) for move in (right, wrong))
            held, tried = held + (good > bad), tried + 1
            if good > bad + 30:
                drills.append({"seed": str(seed), "moves": tree.moves()[:12], "right": right, "wrong": wrong})
    stored: dict[str, Any] = {"second": {"figures": {"held": held, "tried": tried}, "drills": drills}}
    for game in ("slide", "slide-gaps"):
        follow_hints(tree := catalog.deal(game, "500001"), 500)
        stored[game] = {"seed": "500001", "moves": tree.moves()}
    DATA.write_text(json.dumps(stored) + "\n")


if __name__ == "__main__":
    main()
