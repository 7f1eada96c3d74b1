-- The twelve go from thicket to thicket behind the patrols, and Caleb does most of the looking.

playthrough{
    chapter = "spies",
    within = 720,
    answer = 3,
    at_least = {{count = 12, group = "twelve"}},
    done = {"tents", "giants", "figs", "grapes", "everyone", "shadows", "scroll"},
    variables = {{variable = "scrolls", value = 1}},
}

---@type integer The pile at the cave.
local SCROLL = 1

---@type integer[]
local caleb = {cast("caleb")}

---Waits until a watchman, if this difficulty has him, walks towards a point of his round and is near it.
---@param round string The id of his routine, and of his group.
---@param point integer
---@param x integer Where that point is.
---@param y integer
---@param near integer In tiles.
local function behind(round, point, x, y, near)
    local watchman = group(round)[1]

    wait_until(function()
        local progress = watchman and routine_of(watchman)

        if not progress then return true end
        return progress.point == point and not progress.arrived and distance(watchman, x, y) <= near
    end)
end

---Waits until no watchman is near a tile.
---@param x integer
---@param y integer
---@param near integer In tiles.
local function until_clear(x, y, near)
    wait_until(function()
        for _, watchman in ipairs(group("watch")) do
            if distance(watchman, x, y) <= near then return false end
        end
        return true
    end)
end

---Sends some men to a tile, and waits until they stand.
---@param men integer[]
---@param x integer
---@param y integer
local function go(men, x, y)
    move(men, x, y)
    wait(0.5)
    wait_until(function()
        for _, man in ipairs(men) do
            if character(man).activity == "walking" then return false end
        end
        return true
    end)
end

---Has Caleb light a torch on a mark, and put it out again.
---@param place string The id of the mark, and of its objective.
local function look_by_torchlight(place)
    go(caleb, mark(place).x, mark(place).y)
    use_item(caleb, "torch")
    wait_until(function() return is_objective_done(place) end, 10)
    act(caleb, "hide")
    wait(1)
end

-- The Negev.
local twelve = group("twelve")
go(twelve, 42, 99)
until_clear(39, 92, 8)
go(twelve, 34, 88)
until_clear(39, 87, 6)
go(caleb, 46, 84)
behind("the_pass", 2, 53, 71, 9)
go(caleb, 50, 86)
go(caleb, 45, 83)
until_clear(39, 86, 6)
go(caleb, 34, 88)
behind("goat_path", 4, 27, 70, 7)
go(twelve, 17, 78)
behind("goat_path", 1, 28, 86, 6)
go(twelve, 38, 68)

-- Hebron, its fields, and the cave.
behind("the_lane", 3, 32, 58, 9)
go(caleb, 57, 51)
behind("under_the_wall", 1, 50, 44, 2)
go(caleb, 59, 43)
go(caleb, 57, 51)
behind("talmai", 2, 74, 50, 4)
go(caleb, 64, 49)
go(caleb, 64, 66)
behind("the_fields", 4, 73, 54, 5)
look_by_torchlight("fields")
fetch(caleb, SCROLL)
wait_until(function() return is_objective_done("scroll") end, 30)
go(caleb, 88, 57)
behind("the_fields", 4, 73, 54, 5)
go(caleb, 64, 66)
go(caleb, 38, 68)

-- The wood, and the valley of Eshcol.
local party = {caleb[1], group("ten")[1], group("ten")[2]}
local bearers = {party[2], party[3]}
behind("the_lane", 1, 54, 62, 9)
go(party, 31, 52)
behind("the_wood", 3, 12, 50, 8)
go(party, 14, 42)
behind("the_wood", 1, 25, 55, 5)
look_by_torchlight("wood")
go(caleb, 14, 42)
go(party, 13, 31)
behind("west_vines", 4, 22, 23, 5)
look_by_torchlight("figs")
go(party, 13, 31)
until_clear(24, 28, 9)
go(party, 33, 33)
behind("east_vines", 5, 27, 23, 5)
look_by_torchlight("pomegranates")
go(caleb, 33, 33)
go(party, 25, 31)
until_clear(25, 23, 7)
go(bearers, 25, 19)

-- Home, by the wood and the goat path.
party = {caleb[1], group("bearers")[1]}
go({party[2]}, 21, 19)
until_clear(23, 24, 7)
go(party, 14, 42)
behind("the_wood", 4, 11, 54, 2)
go(party, 31, 52)
behind("the_lane", 1, 54, 62, 12)
go(party, 38, 68)
behind("goat_path", 6, 22, 81, 5)
go(own_people(), 17, 78)
behind("goat_path", 4, 27, 70, 5)
go(own_people(), 34, 88)
until_clear(39, 92, 8)
go(own_people(), 48, 112)
