#include "front/theme.h"

#include "player/annexes.h"
#include "player/font-family.h"

#define SHEETS "/org/exodus/Studio/"
#define DRESS_KEY "ex-dress"

typedef struct {
    const char *scope;
    char *font, *heading_font; /* as CSS has them */
} Tailor;

/* Takes @text. */
static char *rewrite(char *text, const char *pattern, GRegexEvalCallback replace, const Tailor *tailor)
{
    g_autofree char *taken = text;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DOTALL, 0, NULL);

    return g_regex_replace_eval(regex, taken, -1, 0, 0, replace, (gpointer)tailor, NULL);
}

static gboolean drop(const GMatchInfo *match, GString *result, gpointer data)
{
    return FALSE;
}

static char *read_sheet(const char *name);

static gboolean import(const GMatchInfo *match, GString *result, gpointer data)
{
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_autofree char *sheet = read_sheet(name);

    g_string_append(result, sheet);
    return FALSE;
}

/* With its imports, and without comments. */
static char *read_sheet(const char *name)
{
    g_autofree char *path = g_strconcat(SHEETS, name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    char *text = rewrite(g_strdup(g_bytes_get_data(bytes, NULL)), "/\\*.*?\\*/", drop, NULL);

    return rewrite(text, "@import [^;]*?([\\w-]+\\.css)[^;]*;", import, NULL);
}

/* The game's, and those of the plugins. */
static char *read_sheets(void)
{
    g_autoptr(GPtrArray) names = ex_annexes_list_sheets();
    GString *all = g_string_new(NULL);

    for (guint i = 0; i < names->len; i++) {
        g_autofree char *sheet = read_sheet(g_ptr_array_index(names, i));

        g_string_append(all, sheet);
    }
    return g_string_free(all, FALSE);
}

static gboolean confine_selectors(const GMatchInfo *match, GString *result, gpointer data)
{
    const Tailor *tailor = data;
    g_autofree char *list = g_match_info_fetch(match, 0);
    g_auto(GStrv) selectors = g_strsplit(list, ",", -1);

    for (char **selector = selectors; *selector; selector++)
        g_string_append_printf(result, "\n.%s %s%s", tailor->scope, g_strstrip(*selector),
                               selector[1] ? "," : " ");
    return FALSE;
}

static gboolean rename_color(const GMatchInfo *match, GString *result, gpointer data)
{
    g_string_append_printf(result, "%s_", ((const Tailor *)data)->scope);
    return FALSE;
}

/* The sheet's "serif" is a heading's font if it is bold or stands alone, and otherwise that of prose. */
static gboolean restyle_font(const GMatchInfo *match, GString *result, gpointer data)
{
    const Tailor *tailor = data;
    g_autofree char *font = g_match_info_fetch(match, 0);
    const bool is_heading = strstr(font, "bold") || g_str_has_prefix(font, "font-family");
    const char *family = is_heading ? tailor->heading_font : tailor->font;
    char *serif = strstr(font, " serif");

    if (serif && family) {
        *serif = '\0';
        g_string_append_printf(result, "%s %s, serif", font, family);
    } else {
        g_string_append(result, font);
    }
    return FALSE;
}

static uint32_t choose_ink(uint32_t ground)
{
    const double lightness = 0.3 * (ground >> 16) + 0.59 * (ground >> 8 & 0xff) + 0.11 * (ground & 0xff);

    return lightness > 140 ? 0x24140a : 0xffffff;
}

char *ex_theme_write_css(const ExTheme *theme, const char *scope)
{
    g_autofree char *font = ex_font_family_quote(theme->font);
    g_autofree char *heading_font = ex_font_family_quote(theme->heading_font);
    const Tailor tailor = {scope, font, heading_font};
    const struct {
        const char *name;
        uint32_t value;
    } colors[] = {
        {"panel", theme->panel},
        {"text", theme->text},
        {"accent", theme->accent},
        {"speech", theme->speech},
        {"on_accent", choose_ink(theme->accent)},
        {"on_speech", choose_ink(theme->speech)},
    };
    char *sheet = rewrite(read_sheets(), "(?<=^|[;}])[^;{}@]++(?=\\{)", confine_selectors, &tailor);

    sheet = rewrite(sheet, "(?<=@|@define-color )ex_", rename_color, &tailor);
    sheet = rewrite(sheet, "font(-family)?:[^;]*", restyle_font, &tailor);

    GString *css = g_string_new(sheet);
    g_free(sheet);
    for (size_t i = 0; i < G_N_ELEMENTS(colors); i++)
        g_string_append_printf(css, "@define-color %s_%s #%06x;\n", scope, colors[i].name, colors[i].value);
    if (font)
        g_string_append_printf(css, ".%s { font-family: %s, sans-serif; }\n", scope, font);
    return g_string_free(css, FALSE);
}

/* What a widget wears. */
typedef struct {
    GdkDisplay *display;
    char *scope;
    ExTheme *theme;
    GtkCssProvider *provider; /* NULL while the game's own sheet will do */
} Dress;

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void take_off(Dress *dress)
{
    if (dress->provider)
        gtk_style_context_remove_provider_for_display(dress->display, GTK_STYLE_PROVIDER(dress->provider));
    g_clear_object(&dress->provider);
}

static void put_on(Dress *dress)
{
    ExTheme *plain = ex_record_new(&ex_theme_record);
    const bool is_plain = ex_record_equal(&ex_theme_record, plain, dress->theme);

    ex_record_free(&ex_theme_record, plain);
    take_off(dress);
    if (is_plain)
        return;

    g_autofree char *css = ex_theme_write_css(dress->theme, dress->scope);
    dress->provider = gtk_css_provider_new();
    gtk_css_provider_load_from_data(dress->provider, css, -1);
    gtk_style_context_add_provider_for_display(dress->display, GTK_STYLE_PROVIDER(dress->provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

G_GNUC_END_IGNORE_DEPRECATIONS

static void dress_free(gpointer data)
{
    Dress *dress = data;

    take_off(dress);
    ex_record_free(&ex_theme_record, dress->theme);
    g_free(dress->scope);
    g_free(dress);
}

static Dress *find_dress(GtkWidget *scope)
{
    Dress *dress = g_object_get_data(G_OBJECT(scope), DRESS_KEY);

    if (dress)
        return dress;
    dress = g_new(Dress, 1);
    *dress = (Dress){gtk_widget_get_display(scope),
                     g_strdup_printf("theme%" G_GINTPTR_MODIFIER "x", (guintptr)scope)};
    gtk_widget_add_css_class(scope, dress->scope);
    g_object_set_data_full(G_OBJECT(scope), DRESS_KEY, dress, dress_free);
    return dress;
}

void ex_theme_apply(GtkWidget *scope, const ExTheme *theme)
{
    Dress *dress = find_dress(scope);

    if (theme && dress->theme && ex_record_equal(&ex_theme_record, theme, dress->theme))
        return;
    ex_record_free(&ex_theme_record, dress->theme);
    dress->theme = theme ? ex_record_copy(&ex_theme_record, theme) : NULL;
    if (theme)
        put_on(dress);
    else
        take_off(dress);
}
