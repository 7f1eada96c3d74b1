#include "roleplay/window/aids.h"

#include "content/mark.h"
#include "document/chapters.h"
#include "roleplay/runtime/location.h"
#include "roleplay/runtime/paths.h"
#include "roleplay/runtime/tiles.h"
#include "roleplay/window/outline.h"

#define LOCATIONS_FOLDER "art/locations"
#define SEPARATOR " · "

static const char *get_label(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    const ExType *type = ex_campaign_find(campaign, record, id, NULL);

    return type ? ex_type_get_label(type) : id;
}

static void append_item(GString *text, const char *item)
{
    g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", item ? item : "");
}

/* What a field of a gate or an outcome holds. It is empty for a switch. */
static GString *describe_value(const ExCampaign *campaign, const ExField *field, const void *data)
{
    GString *text = g_string_new(NULL);
    const bool is_list = field->kind == &ex_kind_ids || field->kind == &ex_kind_list;
    const GPtrArray *items = is_list ? EX_SLOT(GPtrArray *const, field, data) : NULL;

    if (field->kind == &ex_kind_id)
        append_item(text, get_label(campaign, field->to, EX_SLOT(char *const, field, data)));
    if (field->kind == &ex_kind_enum)
        append_item(text, _(field->choices[ex_field_get_int(field, data)].label));
    for (guint i = 0; items && i < items->len; i++) {
        const ExStock *stock = field->kind == &ex_kind_list ? g_ptr_array_index(items, i) : NULL;

        append_item(text, stock       ? get_label(campaign, &ex_item_record, stock->item)
                          : field->to ? get_label(campaign, field->to, g_ptr_array_index(items, i))
                                      : g_ptr_array_index(items, i));
        if (stock && stock->count != 1)
            g_string_append_printf(text, " × %d", stock->count);
    }
    return text;
}

static char *list_given_fields(const ExCampaign *campaign, const ExRecord *record, const void *data)
{
    GString *text = g_string_new(NULL);

    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (field->kind->is_default(field, data))
            continue;

        g_autoptr(GString) value = describe_value(campaign, field, data);
        if (text->len > 0)
            g_string_append(text, SEPARATOR);
        if (value->len > 0)
            g_string_append_printf(text, _("%s: %s"), _(field->label), value->str);
        else
            g_string_append(text, _(field->label));
    }
    return g_string_free(text, text->len == 0);
}

static char *summarise_gate(const ExCampaign *campaign, const void *data)
{
    return list_given_fields(campaign, &ex_roleplay_gate_record, data);
}

static char *summarise_outcome(const ExCampaign *campaign, const void *data)
{
    return list_given_fields(campaign, &ex_roleplay_outcome_record, data);
}

static char *summarise_choice(const ExCampaign *campaign, const void *data)
{
    const ExRoleplayChoice *choice = data;

    return g_strdup(choice->text ? choice->text : choice->id);
}

static char *summarise_object(const ExCampaign *campaign, const void *data)
{
    const ExRoleplayObject *object = data;

    return g_strdup(object->name ? object->name : object->id);
}

static char *summarise_exit(const ExCampaign *campaign, const void *data)
{
    const ExRoleplayLocationExit *exit = data;

    return g_strdup_printf(_("%s: %s"), _(ex_roleplay_direction_choices[exit->direction].label),
                           exit->to ? get_label(campaign, &ex_roleplay_location_record, exit->to)
                                    : _("The map"));
}

static char *summarise_ware(const ExCampaign *campaign, const void *data)
{
    const ExRoleplayWare *ware = data;
    const char *item = get_label(campaign, &ex_item_record, ware->item);

    return item && ware->price != EX_UNSET ? g_strdup_printf("%s" SEPARATOR "%d", item, ware->price)
                                           : g_strdup(item);
}

static char *summarise_page(const ExCampaign *campaign, const void *data)
{
    const ExRoleplayPage *page = data;

    return page->speaker && page->text
               ? g_strdup_printf(_("%s: %s"), get_label(campaign, &ex_cast_member_record, page->speaker),
                                 page->text)
               : g_strdup(page->text);
}

static char *summarise_frame(const ExCampaign *campaign, const void *data)
{
    return g_strdup(((const ExRoleplayFrame *)data)->text);
}

static char *summarise_target(const ExCampaign *campaign, const void *data)
{
    const ExRoleplayTarget *target = data;
    const ExType *leaf =
        target->path ? ex_roleplay_path_find(campaign, target->tree, target->path, NULL) : NULL;
    const char *what = leaf           ? ex_type_get_label(leaf)
                       : target->path ? target->path
                                      : _(ex_roleplay_tree_choices[target->tree].label);

    return g_strdup_printf("%s %+d%s" SEPARATOR "%s", what, target->value,
                           target->tree == EX_ROLEPLAY_ATTRIBUTES ? "" : "%",
                           _(ex_roleplay_scope_choices[target->scope].label));
}

char *ex_roleplay_summarise(const ExCampaign *campaign, const ExRecord *record, const void *data)
{
    return ex_field_aid_find(record, NULL)->summarise(campaign, data);
}

