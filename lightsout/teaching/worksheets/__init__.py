"""A printed sheet for each student, and its key."""
