"""A bot object as bytes, for another process. cloudpickle also carries a class that a notebook or a script defined."""

import pickle
from dataclasses import dataclass
from typing import Any

from cubirds.cards.errors import CuBirdsError


@dataclass(frozen=True)
class Copy:
    label: str
    pickled: bytes

    @staticmethod
    def of(bot: object, label: str) -> "Copy":
        import cloudpickle

        try:
            return Copy(label, cloudpickle.dumps(bot))
        except Exception as error:
            raise CuBirdsError(f"{label} cannot be copied to another process: {error}") from error

    def load(self) -> Any:
        try:
            return pickle.loads(self.pickled)
        except Exception as error:
            raise CuBirdsError(f"{self.label} cannot be copied to another process: {error}") from error
