-- Everyone is sent to help the craftsmen, and nobody brings them anything to work with.

playthrough{
    chapter = "tabernacle",
    difficulty = "hard",
    outcome = "lost",
    within = 480,
    answer = 1,
    failed = {"new_year"},
}

local bezalel, oholiab = mark("bezalels_yard"), mark("oholiabs_yard")
move(own_people("workman"), bezalel.x, bezalel.y)
move(group("spinners"), oholiab.x, oholiab.y)
wait_until(function() return outcome() ~= "running" end)
assert(vars.bezalel_done == 0 and vars.oholiab_done == 0, "helpers should be of no use without materials")