/* A file may give a type by its id alone, and is then shown as it is. */
static void list_paths(ExOffer *offer, const ExCampaign *campaign, const void *data)
{
    const ExRoleplayTarget *target = data;
    g_autoptr(GArray) lines = ex_roleplay_outline_new(campaign, ex_roleplay_tree_get_record(target->tree));

    for (guint i = 0; i < lines->len; i++) {
        const ExRoleplayOutlineLine *line = &g_array_index(lines, ExRoleplayOutlineLine, i);
        /* Translators: a branch of a tree, such as “weapons.swords”. */
        g_autofree char *label = line->id ? g_strdup(line->path) : g_strdup_printf(_("%s (all)"), line->path);

        ex_offer_add(offer, line->id && g_strcmp0(line->id, target->path) == 0 ? line->id : line->path,
                     label);
    }
}

static void list_equipment(ExOffer *offer, const ExCampaign *campaign, const void *data)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_item_record);

    for (guint i = 0; i < ids->len; i++) {
        const char *id = g_ptr_array_index(ids, i);

        if (ex_roleplay_item_get(ex_campaign_find(campaign, &ex_item_record, id, NULL))->slot)
            ex_offer_add(offer, id, get_label(campaign, &ex_item_record, id));
    }
}

static void list_missions(ExOffer *offer, const ExCampaign *campaign, const void *data)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_mission_record);

    for (guint i = 0; i < ids->len; i++)
        ex_offer_add(offer, g_ptr_array_index(ids, i),
                     ex_chapter_get_label(campaign, g_ptr_array_index(ids, i)));
}

static void list_arrivals(ExOffer *offer, const ExCampaign *campaign, const void *data)
{
    const ExMission *mission =
        ex_campaign_find(campaign, &ex_mission_record, ((const ExRoleplayExit *)data)->to, NULL);
    const GPtrArray *exits = mission ? ex_roleplay_tiles_get(mission)->exits : NULL;

    for (guint i = 0; mission && i < exits->len; i++) {
        const ExRoleplayExit *exit = g_ptr_array_index(exits, i);

        ex_offer_add(offer, exit->id, exit->id);
    }
    for (guint i = 0; mission && i < mission->marks->len; i++) {
        const ExMark *mark = g_ptr_array_index(mission->marks, i);

        ex_offer_add(offer, mark->id, mark->id);
    }
}

static void list_moods(ExOffer *offer, const ExCampaign *campaign, const void *data)
{
    const ExCastMember *member =
        ex_campaign_find(campaign, &ex_cast_member_record, ((const ExRoleplayPage *)data)->speaker, NULL);

    for (guint i = 0; member && i < member->moods->len; i++) {
        const ExPortrait *portrait = g_ptr_array_index(member->moods, i);

        ex_offer_add(offer, portrait->id, portrait->id);
    }
}

const ExFieldAid ex_roleplay_field_aids[] = {
    {&ex_roleplay_gate_record, .summarise = summarise_gate},
    {&ex_roleplay_outcome_record, .summarise = summarise_outcome},
    {&ex_roleplay_choice_record, .summarise = summarise_choice},
    {&ex_roleplay_object_record, .summarise = summarise_object},
    {&ex_roleplay_object_record, "picture", .import_folder = LOCATIONS_FOLDER},
    {&ex_roleplay_location_exit_record, .summarise = summarise_exit},
    {&ex_roleplay_ware_record, .summarise = summarise_ware},
    {&ex_roleplay_location_record, "description", .lines = 4},
    {&ex_roleplay_location_record, "background", .import_folder = LOCATIONS_FOLDER},
    {&ex_roleplay_location_record, "overlay", .import_folder = LOCATIONS_FOLDER},
    {&ex_roleplay_page_record, .summarise = summarise_page},
    {&ex_roleplay_page_record, "mood", list_moods},
    {&ex_roleplay_page_record, "text", .lines = 3},
    {&ex_roleplay_frame_record, .summarise = summarise_frame},
    {&ex_roleplay_frame_record, "text", .lines = 3},
    {&ex_roleplay_frame_record, "picture", .import_folder = LOCATIONS_FOLDER},
    {&ex_roleplay_theme_record, "marker", .import_folder = LOCATIONS_FOLDER},
    {&ex_roleplay_theme_record, "selected_marker", .import_folder = LOCATIONS_FOLDER},

    {&ex_roleplay_target_record, .summarise = summarise_target},
    {&ex_roleplay_target_record, "path", list_paths},
    {&ex_roleplay_sheet_record, "equipment", list_equipment},
    {&ex_roleplay_attribute_record, "description", .lines = 2},
    {&ex_roleplay_skill_record, "description", .lines = 2},
    {&ex_item_record, "picture", .import_folder = "art/items"},

    {&ex_roleplay_exit_record, "to", list_missions},
    {&ex_roleplay_exit_record, "arrival", list_arrivals},
    {&ex_roleplay_exit_record, "refusal", .lines = 2},
    {&ex_roleplay_event_tile_record, "text", .lines = 2},
    {0},
};
