/* The maps of the Moving AI benchmarks: a header that gives the size, and then a character for each tile.
 *
 * All but water is level, and the margin is walled off, so routes are as long as the benchmarks say. */
#include "import/editing/importers.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    uint8_t sand, marsh, wall;
} Grounds;

static gpointer prepare(const ExCampaign *campaign, const void *options, ExMap *legend, GError **error)
{
    Grounds grounds;

    return ex_cover_list_ground(campaign, legend, "sand", &grounds.sand, error) &&
                   ex_cover_list_ground(campaign, legend, "marsh", &grounds.marsh, error) &&
                   ex_cover_list_ground(campaign, legend, "wall", &grounds.wall, error)
               ? g_memdup2(&grounds, sizeof grounds)
               : NULL;
}

static bool recognise(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
    char start[64] = "";

    return stream && g_input_stream_read(G_INPUT_STREAM(stream), start, sizeof start - 1, NULL, NULL) > 0 &&
           strstr(start, "type octile");
}

static bool read_side(const char *key, const char *text, int32_t *side, GError **error)
{
    int64_t number = 0;

    if (*side != 0)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is given twice"), key);
    if (!g_ascii_string_to_signed(text, 10, 1, INT32_MAX, &number, NULL))
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” takes a number of tiles, not “%.40s”"), key, text);
    *side = (int32_t)number;
    return true;
}

static bool read_header_line(char *line, ExPoint *size, GError **error)
{
    char *value = line + strcspn(line, " \t");

    if (*value)
        *value++ = '\0';
    if (ex_text_same_name(line, "width"))
        return read_side(line, g_strchug(value), &size->x, error);
    if (ex_text_same_name(line, "height"))
        return read_side(line, g_strchug(value), &size->y, error);
    if (ex_text_same_name(line, "type") || *line == '#')
        return true;

    g_autofree char *start = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), 20));
    return ex_fail(error, EX_ERROR_INVALID,
                   _("expected “type”, “height”, “width” or “map”, as a Moving AI map begins, not “%s”"),
                   start);
}

static bool read_header(ExLines *lines, ExPoint *size, GError **error)
{
    for (char *line; (line = ex_lines_next(lines));) {
        if (g_ascii_strcasecmp(line, "map") == 0)
            return (size->x > 0 && size->y > 0) ||
                   ex_fail(error, EX_ERROR_INVALID, _("“%s” must come before “map”"),
                           size->x > 0 ? "height" : "width");
        if (!read_header_line(line, size, error))
            return false;
    }
    return ex_fail(error, EX_ERROR_INVALID, _("the file ends before the line “map”"));
}

static void set_tile(ExTile *tile, char symbol, const Grounds *grounds)
{
    tile->ground = symbol == 'S' ? grounds->marsh : strchr(".GW", symbol) ? grounds->sand : grounds->wall;
    tile->elevation = symbol == 'W' ? EX_WATER_ELEVATION : 0;
}

static bool read_row(const char *line, ExMap *map, int y, const Grounds *grounds, GError **error)
{
    if (!line)
        return ex_fail(error, EX_ERROR_INVALID, _("the file ends after %d of its %d rows"), y, map->height);

    const long length = g_utf8_strlen(line, -1);
    if (length != map->width)
        return ex_fail(error, EX_ERROR_INVALID, _("this row is %ld long, but the width is %d"), length,
                       map->width);
    for (ExPoint at = {0, y}; *line; at.x++, line = g_utf8_next_char(line))
        set_tile(&map->rows.tiles[ex_map_index(map, at)], *line, grounds);
    return true;
}

static ExMap *read_lines(ExImport *import, ExLines *lines, const Grounds *grounds, GError **error)
{
    ExPoint size = {0};
    g_autoptr(ExMap) map = read_header(lines, &size, error) && ex_map_check_size(size.x, size.y, error)
                               ? ex_import_make_map(import, size)
                               : NULL;

    if (!map)
        return NULL;
    for (size_t i = 0; i < ex_map_count_tiles(map); i++)
        map->rows.tiles[i].ground = grounds->wall;
    for (int y = 0; y < size.y; y++) {
        if (!read_row(ex_lines_next(lines), map, y, grounds, error) ||
            !ex_import_advance(import, (double)y / size.y, error))
            return NULL;
    }
    if (ex_lines_next(lines))
        return ex_fail_null(error, EX_ERROR_INVALID, _("there are more rows than the height, %d"), size.y);
    return g_steal_pointer(&map);
}

static ExMap *read_map(ExImport *import, GBytes *bytes, gconstpointer grounds, guint *line, GError **error)
{
    g_autofree char *text = ex_text_decode(bytes, line, error);
    ExLines lines = {text};

    if (!text)
        return NULL;

    ExMap *map = read_lines(import, &lines, grounds, error);
    *line = lines.number;
    return map;
}

const ExImporter ex_moving_ai_importer = {
    .label = N_("Moving AI map"),
    .extensions = (const char *const[]){"map", NULL},
    .options = &ex_no_arguments,
    .recognise = recognise,
    .prepare = prepare,
    .free_prepared = g_free,
    .read = read_map,
};
