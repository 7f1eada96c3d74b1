#include "document/completion.h"

#include "content/variable.h"
#include "document/caret.h"
#include "document/subject.h"
#include "script/script.h"

#include <string.h>

enum {
    MOST_COMPLETIONS = 300
};

typedef struct {
    const ExSurroundings *around;
    const ExMission *mission; /* may be NULL */
    const char *before;
    ExCaret caret;
    GPtrArray *found;
    GHashTable *listed;
} Search;

static void completion_free(gpointer data)
{
    ExCompletion *completion = data;

    g_free(completion->text);
    g_free(completion->detail);
    g_free(completion->help);
    g_free(completion);
}

static void offer(const Search *search, const char *text, const char *detail, const char *help)
{
    if (!text || !g_str_has_prefix(text, search->caret.typed) || search->found->len == MOST_COMPLETIONS ||
        g_hash_table_contains(search->listed, text))
        return;

    ExCompletion *completion = g_new(ExCompletion, 1);
    *completion = (ExCompletion){g_strdup(text), g_strdup(detail), g_strdup(help)};
    g_ptr_array_add(search->found, completion);
    g_hash_table_add(search->listed, completion->text);
}

/* Offers what @pattern captures in @source, but for the very word that is being typed, which a file may
 * already hold. */
static void offer_captured(const Search *search, const char *pattern, const char *source)
{
    if (!source)
        return;

    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(regex, source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        int end = 0;

        g_match_info_fetch_pos(match, 1, NULL, &end);
        if (!g_str_equal(name, search->caret.typed) || (source == search->before && source[end] != '\0'))
            offer(search, name, NULL, NULL);
    }
}

static void offer_from_scripts(const Search *search, const char *pattern)
{
    const ExMission *mission = search->mission;
    const char *const paths[] = {mission ? mission->script : NULL, mission ? mission->handlers : NULL};

    offer_captured(search, pattern, search->before);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *source =
            paths[i] ? ex_campaign_read_text(search->around->campaign, paths[i], NULL) : NULL;

        offer_captured(search, pattern, source);
    }
}

static void offer_declared(const Search *search, const GPtrArray *variables)
{
    for (guint i = 0; i < variables->len; i++) {
        const ExVariable *variable = g_ptr_array_index(variables, i);

        /* Such an id needs brackets. */
        if (!strchr(variable->id, '-'))
            offer(search, variable->id, NULL, variable->comment);
    }
}

static void offer_variables(const Search *search)
{
    if (search->mission)
        offer_declared(search, search->mission->variables);
    offer_declared(search, search->around->campaign->manifest->variables);
    for (guint i = 0; i < ex_value_length(search->around->vars); i++)
        offer(search, ex_value_item(search->around->vars, i)->key, NULL, NULL);
    offer_from_scripts(search, "\\bvars\\.([A-Za-z_][A-Za-z0-9_]*)");
}

/* For a function or an event. */
static bool is_switched_on(const Search *search, const void *entry)
{
    return ex_campaign_uses_plugin(search->around->campaign,
                                   ex_registry_get_plugin(search->around->registry, entry));
}

static void offer_events(const Search *search)
{
    const GPtrArray *events = search->around->registry->events;

    for (guint i = 0; i < events->len; i++) {
        const ExEventType *event = g_ptr_array_index(events, i);
        g_autofree char *name = g_strconcat(EX_HANDLER_PREFIX, event->name, NULL);

        if (is_switched_on(search, event))
            offer(search, name, "(event)", event->help ? _(event->help) : NULL);
    }
}

static void offer_globals(const Search *search)
{
    static const char *const others[] = {
        "and",   "assert",   "break",    "do",   "else",  "elseif", "end",   "event",
        "false", "for",      "function", "if",   "in",    "local",  "nil",   "not",
        "or",    "repeat",   "return",   "then", "true",  "until",  "while", "error",
        "help",  "inspect",  "ipairs",   "math", "pairs", "pcall",  "print", "string",
        "table", "tonumber", "tostring", "type", "vars"};
    const GPtrArray *functions = search->around->registry->functions;

    for (guint i = 0; i < functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(functions, i);
        g_autofree char *signature = ex_help_dup_signature(function);

        if (ex_function_works_in(function, search->around->role) && is_switched_on(search, function))
            offer(search, function->name, signature + strlen(function->name), _(function->help));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        offer(search, others[i], NULL, NULL);
    if (g_str_has_prefix(search->caret.typed, "on"))
        offer_events(search);
    offer_captured(search, "\\b(?:local\\s+function|local|function)\\s+([A-Za-z_][A-Za-z0-9_]*)",
                   search->before);
}

static void offer_keys(const Search *search, const ExRecord *record)
{
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (!field->hidden)
            offer(search, field->key, " =",
                  field->help    ? _(field->help)
                  : field->label ? _(field->label)
                                 : NULL);
    }
}

