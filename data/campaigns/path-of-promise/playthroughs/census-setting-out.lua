-- The beginning of the march, for the whole of it takes minutes to play.

playthrough{chapter = "census", outcome = "running", within = 125, answer = 2, done = {"count"}}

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

local nahshon = group("east_princes")[1]
local start = character(nahshon).x
move(ELEAZAR, mark("east_standard").x, mark("east_standard").y + 1)
wait_until(function() return character(nahshon).x > start + 10 end, 50)
