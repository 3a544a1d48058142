"""The one reader of typed mathematics. An answer is parsed whole, and then evaluated exactly.

`parsing` runs these in turn: `characters` undoes what keyboards do, `context` and `layout` settle
what a mark or a space means, and `grammar.lark` says what can be written. `evaluation` finds a
tree's value, `labels` knows what an answer may be called, and `entries` orders named entries.
Each other module reads one kind of answer.
"""
