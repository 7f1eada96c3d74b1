#include "roleplay/hud/dress.h"

#include "player/font-family.h"
#include "roleplay-resources.h"

#define DRESS_KEY "ex-roleplay-dress"

typedef struct {
    GdkDisplay *display;
    GtkCssProvider *provider;
    char *scope;
    char *css;
} Dress;

static void replace_color(GString *css, const char *name, uint32_t color)
{
    g_autofree char *written = g_strdup_printf("#%06x", color);

    g_string_replace(css, name, written, 0);
}

static void replace_font(GString *css, const char *name, const char *family, const char *fallback)
{
    g_autofree char *quoted = ex_font_family_quote(family);
    g_autofree char *written = quoted ? g_strconcat(quoted, ", ", fallback, NULL) : g_strdup(fallback);

    g_string_replace(css, name, written, 0);
}

static char *write_css(const ExRoleplayTheme *theme, const char *scope)
{
    g_autoptr(GBytes) sheet = g_resource_lookup_data(
        ex_roleplay_get_resource(), "/org/exodus/Studio/roleplay.css", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autofree char *selector = g_strconcat(".", scope, NULL);
    GString *css = g_string_new(g_bytes_get_data(sheet, NULL));

    g_string_replace(css, ".roleplay", selector, 0);
    replace_color(css, "@text", theme->text);
    replace_color(css, "@panel", theme->panel);
    replace_color(css, "@border", theme->border);
    replace_color(css, "@inset", theme->inset);
    replace_font(css, "@heading_font", theme->heading_font, "serif");
    replace_font(css, "@font", theme->font, "sans-serif");
    return g_string_free(css, FALSE);
}

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void dress_free(gpointer data)
{
    Dress *dress = data;

    gtk_style_context_remove_provider_for_display(dress->display, GTK_STYLE_PROVIDER(dress->provider));
    g_object_unref(dress->provider);
    g_free(dress->scope);
    g_free(dress->css);
    g_free(dress);
}

static Dress *find_dress(GtkWidget *screen)
{
    Dress *dress = g_object_get_data(G_OBJECT(screen), DRESS_KEY);

    if (dress)
        return dress;
    dress = g_new(Dress, 1);
    *dress = (Dress){gtk_widget_get_display(screen), gtk_css_provider_new(),
                     g_strdup_printf("roleplay%" G_GINTPTR_MODIFIER "x", (guintptr)screen)};
    gtk_widget_add_css_class(screen, dress->scope);
    /* Above the campaign's theme for the menus. */
    gtk_style_context_add_provider_for_display(dress->display, GTK_STYLE_PROVIDER(dress->provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 2);
    g_object_set_data_full(G_OBJECT(screen), DRESS_KEY, dress, dress_free);
    return dress;
}

G_GNUC_END_IGNORE_DEPRECATIONS

void ex_roleplay_dress(GtkWidget *screen, const ExCampaign *campaign, const char *theme)
{
    const ExTheme *menus = &campaign->manifest->front.theme;
    const ExRoleplayTheme *found = ex_roleplay_find_theme(campaign, theme);
    const ExRoleplayTheme plain = {.text = menus->text,
                                   .panel = menus->panel,
                                   .border = menus->accent,
                                   .inset = menus->panel >> 1U & 0x7f7f7fU,
                                   .font = menus->font,
                                   .heading_font = menus->heading_font};
    Dress *dress = find_dress(screen);
    g_autofree char *css = write_css(found ? found : &plain, dress->scope);

    /* Loading a sheet restyles every widget. */
    if (g_strcmp0(css, dress->css) == 0)
        return;
    gtk_css_provider_load_from_data(dress->provider, css, -1);
    g_free(dress->css);
    dress->css = g_steal_pointer(&css);
}
