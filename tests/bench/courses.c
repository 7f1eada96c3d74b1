#include "bench/courses.h"

#include "bench/field.h"
#include "document/edits.h"
#include "terrain/importer.h"

#include <string.h>

enum {
    SMALL = 512,
    LARGE = 1024,
    N_STARTS = 10,
    N_QUERIES = 1000,
};

static void course_free(gpointer data)
{
    BenchCourse *course = data;

    g_free(course->name);
    ex_map_free(course->map);
    g_array_unref(course->queries);
    g_free(course);
}

static void add_course(GPtrArray *courses, BenchCourse course)
{
    g_ptr_array_add(courses, g_memdup2(&course, sizeof course));
}

/* Four in five walls have a door, one tile wide. */
static void draw_rooms(ExMap *map, GRand *random)
{
    const int room = 16;

    for (int y = 0; y < map->height; y += room) {
        for (int x = 0; x < map->width; x += room) {
            bench_set_blocked(map, (ExRect){x, y, room, 1}, true);
            bench_set_blocked(map, (ExRect){x, y, 1, room}, true);
            if (g_rand_int_range(random, 0, 5) > 0)
                bench_set_blocked(map, (ExRect){x + g_rand_int_range(random, 1, room), y, 1, 1}, false);
            if (g_rand_int_range(random, 0, 5) > 0)
                bench_set_blocked(map, (ExRect){x, y + g_rand_int_range(random, 1, room), 1, 1}, false);
        }
    }
}

/* A walk that backs out of each dead end, with passages three tiles wide. */
static void draw_maze(ExMap *map, GRand *random)
{
    const int width = 3;
    const int pitch = width + 1;
    g_autoptr(GArray) trail = g_array_new(FALSE, TRUE, sizeof(ExPoint));

    bench_set_blocked(map, ex_map_get_area(map), true);
    g_array_set_size(trail, 1);
    while (trail->len > 0) {
        const ExPoint here = g_array_index(trail, ExPoint, trail->len - 1);
        ExPoint choices[EX_WAYS / 2];
        int n_choices = 0;

        for (int way = 0; way < EX_WAYS; way += 2) {
            const ExPoint step = ex_point_step((ExPoint){0}, way);
            const ExPoint next = {here.x + step.x * pitch, here.y + step.y * pitch};

            if (ex_rect_contains(ex_map_get_area(map), next) &&
                map->rows.features[ex_map_index(map, next)] != EX_NO_FEATURE)
                choices[n_choices++] = next;
        }
        if (n_choices == 0) {
            g_array_set_size(trail, trail->len - 1);
            continue;
        }

        const ExPoint next = choices[g_rand_int_range(random, 0, n_choices)];
        bench_set_blocked(
            map,
            ex_rect_union((ExRect){here.x, here.y, width, width}, (ExRect){next.x, next.y, width, width}),
            false);
        g_array_append_val(trail, next);
    }
}

/* One tile in four. */
static void draw_scatter(ExMap *map, GRand *random)
{
    const ExRect area = ex_map_get_area(map);

    EX_FOREACH_TILE (at, area)
        bench_set_blocked(map, ex_rect_of_point(at), g_rand_int_range(random, 0, 4) == 0);
}

/* Cuts a district in two along a street, wider for a larger one, until only blocks and squares are left. */
static void draw_district(ExMap *map, ExRect district, GRand *random)
{
    const int longest_block = 48;
    const int length = MAX(district.width, district.height);

    if (length <= longest_block) {
        bench_set_blocked(map, district, g_rand_int_range(random, 0, 8) > 0);
        return;
    }

    const int street = 2 + length / 100;
    const int cut = g_rand_int_range(random, length / 3, 2 * length / 3);
    ExRect first = district;
    ExRect second = district;
    if (district.width == length) {
        first.width = cut;
        second.x += cut + street;
        second.width -= cut + street;
    } else {
        first.height = cut;
        second.y += cut + street;
        second.height -= cut + street;
    }
    draw_district(map, first, random);
    draw_district(map, second, random);
}

static void draw_city(ExMap *map, GRand *random)
{
    draw_district(map, ex_map_get_area(map), random);
}

