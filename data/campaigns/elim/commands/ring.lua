-- Adds "Gather in a Ring" to the Campaign menu and the command palette.

---@class Target
---@field selection integer[] The ids of the selected characters.
---@field pointer {x: integer, y: integer} The tile under the pointer.
---@field mission string The address of the open mission.

-- Tiles between two neighbours.
local SPACING = 2

---@param number number
---@return integer
local function round(number)
    return math.floor(number + 0.5)
end

-- Stands the selected characters round the pointer, as at a camp fire.
---@param at Target
local function gather(at)
    local count = #at.selection
    if count < 2 then
        print("Select two or more characters first.")
        return
    end

    local radius = math.max(SPACING, count * SPACING / (2 * math.pi))
    for index, id in ipairs(at.selection) do
        local angle = 2 * math.pi * index / count
        set(at.mission .. "/characters/" .. id, {
            x = at.pointer.x + round(radius * math.cos(angle)),
            y = at.pointer.y + round(radius * math.sin(angle)),
        })
    end
end

command{label = "Gather in a Ring", key = "<Control><Alt>r", run = gather}
