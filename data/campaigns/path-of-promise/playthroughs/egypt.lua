-- Each lesson is done as its hint says, and the errands at the end are shared out.

playthrough{
    chapter = "egypt",
    within = 480,
    answer = 1,
    alive = "moses, aaron, miriam",
    done = {"lambs", "bones", "scroll"},
    variables = {{variable = "scrolls", value = 1}},
}

---@param who string|integer|integer[]
---@param place string A mark.
local function send(who, place)
    move(who, mark(place).x, mark(place).y)
end

---@param objective string
local function await(objective)
    wait_until(function() return is_objective_done(objective) end)
end

---@param carrier integer
---@param load integer
---@param place string Where it is to be carried.
local function carry(carrier, load, place)
    act(carrier, "pick_up", load)
    wait_until(function() return character(carrier).load == load end, 60)
    send(carrier, place)
end

---@param item string
---@return integer? pile
local function find_pile(item)
    for _, pile in ipairs(piles()) do
        if pile.item == item then
            return pile.id
        end
    end
end

---@param who string|integer
---@param item string It may be yet to be set out.
local function take(who, item)
    wait_until(function() return find_pile(item) end, 60)
    fetch(who, find_pile(item))
end

local helpers = group("helpers")

send("moses", "by_aaron")
await("aaron")
send("moses", "brickyard")
await("miriam")
send(own_people(), "square")
await("helpers")

for index, trough in ipairs(group("troughs")) do
    carry(helpers[index], trough, "gathering")
end
await("dough")
act(helpers, "put_down")
await("down")

for _, gift in ipairs{"linen", "gold", "silver"} do
    send("miriam", gift .. "_door")
    take("miriam", gift)
    await(gift)
end
carry(cast("miriam"), group("chest")[1], "gathering")

wait_until(function() return is_phase("give") end)
use_item(helpers, "bread")
await("bread")

send("aaron", "north_quarter")
send("miriam", "west_quarter")
send("moses", "east_quarter")
send(helpers[5], "south_quarter")
await("south")
send(helpers[5], "pasture")
for index, lamb in ipairs(group("lambs")) do
    carry(helpers[index], lamb, "gathering")
end

wait_until(function() return is_phase("joseph") end)
send("moses", "tomb")
await("tomb")
take("moses", "scroll")
await("scroll")
carry(cast("moses"), group("bones")[1], "gathering")
await("coffin")
send(own_people(), "way_out")
