-- Scouts go first each day, and Moses follows by the safe way. One of them finds the scroll.

playthrough{
    chapter = "marah",
    within = 600,
    alive = "moses, joshua",
    done = {"branch", "springs", "scroll"},
    variables = {{variable = "scrolls", value = 1}},
}

---Walks someone through some tiles, and waits until he is near the last.
---@param who integer
---@param ... integer[]
local function go(who, ...)
    for _, to in ipairs({...}) do
        move(who, to[1], to[2])
        wait_until(function() return distance(who, to[1], to[2]) <= 2 end, 90)
    end
end

---Sends someone for the pile of an item that is nearest to him.
---@param who integer
---@param item string
local function send_for(who, item)
    local nearest
    for _, pile in ipairs(piles()) do
        local is_nearer = not nearest or distance(who, pile.x, pile.y) < distance(who, nearest.x, nearest.y)
        if pile.item == item and is_nearer then nearest = pile end
    end
    fetch(who, nearest.id)
end

---@param id string
local function await_phase(id)
    wait_until(function() return is_phase(id) end, 90)
end

local moses = cast("moses")
local first, second, third = table.unpack(group("scouts"))

-- The first day: by the dunes, and not by the wadi of flies.
send_for(first, "water_skin")
go(second, {44, 39}, {66, 35})
start_routine({first, second, third}, {{duration_ms = 1000}, {x = 48, y = 39}, {x = 88, y = 20}})
start_routine(group("3"), {{x = 48, y = 39}, {x = 90, y = 18}})
go(moses, {48, 39}, {86, 17})
await_phase("second_day")

-- The second: Joshua's men clear the gorge, while a scout runs past the serpents for the scroll.
send_for(second, "scroll")
send_for(third, "water_skin")
attack_move(group("3"), 113, 42)
wait_until(function() return #enemies("lion") == 0 or distance(cast("joshua"), 113, 42) <= 2 end, 90)
for _, lion in ipairs(enemies("lion")) do
    attack(group("3"), lion)
    wait_until(function() return not is_alive(lion) end, 60)
end
wait_until(function() return is_objective_done("scroll") end, 60)
move({first, second, third}, 122, 61)
move(group("3"), 128, 61)
go(moses, {125, 60})
await_phase("third_day")

-- The third: a scout for each valley.
move(second, 99, 59)
move(third, 133, 76)
go(first, {75, 73})
move(own_people(), 76, 68)
go(moses, {74, 71})
await_phase("bitter")
answer(2)

-- The lower path to the tree has no serpents.
go(first, {49, 71}, {27, 60})
local branch = group("branch")[1]
act(first, "pick_up", branch)
wait_until(function() return character(first).load == branch end, 20)
go(first, {49, 71})
move(first, 60, 66)
await_phase("elim")

move(moses, 28, 91)
go(first, {30, 91})
for number = 1, 12 do
    local spring = mark("spring_" .. number)
    go(first, {spring.x, spring.y})
end
