-- The whole watch stands at the middle gap, while the flocks stray up the other four.

playthrough{chapter = "sinai", outcome = "lost", within = 240}

local gap = mark("middle_gap")
move(group("watch"), gap.x, gap.y)
wait_until(function() return outcome() ~= "running" end)
assert(vars.lapses == vars.most_lapses, "too many strays should have reached the stones")
