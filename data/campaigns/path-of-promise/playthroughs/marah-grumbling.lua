-- Nobody goes for the branch. The grumblers come to Moses, their murmuring spreads, and the people turn back.

playthrough{chapter = "marah", outcome = "lost", within = 300, answer = 2, head_start = {phase = "bitter"}}

local people, moses = social_group("the_people"), cast("moses")

wait_until(function() return is_phase("bitter") and not is_in_cutscene() end, 90)
local trust = attitude(people, "trust", moses)

wait_until(function() return emotion(moses, "distress") > 0 end, 120)
wait_until(function() return outcome() == "lost" end)
assert(emotion(people, "discontent") >= 90, "it should be lost by grumbling")
assert(attitude(people, "trust", moses) < trust - 10, "the murmuring should have cost Moses their trust")
assert(vars.strength > 0, "the people should still have their strength")
