"""`python -m stepladder` is the `stepladder` command."""

from stepladder.cli.main import main

main()
