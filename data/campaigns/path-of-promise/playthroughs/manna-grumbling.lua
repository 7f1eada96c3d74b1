-- The household leaves its helpless neighbours hungry and the spoiled jars stinking,
-- until the camp boils over.

playthrough{chapter = "manna", outcome = "lost", within = 235, answer = 1, head_start = {phase = "fourth"}}

local people, gatherers = social_group("the_people"), persona("hungry")

wait_until(function() return is_phase("fourth") and not is_in_cutscene() end, 60)
wait_until(function() return emotion(gatherers, "discontent") >= 25 end, 120)
assert(urgency(group("neighbours")[1], "bread") == 0,
    "those who can gather should murmur though they have eaten")
assert(emotion(persona("helpless"), "discontent") > emotion(people, "discontent"),
    "it should start with the hungry")
assert(#group("spoiled") > 0, "the jars should still be in the camp")
wait_until(function() return outcome() == "lost" end)
assert(emotion(people, "discontent") >= 90, "it should be lost by grumbling, before the sun grows hot")
