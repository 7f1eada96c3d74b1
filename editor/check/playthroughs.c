#include "check/playthroughs.h"

#include "base/text.h"
#include "content/script-file.h"
#include "content/variable.h"
#include "content/who.h"
#include "document/lua-text.h"
#include "document/subject.h"
#include "playthroughs/proof.h"
#include "script/prompt.h"

#include <string.h>

typedef struct {
    const ExCampaign *campaign;
    const ExFile *file;
    const ExFile *mission; /* NULL if it is gone or broken */
    ExProblems *problems;
    GHashTable *told; /* each cause is given once, however many orders have it */
} Checker;

static void warn(const Checker *checker, guint line, const GError *error)
{
    if (g_hash_table_add(checker->told, g_strdup(error->message)))
        ex_problems_add(checker->problems, EX_SEVERITY_WARNING, checker->file->path, line, "%s",
                        error->message);
}

typedef struct {
    const char *word;
    bool is_found;
} Search;

static void match_text(const ExTextUse *use, gpointer data)
{
    Search *search = data;

    search->is_found |= ex_text_same_title(use->text, search->word);
}

/* The story may spawn someone by any name, and scripts may keep anything in `vars`, so a mention will do. */
static bool is_mentioned(const Checker *checker, const char *word)
{
    const ExMission *mission = checker->mission->data;
    const char *const paths[] = {mission->script, mission->handlers};
    g_autofree char *folded = g_utf8_casefold(word, -1);
    Search search = {word};

    ex_record_foreach_text(&ex_mission_record, mission, match_text, &search);
    for (size_t i = 0; i < G_N_ELEMENTS(paths) && !search.is_found; i++) {
        const char *text = ex_campaign_get_script(checker->campaign, paths[i]);
        g_autofree char *script = g_utf8_casefold(text ? text : "", -1);

        search.is_found = strstr(script, folded) != NULL;
    }
    return search.is_found;
}

static void check_reference(const ExTextUse *use, gpointer data)
{
    const Checker *checker = data;
    g_autoptr(GError) error = NULL;

    if (use->field->to && !ex_campaign_find_file(checker->campaign, use->field->to, use->text))
        ex_campaign_find(checker->campaign, use->field->to, use->text, &error);
    else if (use->field->names && checker->mission &&
             !(use->field->names == &ex_variable_record && is_mentioned(checker, use->text)))
        ex_file_check_name(checker->campaign, checker->mission, use->field, use->text, &error);
    if (error)
        warn(checker, use->line, error);
}

static bool check_placed(const ExMission *mission, int64_t id, int64_t member, GError **error)
{
    const ExPlacement *placement = ex_mission_find_placement(mission, (int32_t)id);

    if (!placement)
        return ex_fail(error, EX_ERROR_NOT_FOUND, _("the mission has no character %d"), (int)id);
    return member == 0 || (ex_placement_is_crowd(placement) && member <= placement->count) ||
           ex_fail(error, EX_ERROR_NOT_FOUND, _("the crowd %d has no member %d"), (int)id, (int)member);
}

static bool is_any_placed(const ExMission *mission, const ExWhoPart *part)
{
    if (part->crowd)
        return check_placed(mission, part->crowd, part->first, NULL);
    for (guint i = 0; !part->word && i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);

        if (placement->id >= part->first && placement->id <= part->last)
            return true;
    }
    return false;
}

typedef enum {
    NEED_ALL,
    NEED_ANYONE /* an order is obeyed by those who are left */
} Need;

typedef struct {
    const Checker *checker;
    GPtrArray *causes; /* GError: for each part, the first of it who is gone */
    bool has_anyone;
} RollCall;

static void call_part(const ExWhoPart *part, gpointer data)
{
    RollCall *call = data;
    const Checker *checker = call->checker;
    const ExMission *mission = checker->mission->data;
    GError *error = NULL;

    if (part->word && part->last != 0)
        ex_campaign_find(checker->campaign, &ex_character_type_record, part->word, &error);
    else if (part->word && !is_mentioned(checker, part->word))
        g_set_error(&error, EX_ERROR, EX_ERROR_NOT_FOUND, _("nobody is called “%s”%s"), part->word, "");
    else if (part->crowd)
        check_placed(mission, part->crowd, part->last, &error);
    for (int64_t id = part->first;
         !part->word && !part->crowd && !error && id <= MIN(part->last, EX_MAX_PLACEMENT_ID); id++)
        check_placed(mission, id, 0, &error);
    call->has_anyone |= !error || is_any_placed(mission, part);
    if (error)
        g_ptr_array_add(call->causes, error);
}

