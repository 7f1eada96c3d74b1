-- The bearers fetch bronze, and then always go for the weakest of the bitten.
-- Those who can walk are sent by themselves.
-- Joshua and Caleb keep the serpents down, and carry when there are none.

playthrough{
    chapter = "serpent",
    within = 600,
    answer = 3,
    alive = "moses, joshua, caleb",
    done = {"serpent", "pole", "look", "scroll"},
    variables = {{variable = "scrolls", value = 1}},
}

---@type integer The pile in the eastern ravine.
local SCROLL = 1

---@type {x: integer, y: integer}
local RING = mark("foot_of_the_pole")

---@type table<integer, integer> What or whom each bearer has been sent for.
local errands = {}

---@param bearer integer
---@return boolean
local function is_free(bearer)
    local state = character(bearer)

    return state.activity == "standing" and not state.load and not state.sick
end

---@param load integer
---@return boolean
local function is_spoken_for(load)
    for bearer, errand in pairs(errands) do
        if errand == load and is_alive(bearer) and not is_free(bearer) and not character(bearer).sick then
            return true
        end
    end
    return character(load).carrier ~= nil
end

---Finds bronze while it is wanted, and then the weakest who lies out of sight of the pole.
---@return integer?
local function most_urgent()
    local loads, weakest = vars.loads, nil

    for _, bronze in ipairs(group("bronze")) do
        if loads < vars.loads_needed and not is_spoken_for(bronze) then return bronze end
        loads = loads + 1
    end
    for _, id in ipairs(group("bitten")) do
        local state = character(id)

        if not state.commandable and distance(id, mark("pole").x, mark("pole").y) > 9
            and not is_spoken_for(id) and (not weakest or state.health < character(weakest).health) then
            weakest = id
        end
    end
    return weakest
end

---Sends Joshua or Caleb after the nearest serpent on the way to anyone bitten, unless he is growing weak.
---@param leader integer
---@return boolean is_busy
local function clear_the_way(leader)
    local state = character(leader)
    local nearest, least = nil, math.huge

    if state.sick and state.health < 110 then return move(leader, RING.x, RING.y) end
    for _, serpent in ipairs(enemies("serpent")) do
        local tiles = distance(serpent, state.x, state.y)

        for _, id in ipairs(tiles < least and group("bitten") or {}) do
            local bitten = character(id)
            local by_serpent = distance(serpent, RING.x, RING.y) + distance(serpent, bitten.x, bitten.y)

            if by_serpent < distance(id, RING.x, RING.y) + 4 then nearest, least = serpent, tiles end
        end
    end
    if nearest then attack(leader, nearest) end
    return nearest ~= nil
end

local function give_orders()
    for _, id in ipairs(group("bitten")) do
        local state = character(id)

        if state.commandable and state.activity == "standing" and distance(id, RING.x, RING.y) > 4 then
            move(id, RING.x, RING.y)
        end
    end
    for _, bearer in ipairs(group("helpers")) do
        local is_busy = in_group(bearer, "leaders") and not character(bearer).load and clear_the_way(bearer)
        local load = not is_busy and is_free(bearer) and most_urgent()

        if load then
            errands[bearer] = load
            act(bearer, "pick_up", load)
        end
    end
    wait(2)
end

move("moses", mark("hearth").x + 1, mark("hearth").y)
while is_phase("making") do give_orders() end
move("moses", mark("summit").x, mark("summit").y + 1)
while is_phase("raising") do give_orders() end
fetch("moses", SCROLL)
while outcome() == "running" do give_orders() end
