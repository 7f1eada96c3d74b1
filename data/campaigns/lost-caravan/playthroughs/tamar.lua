-- Eli fetches the key from the well, forgives the driver, and sets out with Barak and Tirzah.

playthrough{chapter = "tamar", within = 60, done = {"news", "company"}}

---Makes a move, and reads whatever follows from it up to any selection.
---@param move fun(id: string)
---@param id string
local function play(move, id)
    move(id)
    skip_pages(true)
end

skip_pages(true)
play(take_exit, "south")
assert(is_in_location("gate"), "Barak should not let him go alone")

play(take_exit, "in")
play(take_exit, "east")
buy("rope")
play(take_exit, "west")
play(take_exit, "north")
play(examine, "jar")
play(choose, "climb")

play(take_exit, "south")
play(examine, "stranger")
choose("forgive")
assert(not has_condition("knows_the_way"), "Shimei should stay in the picture while he speaks")
skip_pages(true)
play(take_exit, "east")
play(examine, "strongbox")
buy("plaited_sling")

play(take_exit, "west")
play(take_exit, "north")
play(choose, "talk")
play(take_exit, "south")
play(take_exit, "out")
play(examine, "barak")
wait(1)
play(take_exit, "south")
