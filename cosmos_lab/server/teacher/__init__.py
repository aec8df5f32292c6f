"""The teacher’s page of a live class, with its Python, JavaScript and CSS."""
