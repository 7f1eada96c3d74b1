#include "playthroughs/roll.h"

#include "base/text.h"
#include "content/who.h"
#include "sim/roles.h"

#include <string.h>

typedef struct {
    const char *type; /* NULL until it has been seen */
    guint number;     /* among those of its type, from 1 */
} Spawned;

struct ExRoll {
    const ExWorld *world;
    GArray *spawned;     /* Spawned, from EX_FIRST_SPAWNED_ID on */
    GArray *awaited;     /* the int64_t ids of those of them who are yet to be seen */
    GHashTable *by_type; /* from a type's id to a GArray of int64_t ids */
    GHashTable *leavers; /* int64_t ids */
};

static GArray *ids_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(int64_t));
}

static const ExCharacter *find_present(const ExRoll *roll, int64_t id)
{
    return ex_place_find_character(roll->world->place, id, NULL);
}

ExRoll *ex_roll_new(const ExWorld *world)
{
    ExRoll *roll = g_new(ExRoll, 1);

    *roll = (ExRoll){world, g_array_new(FALSE, TRUE, sizeof(Spawned)), ids_new(),
                     g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref),
                     g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    ex_roll_update(roll);
    return roll;
}

void ex_roll_free(ExRoll *roll)
{
    g_array_unref(roll->spawned);
    g_array_unref(roll->awaited);
    g_hash_table_unref(roll->by_type);
    g_hash_table_unref(roll->leavers);
    g_free(roll);
}

static void enrol(ExRoll *roll, const ExCharacter *character)
{
    char *type = ex_world_get_type(roll->world, character)->id;

    if (!g_hash_table_contains(roll->by_type, type))
        g_hash_table_insert(roll->by_type, type, ids_new());

    GArray *ids = g_hash_table_lookup(roll->by_type, type);
    g_array_append_val(ids, character->id);
    g_array_index(roll->spawned, Spawned, character->id - EX_FIRST_SPAWNED_ID) = (Spawned){type, ids->len};
}

void ex_roll_update(ExRoll *roll)
{
    guint n_left = 0;

    for (guint i = roll->spawned->len; i < roll->world->n_spawned; i++)
        g_array_append_vals(roll->awaited, &(int64_t){EX_FIRST_SPAWNED_ID + (int64_t)i}, 1);
    g_array_set_size(roll->spawned, roll->world->n_spawned);
    if (ex_world_is_abroad(roll->world))
        return;
    for (guint i = 0; i < roll->awaited->len; i++) {
        const int64_t id = g_array_index(roll->awaited, int64_t, i);
        const ExCharacter *character = find_present(roll, id);

        if (character)
            enrol(roll, character);
        else
            g_array_index(roll->awaited, int64_t, n_left++) = id;
    }
    g_array_set_size(roll->awaited, n_left);
}

void ex_roll_note_leaving(ExRoll *roll, int64_t id)
{
    g_hash_table_add(roll->leavers, g_memdup2(&id, sizeof id));
}

bool ex_roll_is_alive(const ExRoll *roll, int64_t id)
{
    return find_present(roll, id) || g_hash_table_contains(roll->leavers, &id);
}

GArray *ex_roll_list_living(const ExRoll *roll)
{
    const ExPlace *place = roll->world->place;
    g_autofree gpointer *leavers = g_hash_table_get_keys_as_array(roll->leavers, NULL);
    GArray *ids = ids_new();

    for (guint slot = 0; slot < place->characters->len; slot++)
        g_array_append_val(ids, ex_place_get_character(place, slot)->id);
    for (gpointer *id = leavers; *id; id++) {
        if (!find_present(roll, *(const int64_t *)*id))
            g_array_append_vals(ids, *id, 1);
    }
    return ids;
}

bool ex_roll_is_named(const ExRoll *roll, int64_t id)
{
    return ex_place_get_name(roll->world->place, id) || ex_roles_find_member(roll->world->place, id);
}

typedef struct {
    const ExRoll *roll;
    GArray *ids;
    GError *error;
} Search;

static GError **first_error(Search *search)
{
    return search->error ? NULL : &search->error;
}

