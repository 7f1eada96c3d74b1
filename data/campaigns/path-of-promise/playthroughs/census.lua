-- Moses and Aaron each take half of the princes, and the two priests take turns with the trumpets.

playthrough{chapter = "census", within = 800, answer = 2, done = {"scroll", "order"}}

local MOSES, AARON, ELEAZAR, ITHAMAR, HOBAB = 1, 2, 3, 4, 5

---@param who integer|integer[]
---@param place string The id of a mark.
local function send(who, place)
    move(who, mark(place).x, mark(place).y + 1)
end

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
for _, pile in ipairs(piles()) do
    if pile.item == "scroll" then fetch(HOBAB, pile.id) end
end
wait_until(function() return is_objective_done("count") and is_objective_done("scroll") end)
visit(HOBAB, {"old_place", "children_place", "flock_place"})
continue_mission()

for turn, company in ipairs{"east", "gershon", "south", "kohath", "west", "north"} do
    send(turn % 2 == 1 and ELEAZAR or ITHAMAR, company .. "_standard")
    wait_until(function() return vars.under_way == turn end)
end

send(group("1"), "resting_place")
send(HOBAB, "resting_place")
