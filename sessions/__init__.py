"""Recording, projecting, auditing and questioning a session: the rules joined to the ledger."""
