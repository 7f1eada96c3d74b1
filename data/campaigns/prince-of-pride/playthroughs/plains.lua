-- The hunters lie in tall grass until the zebras come near.

playthrough{chapter = "plains", difficulty = "hard", within = 100, done = {"zebra"}}

local sefu = cast("sefu")

for _, to in ipairs({{20, 28}, {39, 29}}) do
    move(group("1"), to[1], to[2])
    wait_until(function() return distance(sefu, to[1], to[2]) <= 2 end, 30)
end
wait(2)

while true do
    for _, id in ipairs(group("zebra")) do
        local prey = character(id)
        if distance(sefu, prey.x, prey.y) <= 4 then return attack(group("1"), id) end
    end
    wait()
end
