"""Turns a checkout into the static site. Needs Node and the standard library, nothing more."""
