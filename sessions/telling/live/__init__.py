"""What a seat's page shows while the game goes on. It is made of the exported page's parts."""