static void add_named(Search *search, const char *word)
{
    const ExPlace *place = search->roll->world->place;
    const int64_t player = ex_roles_find_player(place, word);
    const guint before = search->ids->len;
    ExGuess guess = {.typed = word};

    g_array_append_vals(search->ids, &player, player != 0);
    for (guint i = 0; !player && i < place->names->len; i++) {
        const ExCharacterName *entry = g_ptr_array_index(place->names, i);

        if (entry->name && ex_text_same_title(entry->name, word))
            g_array_append_val(search->ids, entry->id);
        else if (entry->name)
            ex_guess_offer(&guess, entry->name);
    }
    if (search->ids->len > before)
        return;

    g_autofree char *hint = ex_guess_hint(&guess);
    g_set_error(first_error(search), EX_ERROR, EX_ERROR_NOT_FOUND, _("nobody is called “%s”%s"), word, hint);
}

static void add_spawned(Search *search, const ExWhoPart *part)
{
    const GArray *ids = g_hash_table_lookup(search->roll->by_type, part->word);
    const int64_t count = ids ? ids->len : 0;

    for (int64_t number = part->first; ids && number <= MIN(part->last, count); number++)
        g_array_append_val(search->ids, g_array_index(ids, int64_t, number - 1));
    if (part->last > count)
        g_set_error(first_error(search), EX_ERROR, EX_ERROR_NOT_FOUND,
                    _("number %d of the type “%s” has not been spawned"), (int)MAX(part->first, count + 1),
                    part->word);
}

static void add_id(Search *search, int64_t id)
{
    const ExWorld *world = search->roll->world;
    const ExPlacement *placement =
        id < EX_FIRST_SPAWNED_ID ? ex_mission_find_placement(ex_world_get_venue_mission(world), (int32_t)id)
                                 : NULL;
    g_autoptr(GError) error = NULL;
    ExCharacter *character = NULL;

    if (placement && ex_placement_is_crowd(placement)) {
        for (int member = 1; member <= placement->count; member++)
            g_array_append_vals(search->ids, &(int64_t){id * EX_CROWD_IDS + member}, 1);
    } else if (ex_world_find_character(world, id, &character, &error)) {
        g_array_append_val(search->ids, id);
    } else {
        g_set_error_literal(first_error(search), EX_ERROR, EX_ERROR_INVALID, error->message);
    }
}

