"""What the console and the viewer share of prompt_toolkit."""

from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from cli.text import STYLES

# A lone Escape is told from the start of an arrow key's code by this pause.
ESCAPE_SECONDS = 0.05

STYLE = Style.from_dict(
    {
        role: f"{'ansi' + colour.replace('_', '') if colour else ''} {'bold' if bold else ''}"
        for role, (colour, bold) in STYLES.items()
    }
)


def colour_depth(colour: bool) -> ColorDepth | None:
    return None if colour else ColorDepth.MONOCHROME
