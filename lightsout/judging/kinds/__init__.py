"""The kinds of pencil question. Each has one judge, which is exact, and one worked solution.

A lesson's exercise is one of these with fixed numbers, and a skill is one with dealt numbers.
"""
