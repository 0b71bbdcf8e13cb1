"""The sentences that the client's `words.test.ts` must match. `python -m tests.coach.test_words` writes them again."""

import json
from pathlib import Path

from tests.coach.cases import CASES, advised
from zhaniao.coach.words import move, sentence
from zhaniao.codec import plain
from zhaniao.locales import LANGUAGES

FIXTURES = Path(__file__).parents[2] / "web/src/coach/words.fixtures.jsonl"


def marked(pieces):
    return "".join(piece if isinstance(piece, str) else f"[{' '.join(map(repr, piece))}]" for piece in pieces)


def fixtures():
    """Enough sentences to hold every reason and every kind of move."""
    covered = set()
    for advice in map(advised, CASES):
        for told in (*advice.choices, advice.simple):
            holds = {type(told.action), *(reason.id for reason in told.reasons)}
            if not holds <= covered:
                covered |= holds
                words = {
                    tongue: marked(
                        [*move(tongue, told.action), " | ", *sentence(tongue, advice.family, told.reasons)]
                    )
                    for tongue in LANGUAGES
                }
                facts = {
                    "family": advice.family,
                    "action": plain(told.action),
                    "reasons": plain(told.reasons),
                }
                yield json.dumps({"words": words} | facts, ensure_ascii=False)


def test_the_fixtures_are_what_python_says():
    lines = list(fixtures())
    assert FIXTURES.read_text("utf-8").splitlines() == lines
    assert not any("{" in words for line in lines for words in json.loads(line)["words"].values())


if __name__ == "__main__":
    FIXTURES.write_text("".join(f"{line}\n" for line in fixtures()), "utf-8")
