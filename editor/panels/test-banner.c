#include "panels/test-banner.h"

#include "modes/aside.h"
#include "modes/failures.h"
#include "modes/moment.h"
#include "modes/revising.h"
#include "panels/keys.h"
#include "panels/panel.h"

enum {
    MOST_NOTES = 3,
    WIDEST_IN_CHARACTERS = 64
};

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    GtkLabel *detail;
    GtkWidget *resume;
    GtkWidget *undo;
} Banner;

static char *join_notes(const GPtrArray *notes)
{
    GString *text = g_string_new(NULL);
    const guint n_more = notes->len - MIN(notes->len, MOST_NOTES);

    for (guint i = 0; i < notes->len - n_more; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", (const char *)g_ptr_array_index(notes, i));
    if (n_more > 0) {
        g_string_append_c(text, '\n');
        g_string_append_printf(
            text, ngettext("The console has %'u more note.", "The console has %'u more notes.", n_more),
            n_more);
    }
    return g_string_free(text, FALSE);
}

static char *describe(ExEditor *editor, const ExRevisionReport *report)
{
    const GError *failure = ex_editor_get_failure(editor);

    if (report->refusal)
        return g_strdup(report->refusal);
    if (report->state == EX_REVISION_WAITING)
        return g_strdup(_("Your edits will be in the game when it resumes."));
    if (failure)
        return g_utf8_make_valid(failure->message, -1);
    if (report->notes->len > 0)
        return join_notes(report->notes);
    if (!ex_editor_is_at_test(editor))
        return g_strdup(_("The test is in another chapter."));
    if (report->former_orders)
        return g_strdup(_("Resuming drops what was played after this moment. Replaying keeps it."));
    if (report->state == EX_REVISION_MADE)
        return g_strdup(_("Your edits are in the game."));
    if (ex_editor_is_test_before_edits(editor))
        return g_strdup(_("The canvas has edits that the game gets later. Editing here drops what was played "
                          "after this moment."));
    if (ex_history_has_future(editor->history))
        return g_strdup(_("An edit here drops what was played after this moment."));
    return g_strdup(_("Edits change the campaign, and the game from this moment on."));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const Banner *self = (const Banner *)panel;
    ExEditor *editor = panel->editor;

    if (!(changes & (EX_CHANGED_PLAYING | EX_CHANGED_MOMENT | EX_CHANGED_CHAPTER)))
        return;
    gtk_widget_set_visible(panel->widget, ex_editor_is_test_aside(editor));
    if (!ex_editor_is_test_aside(editor))
        return;

    const ExRevisionReport *report = ex_editor_get_revision_report(editor);
    g_autofree char *detail = describe(editor, report);
    ex_label_set_text(self->heading,
                      report->refusal ? _("The Test Cannot Take This Edit") : _("Editing a Paused Test"));
    ex_label_set_text(self->detail, detail);
    gtk_widget_set_visible(self->resume, !report->refusal);
    gtk_widget_set_visible(self->undo, report->refusal != NULL);
    if (report->refusal)
        gtk_widget_add_css_class(panel->widget, "refused");
    else
        gtk_widget_remove_css_class(panel->widget, "refused");
}

static GtkWidget *add_button(GtkBox *bar, const char *label, const char *action, const char *tooltip)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "tooltip-text",
                                     tooltip, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

    gtk_box_append(bar, button);
    return button;
}

GtkWidget *ex_test_banner_new(ExEditor *editor)
{
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_STATUS, NULL);
    GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-end", 6,
                                 "valign", GTK_ALIGN_CENTER, NULL);
    Banner *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(bar), editor, update});

    self->heading =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    self->detail = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "max-width-chars", WIDEST_IN_CHARACTERS, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(bar), "test-banner");
    gtk_widget_add_css_class(GTK_WIDGET(self->heading), "heading");
    gtk_widget_add_css_class(GTK_WIDGET(self->detail), "caption");
    gtk_box_append(words, GTK_WIDGET(self->heading));
    gtk_box_append(words, GTK_WIDGET(self->detail));
    gtk_box_append(bar, GTK_WIDGET(words));
    self->resume = add_button(bar, C_("game", "Resume"), "win.edit-or-resume",
                              _("Go on from this moment, with your edits (Shift+F5)"));
    self->undo = add_button(bar, _("Undo"), "win.undo", NULL);
    add_button(bar, _("Replay from the Start"), "win.replay",
               _("Give the same orders again, on the campaign as it is now"));
    add_button(bar, _("Stop the Test"), "win.stop", _("Your edits stay"));
    gtk_widget_add_css_class(self->resume, "suggested-action");
    return ex_panel_start(&self->panel);
}
