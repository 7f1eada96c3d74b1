#include "modes/scene-commands.h"
#include "modes/scene-menus.h"
#include "modes/scenes.h"
#include "panels/scenes.h"
#include "panels/screenplay.h"
#include "panels/timeline.h"

enum {
    LEAST_HEIGHT = 244
};

typedef struct {
    ExPanel panel;
    ExTimeline *timeline;
    GtkWidget *staging, *empty; /* one of them shows */
    GtkWidget *play;
    GtkLabel *time;
    GtkToggleButton *camera;
    GtkLabel *failure;
} Pane;

static GtkWidget *make_pages(const Pane *self)
{
    GtkStack *pages = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, NULL);

    gtk_stack_add_titled(pages, ex_timeline_get_widget(self->timeline), "timeline", _("Timeline"));
    gtk_stack_add_titled(pages, ex_screenplay_panel_new(self->panel.editor), "screenplay", _("Screenplay"));
    return GTK_WIDGET(pages);
}

static void show_playhead(const Pane *self, const ExSchedule *schedule)
{
    ExEditor *editor = self->panel.editor;
    const bool is_playing = ex_scenes_is_playing(editor);
    const char *icon = is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
    g_autofree char *time =
        ex_scenes_format_time(ex_schedule_get_tick(schedule, ex_scenes_get_playhead(editor)));

    ex_label_set_text(self->time, time);
    if (g_strcmp0(icon, gtk_button_get_icon_name(GTK_BUTTON(self->play))) == 0)
        return;
    gtk_button_set_icon_name(GTK_BUTTON(self->play), icon);
    ex_widget_set_label(self->play, is_playing ? _("Pause (Space)") : _("Play from the Playhead (Space)"));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Pane *self = (Pane *)panel;
    ExEditor *editor = panel->editor;

    if (changes == 0 || editor->current->mode != &ex_scenes_mode || editor->play)
        return;

    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const GError *failure = ex_scenes_get_failure(editor);
    gtk_widget_set_visible(self->staging, schedule != NULL);
    gtk_widget_set_visible(self->empty, !schedule);
    gtk_toggle_button_set_active(self->camera, ex_scenes_looks_through_camera(editor));
    ex_scenes_show_note(self->failure, failure ? failure->message : NULL);
    if (schedule)
        show_playhead(self, schedule);
}

static void toggle_playing(ExEditor *editor)
{
    ex_scenes_set_playing(editor, !ex_scenes_is_playing(editor));
}

static void on_camera_toggled(Pane *self)
{
    if (!self->panel.updating)
        ex_scenes_look_through_camera(self->panel.editor, gtk_toggle_button_get_active(self->camera));
}

static GtkWidget *add_button(GtkBox *bar, GType type, const char *icon, const char *label, GCallback clicked,
                             gpointer data)
{
    GtkWidget *button =
        g_object_new(type, "icon-name", icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    ex_widget_set_label(button, label);
    g_signal_connect_swapped(button, type == GTK_TYPE_TOGGLE_BUTTON ? "toggled" : "clicked", clicked, data);
    gtk_box_append(bar, button);
    return button;
}

static GtkWidget *make_bar(Pane *self, GtkWidget *pages)
{
    ExEditor *editor = self->panel.editor;
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "spacing", 2, NULL);
    g_autoptr(GMenuModel) menu = ex_scene_menu_for_adding();
    GtkWidget *add = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Add"), "menu-model", menu, "has-frame",
                                  FALSE, "direction", GTK_ARROW_UP, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(bar), "scenes-bar");
    self->play = add_button(bar, GTK_TYPE_BUTTON, "media-playback-stop-symbolic", C_("cutscene", "Play"),
                            G_CALLBACK(toggle_playing), editor);
    self->time = g_object_new(GTK_TYPE_LABEL, "width-chars", 6, "xalign", 0.0F, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->time), "numeric");
    gtk_box_append(bar, GTK_WIDGET(self->time));
    ex_widget_set_label(add, _("Add a Clip at the Playhead"));
    gtk_box_append(bar, add);
    add_button(bar, GTK_TYPE_BUTTON, "edit-cut-symbolic", _("Split the Scene at the Playhead (B)"),
               G_CALLBACK(ex_scenes_split), editor);
    self->camera =
        GTK_TOGGLE_BUTTON(add_button(bar, GTK_TYPE_TOGGLE_BUTTON, "ex-camera-symbolic",
                                     _("Look Through the Camera (C)"), G_CALLBACK(on_camera_toggled), self));
    add_button(bar, GTK_TYPE_BUTTON, "zoom-out-symbolic", _("Zoom the Timeline Out"),
               G_CALLBACK(ex_timeline_zoom_out), self->timeline);
    add_button(bar, GTK_TYPE_BUTTON, "zoom-in-symbolic", _("Zoom the Timeline In"),
               G_CALLBACK(ex_timeline_zoom_in), self->timeline);
    add_button(bar, GTK_TYPE_BUTTON, "zoom-fit-best-symbolic",
               _("Zoom to Fit the Cutscene (Z on the Timeline)"), G_CALLBACK(ex_timeline_show_all),
               self->timeline);
    gtk_box_append(bar, g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", pages, "hexpand", TRUE, "halign",
                                     GTK_ALIGN_END, NULL));
    return GTK_WIDGET(bar);
}

static GtkWidget *make_empty_state(void)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                                  "valign", GTK_ALIGN_CENTER, "vexpand", TRUE, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Add a Cutscene"), "action-name",
                                     "scenes.add-cutscene", "halign", GTK_ALIGN_CENTER, NULL);

    g_object_set(ex_scenes_add_note(box, "title-4"), "label", _("This Mission Has No Cutscenes"), "xalign",
                 0.5F, NULL);
    g_object_set(ex_scenes_add_note(box, "dim-label"), "label",
                 _("Add one, then drag the characters on the map to where they walk."), "xalign", 0.5F, NULL);
    gtk_widget_add_css_class(button, "pill");
    gtk_widget_add_css_class(button, "suggested-action");
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

GtkWidget *ex_scenes_pane_new(ExEditor *editor)
{
    GtkWidget *pane = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "height-request",
                                   LEAST_HEIGHT, NULL);
    Pane *self = ex_panel_new(sizeof *self, (ExPanel){pane, editor, update});

    ex_scene_menus_attach(editor, pane);
    self->timeline = ex_timeline_new(editor);
    self->staging = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->empty = make_empty_state();

    GtkWidget *pages = make_pages(self);
    gtk_box_append(GTK_BOX(self->staging), make_bar(self, pages));
    self->failure = ex_scenes_add_note(self->staging, "error");
    gtk_widget_add_css_class(GTK_WIDGET(self->failure), "scenes-failure");
    gtk_box_append(GTK_BOX(self->staging), pages);
    gtk_box_append(GTK_BOX(pane), self->staging);
    gtk_box_append(GTK_BOX(pane), self->empty);
    return ex_panel_start(&self->panel);
}
