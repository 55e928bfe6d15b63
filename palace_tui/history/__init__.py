"""What the events mean: which palace and station each belongs to, and the progress that they add up to."""
