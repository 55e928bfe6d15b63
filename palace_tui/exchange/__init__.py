"""Import other programs' files, and export a palace for them.

An import takes three steps. One of the `readers` turns the source into a `draft`. `assemble` makes a palace
of the draft, or `update` merges it into the palace of an earlier import. `target` chooses the palace file
and writes it. An export is one call to one of the `writers`.
"""
