#include "panels/sentences.h"

#include "base/hash.h"
#include "base/text.h"
#include "modes/findings.h"
#include "modes/picking.h"
#include "modes/spotlight.h"
#include "panels/block-sheet.h"

#define SHEET_KEY "ex-sheet"

enum {
    INDENT = 22,
    NEW_ROWS_AT_ONCE = 12
};

/* One pass over the blocks. */
typedef struct {
    ExBlockSheet *sheet;
    ExWording wording;
    GPtrArray *spare; /* the rows of the last pass that have no place yet */
    guint n_new;
    bool is_cut_short;
} Pass;

static void free_row(gpointer data)
{
    ExBlockRow *row = data;

    g_free(row->address);
    g_free(row->owner);
    g_free(row);
}

static ExBlockRow *take_row(Pass *pass, ExRowKind kind, const ExRecord *record, uint64_t look)
{
    for (guint i = 0; i < pass->spare->len; i++) {
        const ExBlockRow *row = pass->spare->pdata[i];

        if (row->kind == kind && row->record == record && row->look == look)
            return g_ptr_array_remove_index(pass->spare, i);
    }
    pass->is_cut_short = ++pass->n_new > NEW_ROWS_AT_ONCE;
    return pass->is_cut_short
               ? NULL
               : g_memdup2(&(ExBlockRow){pass->sheet, .kind = kind, .record = record, .look = look},
                           sizeof(ExBlockRow));
}

