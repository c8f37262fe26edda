"""Where a virtual resolution goes in a window."""


def fit(resolution: tuple[int, int], window: tuple[int, int], *, smooth: bool) -> tuple[int, int, int, int]:
    """Left, bottom, width and height in the window's pixels, centred.

    The scale is a whole number, unless the picture is `smooth` or the window is too small for even 1.
    """
    scale = min(window[0] / resolution[0], window[1] / resolution[1])
    if not smooth and scale >= 1:
        scale = int(scale)
    width, height = (max(round(side * scale), 1) for side in resolution)
    return (window[0] - width) // 2, (window[1] - height) // 2, width, height
