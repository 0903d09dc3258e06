"""Tables and records as people type them: each is read like the clean one, or gets a line with the cause."""

import random
import re
from pathlib import Path
from urllib.parse import quote

import pytest

from solitaire import Game, MalformedMoveError, RecordError, catalog
from solitaire.core.card_text import Unread, read_row, spelt
from solitaire.core.records import write_record
from solitaire.spider.formats.positions import read_setup, seen_record
from tests.helpers import random_game
from tests.tables import LATE, ROW, random_position

TYPED = Path(__file__).parents[1] / "typed"
POSITION, RECORD, DEAL, ONE_SUIT = ((TYPED / f"{n}.txt").read_text() for n in ("position", "record", "deal", "onesuit"))
COLUMNS = [line.partition(":")[2].split() for line in POSITION.splitlines()[1:11]]
FACE_UP = DEAL.replace("(", "").replace(")", "")
LINK = "https://cards.example/spider4/?seed=1"
OPENING = "game: spider4\nseed: 1\n"


def read(text):
    return Game.from_record(text).record()


def swap(pattern, new, text=POSITION):
    changed, count = re.subn(pattern, new, text, flags=re.MULTILINE)
    assert count, pattern
    return changed


def hidden(form, text=POSITION):
    return swap(r"(\?\? )+", lambda marks: form(marks[0].count("??")) + " ", text)


def table(lines):
    return "\n".join(["Game: spider4", *lines, "Deals left: 1", "Finished: S, D"])


def rows(cell, line, head=str):
    depths = [[cards[depth] if depth < len(cards) else "" for cards in COLUMNS] for depth in range(13)]
    return table(line([cell(word) for word in row]) for row in [[head(n) for n in range(1, 11)], *depths])


@pytest.mark.parametrize("path", sorted(TYPED.glob("same*/*")), ids=lambda path: path.stem)
def test_the_samples(path):
    refusals = {
        "position-top-first": "column 1: its last card must be face up; give its cards from the deepest",
        "position-with-seed": "line 5: this table is not the one that 'seed:' deals",
        "record-joined-lines": "line 2: a seed is the rest of its line",
    }
    if path.stem in refusals:
        with pytest.raises(RecordError, match=refusals[path.stem]):
            read(path.read_bytes())
    else:
        game = Game.from_record(path.read_bytes())
        assert (game.record(), game.note) == (read((TYPED / f"{path.stem.split('-')[0]}.txt").read_bytes()), None)


ROWS = {
    "?? ?? TH 9H 8H": [
        *("2? th9h8h", "? ? 10h 9 8", "2?10h-8h", "xx, XX; 10♥️, ９♥ 8♥", "2? 10 – 8h", "2 t-8h", "[2] 10H..8H"),
        *("two face-down cards, then 10H to 8H", "?? x2 H10 H9 H8", "2×?? ♥ 10 9 8", "🂠🂠🂠 🂺🂹🂸".replace("🂠🂠🂠", "🂠 🂠")),
        *("hidden: 2 | ten of hearts, nine of hearts and 8 hearts", "??-??-TH-9H-8H", "[??, ??, TH, 9H, 8H]"),
    ],
    "(4S) (5D) KS QS 9H": ["(4s) [5d] ks q 9h", "(4S 5D) ♠KQ♥9", "<4♠> <5♦> ♠K Q ♥ 9", "(S4)(D5) ♠K ♠Q 9♥"],
    "": ["", "-", "(empty)", "None", "0", "—"],
}


@pytest.mark.parametrize(("clean", "text"), [(clean, text) for clean, texts in ROWS.items() for text in texts])
def test_a_row_of_cards(clean, text):
    assert " ".join(spelt(*card) for card in read_row(text)) == clean


