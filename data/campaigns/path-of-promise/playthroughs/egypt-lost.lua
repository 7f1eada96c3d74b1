-- Moses takes the near road, to the land of the Philistines, and walks on past Aaron's warning.

playthrough{chapter = "egypt", outcome = "lost", within = 60}

move("moses", mark("fort").x, mark("fort").y + 4)

wait_until(function() return outcome() == "lost" end)
assert(times_fired("the_coast_road_is_tried") > 0, "Aaron should have warned him")
assert(times_fired("the_fort_is_reached") == 1, "the road should have lost it")
