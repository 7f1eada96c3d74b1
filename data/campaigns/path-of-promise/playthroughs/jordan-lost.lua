-- Each leader is sent straight to Gilgal, and those who follow him walk past the ark.

playthrough{chapter = "jordan", outcome = "lost", within = 300, answer = 3, failed = {"distance"}}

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

await_phase("word")
visit(group("1"), {"ephraim_banner", "benjamin_banner", "asher_banner"})
visit(group("2"), {"judah_banner", "issachar_banner", "naphtali_banner", "dan_banner"})
visit(group("3"), {"manasseh_banner", "gad_banner"})
visit(group("4"), {"zebulun_banner", "simeon_banner", "reuben_banner"})
await("word")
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
visit(group("1"), {"gilgal"})
await_phase("crossing")
for key = 1, 4 do visit(group(tostring(key)), {"gilgal"}) end
