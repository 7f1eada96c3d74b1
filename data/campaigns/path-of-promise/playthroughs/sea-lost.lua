-- Every tribe is called as fast as the leaders can run, with no thought for the room on the shore.

playthrough{chapter = "sea", outcome = "lost", within = 200}

---@param who string
---@param place string A mark.
local function send(who, place)
    move(who, mark(place).x, mark(place).y)
end

---@param calls table<string, string> Who goes to which tribe.
local function call_all(calls)
    for who, tribe in pairs(calls) do
        send(who, tribe .. "_banner")
    end
    for _, tribe in pairs(calls) do
        wait_until(function() return is_objective_done(tribe) or outcome() == "lost" end)
    end
end

send("moses", "waters_edge")
wait_until(function() return is_phase("first") end)
send("moses", "beacon")
call_all{aaron = "reuben", miriam = "simeon", joshua = "levi", caleb = "judah"}
call_all{aaron = "issachar", miriam = "zebulun"}
wait_until(function() return is_phase("middle") end)
call_all{joshua = "dan", caleb = "naphtali"}

wait_until(function() return outcome() == "lost" end)
assert(vars.crushes_left == 0, "the people should have panicked")
