#include "publish/web-page.h"

#include "base/language.h"
#include "base/lexicon.h"
#include "content/translation.h"
#include "ex-publish-resources.h"
#include "publish/html.h"
#include "render/route.h"

typedef struct {
    GString *html;
    const ExCampaign *campaign;
    const ExGallery *gallery;
    const char *title;
    const ExLexicon *lexicon; /* in the campaign's language */
} Page;

static char *describe_language(const char *code)
{
    g_autofree char *tag = ex_html_to_language_tag(code);
    g_autofree char *spelling = g_strdelimit(g_strdup(tag), "-", '_');

    return g_strdup_printf(" lang=\"%s\" dir=\"%s\"", tag,
                           ex_language_is_right_to_left(spelling) ? "rtl" : "ltr");
}

/* An element whose language is its own, but which lines up with the page. */
static void add_foreign(const Page *page, const char *element, const char *language, const char *text)
{
    g_autofree char *attributes = describe_language(language);

    g_string_append_printf(page->html, "<%s><span%s>", element, attributes);
    ex_html_add(page->html, "%s</span></%s>\n", text, element);
}

/* The programs' own words: in the campaign's language if they have them in it, and otherwise in the user's.
 */
static void add_in_context(const Page *page, const char *element, const char *context, const char *message)
{
    const char *words = ex_lexicon_look_up(page->lexicon, context, message);

    if (words)
        add_foreign(page, element, page->campaign->manifest->language, words);
    else
        add_foreign(page, element, ex_language_get(),
                    context ? g_dpgettext2(NULL, context, message) : _(message));
}

static void add_ours(const Page *page, const char *element, const char *message)
{
    add_in_context(page, element, NULL, message);
}

