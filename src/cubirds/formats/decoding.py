"""From a saved file's bytes to its lines."""

import codecs
import re

from cubirds.cards.errors import RecordError, quote

# Over 100,000 turns; a long game between people is 200.
LARGEST_RECORD = 4_000_000

_LINE_BREAK = re.compile(r"\r\r\n|\r\n|\r|\n")


def lines_of(source: str | bytes) -> list[str]:
    if not isinstance(source, str | bytes | bytearray):
        raise RecordError(f"a record is text or bytes, not {quote(source)}")
    if len(source) > LARGEST_RECORD:
        raise RecordError(f"the record is too large: the limit is {LARGEST_RECORD:,} bytes")
    # Ctrl-Z ends a file that Windows' `copy` has joined.
    return _LINE_BREAK.split((source if isinstance(source, str) else _decode(source)).rstrip("\x1a"))


def _decode(data: bytes) -> str:
    read_so_far = ""
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            read_so_far = max(read_so_far, data[: error.start].decode(encoding), key=len)
    raise RecordError("this is not text in UTF-8, UTF-16 or GB18030", len(_LINE_BREAK.split(read_so_far)))


def _likely_encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ["utf-32"]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if data.startswith(codecs.BOM_UTF8):
        return ["utf-8"]
    # Without a mark, UTF-16 shows in the zero half of each ASCII character.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 50:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8", "gb18030"]
