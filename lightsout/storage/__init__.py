"""What is kept on disk: a file written whole, and the record of progress."""