static void place_row(const Pass *pass, ExBlockRow *row, ExBlockSlot slot, int depth)
{
    GPtrArray *rows = pass->sheet->rows;
    GtkWidget *previous = rows->len > 0 ? ((ExBlockRow *)rows->pdata[rows->len - 1])->widget : NULL;

    g_free(row->address);
    g_free(row->owner);
    row->address = slot.owner ? g_strdup_printf("%s/%s/%u", slot.owner, slot.key, slot.index)
                              : g_strdup(pass->sheet->address);
    row->owner = g_strdup(slot.owner);
    row->key = slot.key;
    row->index = slot.index;
    if (!gtk_widget_get_parent(row->widget))
        g_object_set_data_full(G_OBJECT(row->widget), EX_BLOCK_ROW_KEY, row, free_row);
    if (!gtk_widget_get_parent(row->widget) || gtk_widget_get_prev_sibling(row->widget) != previous)
        gtk_widget_insert_after(row->widget, pass->sheet->column, previous);
    gtk_widget_set_margin_start(row->widget, depth * INDENT);
    (depth > 0 ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(row->widget, "nested");
    g_ptr_array_add(rows, row);
}

static void add_list(Pass *pass, const char *owner, const ExField *field, const void *data, int depth,
                     bool is_off);

static void add_inner_lists(Pass *pass, const ExBlockRow *row, const ExBlock *block, int depth, bool is_off)
{
    static const struct {
        const char *key;
        ExHolds holds;
    } lists[] = {{"if", EX_HOLDS_CONDITIONS}, {"then", EX_HOLDS_THEN}, {"else", EX_HOLDS_OTHERWISE}};
    const ExPhrase *phrase =
        ex_phrasebook_find(pass->wording.book, ex_family_of(row->record), block->name, NULL);
    const ExHolds holds = phrase && phrase->function ? phrase->function->holds : 0;
    bool follows_another = false;

    for (size_t i = 0; i < G_N_ELEMENTS(lists) && !pass->is_cut_short; i++) {
        const ExField *field = ex_record_find_field(row->record, lists[i].key, NULL);

        if (!field || (!(holds & lists[i].holds) && EX_SLOT(GPtrArray *const, field, block)->len == 0))
            continue;

        ExBlockRow *heading = follows_another ? take_row(pass, EX_ROW_HEADING, NULL, i) : NULL;
        if (heading && !heading->widget)
            ex_block_row_build_heading(heading, _(field->label));
        if (heading)
            place_row(pass, heading, (ExBlockSlot){row->address, field->key, G_MAXUINT}, depth);
        add_list(pass, row->address, field, block, depth + 1, is_off);
        follows_another = true;
    }
}

static void add_block(Pass *pass, const ExRecord *record, const ExBlock *block, ExBlockSlot slot, int depth,
                      bool is_off)
{
    g_autoptr(GArray) parts = ex_block_split(&pass->wording, ex_family_of(record), block);
    uint64_t look = ex_hash_text(slot.owner != NULL, block->name);

    for (guint i = 0; i < parts->len; i++) {
        const ExSentencePart *part = &g_array_index(parts, ExSentencePart, i);

        look = ex_hash_text(ex_hash_text(look + part->kind, part->text), part->key ? part->key : "");
    }

    ExBlockRow *row = take_row(pass, EX_ROW_BLOCK, record, look);
    if (!row)
        return;
    if (!row->widget)
        ex_block_row_build(row, parts, slot.owner != NULL);
    is_off |= block->off;
    (is_off ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(row->widget, "off");
    place_row(pass, row, slot, depth);
    add_inner_lists(pass, row, block, depth, is_off);
}

static void add_list(Pass *pass, const char *owner, const ExField *field, const void *data, int depth,
                     bool is_off)
{
    const GPtrArray *blocks = EX_SLOT(GPtrArray *const, field, data);

    for (guint i = 0; i < blocks->len && !pass->is_cut_short; i++)
        add_block(pass, field->to, blocks->pdata[i], (ExBlockSlot){owner, field->key, i}, depth, is_off);

    ExBlockRow *end = pass->is_cut_short ? NULL : take_row(pass, EX_ROW_END, field->to, (uint64_t)depth);
    if (end && !end->widget)
        ex_block_row_build_end(end);
    if (end)
        place_row(pass, end, (ExBlockSlot){owner, field->key, blocks->len}, depth);
}

/* The innermost row at or round an address. */
static ExBlockRow *find_row(const ExBlockSheet *self, const char *address, bool only_blocks)
{
    ExBlockRow *found = NULL;

    for (guint i = 0; address && i < self->rows->len; i++) {
        ExBlockRow *row = self->rows->pdata[i];
        const size_t length = strlen(row->address);

        if ((row->kind == EX_ROW_BLOCK || !only_blocks) && strncmp(address, row->address, length) == 0 &&
            (address[length] == '\0' || address[length] == '/'))
            found = row;
    }
    return found;
}

static void show_problems(GObject *widget)
{
    const ExBlockSheet *self = g_object_get_data(widget, SHEET_KEY);
    const ExProblems *problems =
        self->panel.editor->view ? ex_findings_get_all(ex_editor_get_findings(self->panel.editor)) : NULL;
    g_autoptr(GHashTable) causes = g_hash_table_new(NULL, NULL);

    for (guint i = problems && self->address ? problems->len : 0; i > 0; i--) {
        const ExProblem *problem = problems->pdata[i - 1];

        if (problem->address && g_str_has_prefix(problem->address, self->address))
            g_hash_table_insert(causes, find_row(self, problem->address, true), problem->cause);
    }
    for (guint i = 0; i < self->rows->len; i++) {
        const ExBlockRow *row = self->rows->pdata[i];
        const char *cause = g_hash_table_lookup(causes, row);
        g_autofree char *sentence = cause ? ex_text_to_sentence(cause) : NULL;

        if (row->warning && sentence)
            ex_widget_set_label(row->warning, sentence);
        if (row->warning)
            gtk_widget_set_visible(row->warning, cause != NULL);
    }
}

static gboolean give_focus(gpointer data)
{
    ExBlockSheet *self = data;
    g_autofree char *address = self->building ? NULL : g_steal_pointer(&self->wanted);
    const ExBlockRow *row = find_row(self, address, false);

    self->focusing = 0;
    for (GtkWidget *child = gtk_widget_get_next_sibling(self->column); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_visible(child))
            return G_SOURCE_REMOVE;
    }
    self->subject = NULL;
    if (row && self->panel.editor->view && !ex_editor_is_picking(self->panel.editor)) {
        ex_block_row_focus(row, self->wanted_chip);
        if (gtk_widget_get_ancestor(row->widget, GTK_TYPE_VIEWPORT))
            ex_panel_scroll_to(row->widget);
    }
    return G_SOURCE_REMOVE;
}

void ex_block_sheet_want(ExBlockSheet *sheet, const char *address, const char *chip)
{
    char *copies[] = {g_strdup(address), g_strdup(chip)};

    g_free(sheet->wanted);
    g_free(sheet->wanted_chip);
    sheet->wanted = copies[0];
    sheet->wanted_chip = copies[1];
    if (!sheet->focusing)
        sheet->focusing = g_idle_add_full(G_PRIORITY_HIGH_IDLE, give_focus, sheet, NULL);
}

static void rebuild(ExBlockSheet *self);

static gboolean build_more(gpointer data)
{
    ExBlockSheet *self = data;

    self->building = 0;
    rebuild(self);
    if (!self->building && self->wanted)
        ex_block_sheet_want(self, self->wanted, self->wanted_chip);
    return G_SOURCE_REMOVE;
}

static void rebuild(ExBlockSheet *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GPtrArray) spare = g_steal_pointer(&self->rows);
    ExLocation at = {0};
    const bool is_there = editor->view && self->address &&
                          ex_address_resolve(editor->campaign, self->address, &at, NULL) &&
                          at.file->record == &ex_mission_record;
    const ExField *field = is_there && self->key ? ex_record_find_field(at.record, self->key, NULL) : NULL;
    const ExMode *mode = is_there ? ex_mode_find_for_address(self->address) : NULL;
    Pass pass = {self, {editor->book, editor->campaign, is_there ? at.file->data : NULL}, spare};

    self->rows = g_ptr_array_new();
    if (field && field->kind == &ex_kind_list && ex_record_is_block(field->to))
        add_list(&pass, self->address, field, at.data, 0, false);
    else if (is_there && !self->key && ex_record_is_block(at.record))
        add_block(&pass, at.record, at.data, (ExBlockSlot){0}, 0, false);
    for (guint i = 0; i < spare->len; i++) {
        ExBlockRow *row = spare->pdata[i];
        GtkWidget *widget = row->widget;

        if (self->current == row)
            self->current = NULL;
        if (self->subject == row)
            self->subject = NULL;
        if (gtk_widget_get_focus_child(self->column) == widget && gtk_widget_get_root(widget))
            gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
        gtk_widget_unparent(widget);
    }
    if (spare->len > 0)
        ex_spotlight_flash(editor, NULL);
    gtk_widget_set_sensitive(self->column, mode ? ex_editor_is_editable(editor, mode) : !editor->play);
    if (pass.is_cut_short && !self->building)
        self->building = g_idle_add(build_more, self);
    show_problems(G_OBJECT(self->panel.widget));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes &
        (EX_CHANGED_CONTENT | EX_CHANGED_TYPES | EX_CHANGED_CHAPTER | EX_CHANGED_PLAYING | EX_CHANGED_LAYERS))
        rebuild((ExBlockSheet *)panel);
}

