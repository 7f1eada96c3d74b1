#include "app/screenplay-actions.h"

#include "app/export-screenplay.h"
#include "app/find-window.h"
#include "app/side-window.h"
#include "art/source.h"
#include "base/files.h"
#include "modes/job.h"
#include "modes/scenes.h"
#include "player/toolkit.h"
#include "screenplay/import.h"
#include "screenplay/text-file.h"
#include "screenplay/voices.h"

enum {
    REPORT_HEIGHT = 220,
    MOST_OFFERED = 12
};

static void add_report(const ExPrompt *prompt, const char *report)
{
    if (!report)
        return;

    GtkTextView *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                     FALSE, "left-margin", 6, "top-margin", 6, "indent", -24, NULL);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), report, -1);
    ex_widget_set_accessible_name(GTK_WIDGET(view), _("Details"));
    gtk_box_append(prompt->content, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                                                 "vexpand", TRUE, "min-content-height", REPORT_HEIGHT, NULL));
}

typedef struct {
    ExPrompt prompt;
    ExEditor *editor;
    char *text, *chapter, *cutscene;
    GPtrArray *newcomers; /* the check buttons, each with a name */
    ExReading *preview;   /* as if none of them joined */
    GtkLabel *summary;
} Importer;

#define NAME_KEY "ex-name"

static void importer_free(gpointer data)
{
    Importer *self = data;

    g_free(self->text);
    g_free(self->chapter);
    g_free(self->cutscene);
    g_ptr_array_unref(self->newcomers);
    ex_reading_free(self->preview);
    g_free(self);
}

static ExReading *read_file(const Importer *self)
{
    return ex_reading_new(self->editor->campaign,
                          &(ExReadingSource){self->text, NULL, self->chapter, self->cutscene});
}

static void on_import_accepted(Importer *self)
{
    ExDocument *document = self->editor->document;
    g_autoptr(GError) error = NULL;
    bool is_done = true;

    ex_document_begin(document, _("Import Screenplay"));
    for (guint i = 0; is_done && i < self->newcomers->len; i++) {
        if (gtk_check_button_get_active(self->newcomers->pdata[i]))
            is_done =
                ex_edit_add_speaker(document, g_object_get_data(self->newcomers->pdata[i], NAME_KEY), &error);
    }

    g_autoptr(ExReading) import = read_file(self);
    g_autofree char *summary = ex_revision_summarise(&import->revision);
    if (ex_document_finish(document, is_done && ex_edit_apply_reading(document, import, &error)))
        ex_editor_tell(self->editor, summary);
    ex_prompt_conclude(&self->prompt, error);
}

static char *list_details(const ExReading *import)
{
    const GPtrArray *revoiced = import->revision.revoiced;
    const GPtrArray *changes = import->revision.details;
    GString *details = g_string_new(NULL);

    for (guint i = 0; i < import->problems->len; i++) {
        const ExProblem *problem = g_ptr_array_index(import->problems, i);

        g_string_append_printf(details, _("Line %u: %s\n"), problem->line, problem->cause);
    }
    for (guint i = 0; revoiced && i < revoiced->len; i++)
        g_string_append_printf(details, _("To record again: %s\n"), (const char *)revoiced->pdata[i]);
    for (guint i = 0; changes && i < changes->len; i++)
        g_string_append_printf(details, "%s\n", (const char *)changes->pdata[i]);
    return g_string_free(details, details->len == 0);
}

static void show_summary(const Importer *self)
{
    ExRevision revision = self->preview->revision;

    for (guint i = 0; i < self->newcomers->len; i++) {
        if (gtk_check_button_get_active(self->newcomers->pdata[i]))
            revision.added += ex_reading_count_waiting(
                self->preview, g_object_get_data(self->newcomers->pdata[i], NAME_KEY));
    }

    g_autofree char *summary = ex_revision_summarise(&revision);
    ex_label_set_text(self->summary,
                      self->preview->is_unsafe ? _("The screenplay cannot be imported as it is.") : summary);
}

static void offer_newcomers(Importer *self)
{
    const ExReading *import = self->preview;

    for (guint i = 0; i < MIN(import->strangers->len, MOST_OFFERED); i++) {
        const char *name = g_ptr_array_index(import->strangers, i);
        const ExReadingPart *part = g_ptr_array_index(import->parts, 0);
        g_autofree char *label = g_strdup_printf(_("Add “%s” to the cast"), name);
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "active",
                                        !ex_company_guess(part->speakers, name), NULL);

        g_object_set_data_full(G_OBJECT(check), NAME_KEY, g_strdup(name), g_free);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(show_summary), self);
        g_ptr_array_add(self->newcomers, check);
        gtk_box_append(self->prompt.content, check);
    }
    if (import->strangers->len > 0)
        ex_prompt_add_text(&self->prompt,
                           _("The lines of anyone who is not added wait in the screenplay, as notes."));
}

