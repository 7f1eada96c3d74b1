#include "document/front.h"

#include "document/chapters.h"
#include "document/edits.h"
#include "document/plugin-links.h"
#include "sim/opening.h"

char *ex_address_of_station(const char *chapter)
{
    g_autofree char *mission = ex_address_of_mission(chapter);

    return g_strconcat(mission, "/station", NULL);
}

bool ex_record_is_of_front(const ExRecord *record)
{
    return record == &ex_front_record || record == &ex_theme_record || record == &ex_article_record ||
           record == &ex_station_record;
}

bool ex_station_has_pin(const ExStation *station)
{
    return station->x != EX_UNSET && station->y != EX_UNSET;
}

bool ex_campaign_is_camp(const ExCampaign *campaign, const char *id)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, id, NULL);

    return mission && !mission->plays &&
           !g_ptr_array_find_with_equal_func(campaign->manifest->chapters, id, g_str_equal, NULL);
}

static char *get_camp_after(const ExCampaign *campaign, guint index)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record,
                                                g_ptr_array_index(campaign->manifest->chapters, index), NULL);

    return mission ? mission->station.camp : NULL;
}

static void add_if_camp(const ExCampaign *campaign, char *id, GPtrArray *camps)
{
    if (ex_campaign_is_camp(campaign, id) && !g_ptr_array_find_with_equal_func(camps, id, g_str_equal, NULL))
        g_ptr_array_add(camps, id);
}

GPtrArray *ex_campaign_list_camps(const ExCampaign *campaign)
{
    GPtrArray *camps = g_ptr_array_new();

    for (guint i = 0; i < campaign->manifest->chapters->len; i++)
        add_if_camp(campaign, get_camp_after(campaign, i), camps);
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == &ex_mission_record)
            add_if_camp(campaign, file->id, camps);
    }
    return camps;
}

static void add_onward(const ExCampaign *campaign, const char *chapter, GPtrArray *ids)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, NULL);
    g_autoptr(GPtrArray) onward = mission ? ex_links_list_onward(campaign, mission) : NULL;

    for (guint i = 0; onward && i < onward->len; i++)
        add_if_camp(campaign, ((const ExFile *)g_ptr_array_index(onward, i))->id, ids);
}

GPtrArray *ex_campaign_list_chapters_and_camps(const ExCampaign *campaign)
{
    GPtrArray *ids = g_ptr_array_new();

    for (guint i = 0; i < campaign->manifest->chapters->len; i++) {
        g_ptr_array_add(ids, g_ptr_array_index(campaign->manifest->chapters, i));
        add_onward(campaign, g_ptr_array_index(campaign->manifest->chapters, i), ids);
        add_if_camp(campaign, get_camp_after(campaign, i), ids);
    }
    return ids;
}

const char *ex_campaign_find_chapter_before(const ExCampaign *campaign, const char *id)
{
    for (guint i = 0; id && i < campaign->manifest->chapters->len; i++) {
        if (g_strcmp0(get_camp_after(campaign, i), id) == 0)
            return g_ptr_array_index(campaign->manifest->chapters, i);
    }
    return NULL;
}

bool ex_edit_set_pin(ExDocument *document, const char *chapter, const ExPoint *place, GError **error)
{
    g_autofree char *address = ex_address_of_station(chapter);
    g_autoptr(ExValue) x = place ? ex_value_new_int(CLAMP(place->x, 0, EX_PIN_PARTS)) : ex_value_new_null();
    g_autoptr(ExValue) y = place ? ex_value_new_int(CLAMP(place->y, 0, EX_PIN_PARTS)) : ex_value_new_null();

    ex_document_begin(document, place ? _("Move Pin") : _("Remove Pin"));
    return ex_document_finish(document, ex_document_set(document, address, "x", x, error) &&
                                            ex_document_set(document, address, "y", y, error));
}

/* A chapter without a view of its own opens on its people, and its new camp has none of them. */
static void fix_opening_view(const ExCampaign *campaign, const char *chapter, ExOpeningView *view)
{
    g_autoptr(ExProblems) known = ex_problems_new();
    g_autoptr(ExWorld) world =
        view->x == EX_UNSET || view->y == EX_UNSET
            ? ex_world_new_on(campaign, chapter, NULL, EX_DIFFICULTY_MEDIUM, known, NULL)
            : NULL;

    if (!world || !world->place->terrain)
        return;

    const ExPoint tile = ex_world_find_opening_tile(world, view);
    view->x = tile.x;
    view->y = tile.y;
}

char *ex_edit_add_camp(ExDocument *document, const char *chapter, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, error);

    if (!mission)
        return NULL;

    ExMission *camp = ex_record_new(&ex_mission_record);
    /* Translators: the first title of a new camp, with that of the chapter that it follows. */
    camp->title = g_strdup_printf(_("Camp after %s"), ex_chapter_get_label(campaign, chapter));
    camp->map = g_strdup(mission->map);
    ex_record_copy_into(&ex_weather_record, &camp->weather, &mission->weather);
    ex_record_copy_into(&ex_opening_view_record, &camp->opening_view, &mission->opening_view);
    fix_opening_view(campaign, chapter, &camp->opening_view);

    g_autofree char *stem = g_strconcat(chapter, " camp", NULL);
    g_autofree char *id = ex_edit_make_chapter_id(campaign, stem);
    g_autofree char *address = ex_address_of_station(chapter);
    g_autoptr(ExValue) value = ex_value_new_text(id);
    ex_document_begin(document, _("Add Camp"));

    const bool done = ex_document_put_file(document, &ex_mission_record, id, camp, error) &&
                      ex_document_set(document, address, "camp", value, error);
    return ex_document_finish(document, done) ? g_steal_pointer(&id) : NULL;
}

bool ex_edit_add_article(ExDocument *document, const char *key, const char *title, const char *text,
                         GError **error)
{
    ExArticle *article = ex_record_new(&ex_article_record);

    article->title = g_strdup(title);
    article->text = g_strdup(text);

    const bool done = ex_document_insert_copy(document, EX_FRONT_ADDRESS, key, article, error);
    ex_record_free(&ex_article_record, article);
    return done;
}
