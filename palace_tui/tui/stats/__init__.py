"""The stats screen, with its pages and widgets. It is imported only when it is opened."""
