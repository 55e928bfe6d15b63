"""A sitting: one activity after another, recorded as it goes, for either front end."""
