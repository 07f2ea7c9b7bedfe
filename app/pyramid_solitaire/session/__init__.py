"""A player's hands, records and settings, and what their taps mean."""
