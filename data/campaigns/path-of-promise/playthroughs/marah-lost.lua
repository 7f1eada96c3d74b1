-- Moses sets out with no scouts before him, and takes the people through the flies to the lions.

playthrough{chapter = "marah", outcome = "lost", within = 240}

move("moses", 86, 17)
wait_until(function() return is_phase("second_day") end, 90)
assert(vars.strength < 100, "the flies should have weakened the people")
move("moses", 112, 36)
wait_until(function() return outcome() == "lost" end)
assert(has_objective_failed("alive"), "the lions should have caught Moses")
