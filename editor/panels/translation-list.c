#include "panels/translation-list.h"

#include "check/translations.h"
#include "player/toolkit.h"

#include <string.h>

typedef enum {
    FILTER_ALL,
    FILTER_UNTRANSLATED,
    FILTER_FUZZY,
    FILTER_FAULTY,
    N_FILTERS
} Filter;

static const char *const filter_labels[N_FILTERS] = {
    NC_("translations", "All"), NC_("translations", "Untranslated"), NC_("translations", "Fuzzy"),
    NC_("translations", "Faulty")};

struct ExTranslationList {
    ExEntryChosen chosen;
    gpointer data;
    const ExLanguageSheet *sheet;
    GPtrArray *entries; /* those that are listed */
    GHashTable *bound;  /* the GtkListItems that show one */
    char *context, *id; /* of the chosen one */
    guint position;
    bool is_filling;

    GtkWidget *widget;
    GtkEditable *search;
    GtkToggleButton *filters[N_FILTERS];
    GtkLabel *count;
    GtkStringList *rows; /* an empty text for each entry */
    GtkSingleSelection *selection;
    GtkWidget *view;
};

static bool is_faulty(const ExLanguageSheet *sheet, const ExPoEntry *entry)
{
    g_autofree char *fault = ex_check_entry(sheet->po, entry, g_hash_table_lookup(sheet->texts, entry));

    return fault != NULL;
}

/* Without letter case and accents. */
static char *fold(const char *text)
{
    g_autofree char *small = g_utf8_casefold(text, -1);
    g_autofree char *apart = g_utf8_normalize(small, -1, G_NORMALIZE_ALL);
    GString *folded = g_string_new(NULL);

    for (const char *at = apart; *at; at = g_utf8_next_char(at)) {
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(folded, g_utf8_get_char(at));
    }
    return g_string_free(folded, FALSE);
}

static bool mentions(const ExPoEntry *entry, const char *wanted)
{
    g_autoptr(GString) all = g_string_new(entry->id);

    g_string_append_printf(all, "\n%s\n%s", entry->plural ? entry->plural : "",
                           entry->hints ? entry->hints : "");
    for (guint form = 0; form < entry->forms->len; form++)
        g_string_append_printf(all, "\n%s", ex_po_entry_get_form(entry, form));

    g_autofree char *folded = fold(all->str);
    return strstr(folded, wanted) != NULL;
}

static bool passes_filter(const ExTranslationList *self, const ExPoEntry *entry)
{
    if (gtk_toggle_button_get_active(self->filters[FILTER_UNTRANSLATED]))
        return !entry->is_fuzzy && !ex_po_is_translated(self->sheet->po, entry);
    if (gtk_toggle_button_get_active(self->filters[FILTER_FUZZY]))
        return entry->is_fuzzy;
    return !gtk_toggle_button_get_active(self->filters[FILTER_FAULTY]) || is_faulty(self->sheet, entry);
}

static void tell_owner(ExTranslationList *self, bool is_activated)
{
    const guint position = gtk_single_selection_get_selected(self->selection);
    ExPoEntry *entry = position < self->entries->len ? g_ptr_array_index(self->entries, position) : NULL;

    if (self->is_filling)
        return;
    if (entry) {
        g_free(self->context);
        g_free(self->id);
        self->context = g_strdup(entry->context);
        self->id = g_strdup(entry->id);
        self->position = position;
    }
    self->chosen(self->data, entry, is_activated);
}

static void on_selected(ExTranslationList *self)
{
    tell_owner(self, false);
}

static void on_activated(ExTranslationList *self)
{
    tell_owner(self, true);
}

/* Rows are only added or taken from the end, so the list keeps its place. */
static void set_row_count(const ExTranslationList *self, guint count)
{
    const guint former = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
    const guint kept = MIN(count, former);
    g_autofree const char **blanks = g_new0(const char *, count - kept + 1);

    for (guint i = 0; i < count - kept; i++)
        blanks[i] = "";
    gtk_string_list_splice(self->rows, kept, former - kept, blanks);
}

static void fill(ExTranslationList *self)
{
    const ExPo *po = self->sheet ? self->sheet->po : NULL;
    const ExPoEntry *chosen = po && self->id ? ex_po_find(po, self->context, self->id) : NULL;
    g_autofree char *wanted = fold(gtk_editable_get_text(self->search));
    guint position = self->position;

    g_ptr_array_set_size(self->entries, 0);
    for (guint i = 0; po && i < po->entries->len; i++) {
        ExPoEntry *entry = g_ptr_array_index(po->entries, i);

        if (entry->is_obsolete || !passes_filter(self, entry) || (*wanted && !mentions(entry, wanted)))
            continue;
        position = entry == chosen ? self->entries->len : position;
        g_ptr_array_add(self->entries, entry);
    }

    const guint count = self->entries->len;
    g_autofree char *summary = g_strdup_printf(ngettext("%u text", "%u texts", count), count);
    ex_label_set_text(self->count, summary);
    self->is_filling = true;
    set_row_count(self, count);
    if (count > 0)
        gtk_single_selection_set_selected(self->selection, MIN(position, count - 1));
    self->is_filling = false;
    ex_translation_list_refresh(self);
    tell_owner(self, false);
}

static void scroll_to_chosen(const ExTranslationList *self)
{
    if (self->entries->len > 0)
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", self->position);
}

static void on_query_changed(ExTranslationList *self)
{
    self->position = 0;
    fill(self);
    scroll_to_chosen(self);
}

