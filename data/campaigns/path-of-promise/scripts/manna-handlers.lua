-- What the triggers of "Manna and Quail" cannot do: keep a measure for each gatherer, and pick tiles.
--
-- vars.handfuls  what each gatherer has in hand, by its id as text
-- vars.lingered  for how many calls each has stood on bare ground
-- vars.gathered  the tiles that have been cleared since dawn, as {x, y, ground}

-- luacheck: globals on_started gather_manna put_away flutter catch_quail scatter_flies
-- luacheck: globals clear_the_day spoil_the_leftovers spoil_the_hoards

local HANDFULS_IN_AN_OMER = 14
local HANDFULS_AMID_QUARRELS = 20
local QUARRELS_FROM = 60 -- discontent
local CALLS_FOR_A_HANDFUL = 3
local REACH = 5
local SHYNESS = 13

---@type integer[][] Where the neighbours have hidden their jars.
local HOARDS = {{44, 45}, {41, 35}, {55, 34}}

---@param x integer
---@param y integer
---@return boolean
local function has_manna(x, y)
    local size = map_size()

    return x >= 0 and y >= 0 and x < size.width and y < size.height and tile(x, y).feature == "manna"
end

---@param x integer
---@param y integer
local function clear_tile(x, y)
    local ground = tile(x, y).ground

    change_ground({x, y, 1, 1}, {feature = "none", ground = ground == "manna_drift" and "gravel" or ground})
    table.insert(vars.gathered, {x, y, ground})
end

---Sends a gatherer to one of the nearest tiles of manna, if any is within reach.
---@param gatherer {id: integer, x: integer, y: integer}
local function step_to_manna(gatherer)
    for reach = 1, REACH do
        local found = {}

        for y = gatherer.y - reach, gatherer.y + reach do
            for x = gatherer.x - reach, gatherer.x + reach do
                if has_manna(x, y) then found[#found + 1] = {x, y} end
            end
        end
        if #found > 0 then return move(gatherer.id, table.unpack(found[math.random(#found)])) end
    end
end

---@param x integer
---@param y integer
local function place_spoiled_jar(x, y)
    local id = spawn{type = "water_jar", name = tr("Spoiled manna"), x = x, y = y, groups = {"spoiled"}}
    local jar = character(id)

    add_animation{id = "flies_" .. id, sprite = "insect_swarm", at = {jar.x, jar.y}, offset = {0, -16}}
end

---@return integer
local function count_handfuls_in_an_omer()
    local is_quarrelling = emotion(social_group("the_people"), "discontent") >= QUARRELS_FROM

    return is_quarrelling and HANDFULS_AMID_QUARRELS or HANDFULS_IN_AN_OMER
end

function on_started()
    vars.handfuls, vars.lingered, vars.gathered = {}, {}, {}
end

---Takes the manna under someone's feet. Whoever is left standing near some works on, more slowly.
---@param id integer
function gather_manna(id)
    local gatherer, key = character(id), tostring(id)

    if gatherer.load or is_in_cutscene() then return end
    if has_manna(gatherer.x, gatherer.y) then
        clear_tile(gatherer.x, gatherer.y)
        vars.handfuls[key] = (vars.handfuls[key] or 0) + 1
        if vars.handfuls[key] >= count_handfuls_in_an_omer() then
            vars.handfuls[key] = 0
            burden(id, spawn{type = "manna_basket", x = gatherer.x, y = gatherer.y, groups = {"omers"}})
            play_sound("item", gatherer.x, gatherer.y)
        end
    elseif gatherer.activity == "standing" and gatherer.duty == "none" then
        vars.lingered[key] = ((vars.lingered[key] or 0) + 1) % CALLS_FOR_A_HANDFUL
        if vars.lingered[key] == 0 then step_to_manna(gatherer) end
    end
end

---Takes a load out of the game. It becomes a basket first, so that a quail leaves no body.
---@param id integer
function put_away(id)
    if not is_alive(id) then return end
    local load = character(id)

    play_sound("put_down", load.x, load.y)
    change_character(id, {type = "manna_basket"})
    kill(id)
end

---Flies a quail to somewhere in the camp, but never close to the household's fire.
---@param id integer
function flutter(id)
    local left, top, width, height = table.unpack(mark("camp").area)
    local home = mark("home")
    local x, y

    repeat
        x, y = left + math.random(width), top + math.random(height)
    until math.abs(x - home.x) + math.abs(y - home.y) > SHYNESS
    fly(id, x, y)
end

---Has someone with empty hands take up a quail that has settled beside them.
---@param id integer
function catch_quail(id)
    local hunter = character(id)

    if hunter.load then return end
    for _, bird in ipairs(those_in(group("quail"), {hunter.x - 1, hunter.y - 1, 3, 3})) do
        local quail = character(bird)
        if quail.activity ~= "flying" and not quail.carrier then
            play_sound("quail", quail.x, quail.y)
            stop(id)
            return burden(id, bird)
        end
    end
end

---@param jar integer
function scatter_flies(jar)
    remove_animation("flies_" .. jar)
end

---Empties every hand, and makes the gathered tiles ready for another dawn.
function clear_the_day()
    for _, id in ipairs(group("household")) do
        local load = character(id).load
        if load then put_away(load) end
    end
    kill(group("omers"))
    for _, at in ipairs(vars.gathered) do
        change_ground({at[1], at[2], 1, 1}, {feature = "manna", ground = at[3]})
    end
    vars.handfuls, vars.gathered = {}, {}
end

---Turns what the household has kept overnight into jars to be carried out.
function spoil_the_leftovers()
    local home = mark("home")

    for _ = 1, vars.kept do
        place_spoiled_jar(home.x + 3, home.y)
    end
    vars.kept = 0
end

function spoil_the_hoards()
    for _, at in ipairs(HOARDS) do
        place_spoiled_jar(at[1], at[2])
    end
end
