"""Pyramid Solitaire: the rules, an exact solver, and the engine behind the page."""
