-- The household shares out each day's errands, keeps manna only on the sixth day, and then rests.

playthrough{
    chapter = "manna",
    within = 720,
    answer = 1,
    done = {"rest", "keepsake", "scroll"},
    variables = {{variable = "scrolls", value = 1}, {variable = "strayed", value = 0}},
}

local household = group("household")
local SOUTH, SHADE = {58, 51}, {73, 36}

---@alias Errand fun(who: integer): boolean Gives any order that is due, and tells whether it is over.

---Makes the errand of getting a load and taking it to a mark.
---@param get fun(who: integer)
---@param to string
---@return Errand
local function errand(get, to)
    local has_carried = false

    return function(who)
        local now = character(who)

        if now.load then
            if not has_carried then move(who, mark(to).x, mark(to).y) end
            has_carried = true
        elseif not has_carried and now.activity == "standing" then
            get(who)
        end
        return has_carried and not now.load
    end
end

---@param field integer[]
---@param to string?
---@return Errand
local function omer(field, to)
    return errand(function(who)
        local is_melting = patch("open_ground_bare").on
        local x, y = table.unpack(is_melting and SHADE or field)

        move(who, x + math.random(-3, 3), y + math.random(-4, 4))
    end, to or "home")
end

---@param loads string A group, of whom the nearest that is free is taken.
---@param to string
---@return Errand
local function carry(loads, to)
    return errand(function(who)
        local nearest, least = nil, math.huge

        for _, id in ipairs(group(loads)) do
            local load = character(id)
            local far = distance(who, load.x, load.y)
            local is_free = not load.carrier and load.activity ~= "flying"
            if is_free and far < least then nearest, least = id, far end
        end
        if nearest then act(who, "pick_up", nearest) end
    end, to)
end

---Hands out errands to whoever is free, until the phase is over.
---@param day string
---@param errands Errand[]
local function work(day, errands)
    local busy = {}

    wait_until(function() return is_phase(day) and not is_in_cutscene() end, 60)
    while is_phase(day) do
        for _, who in ipairs(household) do
            busy[who] = busy[who] or table.remove(errands, 1)
            if busy[who] and busy[who](who) then busy[who] = nil end
        end
        wait(0.5)
    end
end

---@param count integer
---@param make fun(...): Errand
---@param errands Errand[] Those that come first.
---@return Errand[]
local function add(errands, count, make, ...)
    for _ = 1, count do errands[#errands + 1] = make(...) end
    return errands
end

---@type Errand
local function find_scroll(who)
    for _, pile in ipairs(piles()) do
        if pile.item == "scroll" and character(who).activity == "standing" then fetch(who, pile.id) end
    end
    return is_objective_done("scroll")
end

work("quail", add({}, 19, carry, "quail", "home"))
work("first", add({}, 5, omer, SOUTH))
work("second", add(add({}, 3, carry, "spoiled", "pit"), 5, omer, SOUTH))
local kindnesses = {omer({26, 31}, "widow"), omer({36, 53}, "newborn"), omer({67, 31}, "lame")}
work("fourth", add(kindnesses, 5, omer, SOUTH))
work("sixth", add(add({find_scroll}, 3, carry, "firewood", "home"), 10, omer, SOUTH))
move(household, mark("home").x, mark("home").y)
work("keepsake", {omer(SOUTH, "aaron")})