void ex_window_import_screenplay(ExWindow *self, const char *path)
{
    ExEditor *editor = ex_window_get_editor(self);
    g_autoptr(GError) error = NULL;
    char *text = editor ? ex_screenplay_read_file(path, &error) : NULL;

    if (error)
        ex_show_error(GTK_WINDOW(self), _("The Screenplay Cannot Be Read"), error->message);
    if (!text)
        return;

    const ExCutscene *open = ex_scenes_get_cutscene(editor);
    Importer *importer = g_new(Importer, 1);
    *importer = (Importer){ex_prompt_new(GTK_WINDOW(self), editor, _("Import Screenplay"), _("_Import")),
                           editor,
                           text,
                           g_strdup(editor->chapter),
                           open ? g_strdup(open->id) : NULL,
                           g_ptr_array_new()};
    g_object_set_data_full(G_OBJECT(importer->prompt.window), "ex-importer", importer, importer_free);

    importer->preview = read_file(importer);

    g_autofree char *details = list_details(importer->preview);
    importer->summary = GTK_LABEL(ex_prompt_add_text(&importer->prompt, ""));
    add_report(&importer->prompt, details);
    offer_newcomers(importer);
    show_summary(importer);
    gtk_widget_set_sensitive(importer->prompt.accept, !importer->preview->is_unsafe);
    g_signal_connect_swapped(importer->prompt.accept, "clicked", G_CALLBACK(on_import_accepted), importer);
    gtk_window_present(importer->prompt.window);
    gtk_widget_grab_focus(importer->prompt.accept);
}

static void on_screenplay_chosen(const char *path, gpointer window)
{
    ex_window_import_screenplay(window, path);
}

static GtkFileFilter *make_filter(const char *name, const char *const *extensions)
{
    GtkFileFilter *filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, name);
    for (; *extensions; extensions++)
        gtk_file_filter_add_suffix(filter, *extensions);
    return filter;
}

static void import_screenplay(ExWindow *self)
{
    g_autoptr(GtkFileFilter) filter =
        make_filter(_("Plain Text and Fountain"), (const char *[]){"txt", "fountain", "md", NULL});

    ex_choose_file(GTK_WINDOW(self), _("Choose a Screenplay"), filter, on_screenplay_chosen, self);
}

typedef struct {
    ExWindow *window;
    const ExCampaign *campaign;
    GStrv paths;
    ExVoices *voices;
} Attaching;

static void attaching_free(gpointer data)
{
    Attaching *attaching = data;

    g_strfreev(attaching->paths);
    g_clear_pointer(&attaching->voices, ex_voices_free);
    g_free(attaching);
}

static bool gather_voices(gpointer data, ExProgress *progress, GError **error)
{
    Attaching *attaching = data;

    attaching->voices = ex_voices_gather(
        attaching->campaign, &(ExVoiceSource){(const char *const *)attaching->paths, .copies = true},
        progress, error);
    return attaching->voices != NULL;
}

static void finish_attaching(ExEditor *editor, gpointer data)
{
    const Attaching *attaching = data;
    g_autofree char *summary = ex_voices_summarise(attaching->voices);
    g_autofree char *report = ex_voices_report(attaching->voices);
    g_autoptr(GError) error = NULL;

    if (!ex_edit_attach_voices(editor->document, attaching->voices, &error) || !report) {
        ex_editor_tell(editor, error ? error->message : summary);
        return;
    }

    const ExPrompt prompt = ex_prompt_new(GTK_WINDOW(attaching->window), editor, _("Voices"), _("_Close"));
    gtk_widget_set_visible(prompt.cancel, FALSE);
    ex_prompt_add_text(&prompt, summary);
    add_report(&prompt, report);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(prompt.accept), "window.close");
    gtk_window_present(prompt.window);
    gtk_widget_grab_focus(prompt.accept);
}

void ex_window_attach_voices(ExWindow *self, const char *const *paths)
{
    static const ExJobClass job = {N_("Attaching Voices"), gather_voices, finish_attaching, attaching_free};
    ExEditor *editor = ex_window_get_editor(self);

    if (editor)
        ex_job_start(
            editor, &job,
            g_memdup2(&(Attaching){self, editor->campaign, g_strdupv((char **)paths)}, sizeof(Attaching)));
}

static void on_folder_chosen(const char *path, gpointer window)
{
    ex_window_attach_voices(window, (const char *[]){path, NULL});
}

static void on_files_chosen(const char *const *paths, gpointer window)
{
    ex_window_attach_voices(window, paths);
}

static void attach_folder(ExWindow *self)
{
    ex_choose_folder(GTK_WINDOW(self), _("Choose a Folder of Recordings"), NULL, on_folder_chosen, self);
}

static void attach_files(ExWindow *self)
{
    g_autoptr(GtkFileFilter) filter = make_filter(_("Sounds"), ex_sound_extensions);

    ex_choose_files(GTK_WINDOW(self), _("Choose Recordings"), filter, on_files_chosen, self);
}

static void export_screenplay(ExWindow *self)
{
    ex_export_screenplay_present(GTK_WINDOW(self), ex_window_get_editor(self));
}

static void find_and_replace(ExWindow *self)
{
    ex_find_window_present(GTK_WINDOW(self), ex_window_get_editor(self));
}

const ExWindowAction ex_screenplay_actions[] = {
    {"find-and-replace",
     N_("Find and Re_place…"),
     EX_MENU_EDIT,
     find_and_replace,
     {"<Control><Shift>r"},
     EX_NEEDS_CAMPAIGN},
    {"import-screenplay",
     N_("I_mport Screenplay…"),
     EX_MENU_FILE,
     import_screenplay,
     {NULL},
     EX_NEEDS_EDITING},
    {"export-screenplay",
     N_("E_xport Screenplay…"),
     EX_MENU_FILE,
     export_screenplay,
     {NULL},
     EX_NEEDS_CAMPAIGN},
    {"attach-voice-folder",
     N_("Attach a _Folder of Voices…"),
     EX_MENU_FILE,
     attach_folder,
     {NULL},
     EX_NEEDS_EDITING},
    {"attach-voice-files", N_("Attach _Voice Files…"), EX_MENU_FILE, attach_files, {NULL}, EX_NEEDS_EDITING},
    {0},
};
