-- The world round the factory: a market that swings, and the people whom management asks for. Whether to
-- hire, fire, work or strike is not decided here, but by the personas in types/social.json.
-- luacheck: globals on_started end_season on_social_action_begun

local SEASON_MS = 8000
local BATCH = 5 -- so many are hired or fired at once

-- How many hands the market has work for, in each season of its cycle, give or take a few.
local DEMAND = {60, 75, 85, 70, 50, 35, 35, 45}
local PRICE, WAGE, UPKEEP = 3, 1, 95

---Tells management how its staff compares with the demand.
local function report_staff()
    vars.hands = #social_members("workers")
    set_emotion(persona("management"), "spare_hands", vars.hands - vars.demand)
end

---@return integer # How many are not on strike.
local function count_working()
    local working = 0

    for _, worker in ipairs(social_members("workers")) do
        if attitude(worker, "cooperation", persona("management")) > 0 then
            working = working + 1
        end
    end
    return working
end

function on_started()
    vars.season = 0
    every(SEASON_MS, "end_season")
end

function end_season()
    local working = count_working()

    change_emotion(persona("management"), "wealth",
                   PRICE * math.min(working, vars.demand) - WAGE * working - UPKEEP)
    vars.season = vars.season + 1
    vars.demand = DEMAND[vars.season % #DEMAND + 1] + math.random(-4, 4)
    report_staff()
end

---Gives a batch of those with one persona another.
---@return boolean # Whether there were enough of them.
local function recast(from, to)
    local people = {}

    for _, id in ipairs(characters()) do
        if has_persona(id, from) then
            people[#people + 1] = id
        end
    end
    if #people < BATCH then
        return false
    end
    for _ = 1, BATCH do
        set_persona(table.remove(people, math.random(#people)), to)
    end
    return true
end

local ORDERS = {
    hire = {from = "unemployed", to = "worker"},
    fire = {from = "worker", to = "unemployed"},
}

---@param event {character: integer, text: string} Who has begun which action.
function on_social_action_begun(event)
    local order = ORDERS[event.text]

    if not order then
        return
    end

    local succeeded = recast(order.from, order.to)

    finish_social_action(event.character, {failed = not succeeded})
    report_staff()
    if succeeded then
        local news = event.text == "hire" and tr("Management hires five.") or tr("Management fires five.")

        set_status(news, 1500)
    end
end
