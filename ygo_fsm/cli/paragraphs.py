"""Text that is wrapped to the terminal. Apart from `terminal`, since not every command should load the judge."""

from ygo_fsm.cli.terminal import Style, say
from ygo_fsm.judge.columns import terminal_width, wrapped


def say_wrapped(text: str, style: Style = "plain", hanging: int = 2) -> None:
    for line in wrapped(text, terminal_width(), hanging):
        say(line, style)
