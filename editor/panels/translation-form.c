#include "panels/translation-form.h"

#include "base/language.h"
#include "base/text.h"
#include "check/translations.h"
#include "player/toolkit.h"

enum {
    HEIGHT = 190,
    FIELD_HEIGHT = 38,
    PADDING = 8,
    SAMPLE_NUMBERS = 4,
    PAUSE_MICROSECONDS = 2 * G_USEC_PER_SEC
};

typedef struct {
    GtkLabel *heading;
    GtkTextView *view;
} Field;

struct ExTranslationForm {
    ExEditor *editor;
    ExTranslationFormOwner owner;
    ExLanguageSheet *sheet;
    ExPoEntry *entry;
    bool is_filling, is_writing;
    gint64 burst; /* the time at which this run of typing began, and... */
    gint64 last_typed;

    GtkWidget *widget;
    GtkLabel *source, *plural, *former, *hints, *fault;
    Field fields[EX_MOST_PLURAL_FORMS];
    GtkCheckButton *fuzzy;
    GtkWidget *show_it;
};

static void show_text(GtkLabel *label, const char *text)
{
    ex_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

static char *dup_typed(const ExTranslationForm *self, guint form)
{
    g_autofree char *typed = NULL;

    g_object_get(gtk_text_view_get_buffer(self->fields[form].view), "text", &typed, NULL);
    return ex_entry_fit_translation(self->entry, typed);
}

static void show_standing(ExTranslationForm *self)
{
    const ExPoEntry *entry = self->entry;
    g_autofree char *former = entry->former_id && !g_str_equal(entry->former_id, entry->id)
                                  ? g_strdup_printf(_("It was translated from: %s"), entry->former_id)
                                  : NULL;
    g_autofree char *fault =
        ex_check_entry(self->sheet->po, entry, g_hash_table_lookup(self->sheet->texts, entry));
    g_autofree char *sentence = fault ? ex_text_to_sentence(fault) : NULL;

    show_text(self->former, former);
    show_text(self->fault, sentence);
    self->is_filling = true;
    gtk_check_button_set_active(self->fuzzy, entry->is_fuzzy);
    self->is_filling = false;
}

static void write_entry(ExTranslationForm *self, bool is_typing)
{
    const gint64 now = g_get_monotonic_time();

    if (!is_typing || now - self->last_typed > PAUSE_MICROSECONDS)
        self->burst = now;
    ex_editor_settle(self->editor);
    self->is_writing = true;
    ex_document_begin_merging(self->editor->document, _("Translate"), (guint64)self->burst);
    ex_edit_write_sheet(self->editor->document, self->sheet);
    ex_document_end(self->editor->document);
    self->is_writing = false;
    self->last_typed = is_typing ? g_get_monotonic_time() : 0;
    show_standing(self);
    self->owner.edited(self->owner.data);
}

static bool takes_input(const ExTranslationForm *self)
{
    return self->entry && !self->is_filling && !self->editor->play && !self->editor->job;
}

static void on_typed(ExTranslationForm *self)
{
    if (!takes_input(self))
        return;
    for (guint form = 0; form < ex_po_count_forms(self->sheet->po, self->entry); form++) {
        g_autofree char *typed = dup_typed(self, form);

        ex_po_entry_set_form(self->entry, form, typed);
    }
    ex_po_entry_set_fuzzy(self->entry, false);
    write_entry(self, true);
}

static void on_fuzzy_toggled(ExTranslationForm *self)
{
    if (!takes_input(self))
        return;
    ex_po_entry_set_fuzzy(self->entry, gtk_check_button_get_active(self->fuzzy));
    write_entry(self, false);
}

static void on_done(ExTranslationForm *self)
{
    gtk_check_button_set_active(self->fuzzy, FALSE);
    self->owner.go_on(self->owner.data);
}

static gboolean on_done_key(GtkWidget *widget, GVariant *arguments, gpointer self)
{
    on_done(self);
    return TRUE;
}

static char *name_form(const ExPo *po, const ExPoEntry *entry, guint form)
{
    guint numbers[SAMPLE_NUMBERS];
    const guint count = ex_plural_rule_list_numbers(&po->plurals, form, numbers, SAMPLE_NUMBERS);
    g_autoptr(GString) samples = g_string_new(NULL);

    if (!entry->plural)
        return g_strdup(_("Translation"));
    for (guint i = 0; i < count; i++)
        g_string_append_printf(samples, "%s%u%s", i > 0 ? ", " : "", numbers[i],
                               i + 1 == SAMPLE_NUMBERS ? "…" : "");
    /* Translators: the numbers that take one plural form, such as “2, 3, 4, 22…”. */
    return count > 0 ? g_strdup_printf(_("Translation for %s"), samples->str)
                     : g_strdup(_("Translation for other numbers"));
}

static void fill_field(ExTranslationForm *self, guint form)
{
    const Field *field = &self->fields[form];
    const char *text = ex_po_entry_get_form(self->entry, form);
    g_autofree char *name = name_form(self->sheet->po, self->entry, form);
    g_autofree char *typed = dup_typed(self, form);

    ex_label_set_text(field->heading, name);
    ex_widget_set_accessible_name(GTK_WIDGET(field->view), name);
    gtk_widget_set_direction(GTK_WIDGET(field->view), ex_language_is_right_to_left(self->sheet->language)
                                                          ? GTK_TEXT_DIR_RTL
                                                          : GTK_TEXT_DIR_LTR);
    gtk_text_view_set_editable(field->view, !self->editor->play);
    if (!g_str_equal(typed, text) || !*text)
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(field->view), text, -1);
}