static void add_part(const ExWhoPart *part, gpointer search)
{
    if (part->word && part->last == 0)
        add_named(search, part->word);
    else if (part->word)
        add_spawned(search, part);
    for (int64_t number = part->first; !part->word && number <= part->last; number++)
        add_id(search, part->crowd * EX_CROWD_IDS + number);
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static void sort_without_repeats(GArray *ids)
{
    guint count = 0;

    g_array_sort(ids, compare_ids);
    for (guint i = 0; i < ids->len; i++) {
        if (count == 0 || g_array_index(ids, int64_t, i) != g_array_index(ids, int64_t, count - 1))
            g_array_index(ids, int64_t, count++) = g_array_index(ids, int64_t, i);
    }
    g_array_set_size(ids, count);
}

GArray *ex_roll_find(const ExRoll *roll, const ExValue *who, GError **error)
{
    Search search = {roll, ids_new(), NULL};

    if (!ex_who_foreach(who, add_part, &search, error))
        g_clear_error(&search.error);
    if (search.error)
        g_propagate_error(error, search.error);
    sort_without_repeats(search.ids);
    return search.ids;
}

/* Orders parts so that those that can share a range, or brackets, are neighbours. */
static int compare_parts(gconstpointer a, gconstpointer b)
{
    const ExWhoPart *left = a;
    const ExWhoPart *right = b;
    const int by_word = g_strcmp0(left->word, right->word);
    const int by_crowd = compare_ids(&left->crowd, &right->crowd);

    return by_word ? by_word : by_crowd ? by_crowd : compare_ids(&left->first, &right->first);
}

/* A name will do if it reads back as just that character. */
static bool names_only(const ExRoll *roll, const char *name, int64_t id)
{
    g_autoptr(GArray) ids = name && !g_ascii_isdigit(*name) && !strpbrk(name, ",[]")
                                ? ex_roll_find(roll, &(ExValue){EX_VALUE_TEXT, .text = (char *)name}, NULL)
                                : NULL;

    return ids && ids->len == 1 && g_array_index(ids, int64_t, 0) == id;
}

static ExWhoPart describe(const ExRoll *roll, int64_t id)
{
    const ExPlace *place = roll->world->place;
    const int64_t index = id - EX_FIRST_SPAWNED_ID;

    if (id >= EX_CROWD_IDS)
        return (ExWhoPart){NULL, id / EX_CROWD_IDS, id % EX_CROWD_IDS, id % EX_CROWD_IDS};
    if (index < 0 || index >= roll->spawned->len || !g_array_index(roll->spawned, Spawned, index).type)
        return (ExWhoPart){NULL, 0, id, id};
    if (names_only(roll, ex_roles_find_member(place, id), id))
        return (ExWhoPart){ex_roles_find_member(place, id)};
    if (names_only(roll, ex_place_get_name(place, id), id))
        return (ExWhoPart){ex_place_get_name(place, id)};

    const Spawned *spawned = &g_array_index(roll->spawned, Spawned, index);
    return (ExWhoPart){spawned->type, 0, spawned->number, spawned->number};
}

/* Whether the members of a crowd from @first to @last are all away, so that a range may run over them. */
static bool are_absent(const ExRoll *roll, int64_t crowd, int64_t first, int64_t last)
{
    for (int64_t member = first; member <= last; member++) {
        if (!crowd || find_present(roll, crowd * EX_CROWD_IDS + member))
            return false;
    }
    return true;
}

static bool are_of_a_kind(const ExWhoPart *a, const ExWhoPart *b)
{
    return g_strcmp0(a->word, b->word) == 0 && a->crowd == b->crowd && a->last != 0 && b->last != 0;
}

static bool is_whole_crowd(const ExRoll *roll, const ExWhoPart *part)
{
    const ExPlacement *crowd =
        ex_mission_find_placement(ex_world_get_venue_mission(roll->world), (int32_t)part->crowd);

    return crowd && are_absent(roll, part->crowd, 1, part->first - 1) &&
           are_absent(roll, part->crowd, part->last + 1, crowd->count);
}

static void join_ranges(const ExRoll *roll, GArray *parts)
{
    guint count = 0;

    g_array_sort(parts, compare_parts);
    for (guint i = 0; i < parts->len; i++) {
        const ExWhoPart part = g_array_index(parts, ExWhoPart, i);
        ExWhoPart *open = count > 0 ? &g_array_index(parts, ExWhoPart, count - 1) : NULL;

        if (open && are_of_a_kind(open, &part) &&
            are_absent(roll, part.crowd, open->last + 1, part.first - 1))
            open->last = part.last;
        else
            g_array_index(parts, ExWhoPart, count++) = part;
    }
    g_array_set_size(parts, count);
}

static ExValue *write_parts(const GArray *parts)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < parts->len; i++) {
        const ExWhoPart *part = &g_array_index(parts, ExWhoPart, i);
        const bool has_brackets = part->last != 0 && (part->word || part->crowd);
        const bool opens = i == 0 || !are_of_a_kind(part - 1, part);

        if (i > 0)
            g_string_append(text, has_brackets && !opens ? "," : ", ");
        if (opens && part->word)
            g_string_append_printf(text, "%s%s", part->word, has_brackets ? "[" : "");
        else if (opens && part->crowd)
            g_string_append_printf(text, "%d[", (int)part->crowd);
        if (part->last != 0)
            g_string_append_printf(text, "%d", (int)part->first);
        if (part->last > part->first)
            g_string_append_printf(text, "-%d", (int)part->last);
        if (has_brackets && (i + 1 == parts->len || !are_of_a_kind(part, part + 1)))
            g_string_append_c(text, ']');
    }
    return ex_value_new_take(EX_VALUE_TEXT, g_string_free(text, FALSE));
}

ExValue *ex_roll_name(const ExRoll *roll, const GArray *ids)
{
    g_autoptr(GArray) parts = g_array_sized_new(FALSE, FALSE, sizeof(ExWhoPart), ids->len);

    for (guint i = 0; i < ids->len; i++) {
        const ExWhoPart part = describe(roll, g_array_index(ids, int64_t, i));

        g_array_append_val(parts, part);
    }
    join_ranges(roll, parts);
    for (guint i = 0; i < parts->len; i++) {
        ExWhoPart *part = &g_array_index(parts, ExWhoPart, i);

        if (part->crowd && is_whole_crowd(roll, part))
            *part = (ExWhoPart){NULL, 0, part->crowd, part->crowd};
    }
    join_ranges(roll, parts);
    return write_parts(parts);
}

ExValue *ex_roll_name_one(const ExRoll *roll, int64_t id)
{
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(ExWhoPart));
    const ExWhoPart part = describe(roll, id);

    return write_parts(g_array_append_val(parts, part));
}
