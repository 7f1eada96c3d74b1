/* How to use the current tool, and what is under the pointer. */
#include "document/regions.h"
#include "modes/failures.h"
#include "modes/tour.h"
#include "panels/panel.h"
#include "player/play-transport.h"

typedef struct {
    ExPanel panel;
    GtkLabel *hint;
    GtkLabel *tile;
    GtkLabel *zoom;
} StatusBar;

static char *describe_tile(const ExTerrain *terrain, ExPoint at)
{
    const ExTile tile = ex_terrain_get_tile(terrain, at);
    const ExGround *ground = terrain->grounds[tile.ground];
    const ExFeature *feature = ex_terrain_get_feature(terrain, at);
    const ExSite *site = ex_terrain_get_site(terrain, at);
    const ExType *upon = site ? &site->type->type : feature ? &feature->type : NULL;
    g_autofree char *cover = g_strconcat(ground ? ex_type_get_label(&ground->type)
                                                : g_ptr_array_index(terrain->map->grounds, tile.ground),
                                         upon ? ", " : NULL, upon ? ex_type_get_label(upon) : NULL, NULL);
    const char *depth = tile.elevation <= EX_WATER_ELEVATION ? _(" (deep water)")
                        : tile.elevation < 0                 ? _(" (shallows)")
                                                             : "";
    g_autofree char *region = ex_map_name_region(terrain->map, tile.region);

    return g_strdup_printf(_("%s  ·  Tile %d, %d  ·  Elevation %d%s  ·  %s"), cover, at.x, at.y,
                           tile.elevation, depth, region);
}

static char *make_hint(ExEditor *editor)
{
    const guint selected = editor->play ? ex_play_get_selection(editor->play)->len : 0;

    if (ex_editor_get_failure(editor))
        return g_strdup(_("An error has paused the test. Mend it, and resume with F5."));
    if (editor->play && ex_play_get_world(editor->play)->outcome != EX_OUTCOME_RUNNING)
        return g_strdup(_("The game is over. Drag along the bar to go back, or stop with F5."));
    if (editor->play && selected == 0 && ex_play_is_paused(editor->play))
        return g_strdup(_("Paused. Drag along the bar to go back, or choose a mode to edit."));
    if (editor->play && ex_world_get_mission(ex_play_get_world(editor->play))->plays)
        return g_strdup(_("Playing the cutscene. Space ends a line, Esc skips, and F5 stops."));
    if (selected > 0)
        return g_strdup_printf(
            ngettext("%'u selected. Click the ground, an enemy or a thing; right-click for actions.",
                     "%'u selected. Click the ground, an enemy or a thing; right-click for actions.",
                     selected),
            selected);
    if (editor->play)
        return g_strdup(
            _("Playing. Click one of your people, drag a box round several, or press Ctrl+A. F5 stops."));
    return g_strdup(editor->terrain && !ex_tour_is_between_tests(editor) ? _(editor->current->tool->hint)
                                                                         : "");
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    StatusBar *self = (StatusBar *)panel;
    const ExTerrain *terrain =
        panel->editor->play ? ex_play_get_world(panel->editor->play)->place->terrain : panel->editor->terrain;
    const ExPointer *pointer = ex_editor_get_pointer(panel->editor);
    const bool on_map =
        terrain && pointer && ex_rect_contains(ex_map_get_extent(terrain->map), pointer->tile);
    g_autofree char *tile = on_map ? describe_tile(terrain, pointer->tile) : NULL;
    g_autofree char *hint = make_hint(panel->editor);

    ex_label_set_text(self->tile, tile);
    ex_label_set_text(self->hint, hint);
}

static void show_zoom(GtkLabel *label, ExView *view)
{
    const double percent = ex_view_get_camera(view)->zoom * 100;
    g_autofree char *text = g_strdup_printf(_("%.*f%%"), percent < 10, percent);

    ex_label_set_text(label, text);
}

GtkWidget *ex_status_bar_new(ExEditor *editor)
{
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "spacing", 18, NULL);
    StatusBar *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(bar), editor, update});
    g_autoptr(GMenu) zooms = g_menu_new();

    self->hint = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, "max-width-chars", 10, NULL);
    self->tile = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
    self->zoom = g_object_new(GTK_TYPE_LABEL, "width-chars", 5, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(bar), "status-bar");
    gtk_widget_add_css_class(GTK_WIDGET(self->hint), "dim-label");
    gtk_widget_add_css_class(GTK_WIDGET(self->tile), "numeric");

    g_menu_append(zooms, _("Zoom In"), "win.zoom-in");
    g_menu_append(zooms, _("Zoom Out"), "win.zoom-out");
    g_menu_append(zooms, _("Actual Size"), "win.zoom-actual");
    g_menu_append(zooms, _("Whole Map"), "win.zoom-whole");
    GtkWidget *zoom =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->zoom, "menu-model", zooms, "direction",
                     GTK_ARROW_UP, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    ex_widget_set_label(zoom, _("Zoom"));
    g_signal_connect_object(editor->view, "camera-changed", G_CALLBACK(show_zoom), self->zoom,
                            G_CONNECT_SWAPPED);
    show_zoom(self->zoom, editor->view);

    gtk_box_append(bar, GTK_WIDGET(self->hint));
    gtk_box_append(bar, GTK_WIDGET(self->tile));
    gtk_box_append(bar, ex_problems_button_new(editor));
    gtk_box_append(bar, zoom);
    return ex_panel_start(&self->panel);
}
