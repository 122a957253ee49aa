"""A rule's sources as an answer gives them: those of the era in hand first, and any other marked."""

from ygo_fsm.chart.model import Chart
from ygo_fsm.chart.rulebook import source_of
from ygo_fsm.chart.sources import known_sources
from ygo_fsm.core.registry import game_part


def cited(rule: str, chart: Chart, state: str | None = None) -> str:
    """As `source_of`. A house rule set counts as the era that it is derived from."""
    dialect = game_part(chart.game, "dialect", "ygo_fsm.scenario.dialects")
    sources = dialect.sources_by_era if dialect else {}
    own = next((era for era in reversed(chart.lineage) if era in sources), None)
    foreign = {known_sources()[key].title: era for era in sources if own not in (era, None) for key in sources[era]}
    first, last = [], []
    for citation in source_of(rule, chart, state).split("; "):
        if era := next((era for title, era in foreign.items() if citation.startswith(title)), None):
            last.append(f"{citation} (written for {era})")
        else:
            first.append(citation)
    return "; ".join([*first, *last])
