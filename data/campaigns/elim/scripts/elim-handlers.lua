-- The game calls each on_ function when its event happens.
-- luacheck: globals on_built on_put_down

---@param event {other: integer, x: integer, y: integer} Who has built the altar, and where.
function on_built(event)
    add_animation{sprite = "smoke", at = {event.x, event.y}, offset = {0, -20}, layer = "over"}
    say(event.other, "The altar is ready. Let us give thanks for this water.")
end

---@param event {character: integer, other: integer} Who has put down what.
function on_put_down(event)
    if character(event.other).type == "wood" and not vars.has_wood then
        vars.has_wood = true
        say(event.character, "Here is wood for the evening fire.")
    end
end
