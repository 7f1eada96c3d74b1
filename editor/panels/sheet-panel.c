/* The campaign's tile sheets, and what can be done with the tiles that are chosen in one. */
#include "modes/pictures.h"
#include "panels/art-dialog.h"
#include "panels/form.h"
#include "panels/panel.h"
#include "panels/pictures.h"
#include "panels/roster.h"

#define FLIPS_KEY "ex-flips"

typedef struct {
    ExNode node;
    char *sheet;
} Choice;

static const ExField choice_fields[] = {
    EX_REF(Choice, sheet, N_("Sheet"), .to = &ex_tile_sheet_record, .required = true),
};

static const ExRecord choice_record = EX_RECORD(Choice, "sheet_choice", choice_fields, NULL);

typedef struct {
    ExPanel panel;
    GtkWidget *empty, *filled;
    GtkWidget *picker;
    ExForm *choice;
    ExForm *timing;
    GtkWidget *animate, *still;
} SheetPanel;

static const ExAnimatedTile *find_animation(ExEditor *editor)
{
    const ExRect tiles = ex_pictures_get_tiles(editor);
    const ExAnimatedTile *animation =
        ex_cell_count(tiles) == 1
            ? ex_tile_sheet_find_animation(ex_pictures_get_sheet(editor), (ExPoint){tiles.x, tiles.y})
            : NULL;

    return animation && animation->frames->len > 0 ? animation : NULL;
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    SheetPanel *self = (SheetPanel *)panel;
    ExEditor *editor = panel->editor;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_OPTIONS | EX_CHANGED_PLAYING)))
        return;

    const ExTileSheet *sheet = ex_pictures_get_sheet(editor);
    const ExAnimatedTile *animation = find_animation(editor);
    gtk_widget_set_sensitive(panel->widget, !editor->play);
    gtk_widget_set_visible(self->empty, !sheet);
    gtk_widget_set_visible(self->filled, sheet != NULL);
    gtk_widget_set_visible(self->animate, !animation);
    gtk_widget_set_sensitive(self->animate, ex_cell_count(ex_pictures_get_tiles(editor)) > 1);
    gtk_widget_set_visible(self->still, animation != NULL);
    gtk_widget_set_visible(ex_form_get_widget(self->timing), animation != NULL);
    if (sheet)
        ex_form_show(self->choice, &choice_record, &(Choice){.sheet = sheet->id}, NULL);
    if (animation)
        ex_form_show(self->timing, &ex_tile_frame_record, g_ptr_array_index(animation->frames, 0), "ms");
}

static void on_import_clicked(GtkWidget *button, ExEditor *editor)
{
    ex_art_dialog_start(editor, button, &ex_tile_sheet_record, NULL);
}

static void on_sheet_chosen(const ExField *field, const ExValue *value, guint64 burst, gpointer editor)
{
    if (value->kind == EX_VALUE_TEXT)
        ex_pictures_choose_tiles(editor, value->text, (ExRect){0, 0, 1, 1});
}

static void on_timed(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;
    const ExAnimatedTile *animation = find_animation(editor);
    g_autoptr(GError) error = NULL;

    if (!animation || value->kind != EX_VALUE_INT)
        return;

    g_autofree char *sheet = g_strdup(ex_pictures_get_sheet(editor)->id);
    const ExPoint tile = animation->tile;
    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, _("Change Frame Time"),
                              ex_hash_text(burst + ex_hash_tile(0, tile.x, tile.y), sheet));
    ex_document_finish(editor->document,
                       ex_edit_time_tile(editor->document, sheet, tile, (int)value->integer, &error));
    ex_editor_report(editor, error);
}

/* With one tile chosen, this makes it still. */
static void on_animate_clicked(ExEditor *editor)
{
    const ExRect tiles = ex_pictures_get_tiles(editor);
    g_autofree char *sheet = g_strdup(ex_pictures_get_sheet(editor)->id);
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin(editor->document, ex_cell_count(tiles) > 1 ? _("Animate Tiles") : _("Make Still"));
    if (ex_document_finish(editor->document, ex_edit_animate_tiles(editor->document, sheet, tiles,
                                                                   EX_USUAL_TILE_FRAME_MS, &error)))
        ex_pictures_choose_tiles(editor, sheet, (ExRect){tiles.x, tiles.y, 1, 1});
    ex_editor_report(editor, error);
}

