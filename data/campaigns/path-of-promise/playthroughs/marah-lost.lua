-- Moses sets out with no scouts before him, and halts the people in the green wadi, among the flies.

playthrough{chapter = "marah", outcome = "lost", within = 240, alive = "moses"}

local wadi = mark("fly_wadi")

move("moses", wadi.x, wadi.y)
wait_until(function() return outcome() == "lost" end)
assert(vars.strength == 0, "the people's strength should have given out")
