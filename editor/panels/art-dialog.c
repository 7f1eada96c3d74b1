#include "panels/art-dialog.h"

#include "art/install.h"
#include "base/text.h"
#include "modes/aside.h"
#include "modes/job.h"
#include "modes/own-files.h"
#include "panels/art-parts.h"
#include "panels/form.h"
#include "panels/listen.h"
#include "player/toolkit.h"

#define EX_TYPE_ART_DIALOG (ex_art_dialog_get_type())
G_DECLARE_FINAL_TYPE(ExArtDialog, ex_art_dialog, EX, ART_DIALOG, AdwWindow)

struct _ExArtDialog { /* NOLINT(bugprone-reserved-identifier) */
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    GtkWidget *import_button, *skip_button, *sidebar;
    GtkSpinner *spinner;
    GtkStack *pages;
    GtkBox *pictures;
    AdwStatusPage *sound_page, *broken_page;
    GtkLabel *summary, *failure, *hint;
    GtkScrolledWindow *scroller;
    GtkWidget *sheet, *preview, *settings, *listen;

    ExEditor *editor;
    GWeakRef asker;
    const ExRecord *record;
    ExArtImported imported;
    GStrv paths;
    guint index;           /* of the path in hand */
    ExArtOptions *options; /* for that */
    ExDraft *draft;        /* NULL until it has been read */
    GTask *drafting;       /* while a thread makes the next */
    bool is_outdated;      /* the options have changed since that began */
    bool is_accepted;      /* the user is waiting for it */
};

G_DEFINE_FINAL_TYPE(ExArtDialog, ex_art_dialog, ADW_TYPE_WINDOW)

static void start_drafting(ExArtDialog *self);
static void open_file(ExArtDialog *self, guint index);

static void show_failure(ExArtDialog *self, const GError *error)
{
    g_autofree char *sentence = error ? ex_text_to_sentence(error->message) : NULL;

    ex_label_set_text(self->failure, sentence);
    gtk_widget_set_visible(GTK_WIDGET(self->failure), error != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->summary), error == NULL);
}

static void go_on(ExArtDialog *self)
{
    if (self->paths[self->index + 1])
        open_file(self, self->index + 1);
    else
        gtk_window_destroy(GTK_WINDOW(self));
}

typedef struct {
    ExArtDialog *dialog;
    ExArtFiles *files;
    GError *failure;
} Saving;

/* The dialog shows any failure, for the window behind it cannot be seen. */
static bool write_files(gpointer data, ExProgress *progress, GError **error)
{
    Saving *saving = data;

    saving->files = ex_art_write_files(saving->dialog->draft->art, saving->dialog->editor->campaign, NULL,
                                       progress, &saving->failure);
    return true;
}

static void add_types(ExEditor *editor, gpointer data)
{
    Saving *saving = data;
    ExArtDialog *self = saving->dialog;
    const ExRecord *record = ex_art_kind_get_record(self->options->kind);
    const bool is_last = !self->paths[self->index + 1];
    g_autoptr(GtkWidget) asker = g_weak_ref_get(&self->asker);
    g_autofree char *id =
        saving->files ? ex_art_add_types(self->draft->art, saving->files, editor->document, &saving->failure)
                      : NULL;

    show_failure(self, saving->failure);
    if (!id)
        return;

    const ExArtFiles *files = saving->files;
    const char *const written[] = {files->file, files->standing, files->shadow, files->standing_shadow};
    for (size_t i = 0; i < G_N_ELEMENTS(written); i++)
        ex_own_files_add(editor, written[i]);

    g_autofree char *message = g_strdup_printf(
        _("Imported “%s”"), ex_type_get_label(ex_campaign_find(editor->campaign, record, id, NULL)));
    go_on(self);
    ex_editor_tell(editor, message);
    if (asker && self->imported)
        self->imported(record, id, asker);
    else if (asker)
        ex_art_go_to(editor, record, id, is_last);
}

static void saving_free(gpointer data)
{
    Saving *saving = data;

    ex_art_files_free(saving->files);
    g_clear_error(&saving->failure);
    g_object_unref(saving->dialog);
    g_free(saving);
}

static void save(ExArtDialog *self)
{
    static const ExJobClass job = {N_("Importing Art"), write_files, add_types, saving_free};
    const Saving saving = {g_object_ref(self)};

    self->is_accepted = false;
    ex_job_start(self->editor, &job, g_memdup2(&saving, sizeof saving));
}

