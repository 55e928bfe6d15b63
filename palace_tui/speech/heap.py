"""Keep the models' memory down, where the C library is GNU's. Elsewhere these functions do nothing.

That library keeps what each thread has freed, so the peaks of the voice and of the recogniser would add up.
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_C_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_SPARING_BYTES = 1 << 20
_USUAL_BYTES = 32 << 20
_MOST_BYTES_KEPT = 4 << 20


def release_memory() -> None:
    """Give the system back what has been freed."""
    _call("malloc_trim", 0)


@contextmanager
def sparing_memory() -> Iterator[None]:
    """Give back each large block as soon as it is freed. Work is slower, but its peak is about halved."""
    release_memory()
    _call("mallopt", _M_MMAP_THRESHOLD, _SPARING_BYTES)
    try:
        yield
    finally:
        _call("mallopt", _M_MMAP_THRESHOLD, _USUAL_BYTES)
        _call("mallopt", _M_TRIM_THRESHOLD, _MOST_BYTES_KEPT)
        release_memory()


def _call(name: str, *arguments: int) -> None:
    if function := getattr(_C_LIBRARY, name, None):
        function(*arguments)
