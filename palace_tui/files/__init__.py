"""Reading text in any encoding, and writing a file so that a crash cannot damage it."""