@pytest.mark.parametrize(
    ("text", "word", "cause"),
    [
        ("9H thanks", "thanks", "is not a card"),
        ("9H 5 4S", "5", "needs a suit"),
        ("K Q J h", "K", "needs a suit"),
        ("7h-9h", "7h-9h", "is not a run"),
        ("9h-7s", "9h-7s", "is not a run"),
        ("(4h 9s", "(", "has no bracket"),
        ("5S 4S | AS", "|", "may mean that the cards before it are face down"),
        ("[JC-7C] 6C", "[JC-7C]", "may be face down or only a group"),
        ("?? (9H to 7H) 2C", "(9H to 7H)", "may be face down or only a group"),
        ("(KH QH) (KH QH) JC", "(KH QH)", "may be face down or only a group"),
        ("(5S) <KH QH> JC", "<KH QH>", "may be face down or only a group"),
        ("?? ~~9H~~ 8H", "~~9H~~", "is not a card"),
    ],
)
def test_what_is_no_card_keeps_its_place_and_has_a_cause(text, word, cause):
    unread = next(item for item in read_row(text) if isinstance(item, Unread))
    assert unread.cause().startswith(f"'{word}' {cause}")


LABELS = (
    *(
        "{}.",
        "{} -",
        "{} –",
        "{} =",
        "({})",
        "[{}]",
        "{}",
        "{}\t",
        "{},",
        "#{}",
        "#{}:",
        "C{}:",
        "C{}",
        "T{})",
        "Col. {}",
    ),
    *("Stack {}:", "Column #{}:", "Column {} -", "Tableau {}:", "Spalte {}:", "- Col {}:", "* {}:", "• Pile {} –"),
    *("**{}:**", "**{}**:", "**{}.**", "*Col {}*:", "__Col {}:__", "[b]Col {}:[/b]", "<b>{}:</b>", "`{}:`", "> > {}:"),
    *("Row {}:", "col_{}:", "No. {}:", "{}/", "{}-", "Column {} =>", "Column {} (8 cards):"),
)
MARKS = ("X", "*", "\\*", "#", "##", "**", "_", "[]", "[?]", "[ ]", "(x)", "■", "🂠", "--", "-", "fd", "hidden", "•")
COUNTS = (
    *(
        "{}x",
        "x{}",
        "{}*",
        "({})",
        "[{}]",
        "<{}>",
        "{}",
        "{} +",
        "{} |",
        "{} ??",
        "{}x??",
        "?x{}",
        "?? × {}",
        "{} down,",
    ),
    *("({} hidden)", "[{} face down]", "{} face-down cards, then", "{} unknown /", "{} hidden -", "({} cards down)"),
)
NAMES = ("spider 4", "Four-suit Spider", "Spider Solitaire (4 suits)", "Spider · 4 suits", "4 suits", "Spider")
STOCKS = (
    *("Stock: 1 deal", "Stock: 10 cards", "Stock: 1", "Stock: 10?", "Deals remaining: one", "Cards in stock: 10"),
    *("1 deal left", "I have one more deal to go.", "Deals left - 1", "Stock 10", "Deals: 1 (10 cards)"),
)
RUNS = ("Completed: spades and diamonds", "Finished: 2 (♠, ♦)", "Foundations: 1 spade, 1 diamond", "Suits done: 2")
ORDINALS = ("1st", "2nd", "3rd", *(f"{n}th" for n in range(4, 11)))
SAME_POSITION = {
    **{f"label {form}": swap(r"Col (\d+):", form.format(r"\1")) for form in LABELS},
    **{f"mark {mark}": POSITION.replace("??", mark) for mark in MARKS},
    **{f"count {form}": hidden(form.format) for form in COUNTS},
    **{f"marks together {mark}": hidden(mark.__mul__) for mark in ("x", "?", "??", "*", "#")},
    **{f"game {name}": POSITION.replace("spider4", name) for name in NAMES},
    **{stock: POSITION.replace("Deals left: 1", stock) for stock in STOCKS},
    **{runs: POSITION.replace("Finished: S, D", runs) for runs in RUNS},
    "letters": swap(r"Col (\d+)", lambda n: "ABCDEFGHIJ"[int(n[1]) - 1]),
    "ordinals": swap(r"Col (\d+)", lambda n: f"{ORDINALS[int(n[1]) - 1]} column"),
    "suits first": swap(r"\b(10|\w)([SHDC])\b", r"\2\1"),
    "dashes between": swap(r"(?<=[?SHDC]) (?=[\d?AKQJ])", "-"),
    "whole lines bold": swap(r"^(.+)$", r"**\1**"),
    "bold cards": swap(r"\b(\w+[SHDC])\b", r"**\1**"),
    "cards in code": swap(r": (.+)$", r": `\1`"),
    "html": swap("$", "<br>").replace("\n", "").replace(" ", "&nbsp;").replace("AS", "A&spades;"),
    "bbcode": f"[quote=Ann][code]{POSITION.strip()}[/code][/quote]",
    "a terminal's colours": swap(r"(\S+)", "\x1b[1;31m\\1\x1b[0m"),
    "one line": POSITION.replace("\n", " "),
    "labels above": swap(r"(Col \d+:) ", r"\1\n"),
    "wrapped by mail": POSITION.replace("4H 3C 2S", "4H\n3C 2S"),
    "a title for a game": POSITION.replace("Game: spider4", "## Stuck in a four-suit game"),
    "markdown": table(
        ["| Column | Cards |", "|---|---|", *(f"| {n} | {' '.join(c)} |" for n, c in enumerate(COLUMNS, 1))]
    ),
    "csv": "\n".join(
        re.sub(": ?| ", ",", line.replace("Col ", "").replace(" left", "")) + ",," for line in POSITION.split("\n")
    ),
    "bare lines": table(" ".join(cards) or "-" for cards in COLUMNS),
    "bare lines and a blank one": table(map(" ".join, COLUMNS)),
    "bare bullets": table(f"- {' '.join(cards) or 'empty'}" for cards in COLUMNS),
    "rows with tabs": rows(str, "\t".join, "Col {}".format),
    "rows with commas": rows(str, ",".join, lambda n: "ABCDEFGHIJ"[n - 1]),
    "rows with bars": rows(lambda word: word.center(5), lambda cells: f"|{'|'.join(cells)}|"),
    "rows set right": rows(lambda word: word.rjust(4), "".join),
    "rows with dots": rows(lambda word: word or ".", " ".join),
    "a link to its deal": f"From {LINK}\n{POSITION}",
    "a link broken by mail": "https://cards.example/spider4#record="
    + "\n".join(re.findall(".{1,70}", quote(POSITION))),
}
SAME_RECORD = {
    "quoted": swap("^(?=.)", "> ", RECORD),
    "bold keys": swap(r"^(\w+:)", r"**\1**", RECORD),
    "bold lines": swap(r"^(.+)$", r"**\1**", RECORD),
    "bold values": swap(r": (.+)$", r": **\1**", RECORD),
    "values in quotes": swap(r": (.+)$", r': "\1"', RECORD),
    "lines in code": swap(r"^(.+)$", r"`\1`", RECORD),
    "bullets": swap("^(?=.)", "- ", RECORD),
    "equals": RECORD.replace(":", " ="),
    "tabs": RECORD.replace(": ", "\t"),
    "csv": swap(r": (.+)$", r",\1,,", RECORD),
    "markdown": swap(r"^(\w+): (.+)$", r"| \1 | \2 |", RECORD),
    "html": f"<p>{RECORD.strip()}</p>".replace("\n", "<br>\n"),
    "one line": "Try this! " + RECORD.replace("\n", ", "),
    "a block that ends on the seed": "[code]\ngame: spider4\nmoves: 3-6 3-9 4-9 deal\nseed: 1[/code]",
    "numbered moves": f"{OPENING}Moves:\n1. 3-6\n2. 3-9\n3) 4-9\n4. Deal",
    "bulleted moves": f"{OPENING}Moves\n- 3-6\n- 3-9\n- 4-9\n- deal\n-- \nAnn",
    "arrows": f"{OPENING}moves: 3->6, 3 → 9, then 4 to 9 and deal.",
    "arrows between": f"{OPENING}moves: 3-6 -> 3-9 → 4-9 -> deal",
    "a signature": f"{RECORD.strip()}\nSent from my iPhone 12\n",
    "a title like a key": f"Game over!\nSeed of doom\nMoves are below\n{RECORD}",
    "a deal's number above": f"Deal 42\nDeal: 42\ntime: 2h 5s\nLevel 5: 9\n{RECORD}",
    "a reply": f"{RECORD}\nOn Monday Ann wrote:\n> game: slide\n> seed: 2",
    "its own table": f"{RECORD}{Game.from_record(RECORD).position().partition(chr(10))[2]}",
    "a link and moves": f"{LINK}\nmoves: 3-6 3-9 4-9 deal",
}
SAME_DEAL = (
    f"{LINK}&utm_source=forum&fbclid=x",
    LINK.replace("?", "?utm_medium=mail&amp;"),
    f"Have you tried {LINK}? It is hard.",
    f"Try {LINK}.",
    f"(see {LINK})",
    f"<{LINK}>",
    f"[this deal]({LINK})",
    f"[url={LINK}]this deal[/url]",
    f"https://mail.example/safe?url={quote(LINK, safe='')}&data=5",
    "Spider, 4 suits\nSeed #1",
)
SAME = {
    **{f"position, {name}": (text, POSITION) for name, text in SAME_POSITION.items()},
    **{f"record, {name}": (text, RECORD) for name, text in SAME_RECORD.items()},
    **{text: (text, OPENING) for text in SAME_DEAL},
    "one suit, counted": (hidden(str, ONE_SUIT).replace("S\n", "\n"), ONE_SUIT),
    "one suit, in brackets": (hidden("({})".format, ONE_SUIT).replace("S\n", "\n"), ONE_SUIT),
    "one suit, with a score": (f"Score: 499\nCards left: 30\nTo: A, J, K\n{ONE_SUIT}", ONE_SUIT),
    "a sign-off below the stock": (f"{DEAL}xx\nA", DEAL),
    "one suit, bare": (swap(r"^(\d+: |game.*)|S$", "", ONE_SUIT).replace("??", "*"), ONE_SUIT),
    "a deal by piles": (swap(r"^(\d+):", r"Pile \1:", FACE_UP), DEAL),
    "a record in bold that ends on the seed": (f"**{OPENING.strip()}**", OPENING),
    "the stock as a deck": (POSITION.replace("Deals left: 1", "Deck: 10 cards"), POSITION),
    "the stock in rows": (swap(r"((?: \w\w){10})", r"\n\1", DEAL), DEAL),
    "the stock in bracketed deals": (swap(r" (\w\w(?: \w\w){9})", r" (\1)", DEAL), DEAL),
    "the stock by deals": (
        swap(r"stock:" + r"((?: \w\w){10})" * 5, "".join(f"Deal {n}:\\{n}\n" for n in range(1, 6)), DEAL),
        DEAL,
    ),
    "cards among moves": (f"{LATE}moves: 1-2 (4♠), deal {ROW.replace(' ', '')}", f"{LATE}moves: 1-2 4S deal {ROW}"),
    "super slide": ("Game: Super Slide (with gaps)\nSeed: 1\nMoves: 1. L1", "game: slide-gaps\nseed: 1\nmoves: L1"),
}


