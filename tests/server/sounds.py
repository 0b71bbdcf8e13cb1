"""Sending and fetching recordings, as a page does."""

import random
from base64 import b64decode, b64encode

from zhaniao.app.live.recordings import PIECE_BYTES, SAMPLE_RATE, wav_header


def wav(seconds):
    samples = round(seconds * SAMPLE_RATE)
    return wav_header(samples) + random.Random(samples).randbytes(samples)


def clips(**seconds):
    return [{"name": name, "samples": round(length * SAMPLE_RATE)} for name, length in seconds.items()]


def send_piece(client, name, data, start=0, clips=None):
    client.send("send_sound", id=name, start=start, data=b64encode(data).decode(), clips=clips)
    return client.next("sound_taken")


def send(client, name, file, clips=None):
    """Send a whole recording; why it was refused, if it was."""
    start = 0
    while start < len(file):
        taken = send_piece(client, name, file[start : start + PIECE_BYTES], start, None if start else clips)
        if taken["refusal"]:
            return taken["refusal"]["key"].rpartition(".")[2]
        start = taken["have"]
    return None


def _until_answered(client):
    """Sound gives way to other messages, so a ping would overtake it. This piece of nothing is answered after it."""
    send_piece(client, "nothing", b"", start=1)


def fetched(client, muted=()):
    """Listen until nothing more comes. Every recording that the client has been sent, by "MEMBER/ID"."""
    while True:
        _until_answered(client)
        pieces, files = client.heard("sound"), {}
        for piece in pieces:
            key = f"{piece['member']}/{piece['id']}"
            # A piece comes twice if a request crossed with the answer to the one before.
            files[key] = files.get(key, b"")[: piece["start"]] + b64decode(piece["data"])
        client.send("listen", have={key: len(file) for key, file in files.items()}, muted=muted)
        _until_answered(client)
        if client.heard("sound") == pieces:
            return files
