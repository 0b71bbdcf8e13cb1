"""Scripted hands that several tests play."""

from tests.server.clients import friends, start
from tests.support.script import scripted_wall
from zhaniao.rules import get_rules

QUIET = {"opening_wins": []}

# The dealer draws 5p. If it is discarded, the next seat can chow it, the third pung it, and the last win on it.
CLAIM_HANDS = ["147m147p14789s99m", "146m3468p13679s9p", "269m1559p2469s13m", "234567m46p22345s"]

# The dealer wins with the first draw.
WINNING_HANDS = ["123456789m123p5s"]


def script(server, hands, draws, options=QUIET, preset="changsha", **wall):
    server.walls.append(scripted_wall(get_rules(preset, options), hands, draws, **wall))


def dealt(server, hands, draws, /, options=QUIET, **request):
    script(server, hands, draws, options)
    return start(friends(server, "changsha", options, **request))


def in_a_claim(server, options=QUIET, **request):
    """Four people, of whom three have just been asked about the dealer's discard."""
    players = dealt(server, CLAIM_HANDS, "5p9p", options, **request)
    players[0].act("discard", tile="5p")
    for player in players[1:]:
        player.asked()
    return players


def about_to_win(server, options=QUIET, **request):
    return dealt(server, WINNING_HANDS, "5s", options, **request)


def dealer_wins(players, *watchers):
    played = len(players[0].room["results"])
    players[0].act("win")
    for person in (*players, *watchers):
        person.until(lambda me: len(me.room["results"]) > played)
    return players


def between_hands(server, options=QUIET, **request):
    return dealer_wins(about_to_win(server, options, **request))


def agreed_by(players):
    for player in players:
        player.vote()
    for player in players:
        player.sync()
