#include "document/references.h"

#include "content/picture-layer.h"
#include "document/routines.h"
#include "document/story-links.h"
#include "sim/character.h"

typedef struct {
    const ExSubject *subject;
    int64_t number; /* its id as one */
    ExReferenceVisit visit;
    gpointer data;
} Walk;

/* The kind of record within its file that a field names. A point's action says what its target is. */
static const ExRecord *get_named(const ExSubject *subject, const ExRecord *record, const ExField *field,
                                 const void *data)
{
    const bool is_target =
        record == &ex_routine_point_record && field->offset == offsetof(ExRoutinePoint, target);

    return is_target && subject->campaign && ex_routine_point_takes_pile(subject->campaign, data)
               ? &ex_pile_record
               : ex_field_get_named(record, field, data);
}

static bool names_subject(const Walk *walk, const ExRecord *record, const ExField *field, const void *data)
{
    const ExSubject *subject = walk->subject;

    if (subject->record
            ? (subject->scope ? get_named(subject, record, field, data) : field->to) != subject->record
            : field->kind != &ex_kind_path)
        return false;
    if (field->kind == &ex_kind_ids)
        return g_ptr_array_find_with_equal_func(EX_SLOT(GPtrArray *const, field, data), subject->id,
                                                g_str_equal, NULL);
    if (field->kind == &ex_kind_int || field->kind == &ex_kind_value) {
        const int64_t number = ex_field_get_named_number(field, data);

        /* The members of a crowd have ids that come from its own. */
        return (number < EX_CROWD_IDS ? number : number / EX_CROWD_IDS) == walk->number;
    }
    return (field->kind == &ex_kind_id || field->kind == &ex_kind_path) &&
           g_strcmp0(EX_SLOT(char *const, field, data), subject->id) == 0;
}

static void walk_record(const Walk *walk, const ExDescent *trail)
{
    const ExRecord *record = trail->record;

    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        const GPtrArray *list =
            field->kind == &ex_kind_list ? EX_SLOT(GPtrArray *const, field, trail->data) : NULL;

        for (guint i = 0; list && i < list->len; i++)
            walk_record(walk, &(ExDescent){field->to, g_ptr_array_index(list, i), trail, field, list, i});
        if (field->kind == &ex_kind_record)
            walk_record(walk,
                        &(ExDescent){field->to, &EX_SLOT(const char, field, trail->data), trail, field});
        else if (!list && names_subject(walk, record, field, trail->data))
            walk->visit(trail, field, walk->data);
    }
}

void ex_references_foreach(const ExSubject *subject, const ExRecord *record, const void *data,
                           ExReferenceVisit visit, gpointer user_data)
{
    if (subject->id)
        walk_record(&(Walk){subject, g_ascii_strtoll(subject->id, NULL, 10), visit, user_data},
                    &(ExDescent){.record = record, .data = data});
}

static void note_existence(const ExDescent *holder, const ExField *field, gpointer exists)
{
    *(bool *)exists = true;
}

bool ex_references_exist(const ExSubject *subject, const ExRecord *record, const void *data)
{
    bool exists = false;

    ex_references_foreach(subject, record, data, note_existence, &exists);
    return exists;
}

/* The byte of each tile that says which ground, feature or region it has. */
typedef struct {
    uint8_t *first;
    size_t step;
    const GPtrArray *ids; /* what the bytes stand for, from... */
    guint base;           /* ...this number on */
} Layer;

static Layer get_layer(const ExMap *map, const ExRecord *record)
{
    if (record == &ex_feature_record)
        return (Layer){map->rows.features, 1, map->features, 1};
    if (record == &ex_ground_record)
        return (Layer){&map->rows.tiles->ground, sizeof(ExTile), map->grounds, 0};
    return (Layer){&map->rows.tiles->region, sizeof(ExTile), NULL, 0};
}

guint ex_references_count_tiles(const ExSubject *subject, const ExMap *map, ExPoint *first)
{
    const Layer layer = get_layer(map, subject->record);
    const ExRect extent = ex_map_get_extent(map);
    bool means_it[UINT8_MAX + 1] = {0};
    guint count = 0;

    for (guint i = 0; layer.ids && i < layer.ids->len; i++)
        means_it[layer.base + i] = g_str_equal(g_ptr_array_index(layer.ids, i), subject->id);
    if (!layer.ids)
        means_it[(uint8_t)g_ascii_strtoull(subject->id, NULL, 10)] = true;
    for (size_t i = 0, n_tiles = ex_map_count_tiles(map); i < n_tiles; i++) {
        if (means_it[layer.first[i * layer.step]] && count++ == 0)
            *first = (ExPoint){extent.x + (int)(i % (size_t)extent.width),
                               extent.y + (int)(i / (size_t)extent.width)};
    }
    return count;
}

