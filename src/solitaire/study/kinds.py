"""What players call the coach's kinds of error. The puzzles' themes go by the same names."""

NAMES = {
    "missed-turn": "Missing a card to turn",
    "missed-column": "Missing an empty column",
    "missed-run": "Missing a run",
    "early-deal": "Dealing too early",
    "early-turn": "Turning before tidying",
    "spent-column": "Spending an empty column",
    "off-suit": "Building off suit",
    "buried-rank": "Burying a needed card",
    "spread-junk": "Spreading junk",
    "missed-join": "Leaving suits apart",
    "missed-set": "Missing a set",
    "second-discard": "Discarding a second card",
    "early-set": "Making a high set early",
    "missed-recycle": "Passing a recycle",
    "broken-pair": "Breaking a pair",
    "exposed-card": "Leaving a card at the edge",
}
