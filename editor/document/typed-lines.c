#include "document/typed-lines.h"

#include "base/files.h"
#include "base/text.h"

#include <string.h>

enum {
    MOST_LINES = 500,
    LONGEST_KEPT = 10000
};

static char *locate(void)
{
    return g_build_filename(g_get_user_state_dir(), "exodus-studio", "console-history", NULL);
}

/* The file has a line for each, escaped as in a URI. */
GPtrArray *ex_typed_lines_load(void)
{
    g_autofree char *path = locate();
    g_autofree char *text = ex_file_read_text(path, NULL);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    ExLines rest = {text};

    for (const char *escaped; text && (escaped = ex_lines_next(&rest));) {
        char *line = g_uri_unescape_string(escaped, NULL);

        if (line && g_utf8_validate(line, -1, NULL))
            g_ptr_array_add(lines, line);
        else
            g_free(line);
    }
    return lines;
}

void ex_typed_lines_add(GPtrArray *lines, const char *line)
{
    g_autofree char *path = locate();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GString) text = g_string_new(NULL);

    if (lines->len > 0 && g_str_equal(g_ptr_array_index(lines, lines->len - 1), line))
        return;
    g_ptr_array_add(lines, g_strdup(line));
    if (lines->len > MOST_LINES)
        g_ptr_array_remove_range(lines, 0, lines->len - MOST_LINES);
    for (guint i = 0; i < lines->len; i++) {
        if (strlen(g_ptr_array_index(lines, i)) > LONGEST_KEPT)
            continue;
        g_string_append_uri_escaped(text, g_ptr_array_index(lines, i), " \"{}()=,", TRUE);
        g_string_append_c(text, '\n');
    }
    /* Losing the history is no reason to interrupt anyone. */
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(path, text->str, (gssize)text->len, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}
