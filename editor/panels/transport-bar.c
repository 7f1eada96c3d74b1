#include "modes/aside.h"
#include "panels/keys.h"
#include "panels/milestones.h"
#include "panels/scenes.h"
#include "panels/transport.h"
#include "player/play-transport.h"

#include <math.h>

enum {
    NOTICE_SECONDS = 8
};

typedef struct {
    ExPanel panel;
    const ExLayout *layout;
    GtkWidget *pause;
    GtkInscription *time, *tick;
    GtkLabel *status;
    GtkWidget *take_over;
    GtkWidget *edit;
    GtkProgressBar *progress;
    GtkWidget *cancel;
    char *notice; /* of the last branch, or NULL */
    guint notice_timer;
} Bar;

static void show_pause(const Bar *self, bool is_paused)
{
    const char *icon = is_paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";

    if (g_strcmp0(icon, gtk_button_get_icon_name(GTK_BUTTON(self->pause))) == 0)
        return;
    gtk_button_set_icon_name(GTK_BUTTON(self->pause), icon);
    ex_keys_name_control(self->pause, is_paused ? _("Resume the Test") : _("Pause the Test"), EX_KEYS_PAUSE);
}

static void show_time(const Bar *self, uint32_t tick)
{
    g_autofree char *time = ex_scenes_format_time(tick);
    g_autofree char *number = g_strdup_printf(_("Tick %'u"), tick);

    gtk_inscription_set_text(self->time, time);
    gtk_inscription_set_text(self->tick, number);
}

/* What the marks at the present tick stand for, or NULL. */
static char *describe_present(const Bar *self)
{
    const ExEditor *editor = self->panel.editor;
    const ExWorld *world = ex_editor_get_test_world(editor);
    const GArray *milestones = ex_history_get_milestones(editor->history);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *last = NULL;

    for (guint i = 0; i < milestones->len; i++) {
        const ExMilestone *milestone = &g_array_index(milestones, ExMilestone, i);

        if (milestone->tick != world->tick || !ex_milestone_kind_is_shown(milestone->kind, self->layout))
            continue;

        g_autofree char *description = ex_milestone_describe(milestone, world);
        if (g_strcmp0(description, last) != 0)
            g_string_append_printf(text, "%s%s", last ? "  ·  " : "", description);
        g_free(last);
        last = g_steal_pointer(&description);
    }
    return text->len > 0 ? g_strdup(text->str) : NULL;
}

static char *describe_state(const Bar *self)
{
    const ExPlay *play = ex_editor_get_test_play(self->panel.editor);
    const double reached = ex_play_get_reached_speed(play);

    if (ex_play_is_seeking(play))
        return g_strdup(_("Going there…"));
    if (self->notice)
        return g_strdup(self->notice);
    if (reached < ex_play_get_speed(play)) {
        g_autofree char *speed = ex_speed_dup_text(round(reached * 10) / 10);

        /* TRANSLATORS: the speed that the machine reaches, as in “Only reaching 5.2×”. */
        return g_strdup_printf(_("Only reaching %s"), speed);
    }

    char *marks = ex_play_is_paused(play) ? describe_present(self) : NULL;
    return marks || !ex_play_is_in_past(play) ? marks
                                              : g_strdup(_("In the past. A new order branches from here."));
}

static void set_style(GtkWidget *widget, const char *style, bool is_on)
{
    (is_on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, style);
}

static void show_state(const Bar *self)
{
    const ExPlay *play = ex_editor_get_test_play(self->panel.editor);
    const bool is_seeking = ex_play_is_seeking(play);
    g_autofree char *state = describe_state(self);

    if (g_strcmp0(state ? state : "", gtk_label_get_text(self->status)) != 0) {
        ex_label_set_text(self->status, state);
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->status), state);
    }
    set_style(self->panel.widget, "past", ex_play_is_in_past(play));
    set_style(GTK_WIDGET(self->status), "notice", self->notice != NULL);
    gtk_widget_set_visible(self->take_over, ex_play_is_in_past(play) && !is_seeking);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), is_seeking);
    gtk_widget_set_visible(self->cancel, is_seeking);
    if (is_seeking)
        gtk_progress_bar_set_fraction(self->progress, ex_play_get_seek_fraction(play));
}

static void forget_notice(ExPanel *panel)
{
    Bar *self = (Bar *)panel;

    g_clear_handle_id(&self->notice_timer, g_source_remove);
    g_clear_pointer(&self->notice, g_free);
}

static gboolean on_notice_read(gpointer data)
{
    Bar *self = data;

    self->notice_timer = 0;
    forget_notice(&self->panel);
    if (self->panel.editor->play)
        show_state(self);
    return G_SOURCE_REMOVE;
}

static void on_branched(Bar *self, guint n_ticks, guint n_orders)
{
    g_autofree char *time = ex_scenes_format_time(n_ticks);

    forget_notice(&self->panel);
    /* TRANSLATORS: %s is a length of time, such as “1:05.3”. */
    self->notice = n_orders == 0
                       ? g_strdup_printf(_("Branched: dropped %s of play"), time)
                       : g_strdup_printf(ngettext("Branched: dropped %s of play and %'u order",
                                                  "Branched: dropped %s of play and %'u orders", n_orders),
                                         time, n_orders);
    self->notice_timer = g_timeout_add_seconds(NOTICE_SECONDS, on_notice_read, self);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Bar *self = (Bar *)panel;
    ExPlay *play = ex_editor_get_test_play(panel->editor);

    gtk_widget_set_visible(panel->widget, play != NULL);
    gtk_widget_set_visible(self->edit, panel->editor->play != NULL);
    if (!play)
        forget_notice(panel);
    if (!play || !(changes & (EX_CHANGED_WORLD | EX_CHANGED_MOMENT)))
        return;
    if (changes & EX_CHANGED_PLAYING) {
        g_signal_handlers_disconnect_by_data(play, self);
        g_signal_connect_swapped(play, "branched", G_CALLBACK(on_branched), self);
    }
    if (ex_play_is_in_past(play))
        forget_notice(panel);
    show_pause(self, ex_play_is_paused(play));
    show_time(self, ex_play_get_destination(play));
    show_state(self);
}

