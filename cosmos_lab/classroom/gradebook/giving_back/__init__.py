"""What leaves the gradebook: each student's page, and the file that a platform imports."""
