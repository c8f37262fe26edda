"""The messages that the page shows by itself, listed here so that they are translated with the engine's others."""

from stepladder.core.translation import in_source_language, tr


def page_messages() -> list[str]:
    """Each text that the JavaScript gives to `tr`, and each `data-text` and `data-label` in index.html."""
    with in_source_language():
        return [
            *(tr("Text entry"), tr("Save replay"), tr("Fullscreen"), tr("Loading"), tr("Play again")),
            *(tr("{title} has stopped"), tr("Download the replay"), tr("Start again")),
            *(tr("{file} could not be loaded ({cause})."), tr("no connection"), tr("{file} was cut off.")),
            tr("This game needs WebGL 2, which this browser lacks or has turned off."),
            tr("The browser has reset its graphics. Waiting for them to come back."),
            tr("This browser can't draw text."),
            tr("This browser won't store your saves, so they last only until the page is closed."),
            tr("No level has been played yet."),
        ]
