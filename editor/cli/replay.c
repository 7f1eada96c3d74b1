#include "cli/cli.h"
#include "session/playback.h"

static void add_text(ExValue *object, const char *key, const char *text)
{
    ex_value_add(object, key, text ? ex_value_new_text(text) : ex_value_new_null());
}

static ExValue *describe_game(const ExWorld *world, const char *failure)
{
    g_autofree char *hash = g_strdup_printf("%016" G_GINT64_MODIFIER "x", ex_world_hash(world));
    g_autofree char *valid = failure ? g_utf8_make_valid(failure, -1) : NULL;
    ExValue *game = ex_value_new_object();

    ex_value_add(game, "tick", ex_value_new_int(world->tick));
    add_text(game, "outcome", ex_outcome_choices[world->outcome].name);
    add_text(game, "hash", hash);
    add_text(game, "failure", valid);
    return game;
}

static ExValue *summarise(const ExRecording *recording, const ExPlayback *playback, GStrv changes)
{
    const ExWorld *world = playback->history ? ex_history_get_session(playback->history)->world : NULL;
    ExValue *result = ex_value_new_object();
    ExValue *list = ex_value_new_list();

    for (GStrv change = changes; *change; change++)
        ex_value_append(list, ex_value_new_text(*change));
    add_text(result, "chapter", recording->origin.chapter);
    add_text(result, "note", recording->note);
    add_text(result, "language", recording->language);
    add_text(result, "likeness", ex_likeness_choices[playback->likeness].name);
    ex_value_add(result, "diverges_at",
                 playback->likeness == EX_LIKENESS_DIVERGENT ? ex_value_new_int(playback->divergence)
                                                             : ex_value_new_null());
    ex_value_add(result, "changes", list);
    ex_value_add(result, "recorded",
                 describe_game(&ex_recording_get_last_keyframe(recording)->world, recording->failure));
    ex_value_add(result, "replayed",
                 world ? describe_game(world, world->calls.failure ? world->calls.failure->message : NULL)
                       : ex_value_new_null());
    return result;
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    const GOptionEntry options[] = {{NULL}};
    g_autoptr(ExRecording) recording = ex_cli_parse(&ex_cli_replay, options, argv, 2, 2, error)
                                           ? ex_recording_open((*argv)[2], error)
                                           : NULL;
    ExCampaign *campaign = recording ? ex_cli_open((*argv)[1], error) : NULL;

    if (!campaign)
        return false;

    g_autofree char *name = g_filename_display_name((*argv)[2]);
    g_auto(GStrv) changes = ex_playback_list_changes(recording, campaign);
    g_autoptr(ExPlayback) playback = ex_playback_run(recording, registry, campaign, NULL, NULL, error);
    if (!playback) {
        g_prefix_error(error, "%s: ", name);
        return false;
    }

    g_autoptr(ExValue) result = summarise(recording, playback, changes);
    ex_cli_print_json(result);
    return playback->likeness < EX_LIKENESS_DIVERGENT ||
           ex_fail(error, EX_ERROR_INVALID, "%s: %s", name, playback->verdict);
}

const ExCliCommand ex_cli_replay = {
    "replay", N_("CAMPAIGN RECORDING"),
    N_("Plays a player’s recording without a display, and prints how it compares as JSON."), run};
