"""One notebook for a class, and the marks of what comes back. Nothing of a student's is run."""
