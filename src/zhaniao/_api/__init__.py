"""What `import zhaniao` offers to programmers."""

from zhaniao._api.games import duel, new_deal, simulate
from zhaniao._api.hands import Hand, distance, distances, numbered_distance, opening, score, waits
from zhaniao._api.named_rules import get_rules, read_rules
from zhaniao.bots import Bot, make_bot, true_offers
from zhaniao.engine.actions import (
    Action,
    Chow,
    Count,
    Declare,
    Discard,
    Kong,
    Pass,
    Pung,
    SetAside,
    Stake,
    Take,
    Win,
)
from zhaniao.engine.deal import Deal, IllegalAction
from zhaniao.engine.events import feed
from zhaniao.engine.match import Match
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Refusal, Score
from zhaniao.engine.view import View
from zhaniao.engine.wall import Wall
from zhaniao.errors import InputError
from zhaniao.hand.melds import Meld
from zhaniao.notation import parse_meld, parse_tiles, write_tiles
from zhaniao.record import Record, decisions, replay, verify
from zhaniao.record import read as read_record
from zhaniao.record import write as write_record
from zhaniao.tiles import TILES, Tile

__all__ = [
    "TILES",
    "Action",
    "Bot",
    "Chow",
    "Claim",
    "Count",
    "Deal",
    "Declare",
    "Discard",
    "Hand",
    "IllegalAction",
    "InputError",
    "Kong",
    "Match",
    "Meld",
    "Pass",
    "Pung",
    "Record",
    "Refusal",
    "Rules",
    "Score",
    "SetAside",
    "Stake",
    "Take",
    "Tile",
    "View",
    "Wall",
    "Win",
    "decisions",
    "distance",
    "distances",
    "duel",
    "feed",
    "get_rules",
    "make_bot",
    "new_deal",
    "numbered_distance",
    "opening",
    "parse_meld",
    "parse_tiles",
    "read_record",
    "read_rules",
    "replay",
    "score",
    "simulate",
    "true_offers",
    "verify",
    "waits",
    "write_record",
    "write_tiles",
]
