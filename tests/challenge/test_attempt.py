"""The same deal: its walls and its bots never change, and its links say what is wrong with them."""

import json
import zlib
from base64 import b32encode
from pathlib import Path

import pytest
import segno
from msgspec import msgpack
from msgspec.structs import replace

from zhaniao.bots.greedy import Greedy, PlainGreedy
from zhaniao.challenge.attempt import Attempt
from zhaniao.challenge.code import attempt_of, code_of
from zhaniao.engine.deal import Deal
from zhaniao.errors import InputError
from zhaniao.rules import FAMILIES

# Links that people hold. If a rule fix makes one play differently, say so in the changelog before replacing it.
PINNED = json.loads(Path(__file__).with_name("version_1.json").read_bytes())
CODE = PINNED["changsha"]["code"]


def refusal(code):
    with pytest.raises(InputError) as caught:
        attempt_of(code)
    return caught.value.key.removeprefix("challenge.error.")


def packed(data):
    return "1" + b32encode(zlib.compress(data)).decode().rstrip("=").lower()


def finished(attempt):
    bot = PlainGreedy(attempt.rules)
    while not attempt.finished:
        attempt = attempt.after_step_by(bot)
    return attempt


@pytest.mark.parametrize("game", [game for family in FAMILIES.values() for game in family.games])
def test_a_link_keeps_its_walls_and_the_choices_of_greedy_compiled_or_not(game):
    attempt = attempt_of(PINNED[game]["code"])
    assert (attempt.preset, attempt.name, attempt.finished) == (game, "阿珍", True)
    assert list(attempt.points()) == PINNED[game]["points"]
    compiled = Greedy(attempt.rules)
    for played in attempt.deals():
        deal = Deal(attempt.rules, played.wall)
        for move in played.moves:
            assert compiled.choose(deal.view(move.seat), deal.offers[move.seat]) == move.action
            deal.act(move.seat, move.action)


def test_every_day_game_and_hand_has_a_wall_of_its_own():
    walls = [deal.wall for game in PINNED.values() for deal in attempt_of(game["code"]).deals()]
    walls.append(Attempt("changsha", {}, "2027-01-02").deal().wall)
    assert len(set(walls)) == 17


def test_whatever_is_appended_to_a_link_is_ignored():
    for added in ("&from=singlemessage", "?isappinstalled=0", "。快来", "abc", "09", " "):
        assert attempt_of(CODE + added) == attempt_of(CODE.upper())


def test_a_link_that_is_cut_anywhere_says_so():
    assert {refusal(CODE[:length]) for length in range(len(CODE))} == {"broken"}


def test_a_changed_letter_never_gives_another_result():
    whole, refused = attempt_of(CODE), 0
    for place in range(1, len(CODE)):
        for letter in {"a", "q", "7", "0"} - {CODE[place]}:
            try:
                assert attempt_of(CODE[:place] + letter + CODE[place + 1 :]) == whole
            except InputError as error:
                assert error.key == "challenge.error.broken"
                refused += 1
    assert refused > 3 * len(CODE)


def test_what_is_no_attempt_is_refused():
    assert refusal("2" + CODE[1:]) == "newer"
    five_hands = (("changsha", {}, "a", [b""] * 5, ""), b"")
    for data in (b"", b"\xc1", b"\0" * 10**6, msgpack.encode(five_hands), b"\x92\x93\xa1\xff\x80\xa1a\xc4\0"):
        assert refusal(packed(data)) == "broken"


@pytest.mark.parametrize(
    "change",
    [{"options": {"birds": 0}}, {"options": {"gone": 1}}, {"preset": "gone"}, {"choices": (b"\xff",)}],
)
def test_a_link_whose_play_has_changed_gives_no_result(change):
    attempt = attempt_of(CODE)
    code = packed(msgpack.encode((replace(attempt, **change), attempt.fingerprint())))
    assert refusal(code) == "plays_differently"


def test_no_hand_can_be_skipped_and_none_follows_the_fourth():
    assert refusal(code_of(Attempt("changsha", {}, "a", (b"", b"")))) == "plays_differently"
    for attempt, choice in ((attempt_of(CODE), 0), (Attempt("changsha", {}, "a"), -1)):
        with pytest.raises(InputError, match="not one of the choices"):
            attempt.after(choice)


def test_two_players_part_at_their_first_different_choice_and_meet_again_in_the_next_hand():
    first = attempt_of(CODE)
    shared = replace(first, choices=(first.choices[0], first.choices[1][:2]))
    second = finished(shared.after(0 if first.choices[1][2] else 1))
    partings = [first.parting(second, hand) for hand in range(4)]
    assert [parting is None for parting in partings] == [True, False, True, True]
    offers = shared.deal().offers[3]
    assert partings[1].view == shared.deal().view(3)
    assert (partings[1].own, partings[1].other) == (offers[first.choices[1][2]], offers[second.choices[1][2]])
    assert first.points()[2:] == second.points()[2:]


def test_a_link_fits_a_qr_code_that_a_phone_can_read():
    # Without assist a player is asked about every discard, which makes the most choices.
    longest = finished(Attempt("suanfan", {"assist": False}, "z" * 13, name="鸟" * 20))
    for code in (code_of(longest), *(game["code"] for game in PINNED.values())):
        assert segno.make_qr(f"https://someone.example.org/zhaniao/#/deal/{code}", error="m").version <= 15
