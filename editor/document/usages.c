#include "document/usages.h"

#include "content/block.h"
#include "content/script-file.h"
#include "document/mentions.h"
#include "document/own-types.h"
#include "document/references.h"
#include "document/story-links.h"

#include <string.h>

#define SEPARATOR " › "

typedef struct {
    const ExCampaign *campaign;
    const ExSubject *subject;
    const ExFile *file; /* NULL within a stock type */
    GArray *uses;
} Search;

static void use_clear(gpointer data)
{
    ExUse *use = data;

    g_free(use->address);
    g_free(use->text);
    g_free(use->place);
}

static GArray *uses_new(void)
{
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(ExUse));

    g_array_set_clear_func(uses, use_clear);
    return uses;
}

static void start_trail(const Search *search, const ExDescent *trail, GString *address, GString *place)
{
    const ExFile *file = search->file;
    g_autofree char *start = file ? ex_address_of_file(file, "")
                                  : ex_address_of_any_type(trail->record, ((const ExType *)trail->data)->id);
    g_autofree char *name = file ? ex_file_describe(file) : ex_record_describe(trail->record, trail->data, 0);

    g_string_append(address, start);
    /* Which file holds a type is of no interest. */
    if (!file || file->record != &ex_type_file_record)
        g_string_append_printf(place, "%s" SEPARATOR, name);
}

static void follow_trail(const Search *search, const ExDescent *trail, GString *address, GString *place)
{
    if (!trail->outer) {
        start_trail(search, trail, address, place);
        return;
    }
    follow_trail(search, trail->outer, address, place);
    g_string_append_c(address, '/');
    g_string_append(address, trail->field->key);

    g_autofree char *key = trail->list ? ex_record_dup_key(trail->record, trail->data) : NULL;
    g_autofree char *name = trail->list ? ex_record_describe(trail->record, trail->data, trail->index)
                                        : g_strdup(_(trail->field->label));
    if (key)
        g_string_append(g_string_append_c(address, '/'), key);
    else if (trail->list)
        g_string_append_printf(address, "/%u", trail->index);
    /* The field at the end says enough of an operand. */
    if (trail->record != &ex_operand_record)
        g_string_append(g_string_append(place, name), SEPARATOR);
}

/* Its place is the way to @holder, and then @last. */
static void add_use(const Search *search, const ExDescent *holder, ExUse use, const char *last)
{
    GString *address = g_string_new(NULL);
    GString *place = g_string_new(NULL);

    follow_trail(search, holder, address, place);
    use.address = g_string_free(address, FALSE);
    use.place = g_string_free(g_string_append(place, last), FALSE);
    use.text = g_strdup(search->subject->id);
    g_array_append_val(search->uses, use);
}

/* A stamp has a map too. */
static void note_tiles(const Search *search, const ExDescent *map, const ExField *field)
{
    ExUse use = {.kind = EX_USE_TILES, .field = field};

    use.number = ex_references_count_tiles(search->subject, map->data, &use.tile);

    g_autofree char *count = g_strdup_printf(ngettext("%u tile", "%u tiles", use.number), use.number);
    if (use.number > 0)
        add_use(search, map, use, count);
}

static void note_field(const ExDescent *holder, const ExField *field, gpointer search)
{
    if (ex_field_is_for_tiles(holder->record, field))
        note_tiles(search, holder, field);
    else
        add_use(search, holder,
                (ExUse){.kind = EX_USE_FIELD,
                        .field = field,
                        .is_of_story = ex_field_is_story_link(holder->record, field)},
                _(field->label));
}

static void search_stock_type(const ExRecord *record, const ExType *type, gpointer data)
{
    const Search *search = data;

    if (ex_references_exist(search->subject, record, type) &&
        ex_type_get_origin(search->campaign, record, type->id) == EX_ORIGIN_STOCK)
        ex_references_foreach(search->subject, record, type, note_field, data);
}

/* Whether a script runs where the subject has its name. */
static bool is_in_scope(const Search *search, const char *path)
{
    const ExFile *scope = search->subject->scope;

    for (guint i = 0; scope && i < search->campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(search->campaign->files, i);
        const ExMission *mission = file->record == &ex_mission_record ? file->data : NULL;

        if (mission && ex_subject_reaches(search->subject, file) &&
            (g_strcmp0(mission->script, path) == 0 || g_strcmp0(mission->handlers, path) == 0))
            return true;
    }
    return !scope && g_str_has_suffix(path, ".lua");
}

