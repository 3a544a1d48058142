"""The course's content: its checks and skills, and the catalogue that its notebooks declare."""
