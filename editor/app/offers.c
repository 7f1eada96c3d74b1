#include "app/offers.h"

#include "app/script-actions.h"
#include "base/text.h"
#include "document/front.h"
#include "modes/plugin-modes.h"
#include "panels/keys.h"

#include <string.h>

/* What a word of a search earns by the way in which it matches. */
typedef enum {
    NO_MATCH = 0,
    SCATTERED = 10,
    MISSPELT = 20,
    IN_CONTEXT = 40,
    WITHIN_WORD = 50,
    STARTS_WORD = 90,
    STARTS_LABEL = 100,
} Match;

enum {
    SHORTEST_MISSPELT = 4
};

static void offer_free(gpointer data)
{
    ExOffer *offer = data;

    g_free(offer->label);
    g_free(offer->context);
    g_free(offer->keys);
    g_free(offer->id);
    g_free(offer);
}

static void add(GPtrArray *offers, ExOffer offer)
{
    g_ptr_array_add(offers, g_memdup2(&offer, sizeof offer));
}

static void add_tools(GPtrArray *offers, const ExEditor *editor, const ExMode *mode)
{
    g_autofree char *mode_keys = ex_keys_get_label(mode->shortcut);

    for (const ExTool *tool = mode->tools; tool < mode->tools + mode->n_tools; tool++) {
        g_autofree char *key = ex_keys_get_label(ex_keys_of_tool(tool));
        /* Translators: the key of a mode, and then that of one of its tools. */
        char *keys = mode == editor->current->mode || !*key ? g_strdup(key)
                                                            : g_strdup_printf(_("%s, %s"), mode_keys, key);

        add(offers, (ExOffer){g_strdup(_(tool->label)), g_strdup(_(mode->label)), tool->icon, keys,
                              editor->terrain != NULL, .mode = mode, .tool = tool});
    }
}

static void add_types(GPtrArray *offers, const ExEditor *editor, const ExMode *mode)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(editor->campaign, mode->palette);

    for (guint i = 0; i < ids->len; i++) {
        const ExType *type =
            ex_campaign_find(editor->campaign, mode->palette, g_ptr_array_index(ids, i), NULL);

        if (type)
            add(offers,
                (ExOffer){g_strdup(ex_type_get_label(type)), g_strdup(_(mode->label)), mode->icon,
                          g_strdup(""), editor->terrain != NULL, .mode = mode, .id = g_strdup(type->id)});
    }
}

static void add_chapters(GPtrArray *offers, const ExCampaign *campaign)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_chapters_and_camps(campaign);

    for (guint i = 0; i < ids->len; i++) {
        const char *id = g_ptr_array_index(ids, i);
        const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, id, NULL);

        add(offers, (ExOffer){g_strdup(mission && mission->title ? mission->title : id),
                              g_strdup(!ex_campaign_is_camp(campaign, id)              ? _("Chapter")
                                       : ex_campaign_find_chapter_before(campaign, id) ? _("Camp")
                                                                                       : _("Mission")),
                              "ex-mission-symbolic", g_strdup(""), true, .id = g_strdup(id)});
    }
}

static void add_commands(GPtrArray *offers, ExWindow *window)
{
    const GPtrArray *commands = ex_window_get_commands(window);

    for (guint i = 0; i < commands->len; i++) {
        const ExLuaCommand *command = g_ptr_array_index(commands, i);

        add(offers, (ExOffer){g_strdup(command->label), g_strdup(_("Lua Command")), NULL,
                              ex_keys_get_label(command->key), true, .command = i + 1});
    }
}

GPtrArray *ex_offers_list(ExWindow *window)
{
    const ExEditor *editor = ex_window_get_editor(window);
    GPtrArray *offers = g_ptr_array_new_with_free_func(offer_free);

    EX_FOREACH_ACTION (action)
        add(offers,
            (ExOffer){ex_label_drop_mnemonic(_(action->label)),
                      ex_label_drop_mnemonic(ex_menu_get_label(action->menu)), NULL,
                      ex_keys_get_label(action->keys[0]),
                      g_action_group_get_action_enabled(G_ACTION_GROUP(window), action->name), action});
    if (!editor)
        return offers;
    for (guint i = 0; i < ex_count_modes(); i++) {
        const ExMode *mode = ex_get_mode(i);

        if (ex_mode_is_offered(mode, editor->campaign))
            add(offers, (ExOffer){g_strdup(_(mode->label)), g_strdup(_("Mode")), mode->icon,
                                  ex_keys_get_label(mode->shortcut), true, .mode = mode});
    }
    add_commands(offers, window);
    add_chapters(offers, editor->campaign);
    for (guint i = 0; i < ex_count_modes(); i++) {
        const ExMode *mode = ex_get_mode(i);

        if (!ex_mode_is_offered(mode, editor->campaign))
            continue;
        add_tools(offers, editor, mode);
        if (mode->palette)
            add_types(offers, editor, mode);
    }
    return offers;
}

