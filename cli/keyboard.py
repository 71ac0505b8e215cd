"""What the console and the viewer share of prompt_toolkit."""

from contextlib import AbstractContextManager

from prompt_toolkit.application import get_app_session
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from cli.terminal import STYLES

# A lone Escape is told from the start of an arrow key's code by this pause.
ESCAPE_SECONDS = 0.05

STYLE = Style.from_dict(
    {
        role: f"{'ansi' + colour.replace('_', '') if colour else ''} {'bold' if bold else ''}"
        for role, (colour, bold) in STYLES.items()
    }
)


def holding_keys() -> AbstractContextManager[None]:
    """Keeps the terminal raw between prompts too, so that keys typed ahead are neither echoed nor lost."""
    return get_app_session().input.raw_mode()


def colour_depth(colour: bool) -> ColorDepth | None:
    return None if colour else ColorDepth.MONOCHROME
