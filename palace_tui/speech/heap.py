"""Give the system back the memory that a model has finished with."""

import ctypes
import sys

_C_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None


def release_memory() -> None:
    """Trim the heap, where the C library is GNU's.

    It keeps what each thread has freed, so the peaks of the voice and of the recogniser would add up.
    """
    if trim := getattr(_C_LIBRARY, "malloc_trim", None):
        trim(0)
