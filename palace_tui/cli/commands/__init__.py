"""One module a command, each with `arguments(parser)` and `run(args)`. `cli.parser` lists them."""
