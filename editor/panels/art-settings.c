/* Each group of options is a form of its own, which is shown or hidden but never rebuilt, so that the focus
 * stays where it is. */
#include "panels/art-parts.h"
#include "panels/form.h"
#include "player/toolkit.h"

#define SETTINGS_KEY "ex-art-settings"

enum {
    KINDS_ACROSS = 4
};

typedef enum {
    IF_PICTURE = 1 << 0,
    IF_GRID = 1 << 1,
    IF_KEYED = 1 << 2,
    IF_FIGURE = 1 << 3,
    IF_TURNS = 1 << 4,
    IF_DIRECTED = 1 << 5,
    IF_CUSTOM_ORDER = 1 << 6,
    IF_SEVERAL = 1 << 7, /* cells are in use, as frames or variants */
    IF_UNDIRECTED = 1 << 8,
    IF_ANIMATED = 1 << 9,
    IF_CHARACTER = 1 << 10,
    IF_GROUND = 1 << 11,
    IF_SOUND = 1 << 12,
    IF_MUSIC = 1 << 13,
    IF_SEVERAL_OR_TURNS = 1 << 14,
} Conditions;

/* Each has keys, or else the title of the page that those after it are on. */
static const struct {
    const char *title;
    const char *keys;
    guint needs;
} groups[] = {
    {NULL, "name"},
    {NULL, "loops", IF_SOUND},
    {NULL, "general", IF_MUSIC},
    {NULL, "crisp", IF_GROUND},
    {N_("Cells"), NULL, IF_PICTURE},
    {NULL, "slicing", IF_PICTURE},
    {NULL, "cell_width cell_height columns rows margin spacing", IF_PICTURE | IF_GRID},
    {NULL, "part", IF_PICTURE},
    /* Translators: the colour that is made transparent. */
    {N_("Key"), NULL, IF_PICTURE},
    {NULL, "keyed", IF_PICTURE},
    {NULL, "key tolerance", IF_PICTURE | IF_KEYED},
    {N_("Frames"), NULL, IF_SEVERAL_OR_TURNS},
    {NULL, "directions", IF_TURNS},
    {NULL, "order", IF_TURNS | IF_CUSTOM_ORDER},
    {NULL, "mirror", IF_DIRECTED},
    {NULL, "cells", IF_SEVERAL | IF_UNDIRECTED},
    {NULL, "run", IF_SEVERAL},
    {NULL, "stand stand_walks", IF_CHARACTER | IF_ANIMATED},
    {NULL, "back_and_forth", IF_FIGURE | IF_ANIMATED},
    {NULL, "frame_ms", IF_ANIMATED},
    {NULL, "frame_times", IF_FIGURE | IF_ANIMATED},
    {N_("Anchor"), NULL, IF_FIGURE},
    {NULL, "anchor_x anchor_y scale enlarge shadow", IF_FIGURE},
};

typedef struct {
    ExOptionSink sink;
    GtkToggleButton *kinds[EX_N_ART_KINDS];
    GtkWidget *widgets[G_N_ELEMENTS(groups)];
    ExForm *forms[G_N_ELEMENTS(groups)];
    GtkStack *pages;
    GtkWidget *switcher;
    GtkSizeGroup *labels;
    ExArtOptions *shown; /* what the controls say */
} Settings;

static guint find_conditions(const ExArt *art)
{
    const ExArtOptions *options = art->options;
    const ExArtKind kind = options->kind;
    const bool is_directed = ex_art_kind_turns(kind) && options->directions != EX_LAYOUT_NONE;
    const bool has_frames = ex_art_kind_is_figure(kind) || kind == EX_ART_GROUND;
    const bool has_several = has_frames && (int64_t)options->part.width * options->part.height > 1;
    const bool is_animated =
        has_several && (!art->sheet || art->standing || (art->sprite && art->sprite->frames > 1));

    return (art->source->picture ? IF_PICTURE : 0) | (options->slicing == EX_SLICE_BY_GRID ? IF_GRID : 0) |
           (options->keyed ? IF_KEYED : 0) | (ex_art_kind_is_figure(kind) ? IF_FIGURE : 0) |
           (ex_art_kind_turns(kind) ? IF_TURNS : 0) | (is_directed ? IF_DIRECTED : IF_UNDIRECTED) |
           (options->directions == EX_LAYOUT_CUSTOM ? IF_CUSTOM_ORDER : 0) | (has_several ? IF_SEVERAL : 0) |
           (has_several || ex_art_kind_turns(kind) ? IF_SEVERAL_OR_TURNS : 0) |
           (is_animated ? IF_ANIMATED : 0) | (kind == EX_ART_CHARACTER ? IF_CHARACTER : 0) |
           (kind == EX_ART_GROUND ? IF_GROUND : 0) | (kind == EX_ART_SOUND ? IF_SOUND : 0) |
           (kind == EX_ART_MUSIC ? IF_MUSIC : 0);
}

/* A field reports its text whenever it loses the focus, and that must not turn a guess into a choice. */
static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const Settings *settings = data;
    g_autoptr(ExValue) before = ex_field_write(field, settings->shown);
    const bool is_valid = ex_field_set(field, settings->shown, value, NULL);
    g_autoptr(ExValue) after = ex_field_write(field, settings->shown);

    if (!is_valid || !ex_value_equal(before, after))
        settings->sink.give(field->key, value, settings->sink.data);
}