static void search_script(const Search *search, const char *path, const char *wanted)
{
    g_autofree char *source = ex_campaign_read_text(search->campaign, path, NULL);
    g_autoptr(GArray) found = search->subject->record == &ex_variable_record
                                  ? ex_script_find_variable(source ? source : "", wanted)
                                  : ex_script_find_string(source ? source : "", wanted);
    g_auto(GStrv) lines = found->len > 0 ? g_strsplit(source, "\n", -1) : NULL;
    g_autofree char *shown = g_filename_display_name(path);

    for (guint i = 0; i < found->len; i++) {
        const guint line = g_array_index(found, guint, i);

        g_array_append_vals(search->uses,
                            &(ExUse){EX_USE_SCRIPT, g_strdup(shown), NULL,
                                     g_strdup(g_strstrip(lines[line - 1])),
                                     g_strdup_printf(_("%s, line %u"), shown, line), line},
                            1);
    }
}

/* What has a number is looked for by its name, because a script is full of numbers. */
static const char *get_script_name(const ExSubject *subject)
{
    const ExField *id = subject->record ? ex_record_get_id_field(subject->record) : NULL;

    if (!id || id->kind != &ex_kind_int)
        return subject->id;
    if (!subject->data)
        return NULL;

    const ExField *name = ex_record_get_name_field(subject->record);
    const char *own = name ? EX_SLOT(char *const, name, subject->data) : NULL;
    return !own && subject->record == &ex_placement_record ? ((const ExPlacement *)subject->data)->cast : own;
}

static void search_scripts(const Search *search)
{
    const char *wanted = get_script_name(search->subject);
    g_autoptr(GPtrArray) paths = ex_store_list(search->campaign->store, "");
    g_autoptr(GPtrArray) held = ex_campaign_list_scripts(search->campaign);

    for (guint i = 0; i < held->len; i++) {
        if (!ex_store_has(search->campaign->store, g_ptr_array_index(held, i)))
            g_ptr_array_add(paths, g_strdup(g_ptr_array_index(held, i)));
    }
    for (guint i = 0; wanted && i < paths->len; i++) {
        if (is_in_scope(search, g_ptr_array_index(paths, i)))
            search_script(search, g_ptr_array_index(paths, i), wanted);
    }
}

GArray *ex_campaign_find_uses(const ExCampaign *campaign, const ExSubject *subject)
{
    Search search = {campaign, subject, subject->scope, uses_new()};

    if (subject->record == &ex_region_record && subject->scope->record == &ex_map_record)
        note_tiles(&search, &(ExDescent){.record = &ex_map_record, .data = subject->scope->data},
                   ex_record_find_field(&ex_map_record, "rows", NULL));
    for (guint i = 0; i < campaign->files->len; i++) {
        search.file = g_ptr_array_index(campaign->files, i);
        if (search.file->data && ex_subject_reaches(subject, search.file))
            ex_references_foreach(subject, search.file->record, search.file->data, note_field, &search);
    }
    search.file = NULL;
    if (!subject->scope)
        ex_campaign_foreach_type(campaign, search_stock_type, &search);
    search_scripts(&search);
    return search.uses;
}

GArray *ex_campaign_find_dependants(const ExCampaign *campaign, const ExSubject *subject)
{
    GArray *uses = ex_campaign_find_uses(campaign, subject);
    const size_t length = subject->address ? strlen(subject->address) : 0;

    for (guint i = uses->len; length > 0 && i > 0; i--) {
        const char *address = g_array_index(uses, ExUse, i - 1).address;

        if (g_ascii_strncasecmp(address, subject->address, length) == 0 &&
            (address[length] == '\0' || address[length] == '/'))
            g_array_remove_index(uses, i - 1);
    }
    return uses;
}

static void note_text(const ExTextUse *use, gpointer data)
{
    const Search *search = data;

    if (use->field->translatable)
        g_array_append_vals(search->uses,
                            &(ExUse){EX_USE_FIELD, ex_address_of_file(search->file, use->address), use->field,
                                     g_strdup(use->text)},
                            1);
}

GArray *ex_campaign_find_texts(const ExCampaign *campaign)
{
    Search search = {campaign, .uses = uses_new()};

    for (guint i = 0; i < campaign->files->len; i++) {
        search.file = g_ptr_array_index(campaign->files, i);
        if (search.file->data)
            ex_record_foreach_text(search.file->record, search.file->data, note_text, &search);
    }
    return search.uses;
}
