"""People who send their voices and talk, at the pace of the client's `web/src/voice/exchange.ts`."""

import asyncio
import itertools
import random

from zhaniao.app.live.recordings import PIECE_BYTES, SAMPLE_RATE, wav_header
from zhaniao.app.protocol.client import Clip, Listen, SendSound

SEND_GAP, LISTEN_GAP = 0.2, 0.15
CALLS = tuple(Clip(f"call_{number}", SAMPLE_RATE * 7 // 10) for number in range(10))
TALK_SECONDS = 5


class Talker:
    """The sound on one person's socket."""

    def __init__(self, person):
        self.person, self.seconds_heard = person, 0
        self._answers = {"sound": asyncio.Queue(), "sound_taken": asyncio.Queue()}
        person.on_sound = lambda message: self._answers[message.type].put_nowait(message)

    async def send(self, name, samples, clips=None):
        wav, start = wav_header(samples) + random.randbytes(samples), 0
        while start < len(wav):
            await self.person.send(
                SendSound(name, start, wav[start : start + PIECE_BYTES], None if start else clips)
            )
            taken = await self._answers["sound_taken"].get()
            if taken.refusal:
                self.person.table.problems.append(taken.refusal["key"])
                return
            start = taken.have
            await asyncio.sleep(SEND_GAP)

    async def listen(self):
        have = {}
        while True:
            await self.person.send(Listen(have))
            piece = await self._answers["sound"].get()
            have[f"{piece.member}/{piece.id}"] = piece.start + len(piece.data)
            if piece.id != "voice":
                self.seconds_heard += len(piece.data) / SAMPLE_RATE
            await asyncio.sleep(LISTEN_GAP)


async def keep_talking(talkers):
    """Everybody at a table sends a voice. Then they take turns to talk, with no silence between."""
    async with asyncio.TaskGroup() as tasks:
        await asyncio.sleep(random.uniform(0, TALK_SECONDS))
        for talker in talkers:
            tasks.create_task(talker.listen())
        samples = sum(clip.samples for clip in CALLS)
        await asyncio.gather(*(talker.send("voice", samples, CALLS) for talker in talkers))
        for number, talker in enumerate(itertools.cycle(talkers)):
            await asyncio.gather(
                talker.send(str(number), TALK_SECONDS * SAMPLE_RATE), asyncio.sleep(TALK_SECONDS)
            )
