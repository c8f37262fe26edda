"""The steps of `stepladder build`."""
