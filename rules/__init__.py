"""Pure rules: no clock, randomness or ledger, and no file but their own catalogues."""
