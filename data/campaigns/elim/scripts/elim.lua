-- Runs once, as the mission starts. The story is in Exodus 15:22-27.

---@type integer The id that the inspector shows when Moses is selected.
local moses = 1

say(moses, "The bitter water is behind us. This is Elim, a place of twelve springs and seventy palms.")
say(moses, "The best water lies beyond those rocks. Gather the people and the flocks, and go east.")
say(moses, "Or rest here first. There are dates to gather, wood to carry and an altar to build.")
