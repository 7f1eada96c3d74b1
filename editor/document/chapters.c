#include "document/chapters.h"

#include "document/edits.h"
#include "document/front.h"

enum {
    PIN_ROOM = EX_PIN_PARTS / 16
};

const char *ex_chapter_get_label(const ExCampaign *campaign, const char *id)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, id, NULL);

    return mission && mission->title ? mission->title : id;
}

GPtrArray *ex_campaign_list_missions_on(const ExCampaign *campaign, const char *map)
{
    GPtrArray *ids = g_ptr_array_new();

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == &ex_mission_record && file->data &&
            g_strcmp0(((const ExMission *)file->data)->map, map) == 0)
            g_ptr_array_add(ids, file->id);
    }
    return ids;
}

bool ex_chapter_owns_map(const ExCampaign *campaign, const char *id)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, id, NULL);

    if (!mission || !ex_campaign_find(campaign, &ex_map_record, mission->map, NULL))
        return false;
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);
        const ExMission *other = file->data;

        /* There is no telling which map a broken mission is on. */
        if (file->record == &ex_mission_record && other != mission &&
            (!other || g_str_equal(other->map, mission->map)))
            return false;
    }
    return true;
}

static bool find_chapter(const ExCampaign *campaign, const char *id, guint *index, GError **error)
{
    return g_ptr_array_find_with_equal_func(campaign->manifest->chapters, id, g_str_equal, index) ||
           ex_fail(error, EX_ERROR_NOT_FOUND, _("there is no chapter “%s”"), id);
}

/* Lists @id at @index and nowhere else, or not at all for -1. */
static bool relist(ExDocument *document, const char *id, int64_t index, GError **error)
{
    const GPtrArray *chapters = ex_document_get_campaign(document)->manifest->chapters;
    g_autoptr(ExValue) ids = ex_value_new_list();

    for (guint i = 0; i < chapters->len; i++) {
        if (!g_str_equal(g_ptr_array_index(chapters, i), id))
            ex_value_append(ids, ex_value_new_text(g_ptr_array_index(chapters, i)));
    }
    if (index >= 0)
        g_ptr_array_insert(ids->items, (int)MIN(index, ex_value_length(ids)), ex_value_new_text(id));
    return ex_document_set(document, EX_MANIFEST_ADDRESS, "chapters", ids, error);
}

bool ex_edit_list_chapter(ExDocument *document, const char *id, bool is_listed, GError **error)
{
    ex_document_begin(document, is_listed ? _("Add to the Chapters") : _("Remove from the Chapters"));
    return ex_document_finish(document, relist(document, id, is_listed ? INT32_MAX : -1, error));
}

char *ex_edit_add_chapter(ExDocument *document, const char *title, const char *map, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    g_autofree char *id = ex_edit_make_chapter_id(campaign, title);

    return ex_campaign_find(campaign, &ex_map_record, map, error) &&
                   ex_edit_add_mission(document, id, title, map, error)
               ? g_steal_pointer(&id)
               : NULL;
}

static bool is_near_a_pin(const ExCampaign *campaign, const ExStation *station)
{
    for (guint i = 0; i < campaign->manifest->chapters->len; i++) {
        const ExMission *other =
            ex_campaign_find(campaign, &ex_mission_record, campaign->manifest->chapters->pdata[i], NULL);

        if (other && ex_station_has_pin(&other->station) && ABS(other->station.x - station->x) < PIN_ROOM &&
            ABS(other->station.y - station->y) < PIN_ROOM)
            return true;
    }
    return false;
}

/* To the first free place on the way to the map's far side. */
static void move_pin_aside(const ExCampaign *campaign, ExStation *station)
{
    const int step = station->x > EX_PIN_PARTS / 2 ? -PIN_ROOM : PIN_ROOM;

    while (ex_station_has_pin(station) && is_near_a_pin(campaign, station) && station->x + step >= 0 &&
           station->x + step <= EX_PIN_PARTS)
        station->x += step;
}

