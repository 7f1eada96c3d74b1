#include "screenplay/search.h"

#include "content/cutscene.h"
#include "document/list-command.h"
#include "screenplay/prose.h"

#include <string.h>

#define SEPARATOR " › "
#define WORD_CHARACTER "[\\p{L}\\p{N}\\p{M}_]"

/* In characters. */
enum {
    LONGEST_QUERY = 500,
    SHOWN_BEFORE = 30,
    SHOWN_AFTER = 120
};

static void add_character(GString *pattern, const char *at)
{
    static const char *const families[] = {"'’‘", "\"“”„", " \u00a0\u202f"};
    const gssize length = g_utf8_next_char(at) - at;

    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        if (*at == *families[i]) {
            g_string_append_printf(pattern, "[%s]", families[i]);
            return;
        }
    }

    g_autofree char *composed = g_regex_escape_string(at, (int)length);
    g_autofree char *apart = g_utf8_normalize(at, length, G_NORMALIZE_NFD);
    g_autofree char *decomposed = g_regex_escape_string(apart, -1);
    if (g_str_equal(composed, decomposed))
        g_string_append(pattern, composed);
    else
        g_string_append_printf(pattern, "(?:%s|%s)", composed, decomposed);
}

static GRegex *compile(const ExTextQuery *query, GError **error)
{
    g_autofree char *text = g_utf8_normalize(query->text, -1, G_NORMALIZE_NFC);
    g_autoptr(GString) pattern = g_string_new(query->whole_words ? "(?<!" WORD_CHARACTER ")" : "");

    if (g_utf8_strlen(text, -1) > LONGEST_QUERY)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("a search can be for at most %d characters"),
                            LONGEST_QUERY);
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        add_character(pattern, at);
    /* A letter is not found without an accent that follows it. */
    g_string_append(pattern, query->whole_words ? "(?!" WORD_CHARACTER ")" : "(?!\\p{Mn})");
    return g_regex_new(pattern->str, query->matches_case ? 0 : G_REGEX_CASELESS, 0, error);
}

ExTextSearch *ex_text_search_new(const ExCampaign *campaign, const ExTextQuery *query, GError **error)
{
    GRegex *pattern = compile(query, error);

    if (!pattern)
        return NULL;

    ExTextSearch *search = g_new(ExTextSearch, 1);
    *search =
        (ExTextSearch){pattern, ex_campaign_find_texts(campaign), g_array_new(FALSE, FALSE, sizeof(ExMatch))};
    for (guint i = 0; i < search->uses->len; i++) {
        g_autoptr(GMatchInfo) found = NULL;

        for (g_regex_match(pattern, g_array_index(search->uses, ExUse, i).text, 0, &found);
             g_match_info_matches(found); g_match_info_next(found, NULL)) {
            ExMatch match = {i};

            g_match_info_fetch_pos(found, 0, &match.start, &match.end);
            g_array_append_val(search->matches, match);
        }
    }
    return search;
}

void ex_text_search_free(ExTextSearch *search)
{
    g_regex_unref(search->pattern);
    g_array_unref(search->uses);
    g_array_unref(search->matches);
    g_free(search);
}

const ExUse *ex_text_search_get_use(const ExTextSearch *search, guint match)
{
    return &g_array_index(search->uses, ExUse, g_array_index(search->matches, ExMatch, match).use);
}

char *ex_text_search_mark_up(const ExTextSearch *search, guint match)
{
    const ExMatch *found = &g_array_index(search->matches, ExMatch, match);
    const char *text = ex_text_search_get_use(search, match)->text;
    const char *start = text + found->start;
    const char *end = text + found->end;

    for (int i = 0; i < SHOWN_BEFORE && start > text; i++)
        start = g_utf8_prev_char(start);
    for (int i = 0; i < SHOWN_AFTER && *end; i++)
        end = g_utf8_next_char(end);

    g_autofree char *before = g_strndup(start, (gsize)(text + found->start - start));
    g_autofree char *within = g_strndup(text + found->start, (gsize)(found->end - found->start));
    g_autofree char *after = g_strndup(text + found->end, (gsize)(end - text - found->end));
    return g_strdelimit(g_markup_printf_escaped("%s%s<b>%s</b>%s%s", start > text ? "…" : "", before, within,
                                                after, *end ? "…" : ""),
                        "\r\n", ' ');
}

char *ex_text_search_describe_place(const ExTextSearch *search, const ExCampaign *campaign, guint match)
{
    const ExUse *use = ex_text_search_get_use(search, match);
    char *place = NULL;

    for (const char *end = use->address; *end; end += strcspn(end + 1, "/") + 1) {
        g_autofree char *address =
            g_strndup(use->address, (gsize)(end - use->address) + strcspn(end + 1, "/") + 1);
        ExLocation location;

        /* Which file holds a type is of no interest. */
        if (!ex_address_resolve(campaign, address, &location, NULL) ||
            location.record == &ex_type_file_record)
            continue;

        g_autofree char *name = location.data == location.file->data ? ex_file_describe(location.file)
                                : location.list
                                    ? ex_record_describe(location.record, location.data, location.index)
                                    : g_strdup(_(location.record->label));
        ex_prose_append(&place, SEPARATOR, name);
    }
    ex_prose_append(&place, SEPARATOR, _(use->field->label));
    return place;
}

