"""Nest the parts of a text under one another."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Self, TypeVar

from palace_tui.model.errors import PalaceError

MAX_DEPTH = 32


@dataclass(slots=True, eq=False)
class Node:
    line: int
    """The number of its first line, counted from 1."""
    children: list[Self] = field(default_factory=list, kw_only=True)

    def descendants(self) -> Iterator[Self]:
        for child in self.children:
            yield child
            if child.children:
                yield from child.descendants()


_Node = TypeVar("_Node", bound=Node)


def nest(root: _Node, nodes: Iterable[_Node], belongs_under: Callable[[_Node, _Node], bool]) -> _Node:
    """Put each node under the nearest open one that it belongs under, and return the root."""
    open_nodes = [root]
    for node in nodes:
        while len(open_nodes) > 1 and not belongs_under(node, open_nodes[-1]):
            open_nodes.pop()
        if len(open_nodes) > MAX_DEPTH:
            raise PalaceError(f"Line {node.line} is nested over {MAX_DEPTH} deep. Flatten the outline.")
        open_nodes[-1].children.append(node)
        open_nodes.append(node)
    return root
