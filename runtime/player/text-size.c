#include "player/text-size.h"

#include "player/preferences.h"

#define STYLE "follows-text-size"
#define DISPLAY_KEY "ex-text-size"

enum {
    USUAL_DPI = 96,
    DPI_PARTS = 1024 /* of GTK's setting */
};

typedef struct {
    GtkCssProvider *provider;
    int dpi; /* that it gives, in parts */
} Sheet;

/* Loading a sheet restyles every widget, so it is done only for a change. */
static void update(Sheet *sheet)
{
    int usual = 0;

    g_object_get(gtk_settings_get_default(), "gtk-xft-dpi", &usual, NULL);

    const int dpi = (usual > 0 ? usual : USUAL_DPI * DPI_PARTS) * ex_options()->text_size / 100;
    if (dpi == sheet->dpi)
        return;
    sheet->dpi = dpi;

    /* A size is inherited in pixels, so the usual one must be given again. */
    g_autofree char *css =
        g_strdup_printf("." STYLE " { -gtk-dpi: calc(%d / %d); font-size: 1rem; }", dpi, DPI_PARTS);
    gtk_css_provider_load_from_data(sheet->provider, css, -1);
}

static void sheet_free(gpointer data)
{
    g_object_unref(((Sheet *)data)->provider);
    g_free(data);
}

static void ensure_sheet(GdkDisplay *display)
{
    if (g_object_get_data(G_OBJECT(display), DISPLAY_KEY))
        return;

    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){gtk_css_provider_new()};
    update(sheet);
    gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(sheet->provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION - 1);
    g_signal_connect_swapped(ex_preferences_get_default(), "changed", G_CALLBACK(update), sheet);
    g_signal_connect_swapped(gtk_settings_get_default(), "notify::gtk-xft-dpi", G_CALLBACK(update), sheet);
    g_object_set_data_full(G_OBJECT(display), DISPLAY_KEY, sheet, sheet_free);
}

void ex_text_size_follow(GtkWidget *widget, bool follows)
{
    ensure_sheet(gdk_display_get_default());
    if (follows)
        gtk_widget_add_css_class(widget, STYLE);
    else
        gtk_widget_remove_css_class(widget, STYLE);
}
