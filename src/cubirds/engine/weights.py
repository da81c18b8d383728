"""Networks as files: plain arrays in an `.npz`, named after the table sizes that they serve and their hash."""

import hashlib
import zipfile
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from cubirds.cards.errors import CuBirdsError
from cubirds.engine.layout import aligned
from cubirds.engine.network import NETWORK, Network

FOLDER = Path(__file__).parent / "networks"
_FIELDS = NETWORK.names or ()


def hash_of(network: Network) -> str:
    digest = hashlib.sha256()
    for name in _FIELDS:
        digest.update(network[name].astype(network[name].dtype.newbyteorder("<")).tobytes())
    return digest.hexdigest()[:12]


def save(network: Network, tables: Sequence[int], folder: Path) -> Path:
    path = folder / f"{''.join(map(str, tables))}p-{hash_of(network)}.npz"
    np.savez_compressed(path, **{name: network[name] for name in _FIELDS})
    return path


def read(path: Path) -> Network:
    network = aligned(NETWORK)[0]
    read_arrays(path, {name: network[name] for name in _FIELDS}, "a network")
    return network


def read_arrays(path: Path, arrays: dict[str, np.ndarray], what: str) -> None:
    """Fill arrays from a file that must hold finite ones of the same names and shapes."""
    try:
        with zipfile.ZipFile(path) as archive:
            for name, array in arrays.items():
                with archive.open(f"{name}.npy") as file:
                    # The header is checked first, so that a file cannot ask for more memory than this.
                    np.lib.format.read_magic(file)
                    shape, _, kind = np.lib.format.read_array_header_1_0(file)
                    if (shape, kind.newbyteorder("=")) != (array.shape, array.dtype):
                        raise ValueError
                    file.seek(0)
                    array[...] = np.lib.format.read_array(file)
                if not np.isfinite(array).all():
                    raise ValueError
    except OSError as error:
        raise CuBirdsError(f"cannot read {path}: {error.strerror or error}") from None
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):
        raise CuBirdsError(f"{path} is not {what} of this release") from None


def shipped(players: int) -> Network:
    """The network in the package for a table size."""
    return _read_once(shipped_path(players))


@cache
def shipped_path(players: int) -> Path:
    for path in sorted(FOLDER.glob("*p-*.npz")):
        if str(players) in path.name.partition("p")[0]:
            return path
    raise CuBirdsError(f"{FOLDER} holds no network for {players} players: install cubirds again")


_read_once = cache(read)
