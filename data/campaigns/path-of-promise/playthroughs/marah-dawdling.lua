-- Moses halts in the open until the skins are empty.
-- The player is told what to do as soon as the grumblers scowl.
-- With this seed, the mission starts only if the grumblers have tiles that no other crowd can take.

playthrough{chapter = "marah", difficulty = "hard", seed = 2, outcome = "lost", within = 240}

move("moses", 40, 30)
wait_until(function() return emotion(persona("thirsty_grumbler"), "discontent") >= 45 end, 180)
wait(2)
assert(times_fired("the_grumblers_scowl") == 1, "the player should have been told how to reassure them")
assert(vars.strength > 0, "there should still be time to do it")
