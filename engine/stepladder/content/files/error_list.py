"""Collects several content errors, so that the user sees them all in one run."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from stepladder.core.errors import ContentError

_MAX_ERRORS = 100


class ContentErrors(ContentError):
    """Several errors, printed one per line. Its own `file`, `place` and `cause` are the first one's."""

    def __init__(self, errors: "Sequence[ContentError] | ContentErrors") -> None:
        if isinstance(errors, ContentErrors):
            super().__init__(errors)
            return
        super().__init__(errors[0].file, errors[0].place, errors[0].cause)
        self.errors: tuple[ContentError, ...] = tuple(errors)
        self.args = (self.errors,)

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))


def each_error(error: ContentError) -> tuple[ContentError, ...]:
    """The individual errors in `error`, which may be a ContentErrors."""
    return error.errors if isinstance(error, ContentErrors) else (error,)


class ErrorList:
    """The errors found so far, without duplicates."""

    def __init__(self) -> None:
        self._errors: dict[str, ContentError] = {}

    def add(self, error: ContentError) -> None:
        """Record an error. Once the list is full, raise them all."""
        for each in each_error(error):
            self._errors.setdefault(str(each), each)
        if len(self._errors) >= _MAX_ERRORS:
            self.raise_if_any()

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Catch a ContentError from the block, record it and continue after the block."""
        try:
            yield
        except ContentError as error:
            self.add(error)

    def raise_if_any(self) -> None:
        errors = list(self._errors.values())
        if errors:
            raise errors[0] if len(errors) == 1 else ContentErrors(errors)
