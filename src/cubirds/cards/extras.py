"""Internal: saying how to install what an optional part needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from cubirds.cards.errors import CuBirdsError


class MissingExtraError(CuBirdsError, ImportError):
    pass


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(f"this needs {error.name}. In the checkout, run: pip install '.[{extra}]'") from None
