"""Keeping progress safe: backups, merging, repair and erasing."""
