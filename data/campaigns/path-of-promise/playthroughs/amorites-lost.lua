-- Everyone charges over the highway ford, and nobody guards the other two.

playthrough{chapter = "amorites", outcome = "lost", within = 300}

attack_move(own_people(), 80, 110)
wait_until(function() return outcome() ~= "running" end)
assert(times_fired("the_camp_is_overrun") == 1, "the camp should have been overrun")
