"""The screens. Each imports only the ones that it opens, and those that it builds on."""
