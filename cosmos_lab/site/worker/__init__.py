"""The Python that runs in the student's browser. static/worker.js starts it."""