static void on_import_clicked(ExArtDialog *self)
{
    ex_form_commit_typing(GTK_WINDOW(self));
    self->is_accepted = self->drafting != NULL;
    if (!self->drafting && !self->editor->job && self->draft && !self->draft->art->failure)
        save(self);
}

/* Takes @draft, which may be NULL. */
static void set_draft(ExArtDialog *self, ExDraft *draft)
{
    ex_art_sheet_show(self->sheet, draft);
    ex_art_preview_show(self->preview, draft);
    ex_draft_free(self->draft);
    self->draft = draft;
    gtk_widget_set_visible(self->sidebar, draft != NULL);
    gtk_widget_set_sensitive(self->import_button, draft && !draft->art->failure);
    ex_listen_button_set_bytes(self->listen, draft && !draft->keyed ? draft->art->source->bytes : NULL);
    ex_label_set_text(self->summary, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->hint), draft && draft->keyed);
    show_failure(self, draft ? draft->art->failure : NULL);
}

static void show_draft(ExArtDialog *self, ExDraft *draft)
{
    const ExArt *art = draft->art;
    const bool is_first = !self->draft;
    g_autofree char *summary = art->failure ? NULL : ex_art_describe(art);

    set_draft(self, draft);
    gtk_widget_set_visible(self->preview, art->options->kind != EX_ART_TILES);
    gtk_stack_set_visible_child_name(self->pages, draft->keyed ? "picture" : "sound");
    if (draft->keyed)
        ex_label_set_text(self->summary, summary);
    else if (summary)
        adw_status_page_set_title(self->sound_page, summary);
    if (is_first && !draft->keyed)
        ex_listen_button_play(self->listen);
    if (is_first)
        gtk_widget_grab_focus(self->import_button);
}

/* What a thread needs for a draft. */
typedef struct {
    char *path;
    ExArtSource *source; /* NULL until the path has been read */
    ExArtOptions *options;
} Order;

static void order_free(gpointer data)
{
    Order *order = data;

    g_clear_pointer(&order->source, ex_art_source_unref);
    ex_art_options_free(order->options);
    g_free(order->path);
    g_free(order);
}

static void make_draft(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Order *order = data;
    GError *error = NULL;

    if (!order->source)
        order->source = ex_art_source_load(order->path, &error);
    if (!order->source) {
        g_task_return_error(task, error);
        return;
    }
    /* A kind that was preselected gives way to a file of the other sort. */
    if (ex_art_kind_is_heard(order->options->kind) != !order->source->picture)
        ex_art_options_give(order->options, "kind", &(ExValue){EX_VALUE_NULL}, NULL);
    g_task_return_pointer(task, ex_draft_new(order->source, order->options), (GDestroyNotify)ex_draft_free);
}

static void show_broken(ExArtDialog *self, const GError *error)
{
    g_autofree char *markup = g_markup_escape_text(error->message, -1);

    adw_status_page_set_description(self->broken_page, markup);
    gtk_stack_set_visible_child_name(self->pages, "broken");
}

static void on_drafted(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autoptr(ExArtDialog) self = data;
    g_autoptr(GError) error = NULL;

    /* The dialog has closed since, or gone on to another file. */
    if (G_TASK(result) != self->drafting)
        return;

    ExDraft *draft = g_task_propagate_pointer(self->drafting, &error);
    g_clear_object(&self->drafting);
    gtk_spinner_stop(self->spinner);
    if (!draft) {
        show_broken(self, error);
        return;
    }
    show_draft(self, draft);
    if (self->is_outdated) {
        start_drafting(self);
        return;
    }
    ex_art_options_free(self->options);
    self->options = ex_record_copy(&ex_art_options_record, draft->art->options);
    ex_art_settings_show(self->settings, draft->art);
    if (self->is_accepted && !draft->art->failure)
        save(self);
    self->is_accepted = false;
}

static void start_drafting(ExArtDialog *self)
{
    const Order order = {g_strdup(self->paths[self->index]),
                         self->draft ? ex_art_source_ref(self->draft->art->source) : NULL,
                         ex_record_copy(&ex_art_options_record, self->options)};

    self->is_outdated = false;
    self->drafting = g_task_new(NULL, NULL, on_drafted, g_object_ref(self));
    g_task_set_task_data(self->drafting, g_memdup2(&order, sizeof order), order_free);
    g_task_run_in_thread(self->drafting, make_draft);
    gtk_spinner_start(self->spinner);
}

