/* What can be done to a row of a sheet. */
#include "panels/block-sheet.h"
#include "panels/phrase-menu.h"

#define GROUP "focused"

static ExEditor *get_editor(const ExBlockRow *row)
{
    return row->sheet->panel.editor;
}

const ExBlock *ex_block_row_get_block(const ExBlockRow *row)
{
    ExLocation at;

    return row->kind == EX_ROW_BLOCK && ex_address_resolve(get_editor(row)->campaign, row->address, &at, NULL)
               ? at.data
               : NULL;
}

/* Takes @address and @error. */
static void conclude(ExBlockSheet *sheet, char *address, const char *chip, GError *error)
{
    if (address)
        ex_block_sheet_want(sheet, address, chip);
    ex_editor_report(sheet->panel.editor, error);
    g_clear_error(&error);
    g_free(address);
}

static void flip(const ExBlockRow *row, const char *key)
{
    const ExField *field = ex_record_find_field(row->record, key, NULL);
    g_autofree char *label = field ? g_strdup_printf(_("Change %s"), _(field->label)) : NULL;
    ExDocument *document = get_editor(row)->document;
    GError *error = NULL;

    if (!field)
        return;
    ex_document_begin(document, label);
    ex_document_finish(
        document,
        ex_document_set(document, row->address, key,
                        &(ExValue){.kind = EX_VALUE_BOOL,
                                   .integer = !ex_field_get_int(field, ex_block_row_get_block(row))},
                        &error));
    conclude(row->sheet, g_strdup(row->address), NULL, error);
}

static void switch_off(const ExBlockRow *row)
{
    flip(row, "off");
}

static void negate(const ExBlockRow *row)
{
    flip(row, "not");
}

static void go_on_at_once(const ExBlockRow *row)
{
    flip(row, "at_once");
}

void ex_block_row_move(const ExBlockRow *row, ExBlockSlot slot)
{
    ExBlockSheet *sheet = row->sheet;
    g_autofree char *address = g_strdup(row->address);
    g_autofree char *owner = g_strdup(slot.owner);
    GError *error = NULL;
    char *moved = ex_edit_move_block(sheet->panel.editor->document, address,
                                     (ExBlockSlot){owner, slot.key, slot.index}, &error);

    conclude(sheet, moved, NULL, error);
}

static void move_up(const ExBlockRow *row)
{
    ex_block_row_move(row, (ExBlockSlot){row->owner, row->key, MAX(row->index, 1) - 1});
}

static void move_down(const ExBlockRow *row)
{
    ex_block_row_move(row, (ExBlockSlot){row->owner, row->key, row->index + 2});
}

static void duplicate(const ExBlockRow *row)
{
    GError *error = NULL;
    char *twin = ex_edit_duplicate_block(get_editor(row)->document, row->address, &error);

    conclude(row->sheet, twin, NULL, error);
}

static void wrap(const ExBlockRow *row)
{
    const char *name = row->record == &ex_test_record ? "any" : "if";
    GError *error = NULL;

    ex_edit_wrap_block(get_editor(row)->document, row->address, name, &error);
    conclude(row->sheet, g_strdup(row->address), "", error);
}

static void delete_block(const ExBlockRow *row)
{
    ExDocument *document = get_editor(row)->document;
    GError *error = NULL;

    ex_document_begin(document, _("Delete Block"));
    ex_document_finish(document, ex_document_remove(document, row->address, &error));
    conclude(row->sheet, g_strdup(row->address), NULL, error);
}

static void copy(const ExBlockRow *row)
{
    gpointer block = (gpointer)ex_block_row_get_block(row);
    g_autofree char *text = ex_records_to_text(row->record, &(GPtrArray){&block, 1});

    gdk_clipboard_set_text(gtk_widget_get_clipboard(row->widget), text);
}

static void cut(const ExBlockRow *row)
{
    copy(row);
    delete_block(row);
}

static ExBlockSlot get_slot_after(const ExBlockRow *row)
{
    return (ExBlockSlot){row->owner, row->key, row->index + 1};
}

/* An edit may free its row. */
static void run_on_copy(const ExBlockRow *row, void (*run)(const ExBlockRow *row))
{
    g_autofree char *address = g_strdup(row->address);
    g_autofree char *owner = g_strdup(row->owner);
    ExBlockRow twin = *row;

    twin.address = address;
    twin.owner = owner;
    run(&twin);
}

static void on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) widget = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    const ExBlockRow *row = g_object_get_data(G_OBJECT(widget), EX_BLOCK_ROW_KEY);

    /* Another program may take its time to answer. */
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) || get_editor(row)->job)
        return;

    g_autofree char *owner = g_strdup(row->owner);
    GError *error = NULL;
    char *last = ex_edit_paste_blocks(
        get_editor(row)->document, (ExBlockSlot){owner, row->key, row->index + 1}, text ? text : "", &error);
    conclude(row->sheet, last, NULL, error);
}

