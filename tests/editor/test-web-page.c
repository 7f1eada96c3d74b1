/* exodus export --site. */
#include "command.h"
#include "publish/html.h"
#include "support/art.h"

#define MANIFEST "sample/campaign.json"
#define EXPORT "export sample -o out.exodus --site site"

/* As JSON spells it, and as HTML must. */
#define HOSTILE "</style></title><script>\\\"'&amp;%s"
#define ESCAPED "&lt;/style&gt;&lt;/title&gt;&lt;script&gt;&quot;&apos;&amp;amp;%s"

/* The stock library would make each package a thousand times as large. */
static void use_small_library(const Shell *shell)
{
    ex_test_write(shell->folder, "sample/types/own.json", "{\"format\": 1}");
    ex_test_write(shell->folder, "sample/libraries/desert-1/types/own.json",
                  "{\"format\": 1, \"grounds\": [{\"id\": \"moss\", \"color\": \"#10c010\"}]}");
    ex_test_write(
        shell->folder, "sample/maps/start.json",
        "{\"format\": 1, \"width\": 12, \"height\": 6, \"grounds\": [\"moss\"], \"rows\": [{\"y\": -1},\n"
        "{\"y\": 0}, {\"y\": 1}, {\"y\": 2}, {\"y\": 3}, {\"y\": 4}, {\"y\": 5}, {\"y\": 6}]}");
    ex_test_write(shell->folder, "sample/missions/start.json",
                  "{\"format\": 1, \"title\": \"The Start\", \"map\": \"start\"}");
}

