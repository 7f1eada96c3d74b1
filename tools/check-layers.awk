# Checks the includes of C files, named from the root of the repository. Within runtime/ and within
# editor/, a folder includes only the folders that the meson.build there lists before it. The runtime
# never includes the editor, and only the folders that show windows include GTK. A part of a plugin
# ranks with the folder that plugins/meson.build gives it, and only that plugin includes it.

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

function read_plugins(    file, line, word, count, i) {
    file = "plugins/meson.build"
    while ((getline line < file) > 0) {
        count = split(line, word, "'")
        if (line ~ /^plugins = /)
            for (i = 2; i < count; i += 2)
                is_plugin[word[i]] = 1
        else if (match(line, /': [a-z]+_dep,$/))
            layer_of[word[2]] = substr(line, RSTART + 3, RLENGTH - 8)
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
    read_plugins()
}

FNR == 1 {
    split(FILENAME, path, "/")
    plugin = path[1] == "plugins" ? path[2] : ""
    folder = plugin ? layer_of[path[3]] : path[2]
    here = path[1] "/" path[2] (plugin ? "/" path[3] : "")
    if (!(folder in rank))
        complain(here " is not among the folders of " path[1] "/meson.build")
}

/^[ \t]*#[ \t]*include/ && (folder in rank) {
    match($0, /["<][^">]*/)
    header = substr($0, RSTART + 1, RLENGTH - 1)
    split(header, part, "/")
    if (header ~ /(^|\/)\.\.\// || part[1] ~ /^(runtime|editor|plugins|tests|data)$/)
        complain("name a header as folder/file.h, not as " header)
    else if ((part[1] in is_plugin) && (part[1] != plugin || rank[layer_of[part[2]]] > rank[folder]))
        complain(here " may not include plugins/" part[1] "/" part[2])
    else if ((part[1] in rank) && rank[part[1]] > rank[folder])
        complain(here " may not include " tree_of[part[1]] "/" part[1] ", which comes after it")
    else if (folder !~ /^(player|front|modes|panels|app)$/ &&
             (header ~ /^(gtk|gdk|gsk|gtksourceview)\/|^adwaita\.h$/ || part[1] ~ /^(player|front)$/))
        complain(here " works without a display, and may not include " header)
}

END {
    exit failed
}
