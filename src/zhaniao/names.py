"""The game's names as people type them: an id, a name that is printed in any language, or a common other name."""

import json
import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import Final, Generic, TypeVar

from zhaniao.locales import LANGUAGES, text

T = TypeVar("T", bound=Hashable)

_NEAR: Final = 0.7
"""The share of letters that a slip of the finger leaves in place."""
_LONGEST_NAME: Final = 80
_REMARK: Final = re.compile(r"\s*[(（].*[)）]$")
# The game's own words, so that they may be typed in either script or in a mixture.
_SIMPLIFIED: Final = str.maketrans(
    "槓鳥對開搶撈長將紮砲糊萬條東風發財紅歸飄莊頂圍馬買過響補張規則門詐罰數個贏輸龍連聽無雙華順癩賴當銃碼夾項黃點嶺魚須後熱遊",
    "杠鸟对开抢捞长将扎炮胡万条东风发财红归飘庄顶围马买过响补张规则门诈罚数个赢输龙连听无双华顺癞赖当铳码夹项黄点岭鱼须后热游",
)


def spelled(name: str) -> str:
    """Strip from `name` what does not tell two names apart: case, width, script, spaces and punctuation."""
    return same_script("".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold())))


def same_script(typed: str) -> str:
    """Write the game's own words in simplified characters, one for one."""
    return typed.translate(_SIMPLIFIED)


def printed(*keys: str, **arguments: object) -> Iterator[str]:
    """Yield the strings under those of `keys` that exist, in every language, with and without a remark in brackets."""
    for language in LANGUAGES:
        for key in keys:
            try:
                name = text(language, key, **arguments)
            except KeyError:
                continue
            yield from (name, _REMARK.sub("", name))


def other_names(*ids: str) -> list[str]:
    """List what players also call these. The product never prints them, so they belong to no one language."""
    return [name for one in ids for name in _other_names().get(one, ())]


@cache
def _other_names() -> dict[str, list[str]]:
    found: dict[str, list[str]] = json.loads(
        (Path(__file__).parent / "locales" / "other_names.json").read_bytes()
    )
    return found


class Names(Generic[T]):
    """Some things by their names. An exact id is found without reading any language's words."""

    def __init__(self, ids: Mapping[str, T], more: Callable[[T], Iterable[str]] = lambda _: ()) -> None:
        self._ids = ids
        self._more = more

    @classmethod
    def of(cls, ids: Iterable[str], *keys: str) -> "Names[str]":
        """Make the names of some ids. Each of `keys` is a locale key with `{}` for the id."""
        return Names(
            {one: one for one in ids},
            lambda one: [*printed(*(key.format(one) for key in keys)), *other_names(one)] if keys else (),
        )

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        named = [(name, one) for one, thing in self._ids.items() for name in self._more(thing)]
        return {spelled(name): one for name, one in [*named, *zip(self._ids, self._ids, strict=True)]}

    @property
    def spellings(self) -> Iterable[str]:
        """Every name, as `spelled` gives it."""
        return self._by_spelling

    def __contains__(self, typed: str) -> bool:
        return typed in self._ids or spelled(typed) in self._by_spelling

    def __getitem__(self, typed: str) -> T:
        return self._ids[typed if typed in self._ids else self._by_spelling[spelled(typed)]]

    def hint(self, typed: str) -> dict[str, str]:
        """Return the `nearest` argument of an `InputError`, if any name is near."""
        near = get_close_matches(spelled(typed[:_LONGEST_NAME]), self._by_spelling, n=1, cutoff=_NEAR)
        return {"nearest": self._by_spelling[near[0]]} if near else {}