char *ex_edit_duplicate_chapter(ExDocument *document, const char *id, const char *title, bool copies_map,
                                GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExMission *original = ex_campaign_find(campaign, &ex_mission_record, id, error);
    const ExMap *map = original ? ex_campaign_find(campaign, &ex_map_record, original->map, error) : NULL;
    const bool is_camp = ex_campaign_is_camp(campaign, id);
    guint index = 0;

    if (!map || (!is_camp && !find_chapter(campaign, id, &index, error)))
        return NULL;

    ExMission *copy = ex_record_copy(&ex_mission_record, original);
    move_pin_aside(campaign, &copy->station);
    g_free(copy->title);
    copy->title =
        title ? g_strdup(title) : g_strdup_printf(_("%s (Copy)"), ex_chapter_get_label(campaign, id));

    /* Scripts name a chapter by its id, which must not depend on the language. */
    g_autofree char *plain_title = g_strconcat(ex_chapter_get_label(campaign, id), " copy", NULL);
    g_autofree char *new_id = ex_edit_make_chapter_id(campaign, title ? title : plain_title);
    if (copies_map) {
        g_free(copy->map);
        copy->map = g_strdup(new_id);
    }
    ex_document_begin(document, _("Duplicate Chapter"));

    const bool done = ex_document_put_file(document, &ex_mission_record, new_id, copy, error) &&
                      (!copies_map || ex_document_put_file(document, &ex_map_record, new_id,
                                                           ex_record_copy(&ex_map_record, map), error)) &&
                      (is_camp || relist(document, new_id, (int64_t)index + 1, error));
    return ex_document_finish(document, done) ? g_steal_pointer(&new_id) : NULL;
}

bool ex_edit_set_chapter_title(ExDocument *document, const char *id, const char *title, GError **error)
{
    g_autofree char *address = ex_address_of_mission(id);
    g_autoptr(ExValue) value = ex_value_new_text(title);

    ex_document_begin(document, _("Rename Chapter"));
    return ex_document_finish(document, ex_document_set(document, address, "title", value, error));
}

bool ex_edit_move_chapter(ExDocument *document, const char *id, guint index, GError **error)
{
    ex_document_begin(document, _("Move Chapter"));
    return ex_document_finish(document, find_chapter(ex_document_get_campaign(document), id, NULL, error) &&
                                            relist(document, id, index, error));
}

static bool forget_camp(ExDocument *document, const char *id, GError **error)
{
    const GPtrArray *files = ex_document_get_campaign(document)->files;
    g_autoptr(ExValue) none = ex_value_new_null();

    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);
        const ExMission *mission = file->record == &ex_mission_record ? file->data : NULL;
        g_autofree char *address =
            mission && g_strcmp0(mission->station.camp, id) == 0 ? ex_address_of_station(file->id) : NULL;

        if (address && !ex_document_set(document, address, "camp", none, error))
            return false;
    }
    return true;
}

bool ex_edit_delete_chapter(ExDocument *document, const char *id, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    /* @id may be part of what goes. */
    g_autofree char *kept_id = g_strdup(id);
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, id, NULL);
    g_autofree char *map = ex_chapter_owns_map(campaign, id) ? g_strdup(mission->map) : NULL;
    const bool is_camp = ex_campaign_is_camp(campaign, id);

    ex_document_begin(document, is_camp && ex_campaign_find_chapter_before(campaign, id)
                                    ? _("Delete Camp")
                                    : _("Delete Chapter"));
    return ex_document_finish(
        document,
        (is_camp || (find_chapter(campaign, kept_id, NULL, error) && relist(document, kept_id, -1, error))) &&
            forget_camp(document, kept_id, error) &&
            (!mission || ex_document_put_file(document, &ex_mission_record, kept_id, NULL, error)) &&
            (!map || ex_document_put_file(document, &ex_map_record, map, NULL, error)));
}
