"""The Yarn compiler and interpreter. Only a game with a script imports them.

Whole numbers are exact. Fractions have single precision, as in Yarn Spinner. An empty line doesn't end an option's
indented body. Between two options it ends the group, as in Yarn Spinner. `format` knows D, F, N, P and patterns such as
`00` and `0.##`. `plural` and `ordinal` follow the player's language in the box, and English in a bare Conversation.

An endless loop is an error with its file and line: 100,000 steps with nothing to show, 1,000 detours that haven't
returned, or 600 commands with no line or wait between them.
"""
