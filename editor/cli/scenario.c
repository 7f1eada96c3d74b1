#include "cli/scenario.h"

#include "base/files.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

/* A line starts with a bucket and the map's name. That may hold spaces, so the rest is counted from the end.
 */
enum {
    MAP_WIDTH,
    MAP_HEIGHT,
    FROM_X,
    FROM_Y,
    TO_X,
    TO_Y,
    N_INTEGERS,
    N_NUMBERS = N_INTEGERS + 1,
    N_COLUMNS = N_NUMBERS + 2
};

/* The array borrows from @line, which it cuts up. */
static GPtrArray *split_words(char *line)
{
    GPtrArray *words = g_ptr_array_new();
    char *rest = NULL;

    for (char *word = strtok_r(line, " \t", &rest); word; word = strtok_r(NULL, " \t", &rest))
        g_ptr_array_add(words, word);
    return words;
}

static bool read_integer(const char *word, int32_t *integer, GError **error)
{
    int64_t number = 0;

    if (!g_ascii_string_to_signed(word, 10, INT32_MIN, INT32_MAX, &number, NULL))
        return ex_fail(error, EX_ERROR_INVALID, _("expected a whole number, not “%s”"), word);
    *integer = (int32_t)number;
    return true;
}

static bool read_length(char *word, double *length, GError **error)
{
    char *end = NULL;

    *length = g_ascii_strtod(g_strdelimit(word, ",", '.'), &end);
    return (*end == '\0' && !isnan(*length)) ||
           ex_fail(error, EX_ERROR_INVALID, _("expected a length, not “%s”"), word);
}

static bool read_query(char *line, const ExMap *map, ExScenarioQuery *query, ExPoint *map_size,
                       GError **error)
{
    g_autoptr(GPtrArray) words = split_words(line);
    int32_t integers[N_INTEGERS];

    if (words->len < N_COLUMNS)
        return ex_fail(
            error, EX_ERROR_INVALID,
            _("expected %d columns (bucket, map, width, height, start x and y, goal x and y, length), "
              "but found %u"),
            N_COLUMNS, words->len);

    char **numbers = (char **)words->pdata + words->len - N_NUMBERS;
    for (int i = 0; i < N_INTEGERS; i++) {
        if (!read_integer(numbers[i], &integers[i], error))
            return false;
    }
    *query = (ExScenarioQuery){{integers[FROM_X], integers[FROM_Y]}, {integers[TO_X], integers[TO_Y]}};
    *map_size = (ExPoint){integers[MAP_WIDTH], integers[MAP_HEIGHT]};
    return read_length(numbers[N_INTEGERS], &query->optimal_length, error) &&
           ex_map_check_point(map, ex_map_get_area(map), query->from, error) &&
           ex_map_check_point(map, ex_map_get_area(map), query->to, error);
}

static bool is_remark(const char *line)
{
    return *line == '#' || g_ascii_strncasecmp(line, "version", strlen("version")) == 0;
}

static bool is_map(const char *text)
{
    return g_regex_match_simple("^\\s*(type|height|width)\\s", text, G_REGEX_CASELESS, 0);
}

GArray *ex_scenario_read(const char *path, const ExMap *map, ExProblems *warnings, GError **error)
{
    g_autofree char *text = ex_file_read_text(path, error);
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GArray) queries = g_array_new(FALSE, FALSE, sizeof(ExScenarioQuery));
    ExLines lines = {text};
    bool has_warned = false;

    if (!text)
        return NULL;
    if (*g_strchomp(text) == '\0')
        return ex_fail_null(error, EX_ERROR_INVALID, "%s: %s", name, _("the file is empty"));
    if (is_map(text))
        return ex_fail_null(error, EX_ERROR_INVALID, "%s: %s", name,
                            _("this is a map; give the .scen file that goes with it"));
    for (char *line; (line = ex_lines_next(&lines));) {
        ExScenarioQuery query;
        ExPoint size;

        if (is_remark(line))
            continue;
        if (!read_query(line, map, &query, &size, error)) {
            g_prefix_error(error, "%s:%u: ", name, lines.number);
            return NULL;
        }
        if (!has_warned && (size.x != map->width || size.y != map->height)) {
            ex_problems_add(warnings, EX_SEVERITY_WARNING, name, lines.number,
                            _("this is meant for a map of %d × %d, but the map is %d × %d"), size.x, size.y,
                            map->width, map->height);
            has_warned = true;
        }
        g_array_append_val(queries, query);
    }
    return g_steal_pointer(&queries);
}
