/* The two menus of a sheet's row: its commands, and its options. */
#include "modes/triggers.h"
#include "panels/block-sheet.h"

static GMenu *add_section(GMenu *menu, const char *heading)
{
    g_autoptr(GMenu) section = g_menu_new();

    g_menu_append_section(menu, heading, G_MENU_MODEL(section));
    return section;
}

void ex_block_row_show_commands(ExBlockRow *row, GtkWidget *anchor)
{
    const ExBlock *block = ex_block_row_get_block(row);
    g_autoptr(GMenu) menu = g_menu_new();
    GMenu *section = add_section(menu, NULL);

    ex_block_row_offer(row, section, _("Change…"), "change");
    ex_block_row_offer(row, section, block ? _("Add Below…") : _("Add…"), "insert");
    if (row->record == &ex_test_record)
        ex_block_row_offer(row, section, block && block->negated ? _("Remove “Not”") : _("Add “Not”"),
                           "negate");
    if (row->record != &ex_when_record)
        ex_block_row_offer(
            row, section,
            row->record == &ex_test_record ? _("Put Inside “Any of These”") : _("Put Inside “If”"), "wrap");
    ex_block_row_offer(row, section, block && block->off ? _("Switch On") : _("Switch Off"), "switch");
    ex_block_row_offer(row, section, _("Move Up"), "up");
    ex_block_row_offer(row, section, _("Move Down"), "down");
    section = add_section(menu, NULL);
    ex_block_row_offer(row, section, _("Cut"), "cut");
    ex_block_row_offer(row, section, _("Copy"), "copy");
    ex_block_row_offer(row, section, _("Paste"), "paste");
    ex_block_row_offer(row, section, _("Duplicate"), "duplicate");
    ex_block_row_offer(row, section, _("Delete"), "delete");
    ex_block_row_pop_up(row, gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)), anchor, NULL);
}

/* Those of a function that the block asks are in a section under its sentence. */
static void add_options(GMenu *menu, const ExBlockRow *row, const ExBlock *block)
{
    const ExWording wording = ex_editor_get_wording(row->sheet->panel.editor);
    g_autoptr(GArray) options = ex_block_list_options(&wording, ex_family_of(row->record), block);
    GMenu *section = NULL;

    for (guint i = 0; i < options->len; i++) {
        const ExSentencePart *option = &g_array_index(options, ExSentencePart, i);

        if (i == 0 || !g_str_equal(option->inner, option[-1].inner))
            section = add_section(menu, *option->inner ? option->text : NULL);
        ex_block_menu_add_blank(section, option->label, option->inner, option->key);
    }
}

void ex_block_row_show_options(ExBlockRow *row, GtkWidget *anchor)
{
    const ExBlock *block = ex_block_row_get_block(row);
    const ExPhrase *phrase =
        ex_phrasebook_find(row->sheet->panel.editor->book, ex_family_of(row->record), block->name, NULL);
    const ExFunction *function = phrase && row->record == &ex_step_record ? phrase->function : NULL;
    g_autoptr(GMenu) menu = g_menu_new();

    add_options(menu, row, block);

    GMenu *section = add_section(menu, NULL);
    if (function && function->returns)
        ex_block_menu_add_blank(section, _("Keep the result in"), "", EX_BLANK_INTO);
    if (function && function->takes_time)
        ex_block_row_offer(row, section, block->at_once ? _("Wait for it to end") : _("Go on at once"),
                           "at-once");
    if (row->record == &ex_test_record)
        ex_block_row_offer(row, section, block->negated ? _("Remove “Not”") : _("Add “Not”"), "negate");
    if (row->record == &ex_aim_record)
        ex_block_row_offer(row, section, _("Change…"), "change");
    else
        ex_block_menu_add_blank(section, _("Comment"), "", EX_BLANK_COMMENT);
    ex_block_row_pop_up(row, gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)), anchor, NULL);
}