/* Its words, in one letter case and without accents. */
static GStrv split(const char *text)
{
    g_autofree char *decomposed = g_utf8_normalize(text ? text : "", -1, G_NORMALIZE_ALL);
    g_autoptr(GString) bare = g_string_new(NULL);

    for (const char *at = decomposed; at && *at; at = g_utf8_next_char(at)) {
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(bare, g_utf8_get_char(at));
    }
    return g_str_tokenize_and_fold(bare->str, NULL, NULL);
}

/* Whether the words from the first on have the letters of @typed in order, starting with its first. */
static bool has_letters(char *const *words, const char *typed)
{
    if (g_utf8_get_char(*words) != g_utf8_get_char(typed))
        return false;
    for (; *words; words++) {
        for (const char *at = *words; *at && *typed; at = g_utf8_next_char(at))
            typed = g_utf8_get_char(at) == g_utf8_get_char(typed) ? g_utf8_next_char(typed) : typed;
    }
    return !*typed;
}

static bool is_misspelt(const char *word, const char *typed)
{
    ExGuess guess = {.typed = typed};

    if (strlen(typed) >= SHORTEST_MISSPELT)
        ex_guess_offer(&guess, word);
    return guess.best != NULL;
}

static Match match_word(char *const *label, char *const *context, const char *typed)
{
    Match best = NO_MATCH;

    for (char *const *word = label; *word; word++) {
        const Match match = g_str_has_prefix(*word, typed) ? (word == label ? STARTS_LABEL : STARTS_WORD)
                            : strstr(*word, typed)         ? WITHIN_WORD
                            : is_misspelt(*word, typed)    ? MISSPELT
                            : has_letters(word, typed)     ? SCATTERED
                                                           : NO_MATCH;

        best = MAX(best, match);
    }
    for (char *const *word = context; *word; word++) {
        if (g_str_has_prefix(*word, typed))
            best = MAX(best, IN_CONTEXT);
    }
    return best;
}

typedef struct {
    ExOffer *offer;
    int score;
} Found;

/* Negative if it does not match. */
static int score_offer(const ExOffer *offer, char *const *search)
{
    g_autofree char *more = g_strjoin(" ", offer->context, offer->id, NULL);
    g_auto(GStrv) label = split(offer->label);
    g_auto(GStrv) context = split(more);
    int score = 0;

    for (char *const *typed = search; *typed; typed++) {
        const Match match = match_word(label, context, *typed);

        if (match == NO_MATCH)
            return -1;
        score += (int)match;
    }
    /* Of two that match alike, the one with less left over is the likelier. */
    return *search ? score - MIN((int)g_strv_length(label), SCATTERED - 1) : 0;
}

static int compare_found(gconstpointer first, gconstpointer second)
{
    const Found *a = first;
    const Found *b = second;

    return a->score != b->score ? b->score - a->score
                                : (int)b->offer->is_available - (int)a->offer->is_available;
}

GPtrArray *ex_offers_search(const GPtrArray *offers, const char *search)
{
    g_auto(GStrv) words = split(search);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Found));
    GPtrArray *best_first = g_ptr_array_new();

    for (guint i = 0; i < offers->len; i++) {
        const Found candidate = {g_ptr_array_index(offers, i),
                                 score_offer(g_ptr_array_index(offers, i), words)};

        if (candidate.score >= 0)
            g_array_append_val(found, candidate);
    }
    g_array_sort(found, compare_found);
    for (guint i = 0; i < found->len; i++)
        g_ptr_array_add(best_first, g_array_index(found, Found, i).offer);
    return best_first;
}

void ex_offer_take(const ExOffer *offer, ExWindow *window)
{
    ExEditor *editor = ex_window_get_editor(window);

    if (offer->action) {
        g_action_group_activate_action(G_ACTION_GROUP(window), offer->action->name, NULL);
        return;
    }
    if (offer->command > 0) {
        g_action_group_activate_action(G_ACTION_GROUP(window), "run-command",
                                       g_variant_new_uint32(offer->command - 1));
        return;
    }
    if (!editor || editor->job)
        return;
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
    if (!offer->mode) {
        ex_editor_open_chapter(editor, offer->id);
        return;
    }
    ex_editor_set_mode(editor, offer->mode);
    if (offer->tool)
        ex_editor_set_tool(editor, offer->tool);
    if (offer->id)
        ex_editor_set_choice(editor, offer->id);
    if (offer->id && editor->current->tool->ignores_palette)
        ex_editor_set_tool(editor, &offer->mode->tools[offer->mode->first_tool]);
}
