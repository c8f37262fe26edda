"""Advice for TOML that is written as if it were Python."""

import re

_STRING_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\])*"|'[^']*')|#.*""")
_PYTHON = (
    (r"^\s*```", "leave out the lines with ```, which only mark code on a page"),
    (r"[=:\[,(]\s*(True|TRUE)\b", "write true, in small letters"),
    (r"[=:\[,(]\s*(False|FALSE)\b", "write false, in small letters"),
    (r"[=:\[,(]\s*(None|null)\b", "TOML has no None, so leave that key out"),
    (r"=\s*[A-Za-z_][\w.]*\(", "fields go in braces, as in Velocity = { x = 1, y = 0 }"),
    (r"[=:\[,]\s*\(", "write a list in square brackets, as in [1, 2]"),
    (r"(^|[{,])\s*(\"\"|[A-Za-z_][\w.-]*)\s*:", 'write "=" after a key, not ":", as in { width = 12 }'),
    (r"[=\[,]\s*-?\.\d|\d\.\s*([,}\]]|$)", "a number needs a digit on both sides of its point, as in 0.5"),
    (r"=\s*(?!(?i:true|false|none|null|inf|nan)\b)[A-Za-z][\w/.-]*\s*([,}]|$)", 'text goes in quotes, as in "hero"'),
    (r"^[^{}]*\{[^{}\[]*$", "a table in braces must close on the same line"),
    (r",\s*\}", 'leave out the comma before "}"'),
)


def python_spellings(line: str) -> str:
    """The end of a message about a line that is not valid TOML: how to write each thing in it that is Python's."""
    bare = _STRING_OR_COMMENT.sub(lambda found: '""' if found[1] else "", line[:500])
    return "".join(f"; {fix}" for pattern, fix in _PYTHON if re.search(pattern, bare))
