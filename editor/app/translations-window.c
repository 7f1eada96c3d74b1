#include "app/translations-window.h"

#include "app/side-window.h"
#include "base/language.h"
#include "content/pseudo.h"
#include "document/scripts.h"
#include "modes/preview-language.h"
#include "panels/drop-down.h"
#include "panels/language-list.h"
#include "panels/panel.h"
#include "panels/translation-form.h"
#include "panels/translation-list.h"
#include "panels/use-list.h"

#define WINDOW_KEY "ex-translations-window"

enum {
    WIDTH = 1060,
    HEIGHT = 620,
    SIDEBAR_WIDTH = 230
};

typedef struct {
    ExPanel panel;
    GtkWindow *window;
    GtkWidget *main_window;
    ExWorksheet *worksheet;
    char *path; /* of the chosen catalog */
    ExPoEntry *entry;
    ExPrompt prompt; /* these two while a language is being added */
    GtkEditable *code;

    GtkListBox *languages;
    GtkWidget *add, *remove, *update, *play;
    GtkCheckButton *pseudo;
    GtkStack *pages;
    AdwStatusPage *notice;
    ExTranslationList *list;
    ExTranslationForm *form;
} Translations;

static ExLanguageSheet *get_sheet(const Translations *self)
{
    return ex_worksheet_find(self->worksheet, self->path);
}

static void show_notice(const Translations *self, const ExLanguageSheet *sheet)
{
    const char *trouble = sheet ? sheet->trouble : self->worksheet->trouble;
    g_autofree char *markup = g_markup_escape_text(
        trouble ? trouble : _("Add a language, and translate its texts here, or in Poedit or Weblate."), -1);

    adw_status_page_set_title(self->notice, !trouble ? _("No Translations Yet") : _("A File Cannot Be Read"));
    adw_status_page_set_description(self->notice, markup);
    gtk_stack_set_visible_child_name(self->pages, sheet && sheet->po ? "texts" : "notice");
}

static void show_buttons(const Translations *self)
{
    const ExEditor *editor = self->panel.editor;
    const ExLanguageSheet *sheet = get_sheet(self);
    const bool is_editable = !editor->play && !self->worksheet->trouble;

    gtk_widget_set_sensitive(self->add, is_editable);
    gtk_widget_set_sensitive(self->remove, is_editable && sheet && sheet->po);
    gtk_widget_set_sensitive(self->update, is_editable);
    gtk_widget_set_sensitive(self->play, editor->terrain != NULL);
    gtk_button_set_label(GTK_BUTTON(self->play),
                         editor->play ? _("_Stop the Test") : _("_Play in This Language"));
    ex_language_list_show(self->languages, self->worksheet);
}

static void preview(const Translations *self)
{
    const ExLanguageSheet *sheet = get_sheet(self);

    ex_editor_set_language(self->panel.editor, gtk_check_button_get_active(self->pseudo) ? EX_PSEUDO_LANGUAGE
                                               : sheet                                   ? sheet->language
                                                                                         : NULL);
}

/* Takes a copy of @path. */
static void choose_catalog(Translations *self, const char *path)
{
    char *copy = g_strdup(path);
    guint index = 0;

    g_free(self->path);
    self->path = copy;
    if (g_ptr_array_find(self->worksheet->sheets, get_sheet(self), &index))
        gtk_list_box_select_row(self->languages, gtk_list_box_get_row_at_index(self->languages, (int)index));
    ex_translation_list_show(self->list, get_sheet(self));
    show_notice(self, get_sheet(self));
    show_buttons(self);
    preview(self);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Translations *self = (Translations *)panel;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_PLAYING)) || ex_translation_form_is_writing(self->form))
        return;
    ex_worksheet_follow(self->worksheet, panel->editor->campaign, panel->editor->registry);
    ex_language_list_show(self->languages, self->worksheet);

    const GPtrArray *sheets = self->worksheet->sheets;
    const ExLanguageSheet *sheet = get_sheet(self) || sheets->len == 0 ? get_sheet(self) : sheets->pdata[0];
    choose_catalog(self, sheet ? sheet->path : NULL);
}

static void clear(ExPanel *panel)
{
    ex_worksheet_free(((Translations *)panel)->worksheet);
    g_free(((Translations *)panel)->path);
}

static void on_language_selected(Translations *self, GtkListBoxRow *row)
{
    const ExLanguageSheet *sheet =
        row && !self->panel.updating ? self->worksheet->sheets->pdata[gtk_list_box_row_get_index(row)] : NULL;

    if (sheet && sheet != get_sheet(self))
        choose_catalog(self, sheet->path);
}

