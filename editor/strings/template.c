#include "strings/template.h"

#include "base/language.h"
#include "content/message.h"
#include "content/po-places.h"

#include <string.h>

/* A line that is said in a hundred places needs no hundred hints. */
enum {
    MOST_HINT_LINES = 8
};

static bool has_item(const char *list, const char *separator, const char *item)
{
    g_autofree char *padded_list = g_strconcat(separator, list ? list : "", separator, NULL);
    g_autofree char *padded_item = g_strconcat(separator, item, separator, NULL);

    return strstr(padded_list, padded_item) != NULL;
}

static void add_item(char **list, const char *separator, const char *item)
{
    if (!*item || has_item(*list, separator, item))
        return;

    g_autofree char *former = *list;
    *list = former ? g_strconcat(former, separator, item, NULL) : g_strdup(item);
}

static void add_hint(ExPoEntry *entry, const char *hint)
{
    g_auto(GStrv) lines = g_strsplit_set(hint, "\r\n", -1);
    guint n_lines = 0;

    for (const char *at = entry->hints; at; at = strchr(at + 1, '\n'))
        n_lines++;
    for (char **line = lines; *line && n_lines < MOST_HINT_LINES; line++)
        add_item(&entry->hints, "\n", g_strstrip(*line));
}

/* With a brace that is no part of a blank, the tools would reject the author's own text. */
static bool has_only_sound_blanks(const ExPoEntry *entry)
{
    g_autofree char *both = g_strconcat(entry->id, " ", entry->plural, NULL);
    const char *at = strpbrk(both, "{}");
    const bool has_any = at != NULL;

    while (at && ex_placeholder_measure(at) > 0)
        at = strpbrk(at + ex_placeholder_measure(at), "{}");
    return has_any && !at;
}

static void add_text(ExPo *template, const ExText *text)
{
    ExPoEntry *entry = ex_po_find(template, text->context, text->id);

    if (!entry) {
        entry = ex_po_entry_new(text->context, text->id, NULL);
        ex_po_add(template, entry);
    }
    if (!entry->plural)
        entry->plural = g_strdup(text->plural);
    ex_po_entry_set_form(entry, entry->plural ? 1 : 0, "");
    add_hint(entry, text->hint);
    add_item(&entry->places, " ", text->path ? text->path : "");
    if (has_only_sound_blanks(entry))
        add_item(&entry->flags, ", ", EX_BLANKS_FLAG);
}

static void fill_field(ExPo *po, const char *name, const char *value, const char *unfilled)
{
    g_autofree char *present = ex_po_dup_field(po, name);

    if (!present || !*present || (unfilled && strstr(present, unfilled)))
        ex_po_set_field(po, name, value);
}

void ex_template_complete_header(ExPo *po, const char *language)
{
    fill_field(po, "Language", language, NULL);
    fill_field(po, "MIME-Version", "1.0", NULL);
    fill_field(po, "Content-Type", "text/plain; charset=UTF-8", "CHARSET");
    fill_field(po, "Content-Transfer-Encoding", "8bit", NULL);
    fill_field(po, "Plural-Forms", ex_plurals_get_usual(language), "INTEGER");
}

static ExPo *start(const ExCampaign *campaign, const char *language, const char *date)
{
    const ExManifest *manifest = campaign->manifest;
    ExPo *po = ex_po_new(language);

    ex_po_set_field(po, "Project-Id-Version", manifest->id);
    ex_po_set_field(po, "PO-Revision-Date", date);
    ex_po_set_field(po, "Last-Translator", "Automatically generated");
    ex_po_set_field(po, "Language-Team", "none");
    ex_template_complete_header(po, language);
    ex_po_set_field(po, "X-Source-Language", manifest->language ? manifest->language : EX_SOURCE_LANGUAGE);
    ex_po_set_field(po, EX_PO_CAMPAIGN_FIELD, manifest->id);
    return po;
}

ExPo *ex_template_new(const ExCampaign *campaign, const GPtrArray *texts)
{
    ExPo *template = start(campaign, "", "YEAR-MO-DA HO:MI+ZONE");

    template->header->notes =
        g_strdup("The texts of a campaign, in the order of its story. `exodus strings` writes this file.");
    for (guint i = 0; i < texts->len; i++) {
        const ExText *text = g_ptr_array_index(texts, i);

        if (text->id)
            add_text(template, text);
    }
    return template;
}

ExPo *ex_template_start_language(const ExCampaign *campaign, const char *language)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%d %H:%M%z");

    return start(campaign, language, date);
}
