-- The pillar keeps behind the last of Israel, and the chariots keep their ranks behind the pillar.
-- The mission's triggers do everything else. The story is in Exodus 14:19-25.
-- luacheck: globals follow_the_rear bog_down

---@type integer The row along the middle of the way through the sea.
local MIDDLE = 130

---@type integer The column where the pillar waits, near the end of the way.
local LAST_POST = 344

---@type integer How far the pillar keeps behind Israel, and the first chariots behind the pillar.
local PILLAR_GAP, CHARIOT_GAP = 3, 8

---@type integer The most that the rear is moved on in one call: a little more than anyone walks.
local STRIDE = 3

---@type integer Chariots in a rank.
local ABREAST = 10

---@param front integer The column of the first rank.
local function drive_up(front)
    for index, chariot in ipairs(group("chariots")) do
        local rank, file = (index - 1) // ABREAST, (index - 1) % ABREAST
        move(chariot, front - rank * 3, MIDDLE - ABREAST + file * 2 + rank % 2)
    end
end

-- Called each second of the morning watch.
function follow_the_rear()
    local pillar = character(group("pillar")[1])
    remove_animation("glow")
    add_animation{id = "glow", at = {pillar.x + 4, pillar.y}, light = 22}

    local behind = {0, 0, vars.rear + STRIDE, map_size().height}
    if vars.rear - PILLAR_GAP < LAST_POST and not any_in(group("israel"), behind) then
        vars.rear = vars.rear + STRIDE
        move(pillar.id, vars.rear - PILLAR_GAP, MIDDLE)
    end
    if pillar.activity == "walking" then
        drive_up(pillar.x - CHARIOT_GAP)
    end
end

-- The closing cutscene calls this. The last of Israel may have outrun the pillar, so the ranks close up.
function bog_down()
    drive_up(LAST_POST - CHARIOT_GAP)
end
