-- Jahaz: spears at each ford, archers on the bluff, and the reserve where it is needed.
-- Edrei: both heights first, and then the pass is closed at both ends.

playthrough{
    chapter = "amorites",
    within = 720,
    answer = 2,
    done = {"scroll", "rear"},
    at_least = {{count = 600, group = "army"}},
    variables = {{variable = "scrolls", value = 1}},
}

local JUDAH, REUBEN, GAD, BENJAMIN, MANASSEH = "1", "2", "3", "4", "5"

---Sends a company to fight its way to the middle of a mark.
---@param company string
---@param place string
local function send(company, place)
    local middle = mark(place)

    attack_move(group(company), middle.x, middle.y)
end

---@param objective string
local function await(objective)
    wait_until(function() return is_objective_done(objective) end)
end

---Sets the companies on a king, if he outlives his army.
---@param name string
local function finish(name)
    local king = people(name)[1]

    if king and is_alive(king) then attack(group(JUDAH), king) end
end

send(JUDAH, "highway_ford")
send(REUBEN, "west_ford")
send(GAD, "east_ford")
move(group(BENJAMIN), 72, 141)
move(group(MANASSEH), 63, 157)

wait_until(function() return is_phase("jahaz") end)
hold(group(JUDAH))
wait(82)

-- By now the second column has shown which ford it means to try.
local goes_east = character(group("second_column")[1]).x > 48
send(MANASSEH, goes_east and "east_ford" or "west_ford")

wait_until(function() return objective("standard").shown end)
wait(15)
use_item(group(JUDAH), "trumpets")
send(goes_east and REUBEN or GAD, "highway_ford")
wait(10)
send(MANASSEH, "sihon_standard")
await("break_sihon")
finish("Sihon")
continue_mission()

wait_until(function() return is_phase("heights") and not is_in_cutscene() end)
local scout = group(GAD)[1]
attack_move(group(REUBEN), 36, 45)
attack_move(group(MANASSEH), 36, 45)
attack_move(group(GAD), 96, 45)
attack_move(group(BENJAMIN), 100, 50)
for _, pile in ipairs(piles()) do
    if pile.item == "scroll" then fetch(scout, pile.id) end
end
wait(25)
send(REUBEN, "west_top")
send(MANASSEH, "west_top")
send(GAD, "east_top")
send(BENJAMIN, "east_top")

wait_until(function() return is_phase("og") end)
move(group(BENJAMIN), 74, 49)
send(JUDAH, "pass_mouth")
wait_until(function() return objective("rear").shown end)
use_item(group(JUDAH), "trumpets")
send(MANASSEH, "behind_og")
send(GAD, "behind_og")
await("break_og")
finish("Og")
