-- A priest goes to the nearest standard, which is not the first in the order of march.

playthrough{
    chapter = "census",
    difficulty = "hard",
    outcome = "lost",
    within = 200,
    answer = 2,
    failed = {"order"},
}

local MOSES, AARON, ELEAZAR = 1, 2, 3

---Sets a path through some marks.
---@param who integer
---@param places string[]
local function visit(who, places)
    local path = {}

    for index, place in ipairs(places) do path[index] = {x = mark(place).x, y = mark(place).y + 1} end
    start_routine(who, path)
end

visit(MOSES, {"judah", "issachar", "naphtali", "dan", "asher", "benjamin"})
visit(AARON, {"zebulun", "simeon", "reuben", "gad", "manasseh", "ephraim"})
continue_mission()
move(ELEAZAR, mark("kohath_standard").x, mark("kohath_standard").y)
