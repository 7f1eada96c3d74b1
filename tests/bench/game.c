#include "bench/game.h"

#include "document/edits.h"

static const char chapter[] = "bench";

static bool write_chapter(ExDocument *document, const ExMap *map, ExRect area, int count, GError **error)
{
    g_autoptr(ExPlacement) crowd = ex_record_new(&ex_placement_record);

    crowd->type = g_strdup("israelite");
    crowd->area = area;
    crowd->count = count;
    return ex_document_put_file(document, &ex_map_record, chapter, ex_record_copy(&ex_map_record, map),
                                error) &&
           ex_edit_add_mission(document, chapter, NULL, chapter, error) &&
           ex_edit_place(document, chapter, crowd, error) != 0;
}

BenchGame *bench_game_new(const char *scratch, const ExMap *map, ExRect area, int count, GError **error)
{
    ExCampaign *campaign = ex_campaign_new(scratch, "Bench", error);

    if (!campaign)
        return NULL;

    g_autoptr(BenchGame) game = g_new(BenchGame, 1);
    *game = (BenchGame){ex_runtime_registry_new(), ex_document_new(campaign),
                        .ids = g_array_new(FALSE, FALSE, sizeof(int64_t))};
    if (write_chapter(game->document, map, area, count, error))
        game->session = ex_session_start(game->registry, campaign, chapter, NULL, error);
    if (!game->session)
        return NULL;

    const ExPlace *place = game->session->world->place;
    for (guint slot = 0; slot < place->characters->len; slot++)
        g_array_append_val(game->ids, ex_place_get_character(place, slot)->id);
    if (game->ids->len != (guint)count)
        return ex_fail_null(error, EX_ERROR_INVALID, "only %u of %d found room", game->ids->len, count);
    return g_steal_pointer(&game);
}

void bench_game_free(BenchGame *game)
{
    g_clear_pointer(&game->session, ex_session_free);
    g_array_unref(game->ids);
    g_object_unref(game->document);
    ex_registry_free(game->registry);
    g_free(game);
}

ExPoint bench_game_locate(const BenchGame *game, guint index)
{
    g_autoptr(GError) error = NULL;
    const ExCharacter *character = ex_place_find_character(game->session->world->place,
                                                           g_array_index(game->ids, int64_t, index), &error);

    /* Nobody is sent off the map. */
    g_assert_no_error(error);
    return ex_character_get_tile(character);
}
