#include "strings/catalogs.h"

#include "base/files.h"
#include "base/package.h"
#include "document/scripts.h"
#include "strings/merge.h"
#include "strings/template.h"

#include <string.h>

ExTally ex_po_tally(const ExPo *po)
{
    ExTally tally = {0};

    for (guint i = 0; i < po->entries->len; i++) {
        const ExPoEntry *entry = g_ptr_array_index(po->entries, i);

        tally.total += !entry->is_obsolete;
        tally.translated += !entry->is_obsolete && ex_po_is_translated(po, entry);
        tally.fuzzy += !entry->is_obsolete && entry->is_fuzzy;
    }
    return tally;
}

static ExPo *merge(const ExCampaign *campaign, const ExPo *template, const ExPo *former, const char *language)
{
    g_autoptr(GPtrArray) stock = ex_campaign_read_stock_po(campaign, language, NULL);

    return ex_po_merge(template, former, stock, language);
}

bool ex_catalogs_check_sources(const ExCampaign *campaign, GError **error)
{
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (!file->data && file->record != &ex_po_file_record)
            return ex_fail(error, EX_ERROR_INVALID,
                           _("%s has errors, so its texts cannot be extracted; repair it first"), file->path);
    }
    return true;
}

typedef struct {
    const ExCampaign *campaign;
    ExDocument *document; /* NULL for a package */
    const ExPo *template;
    ExProblems *problems;
} Update;

static bool write_po(const Update *update, const char *path, const ExPo *po, GError **error)
{
    g_autofree char *text = ex_po_write(po);
    const ExFile *file = ex_campaign_find_path(update->campaign, path);
    g_autofree char *present = update->document ? NULL : ex_file_read_text(path, NULL);

    if (!update->document)
        return g_strcmp0(present, text) == 0 || ex_file_write(path, text, strlen(text), error);
    if (file && !file->data)
        return ex_fail(error, EX_ERROR_EXISTS,
                       _("%s has errors, and so is left as it is; repair or delete it first"), path);
    ex_edit_write_catalog(update->document, path, text);
    return true;
}

static bool update_catalog(const Update *update, const ExPoPlace *place, GError **error)
{
    g_autoptr(ExPo) former = ex_campaign_read_po(update->campaign, place, update->problems);
    g_autoptr(ExPo) merged =
        former ? merge(update->campaign, update->template, former, place->language) : NULL;

    return !former || ex_po_equal(former, merged) || write_po(update, place->path, merged, error);
}

/* @packaged is the package's own catalog of the language, or NULL. */
static bool start_catalog(const Update *update, const char *prefix, const char *language,
                          const ExPoPlace *packaged, GError **error)
{
    g_autofree char *path = g_strconcat(prefix, language, ".po", NULL);
    g_autoptr(ExPo) seed =
        packaged ? ex_campaign_read_po(update->campaign, packaged, update->problems) : NULL;

    if (!update->document && g_file_test(path, G_FILE_TEST_EXISTS))
        return ex_fail(error, EX_ERROR_EXISTS, _("%s is there already, and is for another campaign"), path);
    if (!seed)
        seed = ex_template_start_language(update->campaign, language);

    g_autoptr(ExPo) merged = merge(update->campaign, update->template, seed, language);
    return write_po(update, path, merged, error);
}

static bool update_all(Update update, const ExRegistry *registry, const char *language, GError **error)
{
    const char *package = ex_store_get_package(update.campaign->store);
    g_autofree char *stem = package ? ex_package_dup_stem(package) : NULL;
    g_autofree char *prefix = package ? g_strconcat(stem, ".", NULL) : g_strdup(EX_PO_FOLDER "/");
    g_autofree char *template_path = package ? g_strconcat(stem, ".pot", NULL) : g_strdup(EX_PO_TEMPLATE);
    g_autofree char *code = language ? ex_language_normalize(language) : NULL;
    g_autoptr(GPtrArray) places = ex_campaign_list_po(update.campaign);
    g_autoptr(GPtrArray) texts = ex_campaign_gather_texts(update.campaign, registry);
    g_autoptr(ExPo) template = ex_template_new(update.campaign, texts);
    const ExPoPlace *packaged = NULL;
    bool lacks_language = language != NULL;

    update.template = template;
    if (language && !code)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is no code of a language, such as es or pt_BR"),
                       language);
    if (!ex_catalogs_check_sources(update.campaign, error) ||
        !write_po(&update, template_path, template, error))
        return false;
    for (guint i = 0; i < places->len; i++) {
        const ExPoPlace *place = g_ptr_array_index(places, i);
        const bool is_packaged = package && !g_path_is_absolute(place->path);

        if (g_strcmp0(place->language, code) == 0 && is_packaged)
            packaged = place;
        else if (g_strcmp0(place->language, code) == 0)
            lacks_language = false;
        if (!is_packaged && !update_catalog(&update, place, error))
            return false;
    }
    return !lacks_language || start_catalog(&update, prefix, code, packaged, error);
}

bool ex_edit_update_catalogs(ExDocument *document, const ExRegistry *registry, const char *language,
                             ExProblems *problems, GError **error)
{
    const Update update = {ex_document_get_campaign(document), document, .problems = problems};

    ex_document_begin(document, language ? _("Add Language") : _("Update Translations"));
    return ex_document_finish(document, update_all(update, registry, language, error));
}

bool ex_package_update_catalogs(const ExCampaign *campaign, const ExRegistry *registry, const char *language,
                                ExProblems *problems, GError **error)
{
    return update_all((Update){campaign, .problems = problems}, registry, language, error);
}

static bool has_mark(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    return size >= 3 && (memcmp(data, "\xef\xbb\xbf", 3) == 0 || memchr(data, '\0', size));
}

bool ex_catalogs_drop_marks(const ExCampaign *campaign, GError **error)
{
    g_autoptr(GPtrArray) places = ex_campaign_list_po(campaign);

    for (guint i = 0; i < places->len; i++) {
        const ExPoPlace *place = g_ptr_array_index(places, i);

        if (ex_store_get_package(campaign->store) && !g_path_is_absolute(place->path))
            continue;

        g_autofree char *path = g_path_is_absolute(place->path)
                                    ? g_strdup(place->path)
                                    : g_build_filename(ex_store_get_root(campaign->store), place->path, NULL);
        g_autoptr(GBytes) bytes = ex_file_read(path, NULL);
        g_autoptr(ExPo) po = bytes && has_mark(bytes) ? ex_campaign_read_po(campaign, place, NULL) : NULL;
        g_autofree char *text = po ? ex_po_decode(bytes, &(guint){0}, NULL) : NULL;
        if (text && !ex_file_write(path, text, strlen(text), error))
            return false;
    }
    return true;
}