/* Returns how many there are. */
static int follow_links(const Shell *shell, const char *page)
{
    g_autoptr(GRegex) link = g_regex_new("(?:href|src)=\"([^\"#][^\"]*)\"", 0, 0, NULL);
    g_autofree char *index = g_build_filename(shell->folder, "site", "index.html", NULL);
    g_autofree char *base = g_filename_to_uri(index, NULL, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;

    for (g_regex_match(link, page, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *address = g_match_info_fetch(match, 1);
        g_autofree char *uri = g_uri_resolve_relative(base, address, G_URI_FLAGS_ENCODED, NULL);
        g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);

        g_assert_null(strstr(address, ".."));
        g_assert_true(path && g_file_test(path, G_FILE_TEST_IS_REGULAR));
        count++;
    }
    return count;
}

static void assert_shows_moss(const Shell *shell, const char *name)
{
    g_autofree char *path = g_build_filename(shell->folder, "site", "pictures", name, NULL);
    g_autoptr(GdkPixbuf) plain = gdk_pixbuf_new_from_file(path, NULL);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_add_alpha(plain, FALSE, 0, 0, 0);

    g_assert_cmpint(gdk_pixbuf_get_width(picture), ==, 1280);
    for (int x = 5; x < 1280; x += 635) {
        const uint32_t color = ex_test_picture_get(picture, x, 360);

        g_assert_cmpuint(color >> 8 & 0xff, >, (color >> 16) + 80);
    }
}

static void test_it_shows_the_campaign_and_offers_its_package(Shell *shell, gconstpointer unused)
{
    use_small_library(shell);
    ex_test_replace(shell->folder, MANIFEST, "\"rules\"",
                    "\"front\": {\"description\": \"One.\\n\\nTwo.\", \"credits\": [{\"title\": \"Music\", "
                    "\"text\": \"The wind\"}]}, \"rules\"");
    shell_run(shell, 0, "export sample -o 'a \"b\" #1?%é.exodus' --site site");

    g_autofree char *page = ex_test_read(shell->folder, "site/index.html");
    ex_assert_contains(page, "<html lang=\"en\" dir=\"ltr\">");
    ex_assert_contains(page, "<h1>Café by the Sea</h1>");
    ex_assert_contains(page, "<p>One.</p>\n<p>Two.</p>");
    ex_assert_contains(strstr(page, "<h3>The Start</h3>"), "<h3>second</h3>");
    ex_assert_contains(page, "<h3>Music</h3>\n<p>The wind</p>");
    g_assert_cmpint(follow_links(shell, page), ==, 7);
    ex_assert_contains(strstr(page, "pictures/journey.jpg"), "<a href=\"#chapter-2\"");
    assert_shows_moss(shell, "1-start.jpg");
    shell_run(shell, 0, "check 'site/a \"b\" #1?%é.exodus'");
}

static void test_each_chapter_is_pictured_on_its_own_ground(Shell *shell, gconstpointer unused)
{
    use_small_library(shell);
    ex_test_write(shell->folder, "sample/types/own.json",
                  "{\"format\": 1, \"grounds\": [{\"id\": \"clay\", \"color\": \"#c01010\"}]}");

    g_autofree char *map = ex_test_read(shell->folder, "sample/maps/start.json");
    ex_test_write(shell->folder, "sample/maps/pit.json", map);
    ex_test_replace(shell->folder, "sample/maps/pit.json", "moss", "clay");
    ex_test_replace(shell->folder, "sample/missions/start.json", "\"start\"", "\"pit\"");
    shell_run(shell, 0, EXPORT);
    assert_shows_moss(shell, "2-second.jpg");
}

static void test_a_dark_or_failing_chapter_is_shown_as_it_is_set(Shell *shell, gconstpointer unused)
{
    use_small_library(shell);
    ex_test_write(shell->folder, "sample/dark.lua", "camera('fade_out')");
    ex_test_write(shell->folder, "sample/broken.lua", "error('no dates')");
    ex_test_replace(shell->folder, "sample/missions/second.json", "\"map\"",
                    "\"script\": \"broken.lua\", \"map\"");
    ex_test_replace(shell->folder, "sample/missions/start.json", "\"map\"",
                    "\"script\": \"dark.lua\", \"map\"");
    shell_run(shell, 0, EXPORT);
    assert_shows_moss(shell, "1-start.jpg");
    assert_shows_moss(shell, "2-second.jpg");
    ex_assert_contains(shell->err, "played for its picture: broken.lua:1: no dates");
}

static void test_all_text_stays_text(Shell *shell, gconstpointer unused)
{
    g_autoptr(GdkPixbuf) map = ex_test_picture_new(40, 30, EX_TEST_CLEAR);

    use_small_library(shell);
    g_free(ex_test_write_picture(shell->folder, "sample/map.png", map, "png"));
    ex_test_replace(shell->folder, MANIFEST, "Café by the Sea", HOSTILE);
    ex_test_replace(
        shell->folder, MANIFEST, "\"rules\"",
        "\"author\": \"" HOSTILE "\", \"licence\": \"" HOSTILE "\", \"version\": \"" HOSTILE
        "\", \"language\": \"he\", \"front\": {\"journey_map\": \"map.png\", \"description\": \"" HOSTILE
        "\", \"theme\": {\"font\": \"" HOSTILE "\", \"heading_font\": \"a\\\\\\n}\"}, \"credits\": "
        "[{\"title\": \"" HOSTILE "\"}], \"information\": [{\"text\": \"" HOSTILE "\"}]}, \"rules\"");
    ex_test_replace(shell->folder, "sample/missions/start.json", "\"The Start\"",
                    "\"" HOSTILE
                    "\", \"station\": {\"x\": 250, \"y\": 500}, \"briefing\": {\"time\": \"" HOSTILE
                    "\", \"situation\": \"" HOSTILE "\"}");
    shell_run(shell, 0, EXPORT);

    g_autofree char *page = ex_test_read(shell->folder, "site/index.html");
    g_auto(GStrv) pieces = g_strsplit(page, ESCAPED, -1);
    g_assert_cmpuint(g_strv_length(pieces) - 1, ==, 14);
    g_assert_null(strstr(page, "<script"));
    g_assert_true(strstr(page, "</style>") == g_strrstr(page, "</style>"));
    ex_assert_contains(page, "--heading-font: \"a\\5c \\a \\7d \", serif;");
    ex_assert_contains(page, "<html lang=\"he\" dir=\"rtl\">");
    ex_assert_contains(page, "<span lang=\"en\" dir=\"ltr\">Download");
    ex_assert_contains(page, "left: calc(100% * 250 / 1000)");
    g_assert_cmpint(follow_links(shell, page), ==, 7);
}

static void test_headings_are_in_the_campaigns_language(Shell *shell, gconstpointer unused)
{
    use_small_library(shell);
    ex_test_replace(shell->folder, MANIFEST, "\"rules\"", "\"language\": \"es_MX\", \"rules\"");
    shell_run(shell, 0, EXPORT);

    g_autofree char *page = ex_test_read(shell->folder, "site/index.html");
    ex_assert_contains(page, "<span lang=\"es-MX\" dir=\"ltr\">Descargar");
    ex_assert_contains(page, "Capítulos");
}

static void test_languages_are_spelt_as_html_wants(void)
{
    static const char *const cases[][2] = {{"pt_BR", "pt-BR"},
                                           {"sr_RS.UTF-8@latin", "sr-RS"},
                                           {"en\" onload=\"", "und"},
                                           {"en\n", "und"},
                                           {NULL, "und"}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *tag = ex_html_to_language_tag(cases[i][0]);

        g_assert_cmpstr(tag, ==, cases[i][1]);
    }
}

static void assert_refused(Shell *shell, const char *arguments, const char *cause)
{
    g_autofree char *before = ex_test_snapshot_folder(shell->folder);

    shell_fail(shell, 1, arguments, cause);

    g_autofree char *after = ex_test_snapshot_folder(shell->folder);
    g_assert_cmpstr(after, ==, before);
}

static void test_it_replaces_nobodys_work_unless_forced(Shell *shell, gconstpointer unused)
{
    use_small_library(shell);
    ex_test_write(shell->folder, "site/index.html", "My home page");
    assert_refused(shell, EXPORT, "site/index.html is not part of this campaign’s page");
    assert_refused(shell, "export sample -o out.exodus --site site/index.html", "Not a directory");
    shell_run(shell, 0, EXPORT " --force");
    ex_test_replace(shell->folder, "site/index.html", "</main>", "<p>News</p></main>");
    assert_refused(shell, EXPORT, "site/index.html has been changed since it was exported");
    ex_test_replace(shell->folder, "site/index.html", "<p>News</p>", "");
    ex_test_replace(shell->folder, MANIFEST, "\"sample\"", "\"another\"");
    assert_refused(shell, EXPORT, "is not part of this campaign’s page");
}

static void test_exporting_again_clears_only_its_own_leftovers(Shell *shell, gconstpointer unused)
{
    use_small_library(shell);
    ex_test_write(shell->folder, "site/pictures/mine.jpg", "mine");
    shell_run(shell, 0, EXPORT);
    shell_run(shell, 0, "export sample -o site/out.exodus --site site/");
    g_assert_true(ex_test_exists(shell->folder, "site/out.exodus"));

    ex_test_replace(shell->folder, MANIFEST, ", \"second\"", "");
    shell_run(shell, 0, "export sample -o next.exodus --site site");
    g_assert_false(ex_test_exists(shell->folder, "site/pictures/2-second.jpg"));
    g_assert_true(ex_test_exists(shell->folder, "site/pictures/mine.jpg"));
    g_assert_true(ex_test_exists(shell->folder, "site/out.exodus"));
    g_assert_true(ex_test_exists(shell->folder, "site/next.exodus"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    shell_add_test("/web-page/it-shows-the-campaign-and-offers-its-package",
                   test_it_shows_the_campaign_and_offers_its_package);
    shell_add_test("/web-page/each-chapter-is-pictured-on-its-own-ground",
                   test_each_chapter_is_pictured_on_its_own_ground);
    shell_add_test("/web-page/a-dark-or-failing-chapter-is-shown-as-it-is-set",
                   test_a_dark_or_failing_chapter_is_shown_as_it_is_set);
    shell_add_test("/web-page/all-text-stays-text", test_all_text_stays_text);
    shell_add_test("/web-page/headings-are-in-the-campaigns-language",
                   test_headings_are_in_the_campaigns_language);
    g_test_add_func("/web-page/languages-are-spelt-as-html-wants", test_languages_are_spelt_as_html_wants);
    shell_add_test("/web-page/it-replaces-nobodys-work-unless-forced",
                   test_it_replaces_nobodys_work_unless_forced);
    shell_add_test("/web-page/exporting-again-clears-only-its-own-leftovers",
                   test_exporting_again_clears_only_its_own_leftovers);
    return g_test_run();
}
