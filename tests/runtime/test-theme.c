/* A campaign's theme, as the style sheet that GTK reads. */
#include "ex-player-resources.h"
#include "front/theme.h"
#include "support/support.h"

static char *write_css(const char *json)
{
    g_autoptr(ExValue) value = ex_test_parse(json);
    ExTheme *theme = ex_record_parse(&ex_theme_record, value, NULL);
    char *css = ex_theme_write_css(theme, "mine");

    ex_record_free(&ex_theme_record, theme);
    return css;
}

static int count(const char *text, char letter)
{
    int n = 0;

    for (; *text; text++)
        n += *text == letter;
    return n;
}

static void test_colours(void)
{
    g_autofree char *css =
        write_css("{\"panel\": \"#010203\", \"accent\": \"#101010\", \"speech\": \"#f0f0f0\"}");

    ex_assert_contains(css, "@define-color mine_panel #010203;");
    ex_assert_contains(css, "@define-color mine_on_accent #ffffff;");
    ex_assert_contains(css, "@define-color mine_on_speech #24140a;");
    g_assert_null(strstr(css, "@ex_"));
    g_assert_null(strstr(css, "@import"));
}

static void test_scope(void)
{
    g_autofree char *css = write_css("{}");
    g_auto(GStrv) lines = g_strsplit(css, "\n", -1);

    ex_assert_contains(css, ".mine .main-menu");
    ex_assert_contains(css, ".mine .speech");
    for (char **line = lines; *line; line++) {
        if (strchr(*line, '{') && !g_str_has_prefix(*line, ".mine "))
            g_error("this rule reaches beyond the theme’s widget: %s", *line);
    }
}

static void test_fonts(void)
{
    g_autofree char *css = write_css("{\"font\": \"Noto Sans ヘブライ\", \"heading_font\": \"Cinzel\"}");

    ex_assert_contains(css, ".mine { font-family: \"Noto Sans ヘブライ\", sans-serif; }");
    ex_assert_contains(css, "bold 45pt \"Cinzel\", serif");
}

static void test_a_font_is_only_a_name(void)
{
    static const char *const names[] = {
        "A\\\"; } * { color: red", "A\\\\", "A\\nB", "A /* B", "url(A)", "%s%n\\\\0"};
    g_autofree char *plain = write_css("{\"font\": \"A\", \"heading_font\": \"A\"}");

    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *json =
            g_strdup_printf("{\"font\": \"%s\", \"heading_font\": \"%s\"}", names[i], names[i]);
        g_autofree char *css = write_css(json);

        for (const char *mark = "\"\\\n;:{}()/*@%"; *mark; mark++)
            g_assert_cmpint(count(css, *mark), ==, count(plain, *mark));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ex_player_get_resource();
    g_test_add_func("/front/theme/its-colours-replace-the-games-and-text-stays-legible", test_colours);
    g_test_add_func("/front/theme/keeps-within-its-widget", test_scope);
    g_test_add_func("/front/theme/has-a-font-for-prose-and-one-for-headings", test_fonts);
    g_test_add_func("/front/theme/a-font-is-only-ever-a-name", test_a_font_is_only_a_name);
    return g_test_run();
}
