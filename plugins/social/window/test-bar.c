#include "social/window/test-bar.h"

#include "app/side-window.h"
#include "modes/aside.h"
#include "panels/board.h"
#include "panels/form.h"
#include "panels/transport.h"
#include "player/play-transport.h"

typedef struct {
    ExPanel panel;
    GActionGroup *main_window;
    GtkWidget *play, *pause, *edit;
} Bar;

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const Bar *self = (Bar *)panel;
    const ExEditor *editor = panel->editor;
    const bool is_running = editor->play && !ex_play_is_paused(editor->play);
    const char *icon = is_running ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

    gtk_widget_set_visible(self->play, !editor->play);
    gtk_widget_set_visible(self->pause, editor->play != NULL);
    gtk_widget_set_visible(self->edit, editor->play != NULL);
    gtk_widget_set_sensitive(self->play, editor->terrain != NULL);
    gtk_button_set_label(GTK_BUTTON(self->play),
                         ex_editor_is_at_test(editor) ? C_("game", "Resume") : C_("game", "Play"));
    if (g_strcmp0(icon, gtk_button_get_icon_name(GTK_BUTTON(self->pause))) != 0)
        gtk_button_set_icon_name(GTK_BUTTON(self->pause), icon);
}

static void play(const Bar *self)
{
    ex_form_commit_typing(GTK_WINDOW(gtk_widget_get_root(self->panel.widget)));
    g_action_group_activate_action(self->main_window, "play", NULL);
}

static void toggle_pause(const Bar *self)
{
    g_action_group_activate_action(self->main_window, "pause", NULL);
}

GtkWidget *ex_social_test_bar_new(GtkWindow *main_window, ExEditor *editor)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    Bar *self = ex_panel_new(sizeof *self, (ExPanel){bar, editor, update});

    self->main_window = G_ACTION_GROUP(main_window);
    self->play = ex_bar_add_button(bar, NULL, C_("game", "Play"), G_CALLBACK(play), self);
    self->pause = ex_bar_add_button(bar, "media-playback-pause-symbolic", _("Pause or Resume"),
                                    G_CALLBACK(toggle_pause), self);
    self->edit =
        ex_bar_add_button(bar, NULL, _("Pause and _Edit"), G_CALLBACK(ex_editor_set_test_aside), editor);
    ex_side_window_bind(self->play, "F5");
    ex_side_window_bind(self->pause, "Pause|" EX_KEYS_PAUSE);
    return ex_panel_start(&self->panel);
}