static void cancel_seek(ExEditor *editor)
{
    ex_play_cancel_seek(editor->play);
}

/* Otherwise a menu's button would have the game's keys. */
static void give_keys_back(ExEditor *editor)
{
    if (editor->view)
        gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static void add_menu(GtkBox *row, ExEditor *editor, GtkWidget *button)
{
    g_signal_connect_object(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)), "closed",
                            G_CALLBACK(give_keys_back), editor, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_box_append(row, button);
}

static GtkWidget *add_button(GtkBox *row, const char *action, const char *icon, const char *name,
                             const char *keys)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action, "has-frame",
                                     FALSE, "focus-on-click", FALSE, NULL);

    ex_keys_name_control(button, name, keys);
    /* Time runs to the right in any language, so its icons are not mirrored. */
    gtk_widget_set_direction(gtk_button_get_child(GTK_BUTTON(button)), GTK_TEXT_DIR_LTR);
    gtk_box_append(row, button);
    return button;
}

static GtkBox *add_row(GtkBox *box, int spacing)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", spacing, NULL);

    gtk_widget_set_direction(GTK_WIDGET(row), GTK_TEXT_DIR_LTR);
    gtk_box_append(box, GTK_WIDGET(row));
    return row;
}

/* A label would have the window laid out again for each tick. */
static GtkInscription *add_figure(GtkBox *column, guint characters, const char *style)
{
    GtkWidget *figure = g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", characters, "text-overflow",
                                     GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_START, "xalign", 0.5F, NULL);

    gtk_widget_add_css_class(figure, "numeric");
    gtk_widget_add_css_class(figure, style);
    gtk_box_append(column, figure);
    return GTK_INSCRIPTION(figure);
}

static GtkWidget *make_clock(Bar *self)
{
    GtkBox *column =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_END, NULL);

    self->time = add_figure(column, 7, "time");
    self->tick = add_figure(column, 12, "tick");
    return GTK_WIDGET(column);
}

static void add_status(Bar *self, GtkBox *row)
{
    self->status =
        g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                     "max-width-chars", 1, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, NULL);
    self->take_over = g_object_new(GTK_TYPE_BUTTON, "label", _("Take Over"), "action-name", "win.take-over",
                                   "focus-on-click", FALSE, "tooltip-text",
                                   _("Drop the rest of the run, and play on from here"), NULL);
    self->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
    self->cancel = g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"), "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->status), "state");
    ex_widget_set_accessible_name(GTK_WIDGET(self->progress), _("Going there…"));
    g_signal_connect_swapped(self->cancel, "clicked", G_CALLBACK(cancel_seek), self->panel.editor);
    gtk_box_append(row, GTK_WIDGET(self->status));
    /* In this order, a click on Cancel that comes too late does not land on Take Over. */
    gtk_box_append(row, self->cancel);
    gtk_box_append(row, GTK_WIDGET(self->progress));
    gtk_box_append(row, self->take_over);
    self->edit = g_object_new(GTK_TYPE_BUTTON, "label", C_("button", "Edit"), "action-name",
                              "win.edit-or-resume", "focus-on-click", FALSE, "tooltip-text",
                              _("Change the campaign, and go on from this moment (Shift+F5)"), NULL);
    gtk_box_append(row, self->edit);
}

GtkWidget *ex_transport_bar_new(ExEditor *editor, ExLayout *layout)
{
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_TOOLBAR, NULL);
    Bar *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(bar), editor, update, forget_notice});
    GtkWidget *scrubber = ex_scrubber_new(editor, layout);
    GtkBox *upper = add_row(bar, 4);
    GtkBox *lower = add_row(bar, 2);

    self->layout = layout;
    gtk_widget_add_css_class(GTK_WIDGET(bar), "transport");
    ex_widget_set_accessible_name(GTK_WIDGET(bar), _("Controls of the Test"));
    gtk_box_append(upper, make_clock(self));
    gtk_box_append(upper, scrubber);
    add_button(lower, "win.go-to-start", "media-skip-backward-symbolic", _("Go to the Start"), EX_KEYS_START);
    add_button(lower, "win.step-back", "ex-step-back-symbolic", _("One Tick Back"), EX_KEYS_STEP_BACK);
    self->pause =
        add_button(lower, "win.pause", "media-playback-pause-symbolic", _("Pause the Test"), EX_KEYS_PAUSE);
    add_button(lower, "win.step-on", "ex-step-on-symbolic", _("One Tick Forward"), EX_KEYS_STEP_ON);
    add_button(lower, "win.go-to-end", "media-skip-forward-symbolic", _("Go to the End"), EX_KEYS_END);
    add_menu(lower, editor, ex_speed_button_new(editor));
    add_status(self, lower);
    add_button(lower, "win.previous-mark", "ex-mark-previous-symbolic", _("Previous Mark"),
               EX_KEYS_PREVIOUS_MARK);
    add_button(lower, "win.next-mark", "ex-mark-next-symbolic", _("Next Mark"), EX_KEYS_NEXT_MARK);
    add_menu(lower, editor, ex_transport_settings_new(editor, layout, scrubber));
    return ex_panel_start(&self->panel);
}
