#include "document/story-links.h"

#include "content/cutscene.h"
#include "content/objective.h"
#include "content/playthrough.h"
#include "document/list-command.h"
#include "schema/position.h"
#include "sim/character.h"

bool ex_field_is_story_link(const ExRecord *holder, const ExField *field)
{
    return holder == &ex_operand_record || holder == &ex_scene_clip_record || holder == &ex_step_record ||
           holder == &ex_objective_record || holder == &ex_variable_record ||
           holder == &ex_playthrough_record || holder == &ex_bid_record || holder == &ex_head_start_record ||
           (holder == &ex_counter_record && field->to != &ex_sprite_record);
}

const ExRecord *ex_field_get_named(const ExRecord *holder, const ExField *field, const void *data)
{
    return holder == &ex_variable_record && field->kind == &ex_kind_value &&
                   ((const ExVariable *)data)->kind == EX_VARIABLE_CHARACTER
               ? &ex_placement_record
               : field->names;
}

int64_t ex_field_get_named_number(const ExField *field, const void *data)
{
    if (field->kind == &ex_kind_int)
        return ex_field_get_int(field, data);

    const ExValue *value = EX_SLOT(ExValue *const, field, data);
    return value && value->kind == EX_VALUE_INT ? value->integer : 0;
}

static bool is_of_story(const ExField *field)
{
    return field->kind == &ex_kind_list && field->offset >= ex_mission_contents_record.derived;
}

typedef void (*Visit)(const ExRecord *record, void *data, gpointer user_data);

static void walk(const ExRecord *record, void *data, Visit visit, gpointer user_data)
{
    visit(record, data, user_data);
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        const GPtrArray *list = field->kind == &ex_kind_list ? EX_SLOT(GPtrArray *, field, data) : NULL;

        for (guint i = 0; list && i < list->len; i++)
            walk(field->to, g_ptr_array_index(list, i), visit, user_data);
        if (field->kind == &ex_kind_record)
            walk(field->to, &EX_SLOT(char, field, data), visit, user_data);
    }
}

typedef struct {
    const ExRecord *record;
    GHashTable *ids;
} Listing;

static void note_names(const ExRecord *record, void *data, gpointer user_data)
{
    const Listing *listing = user_data;

    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (ex_field_get_named(record, field, data) != listing->record ||
            field->kind->is_default(field, data))
            continue;
        if (field->kind == &ex_kind_id) {
            g_hash_table_add(listing->ids, g_strdup(EX_SLOT(char *, field, data)));
        } else if (field->kind != &ex_kind_ids) {
            const int64_t number = ex_field_get_named_number(field, data);
            const bool is_member = listing->record == &ex_placement_record && number >= EX_CROWD_IDS;

            g_hash_table_add(listing->ids, g_strdup_printf("%" G_GINT64_FORMAT,
                                                           is_member ? number / EX_CROWD_IDS : number));
        }
    }
}

GHashTable *ex_story_list_named(const ExMission *mission, const ExRecord *record)
{
    Listing listing = {record, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};

    for (size_t f = 0; f < ex_mission_record.n_fields; f++) {
        const ExField *field = &ex_mission_record.fields[f];
        const GPtrArray *list = is_of_story(field) ? EX_SLOT(GPtrArray *const, field, mission) : NULL;

        for (guint i = 0; list && i < list->len; i++)
            walk(field->to, g_ptr_array_index(list, i), note_names, &listing);
    }
    return listing.ids;
}

bool ex_story_names_number(GHashTable *named, int64_t number)
{
    char digits[sizeof "-9223372036854775808"];

    if (g_hash_table_size(named) == 0)
        return false;
    g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, number);
    return g_hash_table_contains(named, digits);
}

int64_t ex_story_skip_named(GHashTable *named, int64_t number)
{
    while (ex_story_names_number(named, number))
        number++;
    return number;
}

bool ex_variable_get_tile(const ExVariable *variable, ExPoint *tile)
{
    g_autoptr(ExValue) point = variable->kind == EX_VARIABLE_POINT && variable->start
                                   ? ex_variable_fit(variable, variable->start, NULL)
                                   : NULL;

    if (point)
        *tile = (ExPoint){(int32_t)CLAMP(ex_value_get(point, "x")->integer, INT16_MIN, INT16_MAX),
                          (int32_t)CLAMP(ex_value_get(point, "y")->integer, INT16_MIN, INT16_MAX)};
    return point != NULL;
}

void ex_variable_set_tile(ExVariable *variable, ExPoint tile)
{
    ex_value_free(variable->start);
    variable->start = ex_value_new_object();
    ex_value_add(variable->start, "x", ex_value_new_int(tile.x));
    ex_value_add(variable->start, "y", ex_value_new_int(tile.y));
}

typedef struct {
    const ExMask *area;
    ExPoint by;
    bool has_moved;
} Shift;

static void shift_tile(const ExRecord *record, void *data, gpointer user_data)
{
    Shift *shift = user_data;
    const ExRect own = ex_record_get_area(record, data);
    ExPoint tile = {own.x, own.y};
    const bool is_variable = record == &ex_variable_record && ex_variable_get_tile(data, &tile);

    if ((!is_variable && ex_rect_is_empty(own)) || !ex_mask_has(shift->area, tile))
        return;
    shift->has_moved = true;
    if (is_variable)
        ex_variable_set_tile(data, (ExPoint){tile.x + shift->by.x, tile.y + shift->by.y});
    else
        ex_record_set_area(record, data, ex_rect_shift(own, shift->by));
}

void ex_edit_shift_story(ExDocument *document, const ExFile *mission_file, const ExMask *area, ExPoint by)
{
    for (size_t f = 0; f < ex_mission_record.n_fields; f++) {
        const ExField *field = &ex_mission_record.fields[f];

        if (!is_of_story(field))
            continue;

        const GPtrArray *list = EX_SLOT(GPtrArray *, field, mission_file->data);
        g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ExListChange));
        for (guint i = 0; i < list->len; i++) {
            const ExListChange change = {i, ex_record_copy(field->to, g_ptr_array_index(list, i))};
            Shift shift = {area, by};

            walk(field->to, change.item, shift_tile, &shift);
            if (shift.has_moved)
                g_array_append_val(changes, change);
            else
                ex_record_free(field->to, change.item);
        }
        ex_document_change_list(document, mission_file, field, changes);
    }
}
