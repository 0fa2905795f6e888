"""The standings as a file for a spreadsheet."""

import csv
import io

from host.tournaments.standings import standings, table_of
from rules.tournament.scoring import FORFEIT
from storage.tournaments import Round, Tournament


def _as_text(name: str) -> str:
    """A spreadsheet would take anything that does not begin with a letter for a formula, a number or a
    date."""
    return name if name[0].isalpha() and name.upper() not in ("TRUE", "FALSE") else f"'{name}"


def _cells(played: Round, number: int) -> list[object]:
    if (table := table_of(played, number)) is None:
        return ["", ""]
    if not table.match_id:
        return ["", "bye"]
    place = table.places[table.players.index(number)] if table.places else ""
    return [table.match_id, "forfeit" if place == FORFEIT else place]


def as_csv(event: Tournament) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rounds = [f"Round {n} {what}" for n in range(1, len(event.rounds) + 1) for what in ("table", "place")]
    writer.writerow(["Rank", "Name", "Points", "Opponents' points", "Wins", "Out", *rounds])
    for rank, number, entrant, tally in standings(event):
        figures = [round(float(each), 2) for each in (tally.points, tally.opposition)]
        cells = [cell for played in event.rounds for cell in _cells(played, number)]
        writer.writerow([rank, _as_text(entrant.name), *figures, tally.wins, entrant.out, *cells])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
