"""The PDF operators for a box's outline and for a straight line."""

from ...common.paper import Rect

_ROUNDING = 0.5523  # of the radius, for a quarter circle as one cubic curve


def outline(rect: Rect, across: float = 0, up: float = 0) -> str:
    """A rectangle whose corners have these radii. With half its width and height, it is an ellipse."""
    if across <= 0:
        return str(rect)
    left, bottom, right, top = rect.x, rect.y, rect.right, rect.top
    near_x, near_y = across * (1 - _ROUNDING), up * (1 - _ROUNDING)
    steps = [
        (left + across, bottom, "m"),
        (right - across, bottom, "l"),
        (right - near_x, bottom, right, bottom + near_y, right, bottom + up, "c"),
        (right, top - up, "l"),
        (right, top - near_y, right - near_x, top, right - across, top, "c"),
        (left + across, top, "l"),
        (left + near_x, top, left, top - near_y, left, top - up, "c"),
        (left, bottom + up, "l"),
        (left, bottom + near_y, left + near_x, bottom, left + across, bottom, "c h"),
    ]
    return " ".join(part if isinstance(part, str) else f"{part:.2f}" for step in steps for part in step)


def straight(x: float, y: float, to_x: float, to_y: float) -> str:
    return f"{x:.2f} {y:.2f} m {to_x:.2f} {to_y:.2f} l"
