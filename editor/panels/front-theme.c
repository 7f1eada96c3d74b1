/* The colours and fonts of the player's panels. */
#include "base/text.h"
#include "document/front.h"
#include "document/themes.h"
#include "front/main-menu.h"
#include "panels/fields.h"
#include "panels/front-pages.h"
#include "player/parts.h"
#include "render/speech-box.h"

#define PRESET_KEY "ex-preset"

enum {
    PRESET_COLUMNS = 3,
    SWATCH_HEIGHT = 22
};

typedef struct {
    ExPanel panel;
    ExBackdrop *backdrop;
    ExMainMenu *menu;
    GtkWidget *presets;
    ExForm *fonts;
    GtkLabel *faults;
} ThemePage;

static void show_faults(const ThemePage *self, const ExTheme *theme)
{
    g_auto(GStrv) faults = ex_theme_list_faults(theme);

    for (char **fault = faults; *fault; fault++) {
        g_autofree char *cause = *fault;

        *fault = ex_text_to_sentence(cause);
    }

    g_autofree char *text = g_strjoinv("\n", faults);
    ex_part_show_text(self->faults, text);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const ThemePage *self = (ThemePage *)panel;
    const ExCampaign *campaign = panel->editor->campaign;
    const ExTheme *theme = &campaign->manifest->front.theme;

    if (!(changes & EX_CHANGED_CONTENT))
        return;
    ex_backdrop_show(self->backdrop, campaign);
    ex_main_menu_show(self->menu, campaign, MIN(campaign->manifest->chapters->len / 2, 2), NULL);
    ex_form_show(self->fonts, &ex_theme_record, theme, "font heading_font");
    show_faults(self, theme);
    for (GtkWidget *button = gtk_widget_get_first_child(self->presets); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(
            GTK_TOGGLE_BUTTON(button),
            ex_theme_has_preset(theme, g_object_get_data(G_OBJECT(button), PRESET_KEY)));
}

static void on_preset_clicked(GtkToggleButton *button, const ThemePage *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    gtk_toggle_button_set_active(
        button,
        ex_edit_use_theme_preset(editor->document, g_object_get_data(G_OBJECT(button), PRESET_KEY), &error));
    ex_editor_report(editor, error);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const ExThemePreset *preset = data;
    const uint32_t colors[] = {preset->panel, preset->speech, preset->accent, preset->text};
    const int count = G_N_ELEMENTS(colors);

    for (int i = 0; i < count; i++) {
        const int left = i * width / count;

        cairo_set_source_rgb(cr, (colors[i] >> 16) / 255.0, (colors[i] >> 8 & 0xff) / 255.0,
                             (colors[i] & 0xff) / 255.0);
        cairo_rectangle(cr, left, 0, width - left, height);
        cairo_fill(cr);
    }
}

static GtkWidget *make_presets(ThemePage *self)
{
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 6, "column-spacing", 6, NULL);

    for (int i = 0; ex_theme_presets[i].name; i++) {
        gpointer preset = (gpointer)&ex_theme_presets[i];
        const char *name = g_dpgettext2(NULL, "theme", ex_theme_presets[i].name);
        GtkWidget *content = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 3, NULL);
        GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", SWATCH_HEIGHT, NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, NULL);

        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, preset, NULL);
        gtk_box_append(GTK_BOX(content), swatch);
        gtk_label_set_xalign(ex_part_add_line(content, name, NULL), 0.5F);
        gtk_widget_add_css_class(button, "theme-preset");
        ex_widget_set_accessible_name(button, name);
        g_object_set_data(G_OBJECT(button), PRESET_KEY, preset);
        g_signal_connect(button, "clicked", G_CALLBACK(on_preset_clicked), self);
        gtk_grid_attach(grid, button, i % PRESET_COLUMNS, i / PRESET_COLUMNS, 1, 1);
    }
    return GTK_WIDGET(grid);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

/* First those that every player has. */
static void offer_fonts(ExOffer *offer, const void *theme, gpointer page)
{
    static const char *const generic[] = {"serif", "sans-serif", "monospace", NULL};
    const char *const labels[] = {_("Any serif"), _("Any sans serif"), _("Any monospace")};
    GListModel *families = G_LIST_MODEL(pango_context_get_font_map(gtk_widget_get_pango_context(page)));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        ex_offer_add(offer, generic[i], labels[i]);
    for (guint i = 0; i < g_list_model_get_n_items(families); i++) {
        g_autoptr(PangoFontFamily) family = g_list_model_get_item(families, i);
        g_autofree char *lower = g_ascii_strdown(pango_font_family_get_name(family), -1);

        if (!g_strv_contains(generic, lower))
            g_ptr_array_add(names, g_strdup(pango_font_family_get_name(family)));
    }
    g_ptr_array_sort(names, compare_names);
    for (guint i = 0; i < names->len; i++)
        ex_offer_add(offer, g_ptr_array_index(names, i), g_ptr_array_index(names, i));
}

static void on_font_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer editor)
{
    ex_panel_set_field(editor, EX_THEME_ADDRESS, field, value, burst);
}

/* The game's own panel needs a view and a world, so this is one of the same parts. */
static GtkWidget *make_speech(void)
{
    GtkWidget *panel = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 2, "speech");

    g_object_set(panel, "halign", GTK_ALIGN_CENTER, "width-request", EX_SPEECH_WIDTH, NULL);
    gtk_widget_add_css_class(panel, "sample");
    ex_part_add_line(panel, _("Speaker"), "speaker");
    ex_part_add_speech(panel, _("This is how a line of speech will look."), NULL);
    return panel;
}

static GtkWidget *make(ExEditor *editor)
{
    GtkWidget *screen =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "can-target", FALSE, NULL);
    ExBackdrop *backdrop = ex_backdrop_new(screen);
    GtkWidget *form = NULL;
    GtkWidget *page = ex_front_page_new(ex_front_monitor_new(GTK_WIDGET(backdrop)), &form);
    ThemePage *self = ex_panel_new(sizeof *self, (ExPanel){page, editor, update});

    self->backdrop = backdrop;
    self->menu = ex_main_menu_new();
    gtk_box_append(GTK_BOX(screen), GTK_WIDGET(self->menu));
    gtk_box_append(GTK_BOX(screen), make_speech());
    self->presets = make_presets(self);
    gtk_box_append(GTK_BOX(ex_front_page_add_section(form, _("Presets"))), self->presets);

    GtkWidget *section = ex_front_page_add_section(form, _("Colours"));
    gtk_box_append(GTK_BOX(section), ex_fields_new(editor, EX_OF_CAMPAIGN, "front/theme",
                                                   "panel text accent speech", EX_FORM_NARROW));
    self->faults = ex_part_add_prose(section, NULL, "warning");

    section = ex_front_page_add_section(form, _("Fonts"));
    self->fonts = ex_form_new(editor->campaign, on_font_edited, editor);
    ex_form_set_choices(self->fonts, "font", offer_fonts, page);
    ex_form_set_choices(self->fonts, "heading_font", offer_fonts, page);
    gtk_box_append(GTK_BOX(section), ex_form_get_widget(self->fonts));
    ex_part_add_prose(section, _("Fonts are not exported. A player who lacks one sees the system’s."),
                      "dim-label");
    return ex_panel_start(&self->panel);
}

const ExFrontPage ex_theme_page = {"theme", NC_("menus", "Theme"), make};
