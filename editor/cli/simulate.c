#include "base/files.h"
#include "base/program.h"
#include "cli/cli.h"
#include "content/po-places.h"
#include "content/pseudo.h"
#include "content/translation.h"
#include "session/recital.h"
#include "session/recorder.h"
#include "session/save.h"
#include "session/session.h"
#include "sim/behaviour.h"
#include "sim/speech.h"
#include "story/performer.h"
#include "strings/texts.h"

#include <math.h>

enum {
    UNTIL_AT_REST = -1,
    TICKS_AN_HOUR = 60 * 60 * EX_TICKS_A_SECOND
};

static ExSession *resume(const ExRegistry *registry, const ExCampaign *campaign, const char *chapter,
                         const char *path, GError **error)
{
    g_autoptr(ExProblems) warnings = ex_problems_new();
    g_autoptr(ExWorld) world = ex_save_read(campaign, path, warnings, error);

    ex_cli_print_problems(warnings);
    if (world && g_ascii_strcasecmp(world->chapter, chapter) != 0)
        return ex_fail_null(error, EX_ERROR_INVALID, _("%s: this game is in the chapter “%s”, not in “%s”"),
                            path, world->chapter, chapter);
    return world ? ex_session_resume(registry, g_steal_pointer(&world), error) : NULL;
}

static ExSession *start_after(const ExRegistry *registry, const ExCampaign *campaign, const char *chapter,
                              const char *path, GError **error)
{
    g_autoptr(ExProblems) warnings = ex_problems_new();
    g_autoptr(ExWorld) previous = ex_save_read(campaign, path, warnings, error);

    ex_cli_print_problems(warnings);
    return previous ? ex_session_start_after(registry, previous, chapter, error) : NULL;
}

/* In processor time. */
typedef struct {
    double script_ms;
    double tick_ms;
    double longest_tick_ms;
} Costs;

/* Handlers, routines and even a chase can keep a world busy for ever, and nothing can tell that they will. */
static bool is_worth_waiting(const ExWorld *world, int64_t ticks_done)
{
    if (!world->plot.may_continue && ex_world_is_at_rest(world))
        return false;
    if (ticks_done < TICKS_AN_HOUR)
        return true;
    g_printerr("%s\n",
               _("stopped after an hour of the game’s time without rest; --ticks can run for longer"));
    return false;
}

typedef struct {
    ExSession *session;
    int64_t ticks;
    bool skips;
    Costs costs;
    ExValue *said;
    ExRecorder *recorder; /* or NULL */
} Viewing;

/* As the player would, once all has been said. */
static void press_continue(ExSession *session)
{
    const ExWorld *world = session->world;

    if (world->plot.may_continue && !ex_plot_is_performing(&world->plot) &&
        (world->speech->len == 0 || ex_world_is_at_rest(world)))
        ex_session_obey(session, &(ExOrder){.name = "continue_mission"}, NULL);
}

/* A line may have gone in the tick in which it came. */
static const char *translate_said(const ExWorld *world, const char *text)
{
    const ExLine *line = ex_speech_get_line(world);

    return line && g_strcmp0(line->text, text) == 0 ? ex_line_translate(world, line)
                                                    : ex_translate(world->campaign, &ex_line_record, text);
}

/* A skip shows nothing but the questions that it stops at. */
static void run_tick(Viewing *viewing, bool is_skipped)
{
    ExWorld *world = viewing->session->world;
    const ExLine *question = ex_speech_get_question(world);

    if (is_skipped && question && question->end <= world->tick)
        ex_value_append(viewing->said, ex_value_new_text(ex_line_translate(world, question)));
    ex_session_answer_when_read(viewing->session, 1);
    press_continue(viewing->session);

    const double start_ms = ex_program_processor_ms();
    ex_world_tick(world);
    const double ms = ex_program_processor_ms() - start_ms;

    if (viewing->recorder)
        ex_recorder_note_tick(viewing->recorder);
    viewing->costs.tick_ms += ms;
    viewing->costs.longest_tick_ms = MAX(viewing->costs.longest_tick_ms, ms);
    if (is_skipped || (viewing->skips && ex_plot_is_performing(&world->plot)))
        return;
    for (guint i = 0; i < world->events->len; i++) {
        const ExEvent *event = &g_array_index(world->events, ExEvent, i);

        if (event->type == &ex_said_event)
            ex_value_append(viewing->said, ex_value_new_text(translate_said(world, event->text)));
    }
}

