#include "panels/roster-model.h"

/* GTK makes widgets for some 200 rows, which would be felt if they came in one frame. */
enum {
    ROWS_A_FRAME = 40,
    MOST_WITH_WIDGETS = 240
};

struct _ExRosterModel { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    ExEditor *editor;
    const ExRosterClass *class;
    gpointer data;
    GArray *matches;  /* the index of the item at each position */
    guint n_listed;   /* of those, as far as the view knows */
    GPtrArray *texts; /* what a search looks through, by index; filled by the first search */
};

static void list_init(GListModelInterface *interface);
static void selection_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(ExRosterModel, ex_roster_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL, selection_init))

void ex_roster_row_clear(ExRosterRow *row)
{
    g_free(row->title);
    g_free(row->detail);
    g_free(row->words);
}

bool ex_roster_model_get_index(const ExRosterModel *self, guint position, guint *index)
{
    if (position >= self->matches->len)
        return false;
    *index = g_array_index(self->matches, guint, position);
    return *index < self->class->count(self->editor, self->data);
}

static GType get_item_type(GListModel *list)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *list)
{
    return EX_ROSTER_MODEL(list)->n_listed;
}

/* A row is filled from its position, so an item need hold nothing. */
static gpointer get_item(GListModel *list, guint position)
{
    return position < get_n_items(list) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static gboolean is_selected(GtkSelectionModel *model, guint position)
{
    const ExRosterModel *self = EX_ROSTER_MODEL(model);
    guint index = 0;

    return self->class->is_selected && ex_roster_model_get_index(self, position, &index) &&
           self->class->is_selected(self->editor, index, self->data);
}

/* A change to all that is shown also deselects whatever the search hides. One to a part does not. */
static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    const ExRosterModel *self = EX_ROSTER_MODEL(model);
    const guint count = self->class->count(self->editor, self->data);
    const guint n_shown = self->n_listed;
    const bool replaces = gtk_bitset_get_size(mask) >= n_shown || !self->class->selects_many;
    g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(guint));

    if (!self->class->select)
        return TRUE;
    for (guint index = 0, position = 0; index < count; index++) {
        const bool is_shown = position < n_shown && g_array_index(self->matches, guint, position) == index;

        if (is_shown && gtk_bitset_contains(mask, position)
                ? gtk_bitset_contains(selected, position)
                : !replaces && self->class->is_selected(self->editor, index, self->data))
            g_array_append_val(wanted, index);
        position += is_shown;
    }
    if (self->class->selects_many || wanted->len == 1)
        self->class->select(self->editor, (const guint *)(gpointer)wanted->data, wanted->len, self->data);
    if (self->n_listed > 0)
        gtk_selection_model_selection_changed(model, 0, self->n_listed);
    return TRUE;
}

static void selection_init(GtkSelectionModelInterface *interface)
{
    interface->is_selected = is_selected;
    interface->set_selection = set_selection;
}

static char *fold(const char *text)
{
    return g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : g_utf8_casefold(text, -1);
}

static bool has_words(ExRosterModel *self, guint index, char *const *words)
{
    if (index == self->texts->len) {
        g_auto(ExRosterRow) row = {0};

        self->class->fill(self->editor, index, &row, self->data);
        g_autofree char *text = g_strjoin(" ", row.title ? row.title : "", row.detail ? row.detail : "",
                                          row.words ? row.words : "", NULL);
        g_ptr_array_add(self->texts, fold(text));
    }
    for (; *words; words++) {
        if (!strstr(g_ptr_array_index(self->texts, index), *words))
            return false;
    }
    return true;
}

void ex_roster_model_filter(ExRosterModel *self, const char *search)
{
    const guint count = self->class->count(self->editor, self->data);
    g_autofree char *folded = fold(search);
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);

    g_array_set_size(self->matches, 0);
    for (guint index = 0; index < count; index++) {
        if (!*words || has_words(self, index, words))
            g_array_append_val(self->matches, index);
    }
    ex_roster_model_list_more(self);
}

/* Only the end is said to change, so that the view keeps its widgets and its place. */
void ex_roster_model_list_more(ExRosterModel *self)
{
    const guint before = self->n_listed;

    self->n_listed = MIN(self->matches->len, before < MOST_WITH_WIDGETS ? before + ROWS_A_FRAME : G_MAXUINT);

    const guint kept = MIN(before, self->n_listed);
    if (before != self->n_listed)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, before - kept, self->n_listed - kept);
}

bool ex_roster_model_has_more(const ExRosterModel *self)
{
    return self->n_listed < self->matches->len;
}

void ex_roster_model_forget(ExRosterModel *self)
{
    g_ptr_array_set_size(self->texts, 0);
}

static void finalize(GObject *object)
{
    ExRosterModel *self = EX_ROSTER_MODEL(object);

    g_array_unref(self->matches);
    g_ptr_array_unref(self->texts);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(ex_roster_model_parent_class)->finalize(object);
}

static void ex_roster_model_class_init(ExRosterModelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ex_roster_model_init(ExRosterModel *self)
{
    self->matches = g_array_new(FALSE, FALSE, sizeof(guint));
    self->texts = g_ptr_array_new_with_free_func(g_free);
}

ExRosterModel *ex_roster_model_new(ExEditor *editor, const ExRosterClass *class, gpointer data)
{
    ExRosterModel *self = g_object_new(EX_TYPE_ROSTER_MODEL, NULL);

    self->editor = g_object_ref(editor);
    self->class = class;
    self->data = data;
    return self;
}
