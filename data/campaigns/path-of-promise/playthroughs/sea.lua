-- The leaders wait by the banners, and call each tribe as soon as there is room for it.

playthrough{
    chapter = "sea",
    within = 720,
    alive = "moses, aaron, miriam, joshua, caleb",
    at_least = {{count = 20400, team = "host"}},
    done = {"across", "bones", "flock", "scroll"},
    variables = {{variable = "scrolls", value = 1}},
}

---@param who string
---@param place string A mark.
---@param south? integer How many tiles south of its middle.
local function send(who, place, south)
    local at = mark(place)
    move(who, at.x, at.y + (south or 0))
end

---@param objective string
local function await(objective)
    wait_until(function() return is_objective_done(objective) end)
end

---@param who string
---@param tribe string
local function wait_by(who, tribe)
    send(who, tribe .. "_banner", 4)
end

---@param who string
---@param tribe string
local function call_tribe(who, tribe)
    wait_until(function() return vars.on_the_move < vars.room end)
    send(who, tribe .. "_banner")
    await(tribe)
    wait(0.5)
end

send("moses", "waters_edge")
wait_by("aaron", "reuben")
wait_by("caleb", "simeon")
await("edge")
send("moses", "beacon")
send("miriam", "grove")
wait_by("joshua", "issachar")

call_tribe("aaron", "reuben")
wait_by("aaron", "levi")
call_tribe("caleb", "simeon")
wait_by("caleb", "judah")
call_tribe("joshua", "issachar")
wait_by("joshua", "zebulun")
if cast("hur") then
    send("hur", "far_beach")
end
await("flock")
fetch("miriam", 1)
call_tribe("aaron", "levi")
wait_by("aaron", "dan")
call_tribe("caleb", "judah")
wait_by("caleb", "naphtali")
call_tribe("joshua", "zebulun")
await("beacon")
send("moses", "far_rock")
wait_by("joshua", "asher")
await("scroll")
send("miriam", "north_wadi")

call_tribe("aaron", "dan")
act("aaron", "pick_up", group("bones")[1])
call_tribe("caleb", "naphtali")
wait_by("caleb", "benjamin")
await("lift")
call_tribe("aaron", "joseph")
send("aaron", "far_beach")
call_tribe("caleb", "benjamin")
send("caleb", "far_beach")
await("children")
wait_by("miriam", "gad")
call_tribe("miriam", "gad")
call_tribe("joshua", "asher")

-- The leaders are now the rearguard.
send("joshua", "south_wadi")
send("miriam", "the_boy")
send("caleb", "the_grandmother")
send("aaron", "the_ox")
await("old_couple")
send("joshua", "far_beach")
for who, objective in pairs{aaron = "ox", caleb = "grandmother", miriam = "boy"} do
    await(objective)
    send(who, "far_beach")
end
