"""The static site, whose pages run the course in the browser, with no server."""
