-- Messengers call the elders, Joshua covers the stragglers, and his men fall back when the hands are down.

playthrough{
    chapter = "rephidim",
    within = 600,
    answer = 1,
    alive = "moses, aaron, hur, joshua",
    at_least = {{count = 15, group = "army"}},
    done = {"sunset", "scroll"},
    variables = {{variable = "scrolls", value = 1}},
}

---@param who string|integer[]
---@param id string A mark.
local function send(who, id)
    move(who, mark(id).x, mark(id).y)
end

---@param id string
local function await_phase(id)
    wait_until(function() return is_phase(id) and not is_in_cutscene() end, 120)
end

for _, pile in ipairs(piles()) do
    if pile.item == "scroll" then fetch(own_people("israelite_warrior"), pile.id) end
end
start_routine("aaron", {{x = 38, y = 46}, {x = 46, y = 55}})
start_routine("hur", {{x = 63, y = 33}})
start_routine("joshua", {{x = 57, y = 51}, {x = 64, y = 46}, {x = 38, y = 38}})
start_routine("moses", {{x = 51, y = 25}, {x = 55, y = 15}})
await_phase("stragglers")
wait_until(function() return is_objective_done("scroll") end, 20)

attack_move(group("army"), 8, 37)
local bearers = people("moses, aaron, hur")
for index, jar in ipairs(group("jars")) do
    act(bearers[index], "pick_up", jar)
    wait_until(function() return character(jar).carrier end, 20)
end
for _, halt in ipairs{"near", "middle", "last"} do
    for _, bearer in ipairs(bearers) do
        send({bearer}, character(bearer).load and halt .. "_halt" or "camp_gate")
    end
    wait_until(function() return is_objective_done(halt) end, 30)
end
send(bearers, "camp_gate")
while is_phase("stragglers") do
    local raider = group("raiders")[1]
    if raider then attack_move(group("army"), character(raider).x, character(raider).y) end
    wait(2)
end
await_phase("hands")

send("moses", "summit")
move("aaron", 79, 27)
move("hur", 83, 26)

-- A dozen men guard the back of the hill, once it is threatened, and the rest hold the valley.
local hill_guard, main = {}, {}
for index, id in ipairs(group("army")) do
    table.insert(index % 4 == 0 and hill_guard or main, id)
end
local last_post = {}
local were_up, has_sent_for_stone, has_posted_guard
while outcome() == "running" do
    if is_phase("sunset") then
        if not has_posted_guard then attack_move(hill_guard, 86, 25) end
        has_posted_guard = true
        local intruder = those_in(enemies(), {35, 44, 42, 14})[1]
        local post = intruder and character(intruder) or {x = 72, y = 39}
        if post.x ~= last_post.x or post.y ~= last_post.y then attack_move(main, post.x, post.y) end
        last_post = post
        wait(3)
    elseif vars.hands_up ~= were_up then
        were_up = vars.hands_up
        if were_up then attack_move(group("army"), 86, 39) else move(group("army"), 68, 39) end
    end
    if not has_sent_for_stone and group("stone")[1] then
        has_sent_for_stone = true
        start_routine("hur", {{action = "pick_up", target = group("stone")[1]}, {x = 82, y = 26}})
    end
    wait(1)
end
