"""Pure rules: no clock, file, randomness or ledger."""
