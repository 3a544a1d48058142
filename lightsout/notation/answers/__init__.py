"""The one reader of typed mathematics. An answer is parsed whole, and then evaluated exactly.

`characters` undoes what keyboards do, `grammar.lark` says what can be written, and `layout` decides
what a space or a comma means. `parsing` runs these, `evaluation` finds a tree's value, and `labels`
knows what an answer may be called. The other modules each read one kind of thing.
"""
