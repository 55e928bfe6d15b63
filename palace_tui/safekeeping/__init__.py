"""Keeping progress safe: backups, merging, repair, restoring, purging, and the guard against file loss."""
