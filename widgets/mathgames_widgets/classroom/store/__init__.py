"""What a class keeps, as plain rows. Nothing here knows a game's rules."""