static void check_who(const Checker *checker, const ExValue *who, Need need)
{
    g_autoptr(GPtrArray) causes = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    RollCall call = {checker, causes};

    ex_who_foreach(who, call_part, &call, NULL);
    for (guint i = 0; i < causes->len && (need == NEED_ALL || !call.has_anyone); i++)
        warn(checker, who->line, g_ptr_array_index(causes, i));
}

static void check_pile(const Checker *checker, const ExBid *bid)
{
    const GPtrArray *piles = ((const ExMission *)checker->mission->data)->items;
    g_autoptr(GError) error = NULL;

    for (guint i = 0; i < piles->len; i++) {
        if (((const ExPile *)g_ptr_array_index(piles, i))->id == bid->pile)
            return;
    }
    g_set_error(&error, EX_ERROR, EX_ERROR_NOT_FOUND, _("the mission has no pile %d"), bid->pile);
    warn(checker, bid->node.line, error);
}

static void check_names(Checker *checker, const ExPlaythrough *playthrough)
{
    ex_record_foreach_text(&ex_playthrough_record, playthrough, check_reference, checker);
    if (!checker->mission)
        return;
    check_who(checker, playthrough->alive, NEED_ALL);
    for (guint i = 0; i < playthrough->at_least->len; i++)
        check_who(checker, ((const ExQuorum *)g_ptr_array_index(playthrough->at_least, i))->who, NEED_ALL);
    for (guint i = 0; i < playthrough->orders->len; i++) {
        const ExBid *bid = g_ptr_array_index(playthrough->orders, i);

        check_who(checker, bid->who, NEED_ANYONE);
        check_who(checker, bid->target, NEED_ANYONE);
        if (bid->pile)
            check_pile(checker, bid);
    }
}

static void warn_of_script(const ExFile *file, const GError *error, ExProblems *problems)
{
    const size_t length = strlen(file->path) + strlen(": ");
    const char *cause = strlen(error->message) > length ? error->message + length : error->message;
    guint line = 0;

    g_free(ex_message_split(error->message, &line, &cause));
    ex_problems_add(problems, EX_SEVERITY_WARNING, file->path, line, "%s", cause);
}

/* Returns the mission that it wins, or NULL. */
static const ExFile *check_playthrough(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExRegistry) own = ex_playthrough_registry_new(registry);
    g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(ExPlaythrough) playthrough = ex_playthrough_read(registry, campaign, file, &error);

    if (!playthrough) {
        warn_of_script(file, error, problems);
        return NULL;
    }

    const ExFile *mission = ex_campaign_find_file(campaign, &ex_mission_record, playthrough->chapter);
    check_names(&(Checker){campaign, file, mission && mission->data ? mission : NULL, problems, told},
                playthrough);
    if (ex_file_is_script(file))
        ex_lua_check_calls(own, file->path, ex_campaign_get_script(campaign, file->path), problems);
    return ex_playthrough_is_winning(playthrough) ? mission : NULL;
}

void ex_check_playthroughs(const ExCampaign *campaign, ExProblems *problems)
{
    const GPtrArray *chapters = campaign->manifest->chapters;
    g_autoptr(GPtrArray) files = ex_campaign_list_playthroughs(campaign);
    g_autoptr(GHashTable) won = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);

        if (file->data)
            g_hash_table_add(won, (gpointer)check_playthrough(campaign, file, problems));
    }
    for (guint i = 0; i < chapters->len; i++) {
        const ExFile *file =
            ex_campaign_find_file(campaign, &ex_mission_record, g_ptr_array_index(chapters, i));
        const ExMission *mission = file ? file->data : NULL;

        if (mission && !mission->plays && !g_hash_table_contains(won, file))
            ex_file_report(
                file, problems, EX_SEVERITY_NOTE, mission, "%s",
                _("no playthrough wins this mission; win it in a play test, and choose Play › Save as "
                  "Playthrough"));
    }
}
