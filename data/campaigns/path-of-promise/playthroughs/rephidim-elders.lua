-- With this seed, grumblers on their way to Moses push an elder off the rock. He comes back by himself.

playthrough{chapter = "rephidim", difficulty = "hard", seed = 7, answer = 1, outcome = "running", within = 50}

for _, pile in ipairs(piles()) do
    if pile.item == "scroll" then fetch(own_people("israelite_warrior"), pile.id) end
end
start_routine("aaron", {{x = 38, y = 46}, {x = 46, y = 55}})
start_routine("hur", {{x = 63, y = 33}})
start_routine("joshua", {{x = 57, y = 51}, {x = 64, y = 46}, {x = 38, y = 38}})
start_routine("moses", {{x = 51, y = 25}, {x = 55, y = 15}})
wait_until(function() return is_phase("stragglers") end, 45)
