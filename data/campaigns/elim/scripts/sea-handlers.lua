-- The sea parts for Israel, and closes on the chariots. The story is in Exodus 14:19-31.
-- luacheck: globals part_sea send_chariots close_sea on_patch_done

---@type integer
local NARRATOR = 0

---@type integer How often a step that has to wait looks again.
local WATCH_MS = 1000

-- The camera's routine calls this at its last point.
function part_sea()
    patch_on("way", {sweep = "east", ms = 9000})
    play_music("god")
    move(group("host"), 120, 32)
    say(NARRATOR, "Israel walked in on dry ground, between two walls of water. (Exodus 14:22)")
    after(WATCH_MS, "send_chariots")
end

function send_chariots()
    if count_in_region("Near shore", "israel") > 0 then
        after(WATCH_MS, "send_chariots")
        return
    end
    remove_animation("pillar")
    remove_sound("pillar")
    add_animation{sprite = "pillar_of_fire", at = {96, 22}, light = 18}
    play_music("enemy")
    for index, chariot in ipairs(group("chariots")) do
        -- Six ranks of four, for those who are sent to one tile huddle round it.
        move(chariot, 83 - (index - 1) // 4 * 3, 27 + index % 4 * 3)
    end
    say(NARRATOR, "The Egyptians drove in after them, and their wheels stuck fast. (Exodus 14:23–25)")
    after(WATCH_MS, "close_sea")
end

function close_sea()
    if count_in_region("Sea", "israel") > 0 or count_in_region("Near shore") > 0 then
        after(WATCH_MS, "close_sea")
        return
    end
    set_weather{time = "morning", ms = 6000}
    camera_routine{{action = "zoom", percent = 70, x = 82, y = 32, duration_ms = 3000}}
    patch_off("way", {sweep = "middle", ms = 8000})
    say(NARRATOR, "At daybreak Moses held out his hand again, and the sea came back. (Exodus 14:27)")
end

function on_patch_done()
    if not patch("way").on then
        set_playlist({"israel"})
        say(NARRATOR, "That day the Lord saved Israel, and they trusted him. (Exodus 14:30–31)")
        complete_objective("sea")
    end
end
