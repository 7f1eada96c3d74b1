-- The party goes straight to the robbers, with nothing equipped and no skill used.

playthrough{chapter = "oasis", within = 400, outcome = "lost"}

---@param x integer
---@param y integer
---@param mission string
local function leave_by(x, y, mission)
    move("eli", x, y)
    wait_until(function() return current_map() == mission end, 60)
end

local function fight()
    while #enemies() > 0 do
        attack(own_people(), enemies()[#enemies()])
        wait(1)
    end
end

speak_with(cast("eli"), cast("zimri"))
wait_until(function() return is_in_location("tent") end, 30)
skip_pages(true)
buy("lamp")
take_exit("out")

leave_by(35, 13, "wadi")
fight()
leave_by(37, 2, "hideout")
fight()
