#include "app/find-window.h"

#include "app/side-window.h"
#include "base/text.h"
#include "panels/panel.h"
#include "panels/use-list.h"
#include "screenplay/search.h"

enum {
    WIDTH = 680,
    HEIGHT = 480,
    MOST_LISTED = 2000
};

#define WINDOW_KEY "ex-find-window"

typedef struct {
    ExPanel panel;
    GtkWindow *window;
    GtkEditable *wanted, *replacement;
    GtkCheckButton *matches_case, *whole_words;
    GtkWidget *replace, *replace_all;
    GtkLabel *summary;
    GtkStringList *rows; /* an empty text for each match, which is looked up as it is shown */
    GtkSingleSelection *selection;
    ExTextSearch *search; /* NULL while nothing is wanted */
} Finder;

static char *summarise(const Finder *self, guint count, const GError *error)
{
    if (error)
        return ex_text_to_sentence(error->message);
    if (!self->search)
        return g_strdup(_("Type what to find in lines, briefings, names and all else that players read."));
    if (count > MOST_LISTED)
        return g_strdup_printf(_("%u matches, of which the first %d are listed"), count, MOST_LISTED);
    return count ? g_strdup_printf(ngettext("%u match", "%u matches", count), count)
                 : g_strdup(_("No matches"));
}

static void search_again(Finder *self)
{
    const ExTextQuery query = {gtk_editable_get_text(self->wanted),
                               gtk_check_button_get_active(self->matches_case),
                               gtk_check_button_get_active(self->whole_words)};
    const guint selected = gtk_single_selection_get_selected(self->selection);
    g_autoptr(GError) error = NULL;

    gtk_string_list_splice(self->rows, 0, g_list_model_get_n_items(G_LIST_MODEL(self->rows)), NULL);
    g_clear_pointer(&self->search, ex_text_search_free);
    if (*query.text)
        self->search = ex_text_search_new(self->panel.editor->campaign, &query, &error);

    const guint count = self->search ? self->search->matches->len : 0;
    const guint n_listed = MIN(count, MOST_LISTED);
    g_autofree const char **blanks = g_new0(const char *, n_listed + 1);
    for (guint i = 0; i < n_listed; i++)
        blanks[i] = "";
    gtk_string_list_splice(self->rows, 0, 0, blanks);
    if (count > 0)
        gtk_single_selection_set_selected(self->selection, selected < n_listed ? selected : 0);

    g_autofree char *summary = summarise(self, count, error);
    ex_label_set_text(self->summary, summary);
    gtk_widget_set_sensitive(self->replace, count > 0 && !self->panel.editor->play);
    gtk_widget_set_sensitive(self->replace_all, count > 0 && !self->panel.editor->play);
}

static void on_query_changed(Finder *self)
{
    gtk_single_selection_set_selected(self->selection, 0);
    search_again(self);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_TYPES | EX_CHANGED_PLAYING))
        search_again((Finder *)panel);
}

static void clear(ExPanel *panel)
{
    g_clear_pointer(&((Finder *)panel)->search, ex_text_search_free);
}

static void go_to_match(Finder *self, guint match)
{
    g_autofree char *address = g_strdup(ex_text_search_get_use(self->search, match)->address);

    if (g_str_has_prefix(address, EX_MANIFEST_ADDRESS))
        gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(self->window)),
                                   "win.campaign-settings", NULL);
    else
        ex_editor_go_to(self->panel.editor, address);
}

static void on_row_clicked(GtkGesture *click, int n_presses, double x, double y, GtkListItem *item)
{
    go_to_match(g_object_get_data(G_OBJECT(item), WINDOW_KEY), gtk_list_item_get_position(item));
}

static void tell_outcome(ExEditor *editor, guint count, guint n_voiced)
{
    g_autofree char *replaced =
        g_strdup_printf(ngettext("%u match was replaced.", "%u matches were replaced.", count), count);
    g_autofree char *voices = g_strdup_printf(
        ngettext("%u changed line has a recorded voice.", "%u changed lines have recorded voices.", n_voiced),
        n_voiced);
    g_autofree char *message = g_strjoin(" ", replaced, n_voiced > 0 ? voices : NULL, NULL);

    ex_editor_tell(editor, message);
}

static void on_replace_clicked(Finder *self, GtkWidget *button)
{
    ExEditor *editor = self->panel.editor;
    const guint match = gtk_single_selection_get_selected(self->selection);
    const char *replacement = gtk_editable_get_text(self->replacement);
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    if (!self->search || editor->job || editor->play || match >= self->search->matches->len)
        return;

    /* The edit has the window search again. */
    g_autoptr(ExTextSearch) search = g_steal_pointer(&self->search);
    const guint count = search->matches->len;
    const bool is_all = button == self->replace_all;
    const guint n_voiced =
        ex_text_search_count_voiced(search, editor->campaign, is_all ? 0 : match, is_all ? count : 1);
    ex_document_begin(editor->document, is_all ? _("Replace All") : _("Replace Text"));

    const bool is_done = is_all ? ex_edit_replace_all(editor->document, search, replacement, &error)
                                : ex_edit_replace_match(editor->document, search, match, replacement, &error);
    ex_editor_stay_in_chapter(editor);
    ex_document_finish(editor->document, is_done);
    if (!self->search)
        search_again(self);

    /* The replacement may itself match. */
    if (is_done && !is_all && self->search && self->search->matches->len >= count)
        gtk_single_selection_set_selected(self->selection, match + 1 + self->search->matches->len - count);
    if (is_done && (is_all || n_voiced > 0))
        tell_outcome(editor, is_all ? count : 1, n_voiced);
    ex_editor_report(editor, error);
}