/* The items of the lists of @data that hold what the argument names. Those that have a number go by name. */
static void offer_items(const Search *search, const ExRecord *record, const void *data, const ExRecord *named)
{
    const ExField *id = ex_record_get_id_field(named);
    const ExField *key = id && id->kind != &ex_kind_int ? id : ex_record_get_name_field(named);

    for (size_t f = 0; data && key && f < record->n_fields; f++) {
        const ExField *field = &record->fields[f];
        const GPtrArray *list = field->kind == &ex_kind_list && field->to == named
                                    ? EX_SLOT(GPtrArray *const, field, data)
                                    : NULL;

        for (guint i = 0; list && i < list->len; i++)
            offer(search, EX_SLOT(char *const, key, g_ptr_array_index(list, i)), NULL, NULL);
    }
}

/* A group has no list, and exists by being used. */
static void offer_used(const ExTextUse *use, gpointer data)
{
    const Search *search = data;

    if (use->field->names == search->caret.field->names)
        offer(search, use->text, NULL, NULL);
}

static void offer_values(Search *search, const ExField *field)
{
    const ExCampaign *campaign = search->around->campaign;
    const ExMission *mission = search->mission;

    for (const ExChoice *choice = field->choices; choice && choice->name; choice++)
        offer(search, choice->name, NULL, choice->label ? _(choice->label) : NULL);
    if (field->to) {
        g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, field->to);

        for (guint i = 0; i < ids->len; i++)
            offer(search, g_ptr_array_index(ids, i), NULL, NULL);
    }
    if (field->names && mission && field->kind != &ex_kind_int && field->kind != &ex_kind_numbers) {
        offer_items(search, &ex_mission_record, mission, field->names);
        offer_items(search, &ex_map_record, ex_campaign_find(campaign, &ex_map_record, mission->map, NULL),
                    field->names);
        offer_items(search, &ex_manifest_record, campaign->manifest, field->names);
        if (field->names == &ex_group_name_record)
            ex_record_foreach_text(&ex_mission_record, mission, offer_used, search);
    }
    if (g_str_equal(field->key, "function"))
        offer_from_scripts(search, "(?m)^function\\s+(?!on_)([A-Za-z_][A-Za-z0-9_]*)");
}

static bool follows(const Search *search, const char *text)
{
    const size_t length = strlen(text);

    return (size_t)(search->caret.typed - search->before) >= length &&
           strncmp(search->caret.typed - length, text, length) == 0;
}

static void offer_names(const Search *search)
{
    static const char *const members[] = {"amount", "character", "name", "other", "text", "x", "y"};

    if (follows(search, "vars.")) {
        offer_variables(search);
    } else if (follows(search, "event.")) {
        for (size_t i = 0; i < G_N_ELEMENTS(members); i++)
            offer(search, members[i], NULL, NULL);
    } else if (follows(search, "function ")) {
        offer_events(search);
    } else if (search->caret.keys) {
        offer_keys(search, search->caret.keys);
    } else if (!follows(search, ".") && !follows(search, ":") && !follows(search, "local ")) {
        offer_globals(search);
    }
}

static int compare_completions(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const ExCompletion *const *)a)->text, (*(const ExCompletion *const *)b)->text);
}

GPtrArray *ex_completions_list(const ExSurroundings *surroundings, const char *before, size_t *n_typed)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    Search search = {
        surroundings,
        ex_campaign_find(surroundings->campaign, &ex_mission_record, surroundings->chapter, NULL),
        before,
        ex_caret_locate(surroundings->registry, surroundings->role, before),
        g_ptr_array_new_with_free_func(completion_free),
        listed,
    };

    *n_typed = strlen(search.caret.typed);
    if (search.caret.is_in_string && search.caret.field)
        offer_values(&search, search.caret.field);
    else if (!search.caret.is_in_string && !search.caret.is_in_comment)
        offer_names(&search);
    g_ptr_array_sort(search.found, compare_completions);
    return search.found;
}

char *ex_completions_dup_common(const GPtrArray *completions)
{
    const char *first = ((const ExCompletion *)g_ptr_array_index(completions, 0))->text;
    const char *last = ((const ExCompletion *)g_ptr_array_index(completions, completions->len - 1))->text;
    const char *end = first;

    while (*end && g_utf8_get_char(end) == g_utf8_get_char(last + (end - first)))
        end = g_utf8_next_char(end);
    return g_strndup(first, (size_t)(end - first));
}
