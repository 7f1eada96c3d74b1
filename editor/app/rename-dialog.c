#include "app/rename-dialog.h"

#include "app/side-window.h"
#include "base/text.h"
#include "document/own-types.h"
#include "document/regions.h"
#include "document/usages.h"
#include "modes/choice.h"

enum {
    MOST_LINES_SHOWN = 5
};

typedef struct {
    ExPrompt prompt;
    ExEditor *editor;
    char *address;
    GtkEditable *name, *id; /* either may be NULL */
} Renaming;

static void renaming_free(gpointer data)
{
    g_free(((Renaming *)data)->address);
    g_free(data);
}

/* As the user sees it: a stock type's name is translated. */
static const char *get_name(const ExSubject *subject)
{
    const char *name =
        subject->data ? EX_SLOT(char *const, ex_record_get_name_field(subject->record), subject->data) : NULL;

    return name && ex_type_get_list(subject->record) ? ex_type_get_label(subject->data) : name;
}

static bool set_name(const Renaming *self, GError **error)
{
    ExDocument *document = self->editor->document;
    g_autoptr(ExValue) name = ex_value_new_text(gtk_editable_get_text(self->name));
    g_auto(ExSubject) subject = {0};

    if (!ex_subject_resolve(self->editor->campaign, self->address, &subject, error))
        return false;

    const char *key = ex_record_get_name_field(subject.record)->key;
    if (g_strcmp0(get_name(&subject), *name->text ? name->text : NULL) == 0)
        return true;
    if (ex_type_get_list(subject.record))
        return ex_edit_set_type(document, subject.record, subject.id, key, name, error);
    if (subject.record == &ex_region_record)
        return ex_edit_set_region(document, subject.scope->id, (int)g_ascii_strtoll(subject.id, NULL, 10),
                                  key, name, error);
    return ex_document_set(document, subject.address, key, name, error);
}

/* Keeps what was chosen, or taken from a palette, under its new id. */
static void follow(ExEditor *editor, const char *from, const char *to)
{
    const ExRecord *record = NULL;
    g_autofree char *old_type = ex_address_get_type(from, &record);
    g_autofree char *new_type = ex_address_get_type(to, &record);
    const size_t length = strlen(from);

    for (guint i = 0; old_type && i < ex_count_modes(); i++) {
        ExModeState *state = &editor->modes[i];

        if (g_strcmp0(g_hash_table_lookup(state->choices, record), old_type) == 0)
            g_hash_table_insert(state->choices, (gpointer)record, g_strdup(new_type));
        if (state->palette.record == record && g_strcmp0(state->choice, old_type) == 0) {
            g_free(state->choice);
            state->choice = g_strdup(new_type);
        }
    }
    if (editor->chosen && g_str_has_prefix(editor->chosen, from) && strchr("/", editor->chosen[length])) {
        g_autofree char *chosen = g_strconcat(to, editor->chosen + length, NULL);

        ex_editor_choose(editor, chosen);
    }
    g_signal_emit_by_name(editor, "renamed", from, to);
    ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

static bool set_id(const Renaming *self, GError **error)
{
    const char *typed = gtk_editable_get_text(self->id);
    g_autofree char *renamed = NULL;
    g_auto(ExSubject) subject = {0};

    if (ex_subject_resolve(self->editor->campaign, self->address, &subject, NULL) &&
        g_str_equal(subject.id ? subject.id : "", typed))
        return true;
    if (!ex_edit_rename_to(self->editor->document, self->address, typed, &renamed, error))
        return false;
    follow(self->editor, self->address, renamed);
    return true;
}

static void on_accepted(Renaming *self)
{
    ExDocument *document = self->editor->document;
    g_autoptr(GError) error = NULL;

    ex_document_begin(document, _("Rename"));
    ex_document_finish(document,
                       (!self->name || set_name(self, &error)) && (!self->id || set_id(self, &error)));
    ex_prompt_conclude(&self->prompt, error);
}

static void describe_uses(const Renaming *self, const ExSubject *subject)
{
    g_autoptr(GArray) uses = ex_campaign_find_uses(self->editor->campaign, subject);
    g_autoptr(GString) warning =
        g_string_new(_("Scripts are left as they are. Change these lines yourself, if they mean it:"));
    guint n_lines = 0;

    for (guint i = 0; i < uses->len; i++) {
        const ExUse *use = &g_array_index(uses, ExUse, i);

        if (use->kind == EX_USE_SCRIPT && n_lines++ <= MOST_LINES_SHOWN)
            g_string_append_printf(warning, "\n%s", n_lines > MOST_LINES_SHOWN ? "…" : use->place);
    }

    const guint n_places = uses->len - n_lines;
    g_autofree char *promise = g_strdup_printf(ngettext("The %u place that uses it will follow.",
                                                        "The %u places that use it will follow.", n_places),
                                               n_places);
    if (self->id && n_places > 0)
        gtk_widget_add_css_class(ex_prompt_add_text(&self->prompt, promise), "dim-label");
    if (n_lines > 0 && (self->id || !ex_type_get_list(subject->record)))
        gtk_widget_add_css_class(ex_prompt_add_text(&self->prompt, warning->str), "warning");
}

void ex_rename_dialog_start(GtkWindow *parent, ExEditor *editor, const char *address)
{
    g_autoptr(GError) refusal = NULL;
    g_auto(ExSubject) subject = {0};

    if (!ex_subject_resolve(editor->campaign, address, &subject, &refusal)) {
        ex_editor_report(editor, refusal);
        return;
    }

    const ExField *name = subject.record ? ex_record_get_name_field(subject.record) : NULL;
    const ExField *id = subject.record ? ex_record_get_id_field(subject.record) : NULL;
    const bool is_numbered = id && id->kind == &ex_kind_int;
    const bool asks_for_id = !(name && is_numbered) && ex_subject_check_renaming(&subject, &refusal);
    if (!name && !asks_for_id) {
        ex_editor_report(editor, refusal);
        return;
    }

    g_autofree char *what = ex_subject_describe(&subject);
    g_autofree char *reason = refusal ? ex_text_to_sentence(refusal->message) : NULL;
    Renaming *self = g_new0(Renaming, 1);
    *self = (Renaming){ex_prompt_new(parent, editor, _("Rename"), _("_Rename")), editor, g_strdup(address)};
    ex_prompt_add_text(&self->prompt, what);
    if (name)
        self->name = ex_prompt_add_entry(&self->prompt, _(name->label), get_name(&subject));
    if (asks_for_id)
        self->id = ex_prompt_add_entry(&self->prompt, _("Id"), subject.id);
    if (reason)
        gtk_widget_add_css_class(ex_prompt_add_text(&self->prompt, reason), "dim-label");
    describe_uses(self, &subject);
    g_object_set_data_full(G_OBJECT(self->prompt.window), "ex-renaming", self, renaming_free);
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(on_accepted), self);
    gtk_widget_grab_focus(GTK_WIDGET(name ? self->name : self->id));
    gtk_window_present(self->prompt.window);
}
