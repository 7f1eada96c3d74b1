-- Joshua's men stand together against both waves, and then go after whoever is left.

playthrough{
    chapter = "rephidim",
    within = 240,
    alive = "moses, aaron, Hur",
    at_least = {{count = 5, group = "2"}},
}

---@param wave string The name of a group, and of the objective to defeat it.
local function defeat(wave)
    while not is_objective_done(wave) do
        local foe = character(group(wave)[1])

        attack_move(own_people(), foe.x, foe.y)
        wait(3)
    end
end

wait(25)
defeat("vanguard")
wait_until(function() return now() > 55000 end)
defeat("reserve")