static void on_kind_clicked(GtkToggleButton *button, Settings *settings)
{
    const ExField *field = ex_record_find_field(&ex_art_options_record, "kind", NULL);

    for (int kind = 0; kind < EX_N_ART_KINDS; kind++) {
        g_autoptr(ExValue) name = ex_value_new_text(field->choices[kind].name);

        if (settings->kinds[kind] == button)
            settings->sink.give(field->key, name, settings->sink.data);
    }
}

static GtkWidget *make_kinds(Settings *settings)
{
    GtkWidget *grid =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, "margin-bottom", 6, NULL);

    gtk_widget_add_css_class(grid, "choices");
    for (ExArtKind kind = 0; kind < EX_N_ART_KINDS; kind++) {
        const int place = (int)(ex_art_kind_is_heard(kind) ? kind - EX_ART_SOUND + 2 * KINDS_ACROSS : kind);
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(ex_art_kind_get_label(kind)),
                                         "hexpand", TRUE, "group", settings->kinds[0], NULL);

        settings->kinds[kind] = GTK_TOGGLE_BUTTON(button);
        gtk_widget_remove_css_class(button, "text-button");
        g_signal_connect(button, "clicked", G_CALLBACK(on_kind_clicked), settings);
        gtk_grid_attach(GTK_GRID(grid), button, place % KINDS_ACROSS, place / KINDS_ACROSS,
                        kind == EX_ART_TILES ? 2 : 1, 1);
    }
    return grid;
}

static void add_form(Settings *settings, size_t index, const ExCampaign *campaign)
{
    ExForm *form = ex_form_new(campaign, on_edited, settings);

    settings->forms[index] = form;
    settings->widgets[index] = ex_form_get_widget(form);
    ex_form_show(form, &ex_art_options_record, settings->shown, groups[index].keys);
    for (GtkWidget *child = gtk_widget_get_first_child(settings->widgets[index]); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_LABEL(child))
            gtk_size_group_add_widget(settings->labels, child);
    }
}

static void settings_free(gpointer data)
{
    Settings *settings = data;

    ex_art_options_free(settings->shown);
    g_object_unref(settings->labels);
    g_free(settings);
}

GtkWidget *ex_art_settings_new(const ExCampaign *campaign, ExOptionSink sink)
{
    Settings *settings = g_new(Settings, 1);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *page = column;
    GtkStack *pages = g_object_new(GTK_TYPE_STACK, "vhomogeneous", FALSE, NULL);

    *settings = (Settings){sink, .labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL),
                           .shown = ex_art_options_new()};
    g_object_set_data_full(G_OBJECT(column), SETTINGS_KEY, settings, settings_free);
    gtk_widget_add_css_class(column, "section");
    gtk_box_append(GTK_BOX(column), make_kinds(settings));
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        if (groups[i].keys) {
            add_form(settings, i, campaign);
            gtk_box_append(GTK_BOX(page), settings->widgets[i]);
        } else {
            page = settings->widgets[i] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
            gtk_stack_add_titled(pages, page, NULL, _(groups[i].title));
        }
    }
    settings->switcher =
        g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", pages, "margin-top", 10, "margin-bottom", 6, NULL);
    settings->pages = pages;
    gtk_widget_add_css_class(settings->switcher, "narrow-tabs");
    gtk_box_append(GTK_BOX(column), settings->switcher);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(pages));
    return column;
}

static bool differ_in(const ExArtOptions *a, const ExArtOptions *b, const char *keys)
{
    g_auto(GStrv) list = g_strsplit(keys, " ", -1);

    for (char **key = list; *key; key++) {
        const ExField *field = ex_record_find_field(&ex_art_options_record, *key, NULL);

        if (field->kind->hash(field, a, 0) != field->kind->hash(field, b, 0))
            return true;
    }
    return false;
}

void ex_art_settings_show(GtkWidget *widget, const ExArt *art)
{
    Settings *settings = g_object_get_data(G_OBJECT(widget), SETTINGS_KEY);
    const ExArtOptions *options = art->options;
    const guint met = find_conditions(art);
    g_autoptr(ExArtOptions) before = settings->shown;

    settings->shown = ex_record_copy(&ex_art_options_record, options);
    for (ExArtKind kind = 0; kind < EX_N_ART_KINDS; kind++)
        gtk_widget_set_visible(GTK_WIDGET(settings->kinds[kind]),
                               ex_art_kind_is_heard(kind) == !art->source->picture);
    gtk_widget_set_visible(settings->switcher, (met & IF_PICTURE) != 0);
    gtk_toggle_button_set_active(settings->kinds[options->kind], TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        const bool applies = (groups[i].needs & ~met) == 0;

        if (groups[i].keys)
            gtk_widget_set_visible(settings->widgets[i], applies);
        else
            gtk_stack_page_set_visible(gtk_stack_get_page(settings->pages, settings->widgets[i]), applies);
        /* Showing a form again would wipe out what is half typed in it. */
        if (groups[i].keys && differ_in(before, options, groups[i].keys))
            ex_form_show(settings->forms[i], &ex_art_options_record, options, groups[i].keys);
    }
}