static void on_entry_chosen(gpointer data, ExPoEntry *entry, bool is_activated)
{
    Translations *self = data;

    self->entry = entry;
    ex_translation_form_show(self->form, get_sheet(self), entry);
    if (is_activated)
        ex_translation_form_focus(self->form);
}

static void on_edited(gpointer data)
{
    const Translations *self = data;

    ex_translation_list_refresh(self->list);
    show_buttons(self);
}

static void go_on(gpointer data)
{
    const Translations *self = data;

    ex_translation_list_go_on(self->list);
    ex_translation_form_focus(self->form);
}

static void show_in_place(gpointer data)
{
    const Translations *self = data;
    const ExText *text = g_hash_table_lookup(get_sheet(self)->texts, self->entry);
    /* Going there may have the texts gathered again. */
    g_autofree char *address = g_strdup(text->address);

    if (address)
        gtk_window_present(GTK_WINDOW(self->main_window));
    if (!address)
        gtk_widget_activate_action(self->main_window, "win.open-script", "(sus)", text->path, text->line, "");
    else if (g_str_has_prefix(address, EX_MANIFEST_ADDRESS))
        gtk_widget_activate_action(
            self->main_window,
            g_str_equal(address, EX_MANIFEST_ADDRESS) ? "win.campaign-settings" : "win.menus", NULL);
    else
        ex_editor_go_to(self->panel.editor, address);
}

static void on_play_clicked(Translations *self)
{
    if (!self->panel.editor->play)
        gtk_window_present(GTK_WINDOW(self->main_window));
    gtk_widget_activate_action(self->main_window, "win.play", NULL);
}

static void on_update_clicked(Translations *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    if (ex_edit_update_catalogs(editor->document, editor->registry, NULL, problems, &error) &&
        problems->len > 0)
        ex_problem_to_error(g_ptr_array_index(problems, 0), &error);
    ex_editor_tell(editor, error ? error->message
                                 : _("The template and the catalogs have the campaign’s present texts"));
}

static void on_remove_clicked(Translations *self)
{
    ExEditor *editor = self->panel.editor;
    g_autofree char *path = g_strdup(self->path);
    g_autofree char *message = g_strdup_printf(_("%s is removed. Undo brings it back."), path);

    ex_editor_settle(editor);
    ex_document_begin(editor->document, _("Remove Language"));
    ex_edit_write_catalog(editor->document, path, NULL);
    ex_document_end(editor->document);
    ex_editor_tell(editor, message);
}

static void on_add_accepted(Translations *self)
{
    ExEditor *editor = self->panel.editor;
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->code)));
    const char *named = ex_language_find_by_name(typed);
    g_autofree char *code = ex_language_normalize(named ? named : typed);
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_edit_update_catalogs(editor->document, editor->registry, code ? code : typed, NULL, &error);
    for (guint i = 0; !error && i < self->worksheet->sheets->len; i++) {
        const ExLanguageSheet *sheet = g_ptr_array_index(self->worksheet->sheets, i);

        if (g_strcmp0(sheet->language, code) == 0)
            choose_catalog(self, sheet->path);
    }
    ex_prompt_conclude(&self->prompt, error);
}

static void on_listed_chosen(GtkDropDown *list, GParamSpec *property, GtkEditable *code)
{
    g_auto(GStrv) codes = ex_language_list_named();
    const guint index = gtk_drop_down_get_selected(list);

    if (index > 0 && index <= g_strv_length(codes))
        gtk_editable_set_text(code, codes[index - 1]);
}

static GtkWidget *make_known_languages(GtkEditable *code)
{
    g_auto(GStrv) codes = ex_language_list_named();
    GtkStringList *labels = gtk_string_list_new((const char *[]){_("Choose from a List"), NULL});

    for (char **known = codes; *known; known++) {
        g_autofree char *name = ex_language_dup_name(*known);

        gtk_string_list_take(labels, g_strdup_printf("%s · %s", *known, name));
    }

    GtkWidget *list = GTK_WIDGET(ex_drop_down_new(labels));
    ex_widget_set_accessible_name(list, _("Choose from a List"));
    g_signal_connect_object(list, "notify::selected", G_CALLBACK(on_listed_chosen), code, 0);
    return list;
}

static void on_add_clicked(Translations *self)
{
    self->prompt = ex_prompt_new(self->window, self->panel.editor, _("Add a Language"), _("_Add"));
    self->code = ex_prompt_add_entry(&self->prompt, _("Name or code of the language"), NULL);
    gtk_box_append(self->prompt.content, make_known_languages(self->code));
    ex_prompt_add_text(
        &self->prompt,
        _("For example, es for Spanish, he for Hebrew, or pt_BR for the Portuguese of Brazil."));
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(on_add_accepted), self);
    gtk_window_present(self->prompt.window);
    gtk_widget_grab_focus(GTK_WIDGET(self->code));
}

