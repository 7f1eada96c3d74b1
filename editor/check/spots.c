#include "check/spots.h"

#include "content/block.h"
#include "document/things.h"

typedef struct {
    const ExCampaign *campaign;
    const ExFile *file;
    const ExMap *map;
    ExProblems *problems;
    GHashTable *by_subject; /* a GPtrArray of the problems about each */
    GString *address;
} Walk;

static void locate(const Walk *walk, const ExRecord *record, const void *data, ExProblem *problem)
{
    problem->subject = NULL;
    problem->address = g_strdup(walk->address->str);
    if (ex_rect_is_empty(problem->tiles) && data != walk->file->data)
        problem->tiles = ex_thing_get_area(walk->campaign, record, data);
}

/* Characters may wait in the margin, and patches may change it. kinds.h knows which blocks can use it. */
static void check_position(const Walk *walk, const ExRecord *record, const void *data)
{
    const bool has_margin =
        record == &ex_placement_record || record == &ex_patch_tiles_record || record == &ex_operand_record;
    const ExRect room = has_margin ? ex_map_get_extent(walk->map) : ex_map_get_area(walk->map);
    const ExRect area = ex_record_get_area(record, data);
    g_autoptr(GError) error = NULL;

    if (ex_rect_is_empty(area) ||
        (ex_map_check_point(walk->map, room, (ExPoint){area.x, area.y}, &error) &&
         ex_map_check_point(walk->map, room, (ExPoint){area.x + area.width - 1, area.y + area.height - 1},
                            &error)))
        return;
    locate(walk, record, data,
           ex_file_report(walk->file, walk->problems, EX_SEVERITY_WARNING, data, "%s", error->message));
}

static void visit(const Walk *walk, const ExRecord *record, const void *data)
{
    const GPtrArray *problems = g_hash_table_lookup(walk->by_subject, data);
    const size_t length = walk->address->len;

    for (guint i = 0; problems && i < problems->len; i++)
        locate(walk, record, data, g_ptr_array_index(problems, i));
    if (!problems && walk->map)
        check_position(walk, record, data);
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        const GPtrArray *items = field->kind == &ex_kind_list ? EX_SLOT(GPtrArray *const, field, data) : NULL;

        if (field->kind == &ex_kind_record) {
            g_string_append_printf(walk->address, "/%s", field->key);
            visit(walk, field->to, &EX_SLOT(const char, field, data));
            g_string_truncate(walk->address, length);
        }
        for (guint i = 0; items && i < items->len; i++) {
            g_autofree char *key = ex_record_dup_key(field->to, g_ptr_array_index(items, i));

            if (key)
                g_string_append_printf(walk->address, "/%s/%s", field->key, key);
            else
                g_string_append_printf(walk->address, "/%s/%u", field->key, i);
            visit(walk, field->to, g_ptr_array_index(items, i));
            g_string_truncate(walk->address, length);
        }
    }
}

void ex_check_spots(const ExCampaign *campaign, const ExFile *file, const ExMap *map, ExProblems *problems)
{
    g_autoptr(GHashTable) by_subject =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autofree char *root = ex_address_of_file(file, "");
    g_autoptr(GString) address = g_string_new(root);

    for (guint i = 0; i < problems->len; i++) {
        ExProblem *problem = g_ptr_array_index(problems, i);

        if (!problem->subject)
            continue;
        if (!g_hash_table_contains(by_subject, problem->subject))
            g_hash_table_insert(by_subject, (gpointer)problem->subject, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(by_subject, problem->subject), problem);
    }
    if (map || g_hash_table_size(by_subject) > 0)
        visit(&(Walk){campaign, file, map, problems, by_subject, address}, file->record, file->data);
}
