-- Four messengers share the banners. Then each camp is led wide of the ark, and gathers before it turns.

playthrough{
    chapter = "jordan",
    within = 720,
    answer = 3,
    done = {"scroll", "distance"},
    variables = {{variable = "scrolls", value = 1}},
}

local NORTH, SOUTH = 30, 74

---@param objective string
local function await(objective)
    wait_until(function() return is_objective_done(objective) end)
end

---Waits until a phase has started, and its cutscene is over.
---@param id string
local function await_phase(id)
    wait_until(function() return is_phase(id) and not is_in_cutscene() end)
    wait(1)
end

---Sets a path through the middles of some marks.
---@param who integer[]
---@param places string[]
local function visit(who, places)
    local path = {}

    for index, place in ipairs(places) do path[index] = {x = mark(place).x, y = mark(place).y + 1} end
    start_routine(who, path)
end

---Sets a path over the river on one side of the ark, with a halt on each bank for those who follow.
---@param who integer[]
---@param row integer
---@param delay number Seconds to wait at the first halt.
local function cross(who, row, delay)
    start_routine(who, {
        {x = 102, y = row, duration_ms = delay * 1000},
        {x = 80, y = row, duration_ms = 8000},
        {x = 50, y = row},
    })
end

await_phase("word")
visit(group("1"), {"ephraim_banner", "benjamin_banner", "asher_banner"})
visit(group("2"), {"judah_banner", "issachar_banner", "naphtali_banner", "dan_banner"})
visit(group("3"), {"manasseh_banner", "gad_banner"})
visit(group("4"), {"zebulun_banner", "simeon_banner", "reuben_banner"})
await("word")
for _, pile in ipairs(piles()) do
    if pile.item == "scroll" then fetch(group("1"), pile.id) end
end
await("scroll")
continue_mission()

await_phase("flood")
local ark = group("5")
visit(ark, {"brink"})
wait_until(function() return vars.reply > 0 end)
wait(1)
visit(ark, {"brink"})
await("brink")
wait(1)
visit(ark, {"midst"})

await_phase("vanguard")
cross(group("1"), SOUTH, 2)

await_phase("crossing")
local officers = group("5")
cross(group("3"), NORTH, 2)
cross(group("4"), NORTH, 25)
cross(group("2"), SOUTH, 8)
cross(group("1"), SOUTH, 25)
local errands = {"shepherds", "old_ones", "children"}
for index, name in ipairs(errands) do visit({officers[index]}, {name .. "_place"}) end
wait(45)
for index, name in ipairs(errands) do cross({officers[index]}, name == "old_ones" and NORTH or SOUTH, 12) end

await_phase("stones")
local twelve = group("1")
for index, stone in ipairs(group("stones")) do act(twelve[index], "pick_up", stone) end
wait_until(function()
    for _, man in ipairs(twelve) do
        if not character(man).load then return false end
    end
    return true
end)
move(twelve, mark("gilgal").x, mark("gilgal").y)

await_phase("ascent")
visit(ark, {"ark_landing"})
