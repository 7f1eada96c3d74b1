-- The way up the mountain leads through a storm into darkness. The scenes are from Exodus 19, 20 and 40.
-- luacheck: globals on_started on_building_entered on_revealed watch_climbers

---@type integer
local NARRATOR = 0

---@type table<string, string> What is said as the shroud lifts from a region.
local SIGHTS = {
    Marsh = tr("Stinging insects swarm over the marsh. Balm cures their bite."),
    Hollow = tr("This wilderness is a place of serpents. (Deuteronomy 8:15)"),
    Gorge = tr("Rocks fall in the gorge. Keep clear of their shadows."),
}

function on_started()
    say(NARRATOR, "Israel camped below Sinai, and there raised the Tabernacle. (Exodus 19:2, 40:17)")
    say(NARRATOR, "Its gate is to the west of Moses. The path to the east climbs the mountain.")
    every(500, "watch_climbers")
end

---@param event {text: string} The id of the building.
function on_building_entered(event)
    if event.text == "tabernacle" then
        say(NARRATOR, "Here are the table and the lampstand, and beyond them the ark. (Exodus 40:20–25)")
    end
end

---@param event {text: string} The name of the region.
function on_revealed(event)
    if SIGHTS[event.text] then
        say(NARRATOR, SIGHTS[event.text])
    end
end

-- On easy there is no shroud to lift, so the weather goes by who is where.
function watch_climbers()
    if count_in_region("Heights", "israel") > 0 then
        cancel("watch_climbers")
        set_weather{dark = true, ms = 4000}
        say(NARRATOR, "Moses went on toward the deep darkness, where God was. (Exodus 20:21)")
        say(NARRATOR, "Look for a glimmer on the path. A torch lies there: take it and use it.")
    elseif count_in_region("Gorge", "israel") > 0 and weather().sky ~= "storm" then
        set_weather{sky = "storm"}
        play_sound("shofar")
        camera("quake", {percent = 40, duration_ms = 2500})
        say(NARRATOR, "Thunder rolled, a horn sounded, and the mountain shook. (Exodus 19:16–18)")
    end
end
