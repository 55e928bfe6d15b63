"""What the events mean: the palace and station of each, and the progress that they add up to."""
