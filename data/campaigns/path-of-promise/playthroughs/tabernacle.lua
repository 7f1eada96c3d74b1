-- Moses calls on the tribes and fetches the rams, while the women spin and two men cut acacia. The rest
-- carry whatever is wanted most, and help in the yards when there is nothing to carry.

playthrough{
    chapter = "tabernacle",
    within = 660,
    answer = 2,
    done = {"scroll"},
    variables = {{variable = "scrolls", value = 1}},
}

---@type {goal: string, load: string, count: integer}[] In the order in which the craftsmen need them.
local WANTS = {
    {goal = "silver", load = "silver_chest", count = 3},
    {goal = "acacia", load = "planks", count = 6},
    {goal = "skins", load = "hides", count = 3},
    {goal = "gold", load = "gold_chest", count = 3},
    {goal = "bronze", load = "bronze_ingots", count = 2},
    {goal = "oil", load = "oil_jar", count = 1},
}

---@type {goal: string, load: string}[] In the order in which they go into the tent.
local FURNISHINGS = {
    {goal = "ark", load = "ark_of_testimony"},
    {goal = "table", load = "table_of_bread"},
    {goal = "lampstand", load = "lampstand"},
    {goal = "incense", load = "incense_altar"},
}

local moses = cast("moses")
local workmen, camels = own_people("workman"), own_people("pack_camel")

---@type table<integer, integer> The load or the tree that each was last sent to.
local errands = {}

---@param who integer|integer[]
---@param place string
local function send(who, place)
    move(who, mark(place).x, mark(place).y)
end

---@return table<string, table[]> things Everyone and everything on the map, by type.
local function survey()
    local things = setmetatable({}, {__index = function() return {} end})
    for _, id in ipairs(characters()) do
        local thing = character(id)
        things[thing.type] = things[thing.type]
        table.insert(things[thing.type], thing)
    end
    return things
end

---@param id integer
---@return boolean
local function is_spoken_for(id)
    for _, errand in pairs(errands) do
        if errand == id then return true end
    end
    return false
end

---Chooses a load that is still wanted: the most urgent, unless another is much nearer.
---@param porter integer
---@param things table<string, table[]>
---@return integer?
local function choose_load(porter, things)
    local best, least
    for rank, want in ipairs(WANTS) do
        local coming = count_item("offered_" .. want.goal)
        for _, thing in ipairs(things[want.load]) do
            if is_spoken_for(thing.id) then coming = coming + 1 end
        end
        for _, thing in ipairs(coming < want.count and things[want.load] or {}) do
            local cost = distance(porter, thing.x, thing.y) + 8 * rank
            if not is_spoken_for(thing.id) and (not least or cost < least) then
                best, least = thing.id, cost
            end
        end
    end
    return best
end

---The men help Bezalel and the women Oholiab, until one of the two has finished.
---@param helper integer
---@return string
local function choose_yard(helper)
    local is_for_bezalel = vars.bezalel_done < 100 and (is_among(helper, workmen) or vars.oholiab_done >= 100)
    return is_for_bezalel and "bezalels_yard" or "oholiabs_yard"
end

---@param porter integer
---@param things table<string, table[]>
local function employ(porter, things)
    if errands[porter] and is_alive(errands[porter]) then return end
    errands[porter] = choose_load(porter, things)
    if errands[porter] then
        act(porter, "pick_up", errands[porter])
    elseif not is_among(porter, camels) then
        send(porter, choose_yard(porter))
    end
end

---@param things table<string, table[]>
local function direct_workmen(things)
    local heap = things.sockets_to_raise[1] or things.frames_to_raise[1] or things.tent_to_raise[1]
    local tree = things.standing_acacia[3] and things.standing_acacia[1]
    for i, workman in ipairs(workmen) do
        if tree and i <= 2 then
            act(workman, "build", tree.id)
        elseif heap and not (errands[workman] and is_alive(errands[workman])) then
            act(workman, "build", heap.id)
        else
            employ(workman, things)
        end
    end
end

local calls = {"dan", "judah", "reuben", "ephraim"}
send(group("spinners"), "looms")
while is_phase("work") do
    if calls[1] and times_fired("moses_calls_on_" .. calls[1]) > 0 then table.remove(calls, 1) end
    if calls[1] then
        send(moses, calls[1])
    elseif not is_objective_done("scroll") then
        fetch(moses, 1)
    elseif not is_objective_done("rams") then
        send(moses, "pasture")
    else
        send(moses, "bezalels_yard")
    end

    local things = survey()
    for _, camel in ipairs(camels) do employ(camel, things) end
    direct_workmen(things)
    for _, spinner in ipairs(is_objective_done("cloth") and group("spinners") or {}) do
        employ(spinner, things)
    end
    wait(3)
end

wait(1)
for _, furnishing in ipairs(FURNISHINGS) do
    act(moses, "pick_up", survey()[furnishing.load][1].id)
    wait_until(function() return character(moses).load end, 30)
    send(moses, furnishing.goal)
    wait_until(function() return is_objective_done(furnishing.goal) end, 30)
end
for i, corner in ipairs{"north_west", "north_east", "south_west", "south_east"} do
    send(workmen[i], corner)
end
