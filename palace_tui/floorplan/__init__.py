"""Draw floor plans as terminal cells, each with a role. The front ends decide what a role looks like."""