/* Before entry @gone leaves a map's list, its tiles go to entry @heir, and those of later entries move down.
 */
static void renumber_tiles(const ExMap *map, const ExRecord *record, guint gone, guint heir)
{
    const Layer layer = get_layer(map, record);

    for (size_t i = 0, n_tiles = ex_map_count_tiles(map); i < n_tiles; i++) {
        uint8_t *tile = &layer.first[i * layer.step];
        const guint number = *tile == layer.base + gone ? layer.base + heir : *tile;

        *tile = (uint8_t)(number - (number > layer.base + gone));
    }
}

typedef struct {
    const ExSubject *subject;
    const char *id;
    GArray *surplus; /* the ExDescents of items whose new key would be another's */
} Redirection;

/* A layer's tiles go by the places in this list, so no entry ever leaves it. */
static void redirect_sheets(const Redirection *redirection, GPtrArray *ids)
{
    for (guint i = 0; redirection->id && i < ids->len; i++) {
        if (g_str_equal(ids->pdata[i], redirection->subject->id)) {
            g_free(ids->pdata[i]);
            ids->pdata[i] = g_strdup(redirection->id);
        }
    }
}

static void redirect_ids(const Redirection *redirection, const ExDescent *holder, const ExField *field)
{
    const ExSubject *subject = redirection->subject;
    GPtrArray *ids = EX_SLOT(GPtrArray *const, field, holder->data);
    const bool is_for_tiles = ex_field_is_for_tiles(holder->record, field);

    if (holder->record == &ex_picture_layer_record) {
        redirect_sheets(redirection, ids);
        return;
    }
    if (!redirection->id && is_for_tiles &&
        ex_references_count_tiles(subject, holder->data, &(ExPoint){0}) > 0)
        return;
    for (guint index = 0; g_ptr_array_find_with_equal_func(ids, subject->id, g_str_equal, &index);) {
        guint heir = index;

        if (redirection->id && !g_ptr_array_find_with_equal_func(ids, redirection->id, g_str_equal, &heir)) {
            g_free(ids->pdata[index]);
            ids->pdata[index] = g_strdup(redirection->id);
            continue;
        }
        if (is_for_tiles)
            renumber_tiles(holder->data, subject->record, index, heir);
        g_ptr_array_remove_index(ids, index);
    }
}

static void redirect_number(const char *id, void *holder, const ExField *field)
{
    const int64_t old = ex_field_get_named_number(field, holder);
    const int64_t number = g_ascii_strtoll(id, NULL, 10);
    const int64_t now = old < EX_CROWD_IDS ? number : number * EX_CROWD_IDS + old % EX_CROWD_IDS;

    if (field->kind == &ex_kind_value)
        EX_SLOT(ExValue *, field, holder)->integer = now;
    else
        ex_field_set_int(field, holder, now);
}

static bool is_key_taken(const ExDescent *item, const char *key)
{
    for (guint i = 0; item->list && i < item->list->len; i++) {
        if (ex_record_has_key(item->record, g_ptr_array_index(item->list, i), key))
            return true;
    }
    return false;
}

/* A reference that its record cannot do without stays, and is a listed problem. */
static void set_reference(const ExDescent *holder, const ExField *field, const ExValue *value)
{
    g_autoptr(ExValue) old = ex_field_write(field, holder->data);

    if (ex_field_set(field, (void *)holder->data, value, NULL) && holder->record->check &&
        !holder->record->check(holder->data, NULL))
        ex_field_set(field, (void *)holder->data, old, NULL);
}

static void redirect_field(const ExDescent *holder, const ExField *field, gpointer data)
{
    const Redirection *redirection = data;
    g_autoptr(ExValue) value = redirection->id ? ex_value_new_text(redirection->id) : ex_value_new_null();

    if (!redirection->id && ex_field_is_story_link(holder->record, field))
        return;
    if (field->kind == &ex_kind_ids)
        redirect_ids(redirection, holder, field);
    else if ((field->kind == &ex_kind_int || field->kind == &ex_kind_value) && redirection->id)
        redirect_number(redirection->id, (void *)holder->data, field);
    else if (field->is_key && redirection->id && is_key_taken(holder, redirection->id))
        g_array_append_vals(redirection->surplus, holder, 1);
    else
        set_reference(holder, field, value);
}

void ex_references_redirect(const ExSubject *subject, const ExRecord *record, void *data, const char *id)
{
    g_autoptr(GArray) surplus = g_array_new(FALSE, FALSE, sizeof(ExDescent));

    ex_references_foreach(subject, record, data, redirect_field, &(Redirection){subject, id, surplus});
    for (guint i = surplus->len; i > 0; i--) {
        const ExDescent *item = &g_array_index(surplus, ExDescent, i - 1);

        ex_record_free(item->record, g_ptr_array_steal_index((GPtrArray *)item->list, item->index));
    }
}