/* Queries between random tiles that are joined. They share a few starts, because each takes a full search. */
static GArray *make_queries(const ExCampaign *campaign, const ExMap *map, GRand *random)
{
    g_autoptr(ExTerrain) terrain = ex_terrain_new(campaign, map);
    GArray *queries = g_array_new(FALSE, FALSE, sizeof(ExScenarioQuery));

    while (queries->len < N_QUERIES) {
        const ExPoint from = bench_pick_open_tile(terrain, random);
        g_autofree uint32_t *costs = bench_find_costs(terrain, from);

        for (int i = 0; i < N_QUERIES / N_STARTS && queries->len < N_QUERIES; i++) {
            const ExPoint to = bench_pick_open_tile(terrain, random);
            const ExScenarioQuery query = {from, to, costs[ex_map_index(map, to)]};

            if (costs[ex_map_index(map, to)] != BENCH_NO_ROUTE)
                g_array_append_val(queries, query);
        }
    }
    return queries;
}

GPtrArray *bench_make_courses(const ExCampaign *campaign, GError **error)
{
    static const struct {
        const char *name;
        int size;
        void (*draw)(ExMap *map, GRand *random); /* NULL for the generator */
    } plans[] = {
        {"Rooms", SMALL, draw_rooms}, {"Maze", SMALL, draw_maze}, {"Scatter", SMALL, draw_scatter},
        {"City", LARGE, draw_city},   {"Landscape", LARGE},
    };
    g_autoptr(GPtrArray) courses = g_ptr_array_new_with_free_func(course_free);

    for (size_t i = 0; i < G_N_ELEMENTS(plans); i++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(1);
        ExMap *map = plans[i].draw ? ex_edit_make_blank_map(campaign, plans[i].size, plans[i].size, error)
                                   : bench_make_landscape(campaign, plans[i].size, error);

        if (!map)
            return NULL;
        if (plans[i].draw)
            plans[i].draw(map, random);
        add_course(courses,
                   (BenchCourse){g_strdup(plans[i].name), map, make_queries(campaign, map, random), true});
    }
    return g_steal_pointer(&courses);
}

static ExMap *import_map(const ExRegistry *registry, const ExCampaign *campaign, const char *path,
                         GError **error)
{
    const ExImporter *importer = ex_importer_find(registry, path, error);

    if (!importer)
        return NULL;

    void *options = ex_record_new(importer->options);
    g_autoptr(ExImport) import = ex_import_new(importer, campaign, path, options, error);
    ex_record_free(importer->options, options);
    return import ? ex_import_run(import, NULL, error) : NULL;
}

static bool read_course(const ExRegistry *registry, const ExCampaign *campaign, const char *path,
                        GPtrArray *courses, GError **error)
{
    g_autofree char *stem = g_strndup(path, strlen(path) - strlen(".map"));
    g_autofree char *short_name = g_strconcat(stem, ".scen", NULL);
    g_autofree char *long_name = g_strconcat(path, ".scen", NULL);
    const char *scenario = g_file_test(short_name, G_FILE_TEST_EXISTS) ? short_name : long_name;
    g_autoptr(ExProblems) warnings = ex_problems_new();
    g_autoptr(ExMap) map = import_map(registry, campaign, path, error);
    g_autoptr(GArray) queries = map ? ex_scenario_read(scenario, map, warnings, error) : NULL;

    if (!queries)
        return false;
    if (queries->len == 0 || warnings->len > 0)
        return ex_fail(error, EX_ERROR_INVALID, "%s has no queries for a map of this size", scenario);
    add_course(courses,
               (BenchCourse){g_path_get_basename(stem), g_steal_pointer(&map), g_steal_pointer(&queries)});
    return true;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const BenchCourse *const *)a)->name, (*(const BenchCourse *const *)b)->name);
}

GPtrArray *bench_read_courses(const ExRegistry *registry, const ExCampaign *campaign, const char *folder,
                              GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    g_autoptr(GPtrArray) courses = g_ptr_array_new_with_free_func(course_free);

    if (!listing)
        return NULL;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (g_str_has_suffix(name, ".map") && !read_course(registry, campaign, path, courses, error))
            return NULL;
    }
    if (courses->len == 0)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, "%s holds no .map file", folder);
    g_ptr_array_sort(courses, compare_names);
    return g_steal_pointer(&courses);
}
