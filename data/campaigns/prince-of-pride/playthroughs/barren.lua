-- Sefu shares out the ration, and then goes round meeting needs. He stops to think before each errand.

playthrough{chapter = "barren", difficulty = "hard", within = 160, answer = 2, done = {"ration"}}

local THOUGHT_SECONDS = 3
local ERRANDS = {
    {action = "offer_shade", to = "safara"},
    {action = "give_stems", to = "denisha", need = "medicine", item = "stems", from = "bermuda_grass"},
    {action = "give_meat", to = "zabia", need = "meat", item = "meat"},
    {action = "play_tag", to = "binta"},
    {action = "praise_mosi", to = "safara"},
    {action = "give_stick", to = "amadi", need = "gnawing", item = "stick"},
    {action = "give_bone", to = "amadi", need = "gnawing", item = "bone"},
}

local sefu = cast("sefu")

---Fetches the first pile of an item, if any is left.
---@param item string
local function take(item)
    for _, pile in ipairs(piles()) do
        if pile.item == item then
            local before = #piles()
            wait(THOUGHT_SECONDS)
            fetch(sefu, pile.id)
            return wait_until(function() return #piles() < before or is_in_cutscene() end)
        end
    end
end

---Does a social action, if it is allowed.
---@param action string
---@param other integer?
local function try(action, other)
    if not can_do_social_action(sefu, action, other) then return end
    wait(THOUGHT_SECONDS)
    do_social_action(sefu, action, other)
    wait_until(function() return not social_action_of(sefu) end)
end

take("healing_plant")
while true do
    for _, errand in ipairs(ERRANDS) do
        local lion = cast(errand.to)
        if errand.need and urgency(lion, errand.need) > 0 and count_item(errand.item) == 0 then
            take(errand.from or errand.item)
            try("strip_grass")
        end
        if lion then try(errand.action, lion) end
        if emotion(sefu, "strength") < 25 then try("eat_meat") end
    end
    wait(1)
end
