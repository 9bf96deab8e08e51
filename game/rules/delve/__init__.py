"""The Delve: a random dungeon, drawn from decks as the party explores it.

- What a game is: `options`, `state`, the three modules of facts, and `ruleset`, which ties all together.
- What can be asked of it: `layout`, `boundary`, `reach`, `dice`, `goal`, `decks`, `veterans`.
- What may be done: `choices`, `shop` and `map_only`. `guide` and `planner` suggest which.
- What changes it: `procedures`, and `corrections` by hand.
- The optional rules, listed in `layers`: `guile`, `events` and `secrets`. The last two share `perils`.
- Its words: `narration`, `quest_narration`, `wording`, `names` and `outline`.
"""