@pytest.mark.parametrize("form", SAME)
def test_it_reads_like_the_clean_text(form):
    typed, clean = SAME[form]
    assert read(typed) == read(clean)


BY_ROWS = [str(card) for card in catalog.deal("spider2", "1").deck]
REFUSED = [
    (f"{OPENING}my moves were 3-6 3-9", "line 3: these moves stand outside"),
    (f"{OPENING}Played: 3-6 3-9", "line 3: the unknown key 'played' holds moves"),
    (f"{OPENING}moves: 3-6 3-9 4-9\n\nand then I dealt", "line 5: 'deal' stands outside 'moves:'"),
    (RECORD.replace("seed: 1", "seed: 1."), r"move 1 \(3-6\): .* The seed is the rest of its line, so it is '1.'"),
    (table(f"Row {n}: {' '.join(COLUMNS[3][: 6 - n])}" for n in range(1, 6)), "line 2: these may be rows"),
    (f"3-6 3-9\n{OPENING}", "line 1: these moves stand outside"),
    (f"{OPENING}moves: 3-6 3-9\n\nAfter that I played 4-9, I think", "line 5: '4-9' stands outside 'moves:'"),
    (f"{OPENING}moves: 3-6\nSorry, undo that one\n3-9", "line 5: these moves stand outside"),
    (f"{OPENING}moves: 3-6 3-9\n\n4~9", "move 3: '4~9' is not a Spider move"),
    (f"{OPENING}moves: 3-6 3-9\ndael", "move 3: 'dael' is not a Spider move"),
    (f"{OPENING}moves: 3-6 3:9 4-9", "move 2: '3:9' is not a Spider move"),
    (f"{OPENING}> game: spider2\n> seed: 2\n> moves: 3-6", "line 5: .*moves"),
    ("game: spider4\nseed: 1 3-6 3-9", "line 2: a seed is the rest of its line"),
    (f"{OPENING}\nKH QH JH", "line 4: these cards are no part of the deal"),
    (f"{RECORD}stock: {ROW}", "this table is not the one that 'seed:' deals"),
    (f"{POSITION}kpat: 7", "line 2: this table is not the one that 'kpat:' deals"),
    ("game: slide\nseed: 1\n1: AS 2S 3S", "line 3: these cards are no part of the deal"),
    ("Game: spider4, Seed: 1, 3-6 3-9", "line 1: these moves stand outside"),
    (swap("Col 6:.*", "Col 6: [JC-7C] 6C"), "column 6: '.JC-7C.' may be face down or only a group"),
    ("game: Spider\nseed: 1", "say which of spider4, spider2, spider1"),
    ("game: Spider 3 suits\nseed: 1", "unknown game 'Spider 3 suits'"),
    ("game: `spider4`,\nseed: `1`", "line 2: the marks round this seed may be part of it"),
    (f"{POSITION}Next deal: {ROW}", "line 14: these cards are in no column"),
    (f"{POSITION}Pile 3: KC QC JH", "line 14: these cards are in no column"),
    (POSITION.replace("S, D", "3"), "finished: give a suit for each of the 3 runs"),
    (POSITION.replace("Deals left: 1", "Stock: 12"), "stock: 12 cards"),
    (swap(r"Col (\d+)", lambda n: f"Pile {int(n[1]) - 1}"), "line 2: there is no column 0"),
    (hidden(lambda count: "", POSITION).replace("8C\n", "8C (5 hidden)\n"), "column 1: its last card must be face up"),
    (rows(str, " ".join), "it is not clear which column each of these cards is in"),
    (swap(r"^1\t.*\n", "", rows(str, "\t".join)), "these cards make no table"),
    (
        "\n".join(
            " ".join(BY_ROWS[a:b])
            for a, b in [*((n, n + 10) for n in range(0, 50, 10)), (50, 54), *((n, n + 10) for n in range(54, 104, 10))]
        ),
        "these cards make no table",
    ),
    (table(" ".join(cards) for cards in COLUMNS if cards), "these cards make no table"),
    ("1: ?? ?? ?? ?? ?? AS\n2: ?? 3S 2S 9S 8S\n3: 5S 4S\nfinished: 7", "the cards do not tell the game"),
    ("Try https://cards.example/spider4?seed=wow! now", "the link ends in '!', which may be part of its seed"),
    (f"{LINK} or {LINK}2", "links to several games"),
    (f"game: slide\n{LINK}", "the link is to a deal of spider4, but the text names slide"),
    (f"https://cards.example/spider4#record={quote(OPENING)}\nmoves: 3-6", "line 2: these moves stand outside"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_what_is_unused_or_ambiguous_gets_one_line_with_the_cause(text, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        read(text)
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    ("text", "clean", "note"),
    [
        (f"Was 3-6 a mistake?\n{RECORD}", RECORD, "Line 1 was taken as a remark, so '3-6' in it was not used."),
        (f"{POSITION}last card: 9H", POSITION, "Line 14 was taken as a remark, so '9H' in it was not used."),
        (ONE_SUIT.replace("game: spider1", ""), ONE_SUIT, "No game is named, so this is taken as spider1"),
        ("game: slide\nseed: **1**", "game: slide\nseed: **1**", "The seed is the rest of its line, so it is '**1**'."),
        (FACE_UP, FACE_UP, "No card is marked as face down"),
    ],
)
def test_what_was_assumed_or_left_out_is_noted(text, clean, note):
    game = Game.from_record(text)
    assert game.record() == read(clean)
    assert game.note.startswith(note)


@pytest.mark.parametrize(
    "text",
    [
        "Game: spider4, Seed: 1, Score: 499",
        "Game: spider4 | Seed: 1 | Time: 12:30",
        "Game: spider4 · Seed: 1 · 3 moves",
        "Game: spider4 - Seed: 1 - stuck",
        "Game: spider4 Seed: 1 Score: 499",
        "Game: spider4; Best score: 499; Seed: 1;",
        "**Game:** spider4 / **Seed:** 1 / **Score:** 499",
        *(form.format(LINK) for form in ("_{}_", "||{}||", "Try __{}__.", "~~{}~~", "||Try {}||", "{}?fbclid=3")),
        f"_https://cards.example/spider4#record={quote(OPENING.strip())}_",
        f"||https://cards.example/spider4#record={quote(OPENING.strip())}||",
        f"{OPENING}\nAnn, 2026-03-02 10:30\nScore: 499 in 12 minutes, 3 moves\nOn 2 March 2026 at 9 pm",
    ],
)
def test_what_stands_round_a_seed_is_no_part_of_it(text):
    game = Game.from_record(text)
    assert (game.record(), game.note) == (OPENING, None)


@pytest.mark.parametrize(
    "seed",
    ["1, 4 suits", "1 - stuck", "1 # hard", "1 any ideas?", "1 · 3 moves", "2026-03-02 hard", "owl, score: 9", "1:)"],
)
def test_a_seed_that_goes_on_is_read_whole_with_a_note(seed):
    for text in (Game.from_seed("spider4", seed).record(), LINK[:-1] + quote(seed, safe=":)")):
        game = Game.from_record(f"{text}\n")
        assert game.seed == seed
        assert f"'{seed}'" in game.note


@pytest.mark.parametrize("seed", ["1", "2026-03-02", "2/3/2026", "pysol:14934", "big deal", "owl_"])
def test_an_ordinary_seed_gets_no_note(seed):
    for text in (f"game: spider4\nseed: {seed}", LINK[:-1] + quote(seed, safe="")):
        game = Game.from_record(text)
        assert (game.seed, game.note) == (seed, None)


@pytest.mark.parametrize(
    ("start", "line"),
    [
        *((OPENING, line) for line in ("col 3 to col 6, col 3 to col 9", "c3->c6, c3->c9, c4->c9", "3 onto 6")),
        *((OPENING, line) for line in ("Steps: 3 onto 6, 3 onto 9", "My line: 3/6, 3/9, 4/9", "solution: 36 39 49 D")),
        (f"{OPENING}moves: 3-6\n", "then column 3 onto column 9, column 4 onto column 9"),
        *(("game: slide\nseed: 1\n", line) for line in ("Left 2, Top 1, Left 3", "L 2, T 1, L 3", "Left 2\nTop 1")),
    ],
)
def test_moves_in_an_unknown_spelling_are_named_in_a_note(start, line):
    game = Game.from_record(start + line)
    assert game.record() == start
    assert game.note.startswith(f"Line {len(start.splitlines()) + 1} was taken as a remark, so '{line[:6]}")


def test_one_note_does_not_hide_another():
    note = Game.from_record(f"Where is the 9H?\n{LINK}…\n\nThen 3 onto 6").note
    assert note == (
        "The seed in the link is '1…'. Line 1 was taken as a remark, so '9H' in it was not used. "
        "Other lines that were not used: 4."
    )


@pytest.mark.parametrize(
    ("columns", "note"),
    [
        (("9 10 J Q K", "5 6 7 8", "A 2 3 4"), "The runs go upwards"),
        (("(K Q J) 9 10", "8 7 6 5", "4 3 2 A"), "The run in brackets in column 1 was taken as face down"),
        (("(K) (Q) (J) 9 10", "8 7 6 5", "4 3 2 A"), ""),
    ],
)
def test_a_table_that_may_be_meant_otherwise_is_noted(columns, note):
    lines = "".join(f"{number}: {cards}\n" for number, cards in enumerate(columns, 1))
    found = Game.from_record(f"game: spider1\n{lines}finished: 7").note
    assert found.startswith(note) if note else found is None


SEEDS = (
    "**1**",
    "a: b",
    "my game: 1",
    "3-6",
    "big deal",
    "1.",
    "<b>x</b>",
    "`x`",
    "x|y",
    "a&amp;b",
    "moves: 3-6",
    LINK,
)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("form", ["{}", "```\n{}```", "Look:\n\n{}\nThanks!"])
def test_a_seed_is_the_rest_of_its_line(seed, form):
    assert Game.from_record(form.format(f"game: slide\nseed: {seed}\n")).seed == seed


def test_a_seed_that_looks_like_two_lines_survives_its_record_and_its_link():
    seed = "1 moves: 3-6"
    assert Game.from_record(Game.from_seed("spider4", seed).record()).seed == seed
    assert Game.from_record(f"https://cards.example/spider4?seed={quote(seed)}").seed == seed


def test_naming_and_correcting_take_the_same_grammar():
    game = Game.from_record(f"{LATE}moves: deal")
    with pytest.raises(MalformedMoveError, match="'8' needs a suit"):
        game.name("9h 8")
    game.name("A♣, 2♥ 3h4h five of hearts 6H 7H 8H 9H 10 ♣")
    game.correct({(1, 4): "ace of spades"})
    assert game.record() == read(f"{LATE}moves: deal {ROW.replace('AC', 'AS')}")


def decorated(chance, record):
    """A record with one choice of label, face-down mark, spelling of cards and surroundings."""
    label, count = chance.choice(LABELS), chance.choice([None, *COUNTS])
    mark = chance.choice(MARKS)
    card = chance.choice([r"\1\2", r"\2\1", lambda c: c[0].lower(), lambda c: c[1] + "♠♥♦♣"["SHDC".index(c[2])]])
    lines = []
    for line in record.splitlines():
        key, _, value = line.partition(":")
        if key.isdigit():
            value = re.sub(r"\b([2-9ATJQK])([SHDC])\b", card, value).replace("T", chance.choice(["T", "10"]))
            down = value.count("??")
            spelt = count.format(down) if count else " ".join([mark] * down)
            line = f"{label.format(key)} {spelt if down else ''}{value.replace(' ??', '')}"
        lines.append(line)
    quoting = "" if "#" in label else chance.choice(["", "> ", "    "])
    text = chance.choice(["\n", "\r\n", "\n\n"]).join(quoting + line for line in lines)
    return chance.choice(["{}", "```text\n{}\n```", "Hi all,\n\n{}\n\nThanks,\nAnn", "[code]{}\n[/code]"]).format(text)


def test_random_games_survive_random_decoration():
    chance, refused = random.Random(1), []
    for seed in range(80):
        game = chance.choice(["spider4", "spider2", "spider1"])
        tree = random_game(game, seed, chance.randrange(30)) if seed % 2 else random_position(game, seed)
        if seed % 2 == 0:
            assert read_setup(tree.rules, str(tree.deck)) == tree.deck
        for clean in (seen_record(tree), write_record(tree)):
            text = decorated(chance, clean)
            try:
                assert read(text) == read(clean), text
            except RecordError as error:
                refused.append((text, str(error)))
    # In one suit a bare number may be a count or a rank, and ever shorter lines labelled "Row" may be rows.
    assert [(text, cause) for text, cause in refused if "spider1" not in text and "may be rows" not in cause] == []
    assert len(refused) < 10


JUNK = ("a\n", "1\n", "1: ", "1: AS\n", "*a", "[b", "<b ", "> ", "?", "9h-", "\u0301\u0316", "/a?b&", "game:", "3-6\n")


@pytest.mark.parametrize("junk", JUNK, ids=ascii)
def test_a_megabyte_of_junk_is_refused_without_being_read_card_by_card(junk, monkeypatch):
    from solitaire.core import card_text

    looked_at, tokens = [], card_text._tokens
    monkeypatch.setattr(card_text, "_tokens", lambda text, *more: looked_at.append(len(text)) or tokens(text, *more))
    with pytest.raises(RecordError):
        read("game: spider4\n1: " + junk * (999_000 // len(junk.encode())))
    assert sum(looked_at) < 100_000
