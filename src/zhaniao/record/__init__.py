"""Records of hands: the file format, replay, and verifying them through the rules."""

from zhaniao.record.commitment import commitment, committed_text
from zhaniao.record.decisions import Decision, decisions
from zhaniao.record.format import MAX_BYTES, Record, dumps, loads, read, replay, write
from zhaniao.record.verification import Difference, resume, verify

__all__ = [
    "MAX_BYTES",
    "Decision",
    "Difference",
    "Record",
    "commitment",
    "committed_text",
    "decisions",
    "dumps",
    "loads",
    "read",
    "replay",
    "resume",
    "verify",
    "write",
]
