"""A challenge's code: short, lasting, and never trusted."""

import json
import random
import textwrap
import zlib
from base64 import b32encode
from urllib.parse import quote

import pytest

from solitaire import catalog
from solitaire.core.challenges import (
    MAX_MOVES,
    MAX_NAME,
    Challenge,
    ChallengeError,
    find_code,
    read_challenge,
    tidy_name,
    write_challenge,
)
from solitaire.core.errors import UnknownCardsError
from solitaire.core.records import write_record
from solitaire.core.tree import Tree
from solitaire.spider.naming import dealt_at_random
from tests.helpers import case_tree, long_record, random_game
from tests.tables import late

CONDUCT = {"seconds": 754, "attempt": 2, "undo": True, "help": False}
RELEASED = {
    "game: slide\nseed: 42\nmoves: L1 T3 B4 R2\n": (
        "1yhhkeuelkzfe7tcnwvjcrtwjjrey3sjljzgu3mksgayyvskt2jivbcwkh66"
        "buschtonzv2biddusrfauswtoukfeextbjj6gyzzld4brombaaaaa"
    ),
    "game: spider4\nseed: 7\nmoves: 7-5 7-4 6-7 deal 1-10 deal\n": (
        "1rtfa5oulkzfe7tcnwvjcqlwijres2mujzevu4tknwfjdbd6jkpjfcuekzi7"
        "3ygsii6nzxgxifamoskeucsk2n2riuqs6mffhy3dhemjrgiztcmaaaaaaaaaa"
    ),
}
CODE = write_challenge(Challenge(case_tree("spider4-lost"), "Ana", CONDUCT))
LINK = f"https://example.org/play/spider4/#challenge={CODE}"


def read(link):
    return read_challenge(find_code(link), catalog.read)


def forged(head, choices="\0"):
    """A link with a sound check, whatever it holds."""
    text = f"{json.dumps(head)}\n{choices}".encode()
    packed = zlib.crc32(text).to_bytes(4) + zlib.compress(text, wbits=-15)
    return "#challenge=1" + b32encode(packed + bytes(-len(packed) % 5)).decode()


def wander(tree, chance, length=400):
    """Random play is the hardest to compress. It steps back from a game's end, and deals only when it must."""
    while tree.depth < length:
        legal = tree.rules.legal(tree.position)
        calm = [move for move in legal if move != "deal"]
        if not legal:
            for _ in range(chance.randint(1, 12)):
                tree.undo()
        else:
            tree.play([chance.choice(calm or legal)])
    return tree


@pytest.mark.parametrize("record", RELEASED, ids=["slide", "spider"])
def test_links_that_have_been_sent_open_for_ever(record):
    tree, name, conduct = read(f"#challenge={RELEASED[record]}")
    assert write_record(tree) == record
    assert (name, conduct) == ("Zoë", CONDUCT)


def test_400_moves_fit_2000_characters_whatever_the_deal_the_name_and_the_site():
    chance = random.Random(1)

    def rare(count):
        return "".join(chr(chance.randrange(0x20000, 0x2A000)) for _ in range(count))

    open_table, position = case_tree("spider4-won"), late()
    open_table.go_to(180)
    deals = [
        catalog.deal("spider1", rare(64)),
        catalog.deal("spider2", "pysol:" + "9" * 20),
        catalog.kpat_deal("spider4", 2**31 - 1),
        Tree(open_table.rules, catalog.deal("spider4", "1").deck),
        position.with_deck(dealt_at_random(position, "1"))[0],
        open_table,
    ]
    for tree in deals:
        sent = Challenge(wander(tree, chance), rare(MAX_NAME), CONDUCT)
        link = f"https://{'a' * 292}/slide-gaps/#challenge={write_challenge(sent)}"
        assert len(link) < 2_000
        back = read(link).tree
        assert (back.deck, back.seed, back.kpat, back.moves()) == (tree.deck, tree.seed, tree.kpat, tree.moves())