static void on_flip_clicked(GObject *button, ExEditor *editor)
{
    ex_pictures_flip(editor, GPOINTER_TO_UINT(g_object_get_data(button, FLIPS_KEY)));
}

static void zoom_in(SheetPanel *self)
{
    ex_sheet_picker_zoom(self->picker, 1);
}

static void zoom_out(SheetPanel *self)
{
    ex_sheet_picker_zoom(self->picker, -1);
}

static GtkWidget *add_button(GtkWidget *bar, const char *icon, const char *label)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    ex_widget_set_label(button, label);
    gtk_box_append(GTK_BOX(bar), button);
    return button;
}

static GtkWidget *make_buttons(SheetPanel *self)
{
    static const struct {
        const char *icon, *label;
        ExFlips flips;
    } flips[] = {
        {"object-flip-horizontal-symbolic", N_("Flip the Stamp Left to Right (X)"), EX_FLIP_HORIZONTAL},
        {"object-flip-vertical-symbolic", N_("Flip the Stamp Top to Bottom (Y)"), EX_FLIP_VERTICAL},
        {"object-rotate-right-symbolic", N_("Turn the Stamp Clockwise (Z)"), EX_TURN_CLOCKWISE},
    };
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    for (size_t i = 0; i < G_N_ELEMENTS(flips); i++) {
        GtkWidget *button = add_button(bar, flips[i].icon, _(flips[i].label));

        g_object_set_data(G_OBJECT(button), FLIPS_KEY, GUINT_TO_POINTER(flips[i].flips));
        g_signal_connect(button, "clicked", G_CALLBACK(on_flip_clicked), self->panel.editor);
    }
    self->animate = add_button(bar, "media-playback-start-symbolic", _("Animate the Chosen Tiles"));
    self->still = add_button(bar, "media-playback-stop-symbolic", _("Make This Tile Still"));
    g_signal_connect_swapped(self->animate, "clicked", G_CALLBACK(on_animate_clicked), self->panel.editor);
    g_signal_connect_swapped(self->still, "clicked", G_CALLBACK(on_animate_clicked), self->panel.editor);

    GtkWidget *smaller = add_button(bar, "zoom-out-symbolic", _("Show Smaller Tiles"));
    g_object_set(smaller, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    g_signal_connect_swapped(smaller, "clicked", G_CALLBACK(zoom_out), self);
    g_signal_connect_swapped(add_button(bar, "zoom-in-symbolic", _("Show Larger Tiles")), "clicked",
                             G_CALLBACK(zoom_in), self);
    return bar;
}

static GtkWidget *make_empty(ExEditor *editor)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    GtkWidget *text = g_object_new(
        GTK_TYPE_LABEL, "label",
        _("Picture layers are painted with your own tile art. Import a picture that is a grid of "
          "tiles, or drop one on the window."),
        "xalign", 0.0F, "wrap", TRUE, "max-width-chars", 20, NULL);
    GtkWidget *button = gtk_button_new_with_label(_("Import a Tile Sheet…"));

    gtk_widget_add_css_class(text, "dim-label");
    gtk_box_append(GTK_BOX(box), text);
    g_signal_connect(button, "clicked", G_CALLBACK(on_import_clicked), editor);
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

GtkWidget *ex_sheet_panel_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Tile Sheets"), &heading);
    SheetPanel *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update});

    g_signal_connect(ex_roster_add_button(heading, "list-add-symbolic", _("Import Another Sheet…")),
                     "clicked", G_CALLBACK(on_import_clicked), editor);
    self->empty = make_empty(editor);
    self->filled = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->choice = ex_form_new(editor->campaign, on_sheet_chosen, editor);
    self->timing = ex_form_new(editor->campaign, on_timed, editor);
    self->picker = ex_sheet_picker_new(editor);
    gtk_box_append(GTK_BOX(self->filled), ex_form_get_widget(self->choice));
    gtk_box_append(GTK_BOX(self->filled), make_buttons(self));
    gtk_box_append(GTK_BOX(self->filled), self->picker);
    gtk_box_append(GTK_BOX(self->filled), ex_form_get_widget(self->timing));
    gtk_box_append(GTK_BOX(section), self->empty);
    gtk_box_append(GTK_BOX(section), self->filled);
    gtk_widget_set_vexpand(section, TRUE);
    return ex_panel_start(&self->panel);
}
