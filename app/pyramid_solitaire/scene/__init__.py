"""A session as the page should show it: positions in CSS pixels, and finished words."""
