"""The points on which Suanfan tables differ."""

from typing import Annotated, Final

from msgspec import Meta, Struct


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    minimum_fan: Annotated[int, Meta(ge=0, le=20)] = 10
    wind_pair_breaks_all_runs: bool = False
    fa_is_kong: bool = True
    outside_hand_pungs: bool = False
    double_links: bool = True
    stack_lazi: bool = False
    assist: bool = True


PRESETS: Final = {"suanfan": Options()}