static void give(const char *key, const ExValue *value, gpointer data)
{
    ExArtDialog *self = data;
    g_autoptr(GError) error = NULL;

    if (!self->draft || self->editor->job)
        return;
    if (!ex_art_options_give(self->options, key, value, &error))
        show_failure(self, error);
    else if (self->drafting)
        self->is_outdated = true;
    else
        start_drafting(self);
}

static void open_file(ExArtDialog *self, guint index)
{
    const guint count = g_strv_length(self->paths);
    g_autofree char *name = g_filename_display_basename(self->paths[index]);
    g_autofree char *subtitle =
        count > 1 ? g_strdup_printf(_("%s (%u of %u)"), name, index + 1, count) : g_strdup(name);
    ExArtKind kind;

    set_draft(self, NULL);
    g_clear_object(&self->drafting);
    ex_art_options_free(self->options);
    self->options = ex_art_options_new();
    self->index = index;
    self->is_accepted = false;
    if (ex_art_kind_find(self->record, &kind))
        ex_art_options_give_kind(self->options, kind);
    adw_window_title_set_subtitle(self->heading, subtitle);
    gtk_widget_set_visible(self->skip_button, index + 1 < count);
    gtk_stack_set_visible_child_name(self->pages, "reading");
    start_drafting(self);
}

static void ex_art_dialog_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(ex_art_dialog_parent_class)->unmap(widget);
    g_clear_object(&EX_ART_DIALOG(widget)->drafting);
}

static void ex_art_dialog_finalize(GObject *object)
{
    ExArtDialog *self = EX_ART_DIALOG(object);

    ex_draft_free(self->draft);
    ex_art_options_free(self->options);
    g_strfreev(self->paths);
    g_weak_ref_clear(&self->asker);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(ex_art_dialog_parent_class)->finalize(object);
}

static void ex_art_dialog_class_init(ExArtDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ex_art_dialog_finalize;
    widget_class->unmap = ex_art_dialog_unmap;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/exodus/Studio/art-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, import_button);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, skip_button);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, sidebar);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, pages);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, pictures);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, sound_page);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, broken_page);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, failure);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, hint);
    gtk_widget_class_bind_template_child(widget_class, ExArtDialog, scroller);
    gtk_widget_class_bind_template_callback(widget_class, on_import_clicked);
    gtk_widget_class_bind_template_callback(widget_class, go_on);
}

static void ex_art_dialog_init(ExArtDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void ex_art_dialog_open(ExEditor *editor, GtkWidget *asker, const char *const *paths, const ExRecord *record,
                        ExArtImported imported)
{
    ExArtDialog *self = g_object_new(EX_TYPE_ART_DIALOG, "transient-for", gtk_widget_get_root(asker), NULL);
    const ExOptionSink sink = {give, self};

    ex_editor_set_test_aside(editor);
    ex_editor_settle(editor);
    self->editor = g_object_ref(editor);
    self->record = record;
    self->imported = imported;
    self->paths = g_strdupv((char **)paths);
    g_weak_ref_init(&self->asker, asker);
    self->sheet = ex_art_sheet_new(sink);
    self->preview = ex_art_preview_new(sink);
    self->settings = ex_art_settings_new(editor->campaign, sink);
    self->listen = ex_listen_button_new(editor->campaign);
    g_object_set(self->listen, "halign", GTK_ALIGN_CENTER, "width-request", 56, "height-request", 56, NULL);
    gtk_widget_add_css_class(self->listen, "circular");
    gtk_box_append(self->pictures, self->sheet);
    gtk_box_append(self->pictures, self->preview);
    gtk_scrolled_window_set_child(self->scroller, self->settings);
    adw_status_page_set_child(self->sound_page, self->listen);
    /* The campaign has been closed, or opened again. */
    g_signal_connect_object(editor->view, "unrealize", G_CALLBACK(gtk_window_destroy), self,
                            G_CONNECT_SWAPPED);
    open_file(self, 0);
    gtk_window_present(GTK_WINDOW(self));
}