static GtkWidget *add_button(Translations *self, gpointer box, GtkWidget *button,
                             void (*clicked)(Translations *self))
{
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
    gtk_box_append(box, button);
    return button;
}

static GtkWidget *make_icon_button(const char *icon, const char *label)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);

    ex_widget_set_label(button, label);
    return button;
}

static GtkWidget *make_sidebar(Translations *self)
{
    GtkLabel *heading = NULL;
    GtkWidget *sidebar = ex_panel_make_section(_("Languages"), &heading);
    GtkWidget *top = gtk_widget_get_parent(GTK_WIDGET(heading));

    self->add =
        add_button(self, top, make_icon_button("list-add-symbolic", _("Add a Language")), on_add_clicked);
    self->remove = add_button(self, top, make_icon_button("user-trash-symbolic", _("Remove the Language")),
                              on_remove_clicked);
    self->languages = ex_language_list_new();
    g_signal_connect_swapped(self->languages, "row-selected", G_CALLBACK(on_language_selected), self);
    gtk_box_append(GTK_BOX(sidebar),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->languages, "vexpand", TRUE,
                                "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    self->update = add_button(self, sidebar, gtk_button_new_with_mnemonic(_("_Update from the Campaign")),
                              on_update_clicked);
    gtk_widget_set_tooltip_text(self->update,
                                _("Write the template, and merge it into the file of each language"));
    self->play = add_button(self, sidebar, gtk_button_new_with_mnemonic(""), on_play_clicked);
    self->pseudo = GTK_CHECK_BUTTON(gtk_check_button_new_with_mnemonic(_("Use a pseudo-_language")));
    gtk_widget_set_tooltip_text(
        GTK_WIDGET(self->pseudo),
        _("Text that can be translated is accented and longer, so the rest stands out"));
    g_signal_connect_swapped(self->pseudo, "toggled", G_CALLBACK(preview), self);
    gtk_box_append(GTK_BOX(sidebar), GTK_WIDGET(self->pseudo));
    g_object_set(sidebar, "width-request", SIDEBAR_WIDTH, "hexpand", FALSE, NULL);
    return sidebar;
}

static GtkWidget *make_pages(Translations *self)
{
    GtkBox *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);

    self->list = ex_translation_list_new(on_entry_chosen, self);
    self->form = ex_translation_form_new(self->panel.editor,
                                         (ExTranslationFormOwner){on_edited, go_on, show_in_place, self});
    self->notice =
        g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "preferences-desktop-locale-symbolic", NULL);
    self->pages = g_object_new(GTK_TYPE_STACK, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(texts), "section");
    gtk_box_append(texts, ex_translation_list_get_widget(self->list));
    gtk_box_append(texts, ex_translation_form_get_widget(self->form));
    gtk_stack_add_named(self->pages, GTK_WIDGET(self->notice), "notice");
    gtk_stack_add_named(self->pages, GTK_WIDGET(texts), "texts");
    return GTK_WIDGET(self->pages);
}

/* A test that is running keeps its language. */
static gboolean on_close_request(GtkWindow *window, ExEditor *editor)
{
    if (!editor->play)
        ex_editor_set_language(editor, NULL);
    return FALSE;
}

static void show_translations(ExWindow *main_window)
{
    ExEditor *editor = ex_window_get_editor(main_window);
    Translations *self = g_object_get_data(G_OBJECT(editor), WINDOW_KEY);

    if (!self) {
        GtkBox *whole = g_object_new(GTK_TYPE_BOX, NULL);

        self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(whole), editor, update, clear});
        self->worksheet = ex_worksheet_new();
        gtk_box_append(whole, make_sidebar(self));
        gtk_box_append(whole, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
        gtk_box_append(whole, make_pages(self));
        self->window =
            ex_side_window_new(GTK_WINDOW(main_window), editor, _("Translations"), GTK_WIDGET(whole));
        self->main_window = GTK_WIDGET(main_window);
        /* The main window must be able to come in front, for that is where a translation is seen. */
        gtk_window_set_transient_for(self->window, NULL);
        gtk_window_set_default_size(self->window, WIDTH, HEIGHT);
        g_signal_connect(self->window, "close-request", G_CALLBACK(on_close_request), editor);
        ex_side_window_close_on_escape(self->window);
        ex_side_window_register(self->window, editor, WINDOW_KEY, self);
        ex_panel_start(&self->panel);
    }
    gtk_window_present(self->window);
}

const ExWindowAction ex_translation_actions[] = {
    {"translations",
     N_("Tra_nslations…"),
     EX_MENU_CAMPAIGN,
     show_translations,
     {"<Control><Shift>t"},
     EX_NEEDS_CAMPAIGN},
    {0},
};
