"""What is due on a day, and how a goal changes that."""
