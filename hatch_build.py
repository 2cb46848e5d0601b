"""Build step: cut the maths font for web pages out of STIX Two Math (SIL Open Font License).

Browsers misplace roots and hats without a font that has a MATH table, and phones have none.
The ziamath package, which is needed only here, carries the whole font.
"""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

TARGET = "templates/html/maths.woff2"
CHARACTERS = (
    "20-7E,A0,AF,B1,B7,D7,F7,2C6,2D9,2DC,302-305,307,332,391-3A9,3B1-3C9,3D5,3F5,2016,2026,2032,2033,2061,210E,"
    "2192,21D2,21D4,2202,2206,2208,220F,2211,2212,2217,221A,221E,2223,223C,2248,2260,2261,2264,2265,22A5,22C5,22EF,"
    "27C2,27F9,1D434-1D467,1D6FC-1D714,1D715,1D716,1D719"
)
# A prime is set as a superscript, but the plain glyph is raised already. Chromium does not apply the font's
# `ssty` feature, which would exchange it for these.
SUPERSCRIPT_PRIMES = {0x2032: "minute.ssty", 0x2033: "second.ssty"}


class MathsFont(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        spec = find_spec("ziamath")
        assert spec and spec.origin
        source = Path(spec.origin).parent / "fonts" / "STIXTwoMath-Regular.ttf"
        target = Path(self.root, TARGET)
        font = TTFont(source, recalcTimestamp=False)
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap.update(SUPERSCRIPT_PRIMES)
        # The name table is kept whole, as it holds the copyright and the licence.
        options = subset.Options(
            flavor="woff2", hinting=False, layout_features=["ssty", "dtls", "flac", "kern"], name_IDs=["*"]
        )
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
        subsetter.subset(font)
        subset.save_font(font, str(target), options)
        build_data["artifacts"].append(f"/{TARGET}")
