"""The practice skills. Each is one function, from dice to a question with its judge.

Homework is marked, and a key printed, by dealing again. So a seed must give the same question for
ever: change no number in a skill, and no order in which its dice are rolled. Add another instead.
"""
