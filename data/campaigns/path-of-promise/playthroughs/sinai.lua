-- The boundary is closed and kept, every case is judged rightly, Moses crosses each scree in a lull, and
-- the calf is done away with.

playthrough{
    chapter = "sinai",
    within = 900,
    alive = "moses, joshua",
    done = {"scroll"},
    variables = {{variable = "misjudged", value = 0}, {variable = "scrolls", value = 1}},
}

local GAPS = {"far_west_gap", "west_gap", "middle_gap", "east_gap", "far_east_gap"}

---@type {[1]: string, [2]: integer, [3]: integer}[] Each hearth, with the answers to its two cases.
local HEARTHS = {{"middle", 3, 1}, {"west", 2, 3}, {"south_west", 1, 2}, {"south_east", 2, 3}, {"east", 1, 2}}

---The mountain shakes so often, in milliseconds. Each scree rests for half of that.
local TREMOR = 15000

local moses, joshua = cast("moses"), cast("joshua")

---@param kind string
---@return integer[] ids Those of that type whom nobody carries.
local function loose(kind)
    local found = {}
    for _, id in ipairs(characters()) do
        local thing = character(id)
        if thing.type == kind and not thing.carrier then found[#found + 1] = id end
    end
    return found
end

---Takes from a list whoever is nearest to a character.
---@param ids integer[]
---@param to integer
---@return integer?
local function take_nearest(ids, to)
    local at, best = character(to), 1
    for i, id in ipairs(ids) do
        if distance(id, at.x, at.y) < distance(ids[best], at.x, at.y) then best = i end
    end
    return table.remove(ids, ids[1] and best)
end

---Sends the nearest watcher to meet each stray.
---@param watchers integer[]
local function meet_strays(watchers)
    for _, stray in ipairs(group("strays")) do
        local watcher, at = take_nearest(watchers, stray), character(stray)
        if watcher then move(watcher, at.x, at.y - 1) end
    end
end

---Has each bearer fetch a load, or take the one that he has to its place.
---@param bearers integer[]
---@param kind string
---@param place_for fun(bearer: integer): {x: integer, y: integer}
local function carry(bearers, kind, place_for)
    local loads = loose(kind)
    for _, bearer in ipairs(bearers) do
        if character(bearer).load then
            move(bearer, place_for(bearer).x, place_for(bearer).y)
        elseif loads[1] then
            act(bearer, "pick_up", take_nearest(loads, bearer))
        end
    end
end

---@param bearer integer
local function nearest_gap(bearer)
    local best
    for _, name in ipairs(GAPS) do
        local gap = mark(name)
        local is_nearer = not best or distance(bearer, gap.x, gap.y) < distance(bearer, best.x, best.y)
        if vars[name] < 2 and is_nearer then best = gap end
    end
    return best or mark("middle_gap")
end

---@param x integer
---@param y integer
local function walk_to(x, y)
    move(moses, x, y)
    wait_until(function() return distance(moses, x, y) == 0 or is_in_cutscene() end, 90)
end

---Waits until the last rocks have landed on the odd or the even screes.
---@param since integer When the mountain began to shake.
---@param are_odd boolean
local function wait_for_lull(since, are_odd)
    local start = are_odd and TREMOR / 2 + 700 or 700
    wait_until(function() return (now() - since - start) % TREMOR < 1500 end, 30)
end

while is_phase("boundary") do
    carry(group("bearers"), "great_stone", nearest_gap)
    meet_strays{joshua}
    wait(1.5)
end
while is_phase("third_day") do
    meet_strays(group("watch"))
    wait(1)
end

wait(1)
for _, hearth in ipairs(HEARTHS) do
    local fire = mark(hearth[1] .. "_hearth")
    move(moses, fire.x, fire.y - 1)
    answer(hearth[2])
    answer(hearth[3])
    wait_until(function() return not is_speaking() end, 60)
end

wait_until(function() return is_trigger_on("the_mountain_shakes") end, 10)
local shaking = now()
walk_to(48, 45)
wait_for_lull(shaking, true)
walk_to(38, 35)
wait_for_lull(shaking, false)
walk_to(53, 38)
wait_for_lull(shaking, true)
walk_to(66, 30)
fetch(moses, 1)
wait_until(function() return is_objective_done("scroll") end, 30)
walk_to(57, 30)
wait_for_lull(shaking, false)
walk_to(50, 22)

wait_until(function() return is_phase("descent") end, 10)
wait(1)
walk_to(66, 30)
wait_for_lull(shaking, true)
walk_to(34, 38)
wait_for_lull(shaking, true)
walk_to(50, 52)

wait_until(function() return is_phase("calf") end, 10)
wait(1)
local dances = {"middle_dance", "west_dance", "east_dance"}
while vars.dances < #dances or not is_objective_done("firewood") do
    local dance = dances[vars.dances + 1]
    if dance then move(moses, mark(dance).x, mark(dance).y) end
    carry(group("levites"), "wood", function() return mark("calf") end)
    wait(1.5)
end
wait_until(function() return objective("break").shown end, 30)
attack(joshua, group("calf")[1])
move(moses, 53, 66)
wait_until(function() return is_objective_done("break") end, 60)
while outcome() == "running" do
    carry({moses}, "calf_dust", function() return mark("brook") end)
    wait(1.5)
end
