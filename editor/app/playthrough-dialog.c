#include "app/playthrough-dialog.h"

#include "app/side-window.h"
#include "base/text.h"
#include "document/chapters.h"
#include "modes/job.h"
#include "modes/last-run.h"
#include "modes/play-test.h"
#include "panels/expectations.h"
#include "player/play-transport.h"
#include "player/toolkit.h"
#include "playthroughs/capture.h"
#include "playthroughs/edits.h"

enum {
    WIDTH = 500,
    MOST_HEIGHT = 460
};

typedef struct {
    ExPrompt prompt;
    ExEditor *editor;
    char *path; /* NULL for a new one */
    GtkEditable *name;
    ExExpectations *expectations; /* or NULL */
} Dialog;

static void dialog_free(gpointer data)
{
    g_free(((Dialog *)data)->path);
    g_free(data);
}

static char *apply(const Dialog *self, GError **error)
{
    ExDocument *document = self->editor->document;
    const char *name = gtk_editable_get_text(self->name);

    ex_editor_settle(self->editor);
    if (!self->expectations)
        return ex_edit_rename_playthrough(document, self->path, name, error);

    const ExPlaythrough *playthrough = ex_expectations_read(self->expectations);
    return self->path ? ex_edit_change_playthrough(document, self->path, name, playthrough, error)
                      : ex_edit_add_playthrough(document, name, playthrough, error);
}

static void on_accepted(Dialog *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = apply(self, &error);
    g_autofree char *message = path ? g_strdup_printf(_("Added %s to the campaign"), path) : NULL;

    if (path && self->path)
        g_signal_emit_by_name(self->editor, "renamed", self->path, path);
    else if (path)
        ex_editor_tell(self->editor, message);
    ex_prompt_conclude(&self->prompt, error);
}

/* Takes the prompt, which may have some text already. @playthrough may be NULL. */
static void present(ExPrompt prompt, ExEditor *editor, const char *path, const char *name,
                    const ExPlaythrough *playthrough)
{
    Dialog *self = g_new(Dialog, 1);

    *self = (Dialog){prompt, editor, g_strdup(path), ex_prompt_add_entry(&prompt, _("Name"), name),
                     playthrough ? ex_expectations_new(editor->campaign, playthrough) : NULL};
    if (playthrough) {
        gtk_box_append(prompt.content,
                       g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                                    ex_expectations_get_widget(self->expectations), "hscrollbar-policy",
                                    GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                                    MOST_HEIGHT, "overlay-scrolling", FALSE, "vexpand", TRUE, NULL));
        gtk_window_set_default_size(prompt.window, WIDTH, -1);
    }
    g_object_set_data_full(G_OBJECT(prompt.window), "ex-playthrough-dialog", self, dialog_free);
    g_signal_connect_swapped(prompt.accept, "clicked", G_CALLBACK(on_accepted), self);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    gtk_window_present(prompt.window);
}

typedef struct {
    ExProver prover;
    ExCapture capture;
    ExPlaythrough *playthrough;
} Capturing;

static bool capture(gpointer data, ExProgress *progress, GError **error)
{
    Capturing *capturing = data;

    capturing->prover.progress = progress;
    capturing->playthrough = ex_capture(&capturing->prover, &capturing->capture, error);
    return capturing->playthrough != NULL;
}

static void describe(const ExPrompt *prompt, const ExCampaign *campaign, const Capturing *capturing)
{
    const ExPlaythrough *playthrough = capturing->playthrough;
    const guint n_dropped = capturing->capture.n_dropped;
    g_autofree char *outcome = ex_proof_describe_outcome(
        &(ExProof){.outcome = playthrough->outcome, .clock = capturing->capture.clock});
    /* TRANSLATORS: as in: “Elim” is won after 1:24, with 12 orders. */
    g_autofree char *summary = g_strdup_printf(
        ngettext("“%s” is %s, with %u order.", "“%s” is %s, with %u orders.", playthrough->orders->len),
        ex_chapter_get_label(campaign, playthrough->chapter), outcome, playthrough->orders->len);
    g_autofree char *dropped = g_strdup_printf(
        ngettext("%u order no longer applies to the campaign as it is now, and is left out.",
                 "%u orders no longer apply to the campaign as it is now, and are left out.", n_dropped),
        n_dropped);

    ex_prompt_add_text(prompt, summary);
    if (n_dropped > 0)
        gtk_widget_add_css_class(ex_prompt_add_text(prompt, dropped), "warning");
    if (playthrough->outcome == EX_OUTCOME_WON && !ex_playthrough_is_winning(playthrough))
        gtk_widget_add_css_class(
            ex_prompt_add_text(prompt,
                               _("This run has had help from the console or from Play from Here, so it does "
                                 "not show that the mission can be won.")),
            "warning");
}

static void refuse(GtkWindow *parent, const char *cause)
{
    g_autofree char *sentence = ex_text_to_sentence(cause);

    ex_show_error(parent, _("This Run Cannot Be Saved as a Playthrough"), sentence);
}

void ex_playthrough_dialog_save(GtkWindow *parent, ExEditor *editor)
{
    g_autoptr(ExLastRun) run = ex_editor_dup_last_run(editor);

    if (!run) {
        ex_editor_tell(editor, _("Play the mission first. A playthrough is made of your last play test."));
        return;
    }
    if (editor->play)
        ex_play_set_paused(editor->play, true);
    if (!run->origin) {
        refuse(parent,
               _("It began with a saved game, so the orders that led up to that are not known. Play the "
                 "mission from its start."));
        return;
    }
    ex_editor_settle(editor);

    g_autoptr(ExCampaign) campaign = ex_editor_snapshot_for_play(editor);
    g_autoptr(GError) error = NULL;
    Capturing capturing = {{editor->registry, campaign}, {run->origin, run->orders, run->end}};
    if (!ex_job_run(parent, N_("Playing the Run Again"), capture, &capturing, &error)) {
        if (error)
            refuse(parent, error->message);
        return;
    }

    g_autoptr(ExPlaythrough) playthrough = capturing.playthrough;
    g_autofree char *name = ex_playthrough_suggest_name(editor->campaign, playthrough->chapter);
    const ExPrompt prompt = ex_prompt_new(parent, editor, _("Save as Playthrough"), _("_Save"));
    describe(&prompt, campaign, &capturing);
    present(prompt, editor, NULL, name, playthrough);
}

void ex_playthrough_dialog_edit(GtkWindow *parent, ExEditor *editor, const char *path, bool asks_expectations)
{
    const ExFile *file = ex_campaign_find_path(editor->campaign, path);
    const ExPlaythrough *playthrough =
        asks_expectations && file->record == &ex_playthrough_record ? file->data : NULL;
    g_autofree char *name = ex_playthrough_dup_name(path);

    present(playthrough ? ex_prompt_new(parent, editor, _("Edit Playthrough"), _("_Apply"))
                        : ex_prompt_new(parent, editor, _("Rename Playthrough"), _("_Rename")),
            editor, path, name, playthrough);
}
