std = "lua54"
max_line_length = 110

-- The only thing that outlives a call.
globals = {"vars"}

-- The game's functions, which ./run lint takes from `exodus reference`.
read_globals = {"help", "inspect"}
for name in (os.getenv("EXODUS_FUNCTIONS") or ""):gmatch("%S+") do
    read_globals[#read_globals + 1] = name
end

-- What the sandbox leaves out.
not_globals = {"coroutine", "debug", "dofile", "io", "load", "loadfile", "os", "package", "require", "warn"}

files[".luacheckrc"] = {std = "min+luacheckrc", read_globals = {"os"}}
files["**/playthroughs/*.lua"] = {
    read_globals = {"enemies", "outcome", "own_people", "people", "playthrough", "wait", "wait_until"},
}
files["**/commands/*.lua"] = {read_globals = {"command"}}
