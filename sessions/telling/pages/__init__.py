"""What the exported page and the players' live pages are both made of."""
