-- Amalek attacks in two waves, and Israel's morale follows Moses's hands. The story is in Exodus 17:8-13.
-- luacheck: globals on_started on_finished on_died on_took
-- luacheck: globals send_vanguard send_reserve hands_raised hands_lowered

---@type integer, integer, integer, integer, integer
local NARRATOR, JOSHUA, MOSES, AARON, HUR = 0, 1, 2, 3, 4

---@type integer The raider on the routine "raid".
local PLUNDERER = 11

---@param wave string The name of a group.
local function charge(wave)
    play_sound("shofar")
    attack_move(group(wave), 26, 26)
end

function on_started()
    say(NARRATOR, "At Rephidim, Amalek came out against Israel. (Exodus 17:8)")
    say(MOSES, "Lead the men, Joshua. I will be on the hill, with the staff of God.")
    say(NARRATOR, "Israel was the stronger only while his hands were up. (Exodus 17:11)")
    after(12000, "send_vanguard")
    after(45000, "send_reserve")
end

function send_vanguard()
    charge("vanguard")
end

function send_reserve()
    charge("reserve")
end

-- The routine "hands" calls these two in turn.
function hands_raised()
    set_morale("israel", 90)
end

function hands_lowered()
    set_morale("israel", 20)
end

---@param event {text: string} The id of the routine.
function on_finished(event)
    if event.text == "hands" then
        move(AARON, 26, 14)
        move(HUR, 28, 14)
        act(MOSES, "pray")
        hands_raised()
        say(NARRATOR, "So Aaron and Hur held his hands up until sunset. (Exodus 17:12)")
    end
end

---@param event {character: integer}
function on_took(event)
    if event.character == PLUNDERER and is_alive(JOSHUA) then
        say(JOSHUA, "That raider has our silver!")
    end
end

function on_died()
    if not vars.is_over and #group("vanguard") + #group("reserve") == 0 then
        vars.is_over = true
        set_playlist({"israel"})
        say(NARRATOR, "Joshua and his men overcame Amalek. (Exodus 17:13)")
    end
end
