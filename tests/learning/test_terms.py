"""The course for newcomers uses no term before the sentence that explains it."""

import re

import pytest

from tests.learning.test_courses import leaves
from zhaniao import locales
from zhaniao.learning.courses import TableStep, courses

TERMS = {
    "en": {
        "wall": "stacked in a square: the wall",
        "dealer|you deal": "the dealer, who plays first",
        "triplets?": "triplet: three tiles exactly alike",
        "runs?": "run: three numbers in a row",
        "self-drawn?": "a tile that you draw is a self-draw",
        "small win": "ordinary win is called a small win",
        "ready": "short of a win, as you were, a hand is ready",
        "big hands?": "big hands, worth six small wins",
        "pungs?": "word for a triplet is a pung",
        "chow": "Press Chow to make the run",
        "kong": "Four alike make a kong",
        "flip": "Flip is a bolder way to kong",
        "waits?": "the tiles that it needs are its waits",
        "bulb|hint": "light bulb in the corner for a hint",
        "birds": "turned from the wall: the birds",
        "opening win": "paid as soon as they are dealt",
        "kong bloom": "to win on either is a kong bloom",
        "seabed": "last tile is the seabed",
        "is drawn|drawn hand": "no winner: it is drawn",
        "stakes?": "It is added to whatever you win or pay",
    },
    "zh-Hans": {
        "牌墙": "叫“牌墙”",
        "庄": "叫“庄家”",
        "刻子": "叫“刻子”",
        "顺子": "叫“顺子”",
        "自摸": "叫“自摸”",
        "小胡": "叫“小胡”",
        "听": "叫“听牌”",
        "大胡": "叫“大胡”",
        "开杠": "“开杠”是另一种杠法",
        "接炮": "叫“接炮”",
        "灯泡": "灯泡就有提示",
        "扎鸟|中鸟|“鸟”": "叫“鸟”",
        "熟张|生张": "叫“熟张”",
        "杠上开花": "叫“杠上开花”",
        "海底": "叫“海底”",
        "荒庄": "叫“荒庄”",
    },
}


def sentences(language):
    """All that the learner reads within the lessons, in order."""
    words = leaves(locales.area(language, "course_changsha")["lesson"])
    for name, lesson in courses()["changsha"].items():
        for step in lesson.steps:
            cues = (
                [f".{move.cue}" for move in step.moves if move.cue] if isinstance(step, TableStep) else [""]
            )
            for cue in cues:
                for part in ("ask", "option.", "why"):
                    yield from (
                        text for key, text in words.items() if key.startswith(f"{name}.{step.id}{cue}.{part}")
                    )
        yield words[f"{name}.remember"]


@pytest.mark.parametrize("language", TERMS)
def test_each_term_is_explained_where_it_first_comes(language):
    course = list(sentences(language))
    for term, explanation in TERMS[language].items():
        pattern = re.compile(rf"\b({term})\b" if language == "en" else term, re.IGNORECASE)
        assert explanation in next(filter(pattern.search, course)), term
