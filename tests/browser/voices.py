"""A microphone for Chromium, and an ear for what a page plays."""

import math
import struct
import wave
from base64 import b64encode

from playwright.sync_api import expect

from tests.browser.rooms import press, said, sheet

WORD_SECONDS = 0.3

_LISTEN_IN = """() => {
  Object.assign(window, { played: [], pitches: [], tracks: [], have: {} });
  const before = (type, name, note) => {
    const method = type.prototype[name];
    type.prototype[name] = function (...given) { note(this, ...given); return method.apply(this, given); };
  };
  before(AudioBufferSourceNode, 'start', ({ buffer }) => {
    if (buffer.sampleRate !== 12000) return;
    played.push([buffer.duration, buffer.getChannelData(0).reduce((sum, one) => sum + Math.abs(one), 0)]);
  });
  before(OscillatorNode, 'start', ({ frequency }) => pitches.push(frequency.value));
  before(AudioContext, 'createMediaStreamSource', (_, stream) => tracks.push(...stream.getTracks()));
  before(WebSocket, 'send', (_, text) => (have = JSON.parse(text).have ?? have));
  speechSynthesis.getVoices = () => [];
}"""


def microphone_flags(folder):
    """Chromium's flags for a microphone that says a falling "ah" every second and a half."""
    rate, path = 16_000, folder / "microphone.wav"
    times = [place / rate for place in range(int(WORD_SECONDS * rate))]
    word = [sum(math.sin(math.tau * n * (240 - 120 * t) * t) / n for n in range(1, 9)) for t in times]
    samples = [0] * (rate // 2) + [round(4000 * one) for one in word] + [0] * (rate * 7 // 10)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
    fakes = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    return [*fakes, f"--use-file-for-fake-audio-capture={path}"]


def listen_in(page):
    """Note what the page plays from now on. It has no speech synthesis, like WeChat on Android."""
    page.evaluate(_LISTEN_IN)
    return page


def give_voice(page, **files):
    """Give a page its own voice, as if another tab had recorded these clips."""
    clips = {name: b64encode(file).decode() for name, file in files.items()}
    voice = {"id": "a", "revision": "a", "name": "", "clips": clips, "bots": False}
    page.evaluate(
        """(values) => Object.entries(values).forEach(([name, value]) => {
          localStorage.setItem(`zhaniao.${name}`, JSON.stringify({ version: 1, value }));
          dispatchEvent(new StorageEvent('storage', { key: `zhaniao.${name}` }));
        })""",
        {"voices": [voice], "my-voice": "a"},
    )


def played(page, at_least=0):
    """Each recording that was played, as its seconds and the sum of its samples' sizes."""
    page.wait_for_function(f"() => played.length >= {at_least}")
    return page.evaluate("played")


def microphone_is_off(page):
    return page.evaluate("tracks.length > 0 && tracks.every((track) => track.readyState === 'ended')")


def record_first_clip(page, group="calls", while_recording=lambda: None):
    """In the sheet of my voice, for the first time: go through the prompts, and stop after one. Gives it as played."""
    page.get_by_role("radio", name=said(page, f"voice.group.{group}")).click()
    name = page.locator("[data-clip]").first.get_attribute("data-clip")
    sheet(page).locator("footer button").click()
    expect(page.get_by_text(said(page, "voice.microphone.reason"))).to_be_visible()
    assert page.evaluate("tracks.length") == 0
    press(page, "voice.microphone.allow")
    page.locator("[data-stage=listening]").wait_for()
    while_recording()
    page.locator(f"[data-prompter]:not([data-prompter='{name}'])").wait_for()
    press(page, "voice.stop")
    page.locator(f".done[data-clip='{name}'] button").first.click()
    [clip] = played(page, 1)
    assert microphone_is_off(page)
    return clip
