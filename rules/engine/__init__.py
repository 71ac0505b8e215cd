"""What every rule is written with: events, the state, the table, and how commands and games are described."""
