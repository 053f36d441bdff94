"""Building and serving the static site. Not shipped to the page."""
