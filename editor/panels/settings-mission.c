/* The settings of the open mission and of its map. */
#include "document/chapters.h"
#include "document/makeup.h"
#include "modes/opening-view.h"
#include "panels/listen.h"
#include "panels/settings.h"

static char *describe_map(ExEditor *editor)
{
    if (!editor->terrain)
        return g_strdup(editor->failure ? editor->failure : _("Add a mission first."));

    g_autoptr(GPtrArray) missions = ex_campaign_list_missions_on(editor->campaign, editor->map);
    g_autoptr(GString) others = g_string_new(NULL);
    const ExMap *map = editor->terrain->map;
    for (guint i = 0; i < missions->len; i++) {
        const char *id = g_ptr_array_index(missions, i);

        if (!g_str_equal(id, editor->chapter))
            g_string_append_printf(others, "%s%s", others->len > 0 ? ", " : "",
                                   ex_chapter_get_label(editor->campaign, id));
    }
    return others->len > 0
               ? g_strdup_printf(_("%d × %d tiles. Changes to it also show in: %s"), map->width, map->height,
                                 others->str)
               : g_strdup_printf(_("%d × %d tiles. No other chapter is on it."), map->width, map->height);
}

static uint64_t hash_map(ExEditor *editor)
{
    g_autofree char *text = describe_map(editor);

    return ex_hash_text(0, text);
}

static void fill_map(ExEditor *editor, GtkBox *column)
{
    g_autofree char *text = describe_map(editor);

    gtk_box_append(column, ex_settings_make_note(text));
}

static const ExRowsClass map_rows = {hash_map, fill_map};

/* Those that the campaign has, and then those that only the playlist names. The array borrows them. */
static GPtrArray *list_music(ExEditor *editor)
{
    const ExMission *mission = ex_editor_get_mission(editor);
    GPtrArray *ids = ex_campaign_list_ids(editor->campaign, &ex_music_record);

    for (guint i = 0; mission && i < mission->playlist->len; i++) {
        if (!g_ptr_array_find_with_equal_func(ids, g_ptr_array_index(mission->playlist, i), g_str_equal,
                                              NULL))
            g_ptr_array_add(ids, g_ptr_array_index(mission->playlist, i));
    }
    return ids;
}

static uint64_t hash_music(ExEditor *editor)
{
    g_autoptr(GPtrArray) ids = list_music(editor);
    uint64_t hash = 0;

    for (guint i = 0; i < ids->len; i++) {
        const ExMusic *music =
            ex_campaign_find(editor->campaign, &ex_music_record, g_ptr_array_index(ids, i), NULL);

        hash = music ? ex_record_hash(&ex_music_record, music, hash)
                     : ex_hash_text(hash, g_ptr_array_index(ids, i));
    }
    return hash;
}

static void on_music_toggled(ExEditor *editor, const char *id, bool active, GError **error)
{
    g_autofree char *address = ex_address_of_mission(editor->chapter);

    ex_edit_list_id(editor->document, address, "playlist", id, active, error);
}

static void fill_music(ExEditor *editor, GtkBox *column)
{
    g_autoptr(GPtrArray) ids = list_music(editor);

    for (guint i = 0; i < ids->len; i++) {
        const char *id = g_ptr_array_index(ids, i);
        const ExMusic *music = ex_campaign_find(editor->campaign, &ex_music_record, id, NULL);
        const char *note = !music ? _("Missing") : music->general ? _("General") : NULL;
        GtkWidget *listen = ex_listen_button_new(editor->campaign);

        ex_listen_button_set_type(listen, &ex_music_record, music ? id : NULL);
        gtk_box_append(ex_settings_add_check(editor, column, id, music ? ex_type_get_label(&music->type) : id,
                                             note, on_music_toggled),
                       listen);
    }
    if (ids->len == 0)
        gtk_box_append(column, ex_settings_make_note(
                                   _("There is no music yet. Drop a sound file on the editor’s window.")));
}

