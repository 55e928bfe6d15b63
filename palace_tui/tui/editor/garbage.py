"""Collecting garbage between edits, and so not during one.

The app collects rarely, and in a large palace each collection then takes longer than an edit may.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG, _ALL = 1, 2
"""The oldest generation that a collection looks at."""
_YOUNG_COLLECTIONS_BETWEEN_FULL_ONES = 100


@contextmanager
def ignoring_earlier_objects() -> Iterator[None]:
    """Have collections pass over all that exists already, which is mostly the palace and its progress."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def collect_after_edit() -> None:
    young_collections = gc.get_count()[_ALL]
    gc.collect(_YOUNG if young_collections < _YOUNG_COLLECTIONS_BETWEEN_FULL_ONES else _ALL)
