RIGHT = "✓ Right."