/* The ticks that are skipped are not among those that were asked for. */
static bool run_ticks(Viewing *viewing, GError **error)
{
    const ExWorld *world = viewing->session->world;
    int64_t done = 0;

    for (int64_t n_skipped = 0; world->outcome == EX_OUTCOME_RUNNING && world->tick < EX_LAST_TICK &&
                                ex_world_check_handlers(world, NULL);) {
        const bool is_skipped = viewing->skips && ex_plot_is_performing(&world->plot);

        if ((is_skipped || viewing->ticks == UNTIL_AT_REST) && !ex_performer_check_skip(world, error))
            return false;
        if (is_skipped                        ? !is_worth_waiting(world, n_skipped++)
            : viewing->ticks == UNTIL_AT_REST ? !is_worth_waiting(world, done++)
                                              : done++ >= viewing->ticks)
            break;
        run_tick(viewing, is_skipped);
    }
    return ex_world_check_handlers(world, error);
}

static bool play(Viewing *viewing, const char *script, GError **error)
{
    const double start_ms = ex_program_processor_ms();

    if (script && !ex_cli_run_script(viewing->session, script, error))
        return false;
    viewing->costs.script_ms = ex_program_processor_ms() - start_ms;
    return run_ticks(viewing, error);
}

/* A game that fails is the one most worth recording. */
static bool play_and_record(Viewing *viewing, const char *script, const char *path, GError **error)
{
    g_autoptr(ExRecorder) recorder = ex_recorder_new(viewing->session);
    g_autoptr(GError) failure = NULL;

    viewing->recorder = recorder;

    const bool played = play(viewing, script, &failure);
    g_autoptr(ExRecording) recording = ex_recorder_take(recorder, NULL, error);
    viewing->recorder = NULL;
    if (!recording || !ex_recording_store(recording, path, error))
        return false;
    if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    return played;
}

static ExValue *list_characters(const ExWorld *world)
{
    ExValue *list = ex_value_new_list();

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);
        ExValue *item = ex_value_new_object();

        ex_value_add(item, "id", ex_value_new_int(character->id));
        ex_value_add(item, "type", ex_value_new_text(ex_world_get_type(world, character)->id));
        ex_value_add(item, "x", ex_value_new_int(character->x));
        ex_value_add(item, "y", ex_value_new_int(character->y));
        ex_value_add(item, "health", ex_value_new_int(character->health));
        ex_value_add(item, "affiliation", ex_value_new_int(character->affiliation));
        ex_value_append(list, item);
    }
    return list;
}

static ExValue *write_ms(double ms)
{
    return ex_value_new_number(round(ms * 1000) / 1000);
}

static ExValue *summarise(const ExWorld *world, const Costs *costs, ExValue *said)
{
    ExValue *result = ex_value_new_object();

    ex_value_add(result, "tick", ex_value_new_int(world->tick));
    ex_value_add(result, "outcome", ex_value_new_text(ex_outcome_choices[world->outcome].name));
    ex_value_add(result, "hash",
                 ex_value_new_take(EX_VALUE_TEXT,
                                   g_strdup_printf("%016" G_GINT64_MODIFIER "x", ex_world_hash(world))));
    ex_value_add(result, "alive", ex_value_new_int(world->place->characters->len));
    ex_value_add(result, "moving", ex_value_new_int(ex_behaviour_count_under_way(world)));
    ex_value_add(result, "tick_ms", write_ms(costs->tick_ms));
    ex_value_add(result, "longest_tick_ms", write_ms(costs->longest_tick_ms));
    ex_value_add(result, "script_ms", write_ms(costs->script_ms));
    ex_value_add(result, "said", said);
    return result;
}

static bool check_language(const char *language, GError **error)
{
    g_autofree char *code = language && !g_str_equal(language, EX_PSEUDO_LANGUAGE)
                                ? ex_language_normalize(language)
                                : g_strdup("");

    return code || ex_cli_misuse(error, _("--language: “%s” is no code of a language, such as es or pt_BR"),
                                 language);
}