static void add_style(const Page *page)
{
    const ExTheme *theme = &page->campaign->manifest->front.theme;
    g_autoptr(GBytes) sheet = g_resource_lookup_data(
        ex_publish_get_resource(), "/org/exodus/Studio/web-page.css", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    g_string_append_printf(page->html,
                           "<style>\n:root {\n  --panel: #%06x;\n  --text: #%06x;\n  --accent: #%06x;\n",
                           theme->panel, theme->text, theme->accent);
    g_string_append(page->html, "  --font: ");
    ex_css_add_font(page->html, theme->font, "sans-serif");
    g_string_append(page->html, ";\n  --heading-font: ");
    ex_css_add_font(page->html, theme->heading_font, "serif");
    g_string_append_printf(page->html, ";\n}\n%s</style>\n", (const char *)g_bytes_get_data(sheet, NULL));
}

static void add_head(const Page *page)
{
    const ExManifest *manifest = page->campaign->manifest;
    g_autofree char *language = describe_language(manifest->language);

    g_string_append_printf(page->html, "<!DOCTYPE html>\n<html%s>\n<head>\n<meta charset=\"utf-8\">\n",
                           language);
    ex_html_add(
        page->html,
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>%s</title>\n",
        page->title);
    if (manifest->front.description)
        ex_html_add(page->html, "<meta name=\"description\" content=\"%s\">\n", manifest->front.description);
    add_style(page);
    g_string_append(page->html, "</head>\n");
}

static void add_picture(const Page *page, const ExPlate *plate, const char *alternative)
{
    ex_html_add(page->html, "<img src=\"%s\" width=\"%d\" height=\"%d\" alt=\"%s\">", plate->path,
                plate->width, plate->height, alternative);
}

static void add_fact(const Page *page, const char *name, const char *value)
{
    if (!value)
        return;
    g_string_append(page->html, "<div>");
    add_ours(page, "dt", name);
    ex_html_add(page->html, "<dd><bdi>%s</bdi></dd></div>\n", value);
}

static char *name_languages(const ExCampaign *campaign)
{
    g_auto(GStrv) names = ex_campaign_list_languages(campaign);

    for (char **name = names; *name; name++) {
        g_autofree char *code = *name;

        *name = ex_language_dup_name(code);
    }
    return *names ? g_strjoinv(" · ", names) : NULL;
}

static void add_header(const Page *page, const char *download, uint64_t download_size)
{
    const ExManifest *manifest = page->campaign->manifest;
    g_autofree char *address = g_uri_escape_string(download, NULL, FALSE);
    g_autofree char *size = g_format_size(download_size);
    g_autofree char *languages = name_languages(page->campaign);

    g_string_append(page->html, "<header>\n");
    add_picture(page, page->gallery->title ? page->gallery->title : page->gallery->chapters->pdata[0], "");
    ex_html_add(page->html, "\n<div class=\"column\">\n<h1>%s</h1>\n<div class=\"description\">\n",
                page->title);
    ex_html_add_paragraphs(page->html, manifest->front.description);
    ex_html_add(page->html, "</div>\n<div class=\"get\">\n<a href=\"%s\" download>", address);
    add_in_context(page, "strong", "web page", NC_("web page", "Download"));
    add_foreign(page, "small", ex_language_get(), size);
    g_string_append(page->html, "</a>\n");
    add_ours(page, "p", N_("To play it, open the file in the player of Exodus Studio."));
    g_string_append(page->html, "</div>\n<dl>\n");
    add_fact(page, N_("Author"), manifest->author);
    add_fact(page, N_("Version"), manifest->version);
    add_fact(page, N_("Licence"), manifest->licence);
    add_fact(page, N_("Languages"), languages);
    g_string_append(page->html, "</dl>\n</div>\n</header>\n");
}

static const ExMission *get_chapter(const Page *page, guint index)
{
    return ex_campaign_find(page->campaign, &ex_mission_record,
                            g_ptr_array_index(page->campaign->manifest->chapters, index), NULL);
}

static const char *get_chapter_title(const Page *page, guint index)
{
    const char *title = get_chapter(page, index)->title;

    return title ? title : g_ptr_array_index(page->campaign->manifest->chapters, index);
}

/* Numbers are written as integers, whose form no locale changes. */
static void add_journey(const Page *page)
{
    g_autoptr(GArray) stations = ex_route_list_stations(page->campaign);
    const char *words = ex_lexicon_look_up(page->lexicon, NULL, "Journey map");

    g_string_append(page->html, "<figure class=\"journey\">");
    add_picture(page, page->gallery->journey, words ? words : _("Journey map"));
    for (guint i = 0; i < page->gallery->chapters->len; i++) {
        const ExPoint *station = &g_array_index(stations, ExPoint, i);

        if (station->x != EX_UNSET)
            ex_html_add(page->html,
                        "\n<a href=\"#chapter-%u\" title=\"%s\" style=\"left: calc(100%% * %d / %d); top: "
                        "calc(100%% * %d / %d)\">%u</a>",
                        i + 1, get_chapter_title(page, i), station->x, EX_PIN_PARTS, station->y, EX_PIN_PARTS,
                        i + 1);
    }
    g_string_append(page->html, "</figure>\n");
}

static void add_chapter(const Page *page, guint index)
{
    const ExBriefing *briefing = &get_chapter(page, index)->briefing;
    const ExPlate *plate = g_ptr_array_index(page->gallery->chapters, index);
    g_autofree char *setting = g_strjoin(" · ", briefing->place ? briefing->place : briefing->time,
                                         briefing->place ? briefing->time : NULL, NULL);

    ex_html_add(page->html, "<li id=\"chapter-%u\" class=\"%s\">\n<a href=\"%s\">", index + 1,
                briefing->situation ? "told" : "untold", plate->path);
    add_picture(page, plate, get_chapter_title(page, index));
    ex_html_add(page->html, "</a>\n<div>\n<h3>%s</h3>\n", get_chapter_title(page, index));
    if (*setting)
        ex_html_add(page->html, "<p class=\"setting\">%s</p>\n", setting);
    ex_html_add_paragraphs(page->html, briefing->situation);
    g_string_append(page->html, "</div>\n</li>\n");
}

static void add_chapters(const Page *page)
{
    g_string_append(page->html, "<section>\n");
    add_ours(page, "h2", N_("Chapters"));
    add_journey(page);
    g_string_append(page->html, "<ol class=\"chapters\">\n");
    for (guint i = 0; i < page->gallery->chapters->len; i++)
        add_chapter(page, i);
    g_string_append(page->html, "</ol>\n</section>\n");
}

static void add_articles(const Page *page, const char *heading, const GPtrArray *articles)
{
    if (articles->len == 0)
        return;
    g_string_append(page->html, "<section>\n");
    add_ours(page, "h2", heading);
    g_string_append(page->html, "<div class=\"articles\">\n");
    for (guint i = 0; i < articles->len; i++) {
        const ExArticle *article = g_ptr_array_index(articles, i);

        g_string_append(page->html, "<article>\n");
        if (article->title)
            ex_html_add(page->html, "<h3>%s</h3>\n", article->title);
        ex_html_add_paragraphs(page->html, article->text);
        g_string_append(page->html, "</article>\n");
    }
    g_string_append(page->html, "</div>\n</section>\n");
}

GBytes *ex_web_page_write(const ExCampaign *campaign, const ExGallery *gallery, const char *download,
                          uint64_t download_size)
{
    const ExManifest *manifest = campaign->manifest;
    g_autoptr(ExLexicon) lexicon = ex_lexicon_new(manifest->language);
    const Page page = {g_string_new(NULL), campaign, gallery,
                       manifest->title ? manifest->title : manifest->id, lexicon};

    add_head(&page);
    g_string_append(page.html, "<body>\n");
    add_header(&page, download, download_size);
    g_string_append(page.html, "<main class=\"column\">\n");
    add_chapters(&page);
    add_articles(&page, N_("Information"), manifest->front.information);
    add_articles(&page, N_("Credits and sources"), manifest->front.credits);
    g_string_append(page.html, "</main>\n");
    add_ours(&page, "footer", N_("Made with Exodus Studio"));
    g_string_append(page.html, "</body>\n</html>\n");
    return g_string_free_to_bytes(page.html);
}
