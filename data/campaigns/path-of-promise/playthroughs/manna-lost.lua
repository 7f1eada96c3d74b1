-- The household goes out to gather on the seventh day, is warned, and goes out again.

playthrough{chapter = "manna", outcome = "lost", within = 90, answer = 1, head_start = {phase = "seventh"}}

local household, home, flats = group("household"), mark("home"), mark("flats")

move(household, flats.x, flats.y)
wait_until(function() return vars.strayed == 1 end, 30)
move(household, home.x, home.y)
wait_until(function() return all_in(household, home.area) end, 30)
assert(outcome() == "running", "the first time should be forgiven")
wait(10)
move(household, flats.x, flats.y)
wait_until(function() return outcome() == "lost" end, 30)
assert(vars.strayed == 2, "it should be lost by going out on the Sabbath")
