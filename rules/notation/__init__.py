"""Free dice in the notation of BCDice's common commands, with its output text."""
