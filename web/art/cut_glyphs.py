# /// script
# dependencies = ["fonttools[woff]"]
# ///
"""Cut the characters that the client draws out of LXGW WenKai (SIL Open Font License).

    npm pack @fontsource/lxgw-wenkai && tar xzf fontsource-lxgw-wenkai-*.tgz
    uv run web/art/cut_glyphs.py package/files/lxgw-wenkai-latin-700-normal.woff

Tile faces get outlines, which no browser rescales as text. Calls and buttons get a font of a few dozen
characters, and the names of patterns another.
"""

import json
import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

SOURCE = Path(__file__).parents[1] / "src"
RULES = Path(__file__).parents[2] / "src/zhaniao/rules"

NUMERAL = (50, 31, 74, 44)
HONOUR = (50, 62, 82, 92)
BOXES = {
    **dict.fromkeys("二三四伍六七八九", NUMERAL),
    "一": (50, 33, 76, 13),
    "萬": (50, 88, 72, 60),
    **dict.fromkeys("東南北發", HONOUR),
    "西": (50, 62, 82, 76),
    "中": (50, 62, 72, 104),
}
"""The centre and size of each character on a face of 100 by 124."""

CALLS = (
    "吃碰杠槓胡过過补補张張开開掷擲骰自摸接炮上花抢搶海底捞撈月天地要不发發财財打出亮牌起手中途"
    "庄莊飘飄听聽东東南西北扎鸟鳥流局臭继繼续續诈詐和荒罚罰分长長沙麻将將算番"
)


def outline(font: TTFont, character: str) -> str:
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(character)]]
    bounds = BoundsPen(glyphs)
    glyph.draw(bounds)
    left, bottom, right, top = bounds.bounds
    x, y, width, height = BOXES[character]
    across, down = width / (right - left), height / (top - bottom)
    shift = (x - across * (left + right) / 2, y + down * (top + bottom) / 2)
    path = SVGPathPen(glyphs, ntos=lambda number: f"{round(number, 1):g}")
    glyph.draw(TransformPen(path, (across, 0, 0, -down, *shift)))
    return path.getCommands()


def cut_font(source: str, characters: str, name: str) -> None:
    font = TTFont(source)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 13, 14]))
    cutter.populate(text=characters)
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(SOURCE / f"assets/{name}.woff2")


def main(source: str) -> None:
    font = TTFont(source)
    outlines = {character: outline(font, character) for character in BOXES}
    text = json.dumps(outlines, ensure_ascii=False, indent=2)
    (SOURCE / "lib/tiles/glyphs.json").write_text(text + "\n", encoding="utf-8")

    cut_font(source, CALLS, "calls")
    terms = [json.loads(path.read_bytes()) for path in RULES.glob("*/words/zh-*/terms.json")]
    names = json.dumps([(each["pattern"], each.get("grade")) for each in terms], ensure_ascii=False)
    cut_font(source, "".join(character for character in names if not character.isascii()), "patterns")


if __name__ == "__main__":
    main(sys.argv[1])