static void choose_language(const ExRegistry *registry, ExCampaign *campaign, const char *language)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autofree char *wanted = language ? ex_language_normalize(language) : NULL;

    ex_texts_choose_language(campaign, registry, language, problems);
    ex_cli_print_problems(problems);
    if (wanted && !g_str_has_prefix(wanted, ex_campaign_get_language(campaign)))
        g_printerr(_("the campaign cannot be shown in “%s”, so its text is in “%s”\n"), wanted,
                   ex_campaign_get_language(campaign));
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_autofree char *ticks_text = NULL;
    g_autofree char *seed_text = NULL;
    g_autofree char *difficulty_text = NULL;
    g_autofree char *script = NULL;
    g_autofree char *load = NULL;
    g_autofree char *after = NULL;
    g_autofree char *save = NULL;
    g_autofree char *record = NULL;
    g_autofree char *language = NULL;
    gboolean skip = FALSE;
    gboolean dump = FALSE;
    const GOptionEntry options[] = {
        {"ticks", 0, 0, G_OPTION_ARG_STRING, &ticks_text,
         N_("Run this many more ticks; otherwise until nothing is left to happen"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_("Use this seed instead of the chapter’s"), "N"},
        EX_DIFFICULTY_OPTION(&difficulty_text),
        {"script", 0, 0, G_OPTION_ARG_FILENAME, &script, N_("Run this script once, first"), N_("LUA_FILE")},
        {"load", 0, 0, G_OPTION_ARG_FILENAME, &load, N_("Continue a saved game"), N_("SAVE")},
        {"after", 0, 0, G_OPTION_ARG_FILENAME, &after, N_("Start with what carries over from a saved game"),
         N_("SAVE")},
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &save, N_("Save the game at the end"), N_("SAVE")},
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &record, N_("Save a recording of the game"), N_("RECORDING")},
        {"skip", 0, 0, G_OPTION_ARG_NONE, &skip, N_("Skip the cutscenes")},
        {"language", 0, 0, G_OPTION_ARG_STRING, &language,
         N_("List what is said in this language, or in “pseudo”"), "L"},
        {"dump", 0, 0, G_OPTION_ARG_NONE, &dump, N_("List the characters")},
        {NULL},
    };
    int64_t ticks = UNTIL_AT_REST;
    int64_t seed = 0;
    ExDifficulty difficulty = EX_DIFFICULTY_MEDIUM;

    if (!ex_cli_parse(&ex_cli_simulate, options, argv, 2, 2, error) ||
        !ex_cli_parse_int("--ticks", ticks_text, 0, EX_LAST_TICK, &ticks, error) ||
        !ex_cli_parse_int("--seed", seed_text, 0, UINT32_MAX, &seed, error) ||
        !ex_difficulty_parse(difficulty_text, &difficulty, error) || !check_language(language, error))
        return false;
    if (after && (load || seed_text)) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("--after goes with neither --load nor --seed"));
        return false;
    }

    g_autoptr(ExCampaign) campaign = ex_cli_open((*argv)[1], error);
    if (!campaign)
        return false;
    choose_language(registry, campaign, language);

    g_autoptr(ExSession) session =
        load    ? resume(registry, campaign, (*argv)[2], load, error)
        : after ? start_after(registry, campaign, (*argv)[2], after, error)
                : ex_session_start_on(registry, campaign, (*argv)[2], seed_text ? &(uint32_t){seed} : NULL,
                                      difficulty, error);
    if (session && seed_text && session->world->seed != seed)
        g_printerr("%s\n", _("--seed is ignored: a saved game keeps its own"));
    if (session && difficulty_text && session->world->difficulty != difficulty)
        g_printerr("%s\n", _("--difficulty is ignored: a saved game keeps its own"));

    g_autoptr(ExValue) said = ex_value_new_list();
    Viewing viewing = {session, ticks, skip, .said = said};
    if (!session ||
        !(record ? play_and_record(&viewing, script, record, error) : play(&viewing, script, error)) ||
        (save && !ex_session_save(session, save, error)))
        return false;

    g_autoptr(ExValue) result = summarise(session->world, &viewing.costs, g_steal_pointer(&said));
    if (dump)
        ex_value_add(result, "characters", list_characters(session->world));
    ex_cli_print_json(result);
    return true;
}

const ExCliCommand ex_cli_simulate = {"simulate", N_("CAMPAIGN CHAPTER"),
                                      N_("Plays a chapter without a display, and prints the result as JSON."),
                                      run};
