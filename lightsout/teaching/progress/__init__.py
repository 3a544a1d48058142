"""Who has done which exercise, from the records in the zips of Download my work."""
