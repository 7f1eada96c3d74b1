# Checks the includes of C files, named from the root of the repository. Within runtime/ and within
# editor/, a folder includes only the folders that the meson.build there lists before it. The runtime
# never includes the editor, and only the folders that show windows include GTK.

function read_order(tree,    file, line, listing, name) {
    file = tree "/meson.build"
    while ((getline line < file) > 0) {
        listing = listing || line ~ /^foreach folder/
        while (listing && match(line, /'[a-z-]+'/)) {
            name = substr(line, RSTART + 1, RLENGTH - 2)
            rank[name] = ++n_folders
            tree_of[name] = tree
            line = substr(line, RSTART + RLENGTH)
        }
        listing = listing && line !~ /\]/
    }
    close(file)
}

function complain(cause) {
    printf "%s:%d: error: %s\n", FILENAME, FNR, cause
    failed = 1
}

BEGIN {
    read_order("runtime")
    read_order("editor")
}

FNR == 1 {
    split(FILENAME, path, "/")
    folder = path[2]
    here = path[1] "/" folder
    if (!(folder in rank))
        complain(here " is not among the folders of " path[1] "/meson.build")
}

/^[ \t]*#[ \t]*include/ && (folder in rank) {
    match($0, /["<][^">]*/)
    header = substr($0, RSTART + 1, RLENGTH - 1)
    split(header, part, "/")
    if (header ~ /(^|\/)\.\.\// || part[1] ~ /^(runtime|editor|tests|data)$/)
        complain("name a header as folder/file.h, not as " header)
    else if ((part[1] in rank) && rank[part[1]] > rank[folder])
        complain(here " may not include " tree_of[part[1]] "/" part[1] ", which comes after it")
    else if (here !~ /^(runtime\/player|editor\/(modes|panels|app))$/ &&
             (header ~ /^(gtk|gdk|gsk|gtksourceview)\/|^adwaita\.h$/ || part[1] == "player"))
        complain(here " works without a display, and may not include " header)
}

END {
    exit failed
}
