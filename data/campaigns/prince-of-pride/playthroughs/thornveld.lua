-- The hunters lie in tall grass until the wildebeest come near.

playthrough{chapter = "thornveld", difficulty = "hard", within = 100, done = {"wildebeest"}}

local sefu = cast("sefu")

for _, to in ipairs({{30, 21}, {47, 20}}) do
    move(group("1"), to[1], to[2])
    wait_until(function() return distance(sefu, to[1], to[2]) <= 2 end, 30)
end
wait(2)

while true do
    for _, id in ipairs(group("wildebeest")) do
        local prey = character(id)
        if distance(sefu, prey.x, prey.y) <= 4 then return attack(group("1"), id) end
    end
    wait()
end
