#include "bench/game.h"

#include "document/edits.h"
#include "sim/corpses.h"
#include "sim/teams.h"

static const char chapter[] = "bench";

static bool write_chapter(ExDocument *document, const ExMap *map, const char *type, ExRect area, int count,
                          GError **error)
{
    g_autoptr(ExPlacement) crowd = ex_record_new(&ex_placement_record);

    crowd->type = g_strdup(type);
    crowd->area = area;
    crowd->count = count;
    return ex_document_put_file(document, &ex_map_record, chapter, ex_record_copy(&ex_map_record, map),
                                error) &&
           ex_edit_add_mission(document, chapter, NULL, chapter, error) &&
           ex_edit_place(document, chapter, crowd, error) != 0;
}

BenchGame *bench_game_new(const char *scratch, const ExMap *map, const char *type, ExRect area, int count,
                          GError **error)
{
    ExCampaign *campaign = ex_campaign_new(scratch, "Bench", error);

    if (!campaign)
        return NULL;

    g_autoptr(BenchGame) game = g_new(BenchGame, 1);
    *game = (BenchGame){ex_runtime_registry_new(), ex_document_new(campaign),
                        .ids = g_array_new(FALSE, FALSE, sizeof(int64_t))};
    if (write_chapter(game->document, map, type, area, count, error))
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
    const ExPlace *place = game->session->world->place;
    const int64_t id = g_array_index(game->ids, int64_t, index);
    const ExCharacter *character = ex_place_find_character(place, id, NULL);
    const ExCorpse *corpse = character ? NULL : ex_corpses_find(place, id);

    /* Nobody is sent off the map, and no march outlasts a corpse. */
    g_assert(character || corpse);
    return character ? ex_character_get_tile(character) : (ExPoint){corpse->x, corpse->y};
}

bool bench_game_run(BenchGame *game, GError **error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *script = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return ex_session_run_script(game->session, "bench", script, error);
}

guint bench_game_count_deaths(const BenchGame *game)
{
    guint deaths = 0;

    for (guint team = 0; team < game->session->world->standings->len; team++)
        deaths += ex_teams_get_standing(game->session->world, team)->deaths;
    return deaths;
}