static char *dup_hints(const ExPoEntry *entry)
{
    GString *hints = g_string_new(entry->hints);

    if (entry->context)
        g_string_append_printf(g_string_append_c(hints, '\n'), _("Context: %s"), entry->context);
    if (entry->notes)
        g_string_append_printf(hints, "\n%s", entry->notes);
    return g_string_free(hints, FALSE);
}

void ex_translation_form_show(ExTranslationForm *self, ExLanguageSheet *sheet, ExPoEntry *entry)
{
    self->sheet = sheet;
    self->entry = entry;
    self->last_typed = 0;
    gtk_widget_set_visible(self->widget, entry != NULL);
    if (!entry)
        return;

    const ExText *text = g_hash_table_lookup(sheet->texts, entry);
    g_autofree char *hints = dup_hints(entry);
    show_text(self->source, entry->id);
    show_text(self->plural, entry->plural);
    show_text(self->hints, hints);
    gtk_widget_set_sensitive(self->show_it, text && text->path && !self->editor->play);
    gtk_widget_set_sensitive(GTK_WIDGET(self->fuzzy), !self->editor->play);
    self->is_filling = true;
    for (guint form = 0; form < EX_MOST_PLURAL_FORMS; form++) {
        const bool is_wanted = form < ex_po_count_forms(sheet->po, entry);

        gtk_widget_set_visible(GTK_WIDGET(self->fields[form].heading), is_wanted);
        gtk_widget_set_visible(GTK_WIDGET(self->fields[form].view), is_wanted);
        if (is_wanted)
            fill_field(self, form);
    }
    show_standing(self);
}

static GtkLabel *add_label(GtkBox *column, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);

    if (style)
        gtk_widget_add_css_class(label, style);
    gtk_box_append(column, label);
    return GTK_LABEL(label);
}

static GtkBox *add_column(GtkBox *row)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE, NULL);

    gtk_box_append(row, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "height-request", HEIGHT, NULL));
    return column;
}

static void add_field(ExTranslationForm *self, GtkBox *column, Field *field)
{
    field->heading = add_label(column, NULL, "heading");
    field->view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                     "height-request", FIELD_HEIGHT, "vexpand", TRUE, "left-margin", PADDING, "right-margin",
                     PADDING, "top-margin", PADDING, "bottom-margin", PADDING, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(field->view), "prose-field");
    gtk_text_buffer_set_enable_undo(gtk_text_view_get_buffer(field->view), FALSE);
    g_signal_connect_swapped(gtk_text_view_get_buffer(field->view), "changed", G_CALLBACK(on_typed), self);
    gtk_box_append(column, GTK_WIDGET(field->view));
}

static GtkWidget *make_buttons(ExTranslationForm *self)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkWidget *done = gtk_button_new_with_mnemonic(_("_Done, and Next"));

    self->show_it = gtk_button_new_with_mnemonic(_("S_how in Place"));
    self->fuzzy = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Needs _review (fuzzy)"), "use-underline",
                               TRUE, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    gtk_widget_set_tooltip_text(self->show_it, _("Go to this moment of the cutscene, in this language, or to "
                                                 "wherever else the text is"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->fuzzy), _("Players see the original until it is reviewed"));
    gtk_widget_set_tooltip_text(done, _("Accept it, and go to the next text (Ctrl+Enter)"));
    g_signal_connect_swapped(self->show_it, "clicked", G_CALLBACK(self->owner.show_it), self->owner.data);
    g_signal_connect_swapped(self->fuzzy, "toggled", G_CALLBACK(on_fuzzy_toggled), self);
    g_signal_connect_swapped(done, "clicked", G_CALLBACK(on_done), self);
    gtk_box_append(row, self->show_it);
    gtk_box_append(row, GTK_WIDGET(self->fuzzy));
    gtk_box_append(row, done);
    return GTK_WIDGET(row);
}

ExTranslationForm *ex_translation_form_new(ExEditor *editor, ExTranslationFormOwner owner)
{
    ExTranslationForm *self = g_new(ExTranslationForm, 1);
    GtkBox *whole = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                                 "vexpand", FALSE, NULL);
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 16, "homogeneous", TRUE, NULL);
    GtkBox *original = add_column(row);
    GtkBox *translated = add_column(row);
    GtkShortcutController *keys =
        g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

    *self = (ExTranslationForm){editor, owner, .widget = GTK_WIDGET(whole)};
    add_label(original, _("Original"), "heading");
    self->source = add_label(original, NULL, NULL);
    self->plural = add_label(original, NULL, NULL);
    self->former = add_label(original, NULL, "warning");
    self->hints = add_label(original, NULL, "dim-label");
    gtk_widget_add_css_class(GTK_WIDGET(self->hints), "caption");
    g_object_set(self->source, "selectable", TRUE, "focusable", FALSE, NULL);
    for (guint form = 0; form < EX_MOST_PLURAL_FORMS; form++)
        add_field(self, translated, &self->fields[form]);
    gtk_box_append(whole, GTK_WIDGET(row));
    self->fault = add_label(whole, NULL, "error");
    gtk_box_append(whole, make_buttons(self));
    gtk_shortcut_controller_add_shortcut(
        keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>Return"),
                               gtk_callback_action_new(on_done_key, self, NULL)));
    gtk_widget_add_controller(self->widget, GTK_EVENT_CONTROLLER(keys));
    g_object_set_data_full(G_OBJECT(whole), "ex-translation-form", self, g_free);
    return self;
}

GtkWidget *ex_translation_form_get_widget(const ExTranslationForm *self)
{
    return self->widget;
}

void ex_translation_form_focus(const ExTranslationForm *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->fields[0].view));
}

bool ex_translation_form_is_writing(const ExTranslationForm *self)
{
    return self->is_writing;
}