static void on_setup(Finder *self, GtkListItem *item)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkGesture *click = gtk_gesture_click_new();

    for (int i = 0; i < 2; i++)
        gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                         i ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END, NULL));
    gtk_widget_add_css_class(GTK_WIDGET(row), "match");
    gtk_widget_set_css_classes(gtk_widget_get_last_child(GTK_WIDGET(row)),
                               (const char *[]){"dim-label", "caption", NULL});
    g_object_set_data(G_OBJECT(item), WINDOW_KEY, self);
    g_signal_connect_object(click, "released", G_CALLBACK(on_row_clicked), item, 0);
    gtk_widget_add_controller(GTK_WIDGET(row), GTK_EVENT_CONTROLLER(click));
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void on_bind(Finder *self, GtkListItem *item)
{
    const guint match = gtk_list_item_get_position(item);
    GtkWidget *row = gtk_list_item_get_child(item);

    if (!self->search || match >= self->search->matches->len)
        return;

    g_autofree char *markup = ex_text_search_mark_up(self->search, match);
    g_autofree char *place = ex_text_search_describe_place(self->search, self->panel.editor->campaign, match);
    gtk_label_set_markup(GTK_LABEL(gtk_widget_get_first_child(row)), markup);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), place);
}

static GtkWidget *make_list(Finder *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    self->rows = gtk_string_list_new(NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->rows));
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);

    GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    ex_widget_set_accessible_name(list, _("Matches"));
    g_signal_connect_swapped(list, "activate", G_CALLBACK(go_to_match), self);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "vexpand", TRUE, "has-frame", TRUE,
                        "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
}

static void add_row(GtkGrid *grid, int row, const char *label, GtkWidget *entry, GtkWidget *first,
                    GtkWidget *second)
{
    gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0F, NULL), 0, row, 1, 1);
    gtk_widget_set_hexpand(entry, TRUE);
    gtk_grid_attach(grid, entry, 1, row, 1, 1);
    gtk_grid_attach(grid, first, 2, row, 1, 1);
    gtk_grid_attach(grid, second, 3, row, 1, 1);
}

static GtkWidget *make_controls(Finder *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 8, NULL);

    self->wanted = GTK_EDITABLE(gtk_search_entry_new());
    self->replacement = GTK_EDITABLE(gtk_entry_new());
    self->matches_case = GTK_CHECK_BUTTON(gtk_check_button_new_with_mnemonic(_("Match _Case")));
    self->whole_words = GTK_CHECK_BUTTON(gtk_check_button_new_with_mnemonic(_("_Whole Words")));
    self->replace = gtk_button_new_with_mnemonic(_("_Replace"));
    self->replace_all = gtk_button_new_with_mnemonic(_("Replace _All"));
    ex_widget_set_accessible_name(GTK_WIDGET(self->wanted), _("Text to Find"));
    ex_widget_set_accessible_name(GTK_WIDGET(self->replacement), _("Replacement"));
    add_row(grid, 0, _("Find"), GTK_WIDGET(self->wanted), GTK_WIDGET(self->matches_case),
            GTK_WIDGET(self->whole_words));
    add_row(grid, 1, _("Replace with"), GTK_WIDGET(self->replacement), self->replace, self->replace_all);
    g_signal_connect_swapped(self->wanted, "search-changed", G_CALLBACK(on_query_changed), self);
    g_signal_connect_swapped(self->matches_case, "toggled", G_CALLBACK(on_query_changed), self);
    g_signal_connect_swapped(self->whole_words, "toggled", G_CALLBACK(on_query_changed), self);
    g_signal_connect_swapped(self->replace, "clicked", G_CALLBACK(on_replace_clicked), self);
    g_signal_connect_swapped(self->replace_all, "clicked", G_CALLBACK(on_replace_clicked), self);
    return GTK_WIDGET(grid);
}

static Finder *finder_new(GtkWindow *main_window, ExEditor *editor)
{
    GtkBox *whole = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    Finder *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(whole), editor, update, clear});
    GtkEventController *keys = gtk_shortcut_controller_new();

    self->summary = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(whole), "section");
    gtk_box_append(whole, make_controls(self));
    gtk_box_append(whole, GTK_WIDGET(self->summary));
    gtk_box_append(whole, make_list(self));
    self->window = ex_side_window_new(main_window, editor, _("Find and Replace"), GTK_WIDGET(whole));
    gtk_window_set_default_size(self->window, WIDTH, HEIGHT);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(self->window), keys);
    ex_side_window_register(self->window, editor, WINDOW_KEY, self);
    ex_panel_start(&self->panel);
    return self;
}

void ex_find_window_present(GtkWindow *main_window, ExEditor *editor)
{
    Finder *self = g_object_get_data(G_OBJECT(editor), WINDOW_KEY);

    if (!self)
        self = finder_new(main_window, editor);
    gtk_window_present(self->window);
    gtk_widget_grab_focus(GTK_WIDGET(self->wanted));
    gtk_editable_select_region(self->wanted, 0, -1);
}