static void refresh_music(ExEditor *editor, GtkWidget *row)
{
    const ExMission *mission = ex_editor_get_mission(editor);
    const char *id = ex_settings_get_row_id(row);

    if (id)
        ex_settings_set_checked(
            row, mission && g_ptr_array_find_with_equal_func(mission->playlist, id, g_str_equal, NULL));
}

static const ExRowsClass music_rows = {hash_music, fill_music, refresh_music};

static void on_shown_or_hidden(GtkWidget *card, ExEditor *editor)
{
    editor->shows_opening_view = gtk_widget_get_mapped(card);
    if (editor->view)
        ex_view_redraw(editor->view);
}

static GtkWidget *make_button(const char *label, void (*clicked)(ExEditor *editor), ExEditor *editor)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), editor);
    return button;
}

static GtkWidget *add_opening_view(GtkWidget *page, ExEditor *editor)
{
    GtkBox *card = ex_settings_add_card(
        page, _("Opening View"),
        _("What the player sees first. It is outlined on the map while this page is open."));
    GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);

    gtk_box_append(card, ex_fields_new(editor, EX_OF_MISSION, "opening_view", NULL, EX_FORM_IN_A_ROW));
    gtk_box_append(buttons, make_button(_("_Reset"), ex_opening_view_reset, editor));
    gtk_box_append(buttons, make_button(_("Use the Current _View"), ex_opening_view_take_current, editor));
    gtk_box_append(card, GTK_WIDGET(buttons));
    g_signal_connect_object(card, "map", G_CALLBACK(on_shown_or_hidden), editor, G_CONNECT_AFTER);
    g_signal_connect_object(card, "unmap", G_CALLBACK(on_shown_or_hidden), editor, G_CONNECT_AFTER);
    return GTK_WIDGET(card);
}

typedef struct {
    ExPanel panel;
    GtkWidget *opening_view;
    GtkWidget *music;
} Page;

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const Page *self = (Page *)panel;

    gtk_widget_set_sensitive(self->opening_view, panel->editor->terrain != NULL);
    gtk_widget_set_sensitive(self->music, panel->editor->terrain != NULL);
}

GtkWidget *ex_mission_settings_new(ExEditor *editor)
{
    GtkWidget *page = adw_preferences_page_new();
    Page *self = ex_panel_new(sizeof *self, (ExPanel){page, editor, update});
    GtkBox *map_row = g_object_new(GTK_TYPE_BOX, "spacing", 12, NULL);
    GtkWidget *summary = ex_settings_rows_new(editor, &map_rows);
    GtkBox *card = ex_settings_add_card(page, _("Mission"), NULL);

    gtk_box_append(card, ex_fields_new(editor, EX_OF_MISSION, "",
                                       "title map seed script handlers camera shroud", EX_FORM_NARROW));
    card = ex_settings_add_card(page, _("Map"), NULL);
    gtk_widget_set_valign(summary, GTK_ALIGN_CENTER);
    gtk_box_append(map_row, summary);
    gtk_box_append(map_row, g_object_new(GTK_TYPE_BUTTON, "label", _("Resi_ze Map…"), "use-underline", TRUE,
                                         "action-name", "win.resize-map", "valign", GTK_ALIGN_CENTER, NULL));
    gtk_box_append(card, GTK_WIDGET(map_row));
    self->opening_view = add_opening_view(page, editor);
    gtk_box_append(ex_settings_add_card(page, _("Weather"), NULL),
                   ex_fields_new(editor, EX_OF_MISSION, "weather", NULL, EX_FORM_NARROW));
    self->music = ex_settings_rows_new(editor, &music_rows);
    gtk_box_append(
        ex_settings_add_card(
            page, _("Music"),
            _("The pieces that are ticked play in a random order. With none, all the general ones do.")),
        self->music);
    return ex_panel_start(&self->panel);
}
