"""The standings as CSV that a spreadsheet opens rightly."""

import csv
import io
import unicodedata
from collections.abc import Sequence
from typing import Literal

from cubirds.events.messages import Attendance, Standing

Language = Literal["en", "zh"]

_HEADERS: dict[Language, list[str]] = {
    "en": ["rank", "name", "points", "opponents", "beaten", "games", "byes", "attendance"],
    "zh": ["名次", "名字", "积分", "对手分", "胜者分", "对局数", "轮空次数", "状态"],
}
_IN_CHINESE: dict[Attendance, str] = {"in": "参赛", "left": "已退出", "dropped": "已移出", "absent": "缺席"}


def standings_csv(rows: Sequence[Standing], language: Language) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADERS[language])
    for row in rows:
        attendance = _IN_CHINESE[row["attendance"]] if language == "zh" else row["attendance"]
        figures = row["points"], row["opponents"], row["beaten"], row["games"], row["byes"]
        writer.writerow([row["rank"], _as_text(row["name"]), *figures, attendance])
    # Without the byte order mark, Excel reads the file in the computer's old code page.
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running a formula.

    Where the list separator is a semicolon, Excel starts a new cell at each one, so what follows needs it too.
    """
    return ";".join(f"'{part}" if _looks_like_formula(part) else part for part in name.split(";"))


def _looks_like_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(("=", "+", "-", "@"))
