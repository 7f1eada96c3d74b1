-- Joshua trusts to arms alone: the whole army fights, and Moses never climbs the hill.

playthrough{chapter = "rephidim", outcome = "lost", within = 180, answer = 2, head_start = {phase = "hands"}}

attack_move(group("army"), 80, 39)
move("moses, aaron, hur, joshua", 52, 18)
wait_until(function() return outcome() == "lost" end)
assert(not is_objective_done("summit"), "Moses should not have been on the hill")
assert(vars.overrun >= vars.endurance, "Amalek should have overrun the camp")
