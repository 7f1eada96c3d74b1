-- The people gather the dates on their way through the pass to the springs.

playthrough{
    chapter = "elim",
    within = 120,
    alive = "moses, aaron, miriam, joshua",
    done = {"springs", "dates"},
    variables = {{variable = "has_dates", value = true}},
}

---@type table<string, integer> Who fetches which pile of dates.
local GATHERERS = {miriam = 1, joshua = 4}

for gatherer, pile in pairs(GATHERERS) do
    fetch(gatherer, pile)
end
wait_until(function() return is_objective_done("dates") end, 60)

local springs = mark("springs")
move("moses, aaron, miriam, 12, 13", springs.x, springs.y + 4)