static bool check_text(const ExField *field, const char *old, const char *text, GError **error)
{
    return *text || !field->required ||
           ex_fail(error, EX_ERROR_INVALID, _("nothing would be left of “%s”, which cannot be empty"), old);
}

static bool set_text(ExDocument *document, const ExUse *use, char *text, GError **error)
{
    return check_text(use->field, use->text, text, error) &&
           ex_document_set(document, use->address, use->field->key, &(ExValue){EX_VALUE_TEXT, .text = text},
                           error);
}

bool ex_edit_replace_match(ExDocument *document, const ExTextSearch *search, guint match,
                           const char *replacement, GError **error)
{
    const ExMatch *found = &g_array_index(search->matches, ExMatch, match);
    const ExUse *use = ex_text_search_get_use(search, match);
    g_autofree char *text =
        g_strdup_printf("%.*s%s%s", found->start, use->text, replacement, use->text + found->end);

    ex_document_begin(document, _("Replace Text"));
    return ex_document_finish(document, set_text(document, use, text, error));
}

typedef struct {
    ExDocument *document;
    const ExTextSearch *search;
    const char *replacement;
    GError **error;
} Replacing;

static char *replace_in(const Replacing *replacing, const char *text)
{
    return g_regex_replace_literal(replacing->search->pattern, text, -1, 0, replacing->replacement, 0, NULL);
}

/* In a record that is in no document. */
static bool replace_within(const Replacing *replacing, const ExRecord *record, void *data)
{
    bool is_done = true;

    for (const ExField *field = record->fields; is_done && field < record->fields + record->n_fields;
         field++) {
        const GPtrArray *list = field->kind == &ex_kind_list ? EX_SLOT(GPtrArray *, field, data) : NULL;
        char **text =
            field->translatable && field->kind == &ex_kind_text ? &EX_SLOT(char *, field, data) : NULL;

        for (guint i = 0; is_done && list && i < list->len; i++)
            is_done = replace_within(replacing, field->to, list->pdata[i]);
        if (field->kind == &ex_kind_record)
            is_done = replace_within(replacing, field->to, &EX_SLOT(char, field, data));
        if (text && *text) {
            g_autofree char *old = g_steal_pointer(text);
            g_autofree char *new = replace_in(replacing, old);

            is_done = check_text(field, old, new, replacing->error);
            *text = *new ? g_steal_pointer(&new) : NULL;
        }
    }
    return is_done;
}

guint ex_text_search_count_voiced(const ExTextSearch *search, const ExCampaign *campaign, guint first,
                                  guint count)
{
    guint n_voiced = 0;

    for (guint i = first; i < first + count; i++) {
        const ExUse *use = ex_text_search_get_use(search, i);
        ExLocation location;

        n_voiced += (i == first || use != ex_text_search_get_use(search, i - 1)) &&
                    ex_address_resolve(campaign, use->address, &location, NULL) &&
                    location.record == &ex_scene_clip_record && ((const ExSceneClip *)location.data)->voice;
    }
    return n_voiced;
}

/* The length of "missions/start/cutscenes/opening" in the address of anything within that; 0 for what is in
 * no list of a mission. */
static size_t measure_item_address(const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "/", 5);
    const ExField *field = g_strv_length(parts) >= 4 && g_str_equal(parts[0], "missions")
                               ? ex_record_find_field(&ex_mission_record, parts[2], NULL)
                               : NULL;

    if (!field || field->kind != &ex_kind_list)
        return 0;
    return strlen(address) - (parts[4] ? strlen(parts[4]) + 1 : 0);
}

/* The changes to one list of a mission, which become one command. */
typedef struct {
    ExLocation last;
    GArray *changes;
} Batch;

static void flush(const Replacing *replacing, Batch *batch)
{
    if (batch->changes->len > 0)
        ex_document_change_list(replacing->document, batch->last.file, batch->last.list_field,
                                batch->changes);
    g_array_set_size(batch->changes, 0);
}

static bool add_to_batch(const Replacing *replacing, Batch *batch, const char *address)
{
    ExLocation item;

    if (!ex_address_resolve(ex_document_get_campaign(replacing->document), address, &item, replacing->error))
        return false;
    if (item.list != batch->last.list)
        flush(replacing, batch);
    batch->last = item;

    const ExListChange change = {item.index, ex_record_copy(item.record, item.data)};
    g_array_append_val(batch->changes, change);
    return replace_within(replacing, item.record, change.item);
}

bool ex_edit_replace_all(ExDocument *document, const ExTextSearch *search, const char *replacement,
                         GError **error)
{
    const Replacing replacing = {document, search, replacement, error};
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ExListChange));
    g_autofree char *last_item = NULL;
    Batch batch = {.changes = changes};
    bool is_done = true;

    ex_document_begin(document, _("Replace All"));
    for (guint i = 0; is_done && i < search->matches->len; i++) {
        const ExUse *use = ex_text_search_get_use(search, i);

        if (i > 0 && use == ex_text_search_get_use(search, i - 1))
            continue;

        g_autofree char *item = g_strndup(use->address, measure_item_address(use->address));
        g_autofree char *text = *item ? NULL : replace_in(&replacing, use->text);
        if (text) {
            is_done = set_text(document, use, text, error);
        } else if (g_strcmp0(item, last_item) != 0) {
            is_done = add_to_batch(&replacing, &batch, item);
            g_free(last_item);
            last_item = g_steal_pointer(&item);
        }
    }
    flush(&replacing, &batch);
    return ex_document_finish(document, is_done);
}