static void clear(ExPanel *panel)
{
    ExBlockSheet *self = (ExBlockSheet *)panel;

    g_clear_handle_id(&self->building, g_source_remove);
    g_clear_handle_id(&self->focusing, g_source_remove);
    g_ptr_array_unref(self->rows);
    g_free(self->address);
    g_free(self->key);
    g_free(self->wanted);
    g_free(self->wanted_chip);
}

GtkWidget *ex_block_list_new(ExEditor *editor)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    ExBlockSheet *self = ex_panel_new(sizeof *self, (ExPanel){box, editor, update, clear});

    self->column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->rows = g_ptr_array_new();
    g_object_set_data(G_OBJECT(box), SHEET_KEY, self);
    gtk_widget_add_css_class(self->column, "sentences");
    gtk_box_append(GTK_BOX(box), self->column);
    ex_block_sheet_add_actions(self);
    g_signal_connect_object(ex_editor_get_findings(editor), "changed", G_CALLBACK(show_problems), box,
                            G_CONNECT_SWAPPED);
    return ex_panel_start(&self->panel);
}

void ex_block_list_show(GtkWidget *list, const char *address, const char *key)
{
    ExBlockSheet *self = g_object_get_data(G_OBJECT(list), SHEET_KEY);

    if (g_strcmp0(address, self->address) == 0 && g_strcmp0(key, self->key) == 0)
        return;
    g_free(self->address);
    g_free(self->key);
    self->address = g_strdup(address);
    self->key = g_strdup(key);
    rebuild(self);
}

GtkWidget *ex_sentence_new(ExEditor *editor)
{
    return ex_block_list_new(editor);
}

void ex_sentence_show(GtkWidget *sentence, const char *address)
{
    ex_block_list_show(sentence, address, NULL);
}

bool ex_block_list_reveal(GtkWidget *list, const char *address)
{
    ExBlockSheet *self = g_object_get_data(G_OBJECT(list), SHEET_KEY);
    g_autofree char *own = self->address ? g_strjoin("/", self->address, self->key, NULL) : NULL;
    const bool is_within = own && g_str_has_prefix(address, own);

    if (is_within)
        ex_block_sheet_want(self, address, NULL);
    return is_within;
}