static void paste(const ExBlockRow *row)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(row->widget), NULL, on_text_read,
                                  g_object_ref(row->widget));
}

static void on_added(const ExPhrase *phrase, gpointer data)
{
    ExBlockSheet *sheet = data;
    ExEditor *editor = sheet->panel.editor;
    GError *error = NULL;

    if (!sheet->subject)
        return;

    ExBlockSlot slot = get_slot_after(sheet->subject);
    g_autofree char *owner = g_strdup(slot.owner);
    slot.owner = owner;

    char *address = ex_edit_add_block(editor->document, editor->book, slot, phrase->name, &error);
    conclude(sheet, address, "", error);
}

static void on_changed(const ExPhrase *phrase, gpointer data)
{
    ExBlockSheet *sheet = data;
    ExEditor *editor = sheet->panel.editor;
    char *address = sheet->subject ? g_strdup(sheet->subject->address) : NULL;
    GError *error = NULL;

    if (address)
        ex_edit_change_block(editor->document, editor->book, address, phrase->name, &error);
    conclude(sheet, address, "", error);
}

static void offer_phrases(const ExBlockRow *row, ExPhraseChosen chosen)
{
    ex_block_row_pop_up(g_object_get_data(G_OBJECT(row->widget), EX_BLOCK_ROW_KEY),
                        ex_phrase_menu_new(get_editor(row), ex_family_of(row->record), chosen, row->sheet),
                        gtk_widget_get_first_child(row->paragraph ? row->paragraph : row->widget), NULL);
}

static void insert(const ExBlockRow *row)
{
    offer_phrases(row, on_added);
}

static void change(const ExBlockRow *row)
{
    offer_phrases(row, on_changed);
}

typedef struct {
    const char *name;
    void (*run)(const ExBlockRow *row);
    bool needs_block;
    bool needs_list;
    const char *keys; /* only to be shown */
} Command;

static const Command commands[] = {
    {"change", change, true, false},
    {"insert", insert, false, true, "Insert"},
    {"switch", switch_off, true, true, "space"},
    {"negate", negate, true, false},
    {"at-once", go_on_at_once, true, false},
    {"wrap", wrap, true, true},
    {"up", move_up, true, true, "<Alt>Up"},
    {"down", move_down, true, true, "<Alt>Down"},
    {"cut", cut, true, true, "<Control>x"},
    {"copy", copy, true, false, "<Control>c"},
    {"paste", paste, false, true, "<Control>v"},
    {"duplicate", duplicate, true, true, "<Control>d"},
    {"delete", delete_block, true, true, "Delete"},
};

/* NULL unless it can be done to @row. */
static const Command *find_command(const ExBlockRow *row, const char *name)
{
    for (const Command *command = commands; command < commands + G_N_ELEMENTS(commands); command++) {
        if (g_str_equal(command->name, name))
            return (command->needs_block && !ex_block_row_get_block(row)) ||
                           (command->needs_list && !row->owner)
                       ? NULL
                       : command;
    }
    return NULL;
}

void ex_block_row_run(ExBlockRow *row, const char *command)
{
    const Command *found = find_command(row, command);

    if (found && gtk_widget_is_sensitive(row->widget))
        run_on_copy(row, found->run);
}

static void on_activated(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const ExBlockSheet *sheet = data;
    ExBlockRow *row = sheet->subject ? sheet->subject : sheet->current;

    if (row && parameter) {
        const char *inner = NULL;
        const char *key = NULL;

        g_variant_get(parameter, "(&s&s)", &inner, &key);
        ex_block_row_open_blank(row, gtk_widget_get_last_child(row->paragraph), inner, key);
    } else if (row) {
        ex_block_row_run(row, g_action_get_name(G_ACTION(action)));
    }
}

void ex_block_sheet_add_actions(ExBlockSheet *sheet)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        g_action_map_add_action_entries(G_ACTION_MAP(actions),
                                        &(GActionEntry){commands[i].name, on_activated}, 1, sheet);
    g_action_map_add_action_entries(G_ACTION_MAP(actions), &(GActionEntry){"blank", on_activated, "(ss)"}, 1,
                                    sheet);
    gtk_widget_insert_action_group(sheet->panel.widget, GROUP, G_ACTION_GROUP(actions));
}

void ex_block_row_offer(const ExBlockRow *row, GMenu *menu, const char *label, const char *name)
{
    const Command *command = find_command(row, name);
    g_autofree char *action = g_strconcat(GROUP ".", name, NULL);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, action);

    if (command && command->keys)
        g_menu_item_set_attribute(item, "accel", "s", command->keys);
    if (command)
        g_menu_append_item(menu, item);
}

void ex_block_menu_add_blank(GMenu *menu, const char *label, const char *inner, const char *key)
{
    g_autofree char *text = g_strdup_printf(_("%s…"), label);
    g_autoptr(GMenuItem) item = g_menu_item_new(text, NULL);

    g_menu_item_set_action_and_target(item, GROUP ".blank", "(ss)", inner, key);
    g_menu_append_item(menu, item);
}
