#include "story/counting.h"

#include "sim/world.h"

typedef struct {
    ExNode node;
    GArray *who;
    GArray *among;
    int64_t id;
    ExRect area;
    int32_t x, y;
} Arguments;

#define WHO_FIELD EX_NUMBERS(Arguments, who, N_("Who"), .required = true)
#define ID_FIELD EX_INT(Arguments, id, N_("Character"), .names = &ex_placement_record, .required = true)

static const ExField area_fields[] = {WHO_FIELD, EX_RECT(Arguments, area, N_("Area"), .required = true)};
static const ExField both_fields[] = {WHO_FIELD, EX_NUMBERS(Arguments, among, N_("Among"), .required = true)};
static const ExField member_fields[] = {ID_FIELD, WHO_FIELD};
static const ExField distance_fields[] = {ID_FIELD, EX_INT(Arguments, x, N_("X"), .required = true),
                                          EX_INT(Arguments, y, N_("Y"), .required = true)};

static const ExRecord who_arguments = EX_RECORD_PART(Arguments, "count", area_fields, 1);
static const ExRecord area_arguments = EX_RECORD(Arguments, "those_in", area_fields, NULL);
static const ExRecord both_arguments = EX_RECORD(Arguments, "those_among", both_fields, NULL);
static const ExRecord member_arguments = EX_RECORD(Arguments, "is_among", member_fields, NULL);
static const ExRecord distance_arguments = EX_RECORD(Arguments, "distance", distance_fields, NULL);

static ExValue *write_ids(const GPtrArray *characters)
{
    ExValue *ids = ex_value_new_list();

    for (guint i = 0; i < characters->len; i++)
        ex_value_append(ids, ex_value_new_int(((const ExCharacter *)g_ptr_array_index(characters, i))->id));
    return ids;
}

static ExValue *call_count(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(GPtrArray) present =
        ex_world_find_characters(context->world, ((const Arguments *)arguments)->who, error);

    return present ? ex_value_new_int(present->len) : NULL;
}

/* Sets @n_present to how many of them are on the map at all. */
static GPtrArray *find_inside(const ExContext *context, const Arguments *arguments, guint *n_present,
                              GError **error)
{
    g_autoptr(GPtrArray) present = ex_world_find_characters(context->world, arguments->who, error);
    GPtrArray *inside = present ? g_ptr_array_new() : NULL;

    *n_present = present ? present->len : 0;
    for (guint i = 0; i < *n_present; i++) {
        if (ex_rect_contains(arguments->area, ex_character_get_tile(g_ptr_array_index(present, i))))
            g_ptr_array_add(inside, g_ptr_array_index(present, i));
    }
    return inside;
}

static ExValue *call_those_in(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(GPtrArray) inside = find_inside(context, arguments, &(guint){0}, error);

    return inside ? write_ids(inside) : NULL;
}

static ExValue *call_any_in(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(GPtrArray) inside = find_inside(context, arguments, &(guint){0}, error);

    return inside ? ex_value_new_bool(inside->len > 0) : NULL;
}

static ExValue *call_all_in(const ExContext *context, const void *arguments, GError **error)
{
    guint n_present = 0;
    g_autoptr(GPtrArray) inside = find_inside(context, arguments, &n_present, error);

    return inside ? ex_value_new_bool(n_present > 0 && inside->len == n_present) : NULL;
}

static ExValue *call_those_among(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    g_autoptr(GHashTable) others = g_hash_table_new(g_int64_hash, g_int64_equal);
    ExValue *ids = ex_value_new_list();

    for (guint i = 0; i < arguments->among->len; i++)
        g_hash_table_add(others, &g_array_index(arguments->among, int64_t, i));
    for (guint i = 0; i < arguments->who->len; i++) {
        if (g_hash_table_contains(others, &g_array_index(arguments->who, int64_t, i)))
            ex_value_append(ids, ex_value_new_int(g_array_index(arguments->who, int64_t, i)));
    }
    return ids;
}

static ExValue *call_is_among(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    bool is_among = false;

    for (guint i = 0; i < arguments->who->len; i++)
        is_among |= g_array_index(arguments->who, int64_t, i) == arguments->id;
    return ex_value_new_bool(is_among);
}

static ExValue *call_distance(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const ExMap *map = ex_context_get_map(context, error);
    const ExPoint to = {arguments->x, arguments->y};
    ExCharacter *character = NULL;

    if (!map || !ex_map_check_point(map, ex_map_get_extent(map), to, error) ||
        !ex_world_find_character(context->world, arguments->id, &character, error))
        return NULL;
    return character ? ex_value_new_int(
                           ex_square_root(ex_point_distance_squared(ex_character_get_tile(character), to)))
                     : ex_value_new_null();
}

static const ExFunction functions[] = {
    {"count", EX_ROLE_PLAY, N_("Counts those of some characters who are alive and on the map."),
     &who_arguments, 1, N_("a number"), call_count, N_("the number of {who}"), EX_TOPIC_CHARACTERS,
     EX_SORT_NUMBER},
    {"those_in", EX_ROLE_PLAY, N_("Lists those of some characters who are in an area."), &area_arguments, 2,
     N_("a list of ids"), call_those_in, N_("those of {who} in {area}"), EX_TOPIC_CHARACTERS, EX_SORT_WHO},
    {"any_in", EX_ROLE_PLAY, N_("Asks whether any of some characters is in an area."), &area_arguments, 2,
     N_("true or false"), call_any_in, N_("any of {who} is in {area}"), EX_TOPIC_CHARACTERS, EX_SORT_TRUTH},
    {"all_in", EX_ROLE_PLAY,
     N_("Asks whether some characters have survivors, and all of those are in an area."), &area_arguments, 2,
     N_("true or false"), call_all_in, N_("all of {who} are in {area}"), EX_TOPIC_CHARACTERS, EX_SORT_TRUTH},
    {"those_among", EX_ROLE_PLAY, N_("Lists those who are in both of two lists."), &both_arguments, 2,
     N_("a list of ids"), call_those_among, N_("those of {who} who are among {among}"), EX_TOPIC_CHARACTERS,
     EX_SORT_WHO},
    {"is_among", EX_ROLE_PLAY, N_("Asks whether a character is in a list."), &member_arguments, 2,
     N_("true or false"), call_is_among, N_("{id} is among {who}"), EX_TOPIC_CHARACTERS, EX_SORT_TRUTH},
    {"distance", EX_ROLE_PLAY, N_("Measures how far a character is from a tile, in a straight line."),
     &distance_arguments, 3, N_("whole tiles, or nil"), call_distance, N_("the distance from {id} to {tile}"),
     EX_TOPIC_MOVING, EX_SORT_NUMBER},
};

void ex_counting_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
