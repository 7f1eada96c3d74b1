-- The party buys a lamp, finds the shield, arms itself, and beats the robbers with its skills.

playthrough{chapter = "oasis", within = 400, done = {"lamp", "father"}}

---Walks the leader to a tile, until something has happened or else until he is there.
---@param x integer
---@param y integer
---@param has_happened? fun(): boolean
local function walk(x, y, has_happened)
    local leader = cast(party()[1])

    move(leader, x, y)
    wait_until(has_happened or function() return distance(leader, x, y) <= 1 end, 60)
end

---@param x integer
---@param y integer
---@param mission string
local function leave_by(x, y, mission)
    walk(x, y, function() return current_map() == mission end)
end

---@param member string
---@param ... string
local function arm(member, ...)
    for _, item in ipairs({...}) do
        if count_item(item) > 0 then equip(member, item) end
    end
end

---Has the men attack the nearest enemy until none is left, while Tirzah mends whoever needs it.
local function fight()
    while #enemies() > 0 do
        local nearest = enemies()[#enemies()]

        attack("eli, barak", nearest)
        use_skill("eli", "smooth_stone")
        for _, member in ipairs({"eli", "barak"}) do
            if attribute(member, "health") < 80 and not use_skill("tirzah", "bind_wounds", member) then
                consume(member, "salve")
            end
        end
        wait(1)
    end
end

speak_with(cast("eli"), cast("zimri"))
wait_until(function() return is_in_location("tent") end, 30)
skip_pages(true)
buy("lamp")
buy("salve", 2)
take_exit("out")
arm("eli", "plaited_sling", "cloak")
arm("barak", "sword")

leave_by(35, 13, "wadi")
walk(14, 5, function() return is_in_location("cave") end)
examine("cache")
skip_pages(true)
take_exit("out")
arm("barak", "shield")
swap_party(1, party()[2] == "barak" and 2 or 3)
walk(20, 14)
fight()

leave_by(37, 2, "hideout")
walk(10, 18)
use_skill("barak", "war_cry")
fight()
speak_with(cast("barak"), cast("obed"))
wait_until(is_reading, 30)
skip_pages(true)

leave_by(33, 8, "oasis")
wait_until(is_reading, 30)
skip_pages(true)
