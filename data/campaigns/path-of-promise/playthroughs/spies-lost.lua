-- The twelve march straight up the road behind a lit torch, and the watch rouses the country.

playthrough{chapter = "spies", outcome = "lost", within = 90}

use_item("joshua", "torch")
move(own_people(), mark("walls").x, mark("walls").y)
wait_until(function() return outcome() ~= "running" end)
assert(vars.alarm >= 100, "the alarm should have lost it")