def test_400_moves_of_super_slide_fit_too():
    # No hand that is known lasts so long, so the choices are made up. Each is one of at most 32.
    chance = random.Random(1)
    deck = " ".join(map(str, catalog.deal("slide", "1").deck))
    choices = "".join(chr(chance.randrange(32)) for _ in range(400))
    assert len(forged([f"game: slide-gaps\ndeck: {deck}\n", "Ana", None], choices)) < 1_000
    hand = random_game("slide-gaps", 3, 400)
    assert read(f"#challenge={write_challenge(Challenge(hand, '', None))}")[0].moves() == hand.moves()


@pytest.mark.parametrize(
    "arrived",
    [
        f"Can you beat my game? {LINK}. Good luck, 10 minutes!",
        f"[a game]({LINK})",
        f"<{LINK}>\r\n\r\nSent from my phone",
        f"{LINK}&utm_source=chat?fbclid=x19",
        LINK.upper(),
        "\n> ".join([LINK[:50], *textwrap.wrap(LINK[50:], 40)]),
        LINK[:60] + "\u200b\u00ad".join(LINK[60:]),
        LINK[:70] + "%0A%20" + LINK[70:],
        f"https://safe.example/?url={quote(LINK, safe='')}&data=05",
        f"https://safe.example/?q={quote(quote(LINK, safe=''))}",
        f"My challenge=yours! {LINK}",
    ],
    ids=range(11),
)
def test_a_link_is_found_as_messengers_deliver_it(arrived):
    assert find_code(arrived) == CODE


def test_no_slip_in_a_link_gives_another_game():
    whole, refused = read(LINK), 0
    for at in range(len(CODE)):
        head, tail = CODE[:at], CODE[at + 1 :]
        for code in (head, head + tail, head + CODE[at] * 2 + tail, *(head + other + tail for other in "a7q0")):
            try:
                tree, *told = read(f"#challenge={code}")
            except ChallengeError as error:
                refused += "damaged" in str(error)
            else:
                assert (tree.deck, tree.moves(), *told) == (whole.tree.deck, whole.tree.moves(), "Ana", CONDUCT)
    assert refused > 6 * len(CODE)
    with pytest.raises(ChallengeError, match="cut short"):
        read(LINK[:-30])
    with pytest.raises(ChallengeError, match="newer release"):
        read(f"#challenge=2{CODE[1:]}")


SEED = "game: slide\nseed: 1\n"


@pytest.mark.parametrize(
    ("head", "choices"),
    [
        ([SEED, "", None], "\x40"),
        ([SEED, "", None], "\0" * 300),
        ([SEED, "", None], ""),
        ([SEED + "moves: L1", "", None], "\0"),
        (["game: chess\nseed: 1", "", None], "\0"),
        ([f"game: spider4\n{late().deck}", "", None], "\0"),
        ([SEED, "x" * 31, None], "\0"),
        ([SEED, 7, None], "\0"),
        ([SEED, "", [-1, 1, False, False]], "\0"),
        ([SEED, "", [1, 1, "<b>", False]], "\0"),
        ({"score": 819}, "\0"),
        (None, "\0"),
        ([SEED, " " * 2_000_000, None], "\0"),
    ],
    ids=range(13),
)
def test_a_sound_check_does_not_make_a_game(head, choices):
    assert read(forged([SEED, "", None])).tree.moves() == ["B1"]
    with pytest.raises(ChallengeError, match="send the whole link again"):
        read(forged(head, choices))


def test_a_name_is_one_line_of_visible_text():
    assert tidy_name(" <b>Zoe\u0308</b>\n\x1b\ud800\u202eO'Neil\t👩‍👧 ") == "<b>Zoë</b> O'Neil 👩‍👧"
    with pytest.raises(ChallengeError, match="31 characters, and the limit is 30"):
        tidy_name("x" * 31)


def test_what_cannot_be_a_challenge_is_told_why():
    with pytest.raises(ChallengeError, match="play the deal first"):
        write_challenge(Challenge(catalog.deal("slide", "1"), "", None))
    with pytest.raises(UnknownCardsError, match="a challenge needs every card"):
        write_challenge(Challenge(late("1-2 4S"), "", None))
    with pytest.raises(ChallengeError, match="2,002 moves"):
        write_challenge(Challenge(catalog.read(long_record(MAX_MOVES + 2)), "", None))
    longest = write_challenge(Challenge(catalog.read(long_record(MAX_MOVES)), "", None))
    assert read(f"#challenge={longest}").tree.depth == MAX_MOVES
