#include "terrain/starter.h"

#include "document/edits.h"
#include "document/front.h"
#include "document/objectives.h"
#include "document/things.h"
#include "playthroughs/edits.h"
#include "terrain/generator.h"

enum {
    PLAYABLE_WIDTH = 96,
    PLAYABLE_HEIGHT = 64,
    CLEARING_RADIUS = 5,
    GATHERING_SECONDS = 30
};

static bool set_text(ExDocument *document, const char *address, const char *key, const char *text,
                     GError **error)
{
    g_autoptr(ExValue) value = ex_value_new_text(text);

    return ex_document_set(document, address, key, value, error);
}

static ExDocument *create_empty(const char *folder, const char *title, bool force, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new(folder, title, error);
    g_autofree char *name = g_filename_display_name(folder);

    if (campaign && !force && !ex_store_is_empty(campaign->store))
        return ex_fail_null(error, EX_ERROR_EXISTS, _("%s exists already, and is not an empty folder"), name);
    return campaign ? ex_document_new(g_steal_pointer(&campaign)) : NULL;
}

/* Takes @map, which is NULL if making it has failed. */
static bool add_chapter(ExDocument *document, const char *id, const char *title, ExMap *map, GError **error)
{
    ex_document_begin(document, _("Add Mission"));
    return ex_document_finish(document, map &&
                                            ex_document_put_file(document, &ex_map_record, id, map, error) &&
                                            ex_edit_add_mission(document, id, title, id, error));
}

/* What the campaign was made from is not something to undo, so it is opened afresh. */
static ExDocument *save_and_reopen(ExDocument *document, const char *folder, GError **error)
{
    ExCampaign *campaign =
        ex_document_save(document, EX_SAVE_ALL, error) ? ex_campaign_open(folder, error) : NULL;

    return campaign ? ex_document_new(campaign) : NULL;
}

ExDocument *ex_starter_create_blank(const char *folder, const char *title, int width, int height,
                                    GError **error)
{
    g_autoptr(ExDocument) document = create_empty(folder, title, false, error);

    if (!document ||
        !add_chapter(document, EX_FIRST_CHAPTER, "First Mission",
                     ex_edit_make_blank_map(ex_document_get_campaign(document), width, height, error), error))
        return NULL;
    return save_and_reopen(document, folder, error);
}

static bool place_family(ExDocument *document, ExPoint centre, GError **error)
{
    static const struct {
        const char *type;
        ExPoint offset;
    } family[] = {
        {"elder", {0, -2}},    {"israelite", {-2, 0}},      {"israelite_woman", {-1, 1}},
        {"israelite", {1, 0}}, {"israelite_woman", {2, 1}}, {"israelite_warrior", {3, -1}},
        {"sheep", {0, 3}},     {"sheep", {1, 3}},
    };
    ExInk clearing = EX_NO_INK;

    clearing.feature = EX_NO_FEATURE;
    ex_edit_ink_area(document, EX_FIRST_CHAPTER, ex_rect_grow(ex_rect_of_point(centre), CLEARING_RADIUS),
                     &clearing);
    for (size_t i = 0; i < G_N_ELEMENTS(family); i++) {
        g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);

        placement->type = g_strdup(family[i].type);
        placement->x = centre.x + family[i].offset.x;
        placement->y = centre.y + family[i].offset.y;
        if (ex_edit_place(document, EX_FIRST_CHAPTER, placement, error) == 0)
            return false;
    }
    return true;
}

/* The piles lie in the family’s clearing, so they can be reached on any coast. */
static bool set_task(ExDocument *document, ExPoint centre, GError **error)
{
    static const ExPoint offsets[] = {{-4, -3}, {4, 3}, {-3, 4}};
    g_autofree char *mission = ex_address_of_mission(EX_FIRST_CHAPTER);

    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++) {
        const ExPile pile = {
            .item = "manna", .count = 2, .x = centre.x + offsets[i].x, .y = centre.y + offsets[i].y};
        g_autofree char *address = ex_edit_add_thing(document, mission, "items", &pile, NULL, error);

        if (!address)
            return false;
    }

    g_autofree char *objective =
        ex_edit_add_objective(document, EX_FIRST_CHAPTER, &(ExObjectiveDraft){EX_AIM_GATHER}, error);
    /* The wording that it is given follows the user's language, and the rest of the campaign is English. */
    return objective && set_text(document, objective, "text", "Gather the manna", error);
}

/* Three of the family each fetch a pile. */
static bool add_playthrough(ExDocument *document, GError **error)
{
    static const int gatherers[] = {1, 5, 3};
    g_autoptr(ExPlaythrough) playthrough = ex_record_new(&ex_playthrough_record);

    playthrough->chapter = g_strdup(EX_FIRST_CHAPTER);
    playthrough->within = GATHERING_SECONDS;
    for (size_t i = 0; i < G_N_ELEMENTS(gatherers); i++) {
        ExBid *bid = ex_record_new(&ex_bid_record);

        bid->order = EX_BID_FETCH;
        bid->who = ex_value_new_int(gatherers[i]);
        bid->pile = (int32_t)i + 1;
        g_ptr_array_add(playthrough->orders, bid);
    }

    g_autofree char *path = ex_edit_add_playthrough(document, EX_FIRST_CHAPTER, playthrough, error);
    return path != NULL;
}

/* The player paints its own pictures, and lays the chapters out on its map, for as long as these are left
 * out. */
static bool fill_menus(ExDocument *document, GError **error)
{
    g_autofree char *station = ex_address_of_station(EX_FIRST_CHAPTER);

    return set_text(document, EX_FRONT_ADDRESS, "description", "A family sets out into the wilderness.",
                    error) &&
           set_text(document, EX_FRONT_ADDRESS, "music", "journey", error) &&
           set_text(document, station, "remark", "There is enough for today, and the journey can go on.",
                    error) &&
           ex_edit_add_article(document, "credits", "Art and Sound",
                               "From the stock library of Exodus Studio, under CC0 1.0.", error);
}

ExDocument *ex_starter_create_playable(const char *folder, const char *title, bool force, GError **error)
{
    g_autoptr(ExDocument) document = create_empty(folder, title, force, error);
    g_autoptr(ExLandscape) landscape = ex_landscape_new();
    const ExPoint camp = {PLAYABLE_WIDTH * 3 / 8, PLAYABLE_HEIGHT / 2};

    landscape->mountains = 20;
    landscape->water = 15;
    if (!document ||
        !add_chapter(document, EX_FIRST_CHAPTER, "First Mission",
                     ex_generate_map(ex_document_get_campaign(document), landscape, PLAYABLE_WIDTH,
                                     PLAYABLE_HEIGHT, error),
                     error) ||
        !place_family(document, camp, error) || !set_task(document, camp, error) ||
        !add_playthrough(document, error) || !fill_menus(document, error))
        return NULL;
    return save_and_reopen(document, folder, error);
}

char *ex_starter_add_chapter(ExDocument *document, const char *title, int width, int height, GError **error)
{
    ExMap *map = ex_edit_make_blank_map(ex_document_get_campaign(document), width, height, error);

    return map ? ex_starter_add_chapter_on(document, title, map, error) : NULL;
}

char *ex_starter_add_chapter_on(ExDocument *document, const char *title, ExMap *map, GError **error)
{
    g_autofree char *id = ex_edit_make_chapter_id(ex_document_get_campaign(document), title);

    return add_chapter(document, id, title, map, error) ? g_steal_pointer(&id) : NULL;
}