static void on_filter_toggled(ExTranslationList *self, GtkToggleButton *button)
{
    if (gtk_toggle_button_get_active(button))
        on_query_changed(self);
}

static void on_setup(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkBox *texts = g_object_new(GTK_TYPE_BOX, "spacing", 16, "homogeneous", TRUE, "hexpand", TRUE, NULL);

    for (int i = 0; i < 2; i++)
        gtk_box_append(texts, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                           "max-width-chars", 1, NULL));
    gtk_box_append(row, GTK_WIDGET(texts));
    gtk_box_append(row, gtk_image_new());
    gtk_widget_add_css_class(GTK_WIDGET(row), "match");
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void show_in_one_line(GtkWidget *label, const char *text)
{
    g_autofree char *line = g_strdelimit(g_strdup(text), "\r\n", ' ');

    ex_label_set_text(GTK_LABEL(label), line);
}

static void show_row(gpointer item, gpointer unused, gpointer data)
{
    const ExTranslationList *self = data;
    const guint position = gtk_list_item_get_position(item);
    GtkWidget *texts = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    GtkWidget *mark = gtk_widget_get_next_sibling(texts);

    if (position >= self->entries->len)
        return;

    const ExPoEntry *entry = g_ptr_array_index(self->entries, position);
    const bool has_fault = is_faulty(self->sheet, entry);
    const char *style = has_fault ? "error" : entry->is_fuzzy ? "warning" : NULL;
    show_in_one_line(gtk_widget_get_first_child(texts), entry->id);
    show_in_one_line(gtk_widget_get_last_child(texts), ex_po_entry_get_form(entry, 0));
    gtk_widget_set_css_classes(gtk_widget_get_last_child(texts), (const char *[]){style, NULL});
    gtk_widget_set_css_classes(mark, (const char *[]){style, NULL});
    gtk_image_set_from_icon_name(GTK_IMAGE(mark), has_fault         ? "dialog-error-symbolic"
                                                  : entry->is_fuzzy ? "dialog-warning-symbolic"
                                                                    : NULL);
    ex_widget_set_label(mark, has_fault ? _("It has a fault") : entry->is_fuzzy ? _("It needs review") : "");
}

static void on_bind(ExTranslationList *self, GtkListItem *item)
{
    g_hash_table_add(self->bound, item);
    show_row(item, NULL, self);
}

static GtkWidget *make_view(ExTranslationList *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    self->rows = gtk_string_list_new(NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->rows));
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(g_hash_table_remove), self->bound);
    self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    ex_widget_set_accessible_name(self->view, _("Texts"));
    g_signal_connect_swapped(self->selection, "notify::selected", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_activated), self);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "vexpand", TRUE, "has-frame", TRUE,
                        "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
}

static GtkWidget *make_query(ExTranslationList *self)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkBox *filters = g_object_new(GTK_TYPE_BOX, NULL);

    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "hexpand", TRUE, "placeholder-text",
                                _("Words, a speaker or a scene"), NULL);
    self->count = g_object_new(GTK_TYPE_LABEL, "width-chars", 10, "xalign", 1.0F, NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self->search), _("Search the Texts"));
    gtk_widget_add_css_class(GTK_WIDGET(filters), "linked");
    gtk_widget_add_css_class(GTK_WIDGET(self->count), "dim-label");
    for (Filter filter = 0; filter < N_FILTERS; filter++) {
        self->filters[filter] = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "label", g_dpgettext2(NULL, "translations", filter_labels[filter]),
            "active", filter == FILTER_ALL, "group", self->filters[FILTER_ALL], NULL);
        g_signal_connect_swapped(self->filters[filter], "toggled", G_CALLBACK(on_filter_toggled), self);
        gtk_box_append(filters, GTK_WIDGET(self->filters[filter]));
    }
    g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(on_query_changed), self);
    gtk_box_append(row, GTK_WIDGET(self->search));
    gtk_box_append(row, GTK_WIDGET(filters));
    gtk_box_append(row, GTK_WIDGET(self->count));
    return GTK_WIDGET(row);
}

static void list_free(gpointer data)
{
    ExTranslationList *self = data;

    g_ptr_array_unref(self->entries);
    g_hash_table_unref(self->bound);
    g_free(self->context);
    g_free(self->id);
    g_free(self);
}

ExTranslationList *ex_translation_list_new(ExEntryChosen chosen, gpointer data)
{
    ExTranslationList *self = g_new(ExTranslationList, 1);
    GtkBox *whole = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

    *self = (ExTranslationList){
        chosen, data, NULL, g_ptr_array_new(), g_hash_table_new(NULL, NULL), .widget = GTK_WIDGET(whole)};
    gtk_box_append(whole, make_query(self));
    gtk_box_append(whole, make_view(self));
    g_object_set_data_full(G_OBJECT(whole), "ex-translation-list", self, list_free);
    return self;
}

GtkWidget *ex_translation_list_get_widget(const ExTranslationList *self)
{
    return self->widget;
}

void ex_translation_list_show(ExTranslationList *self, const ExLanguageSheet *sheet)
{
    self->sheet = sheet;
    fill(self);
}

void ex_translation_list_refresh(const ExTranslationList *self)
{
    g_hash_table_foreach(self->bound, show_row, (gpointer)self);
}

void ex_translation_list_go_on(const ExTranslationList *self)
{
    if (self->position + 1 < self->entries->len)
        gtk_single_selection_set_selected(self->selection, self->position + 1);
    scroll_to_chosen(self);
}
