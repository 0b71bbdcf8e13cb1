"""Sound as it arrives in pieces: its one format, and how long it may be."""

import struct
from dataclasses import dataclass, field
from typing import Final

from zhaniao.app.protocol.client import Clip, SendSound
from zhaniao.app.protocol.room import MemberId
from zhaniao.app.refusals import TooLarge
from zhaniao.errors import InputError

SAMPLE_RATE: Final = 12_000
"""A sample is one byte, so this is also the bytes in a second."""
HEADER_BYTES: Final = 44
PIECE_BYTES: Final = 5_400
"""The most sound in one message, and so the most that a move ever queues behind."""
CLIP_SECONDS: Final = 3
TALK_SECONDS: Final = 15
VOICE_SECONDS: Final = 75
_MU_LAW: Final = 7


def wav_header(samples: int) -> bytes:
    """Give the only header that a recording of this length may have."""
    layout = struct.pack("<IHHIIHH", 16, _MU_LAW, 1, SAMPLE_RATE, SAMPLE_RATE, 1, 8)
    return struct.pack(
        "<4sI8s20s4sI", b"RIFF", HEADER_BYTES - 8 + samples, b"WAVEfmt ", layout, b"data", samples
    )


@dataclass(eq=False)
class Recording:
    """A member's voice, or one thing that they say to the table, as far as it has come."""

    member: MemberId
    id: str
    clips: tuple[Clip, ...] | None
    """None for talk."""
    size: int
    data: bytearray = field(default_factory=bytearray)

    @classmethod
    def begun(cls, member: MemberId, first: SendSound) -> "Recording":
        """Make an empty recording of the size that its first piece declares, or refuse that piece."""
        samples = int.from_bytes(first.data[HEADER_BYTES - 4 : HEADER_BYTES], "little")
        most = TALK_SECONDS if first.clips is None else VOICE_SECONDS
        if samples >= 1 << 31 or first.data[:HEADER_BYTES] != wav_header(samples):
            raise InputError("voice.refused.format")
        if samples > most * SAMPLE_RATE:
            raise TooLarge("voice.refused.long", seconds=most)
        if first.clips is not None:
            if any(clip.samples > CLIP_SECONDS * SAMPLE_RATE for clip in first.clips):
                raise TooLarge("voice.refused.long", seconds=CLIP_SECONDS)
            if sum(clip.samples for clip in first.clips) != samples:
                raise InputError("voice.refused.format")
        return cls(member, first.id, first.clips, HEADER_BYTES + samples)

    @property
    def key(self) -> str:
        """Its name in a `Listen`."""
        return f"{self.member}/{self.id}"

    def add(self, data: bytes) -> None:
        if len(data) > PIECE_BYTES or len(self.data) + len(data) > self.size:
            raise TooLarge("voice.refused.format")
        self.data += data
