/* The widget behind sentences.h: a column of rows, which are blocks, headings and buttons that add. Private
 * to the files that make it. */
#pragma once

#include "document/blocks.h"
#include "document/sentence-parts.h"
#include "panels/panel.h"

#define EX_BLOCK_ROW_KEY "ex-row"

typedef struct ExBlockSheet ExBlockSheet;

typedef enum {
    EX_ROW_BLOCK,
    EX_ROW_HEADING,
    EX_ROW_END, /* of a list */
} ExRowKind;

/* It lives as long as its widget. An edit keeps the rows that look the same, and gives them new places. */
typedef struct {
    ExBlockSheet *sheet;
    GtkWidget *widget;
    GtkWidget *paragraph; /* these two are NULL unless it is a block */
    GtkWidget *warning;
    ExRowKind kind;
    const ExRecord *record;
    uint64_t look;
    char *address; /* of its block, or for the others of the one that the list would gain */
    char *owner;   /* NULL for a block that is in no list */
    const char *key;
    guint index;
} ExBlockRow;

struct ExBlockSheet {
    ExPanel panel;
    GtkWidget *column;
    GPtrArray *rows;
    char *address;
    char *key;           /* NULL if it shows one block */
    ExBlockRow *current; /* the last to have the keyboard, or NULL */
    ExBlockRow *subject; /* the one whose popover is open or has just closed, or NULL */
    guint building;      /* an idle source that makes more rows */
    guint focusing;
    char *wanted;      /* the address of the row that is to have the keyboard... */
    char *wanted_chip; /* ...and which chip in it: "" for the first that needs filling, or NULL for none */
};

static inline ExBlockSlot ex_block_row_get_slot(const ExBlockRow *row)
{
    return (ExBlockSlot){row->owner, row->key, row->index};
}

/* NULL unless it shows one. */
const ExBlock *ex_block_row_get_block(const ExBlockRow *row);

/* Each makes the widget of a row. */
void ex_block_row_build(ExBlockRow *row, const GArray *parts, bool is_item);
void ex_block_row_build_heading(ExBlockRow *row, const char *text);
void ex_block_row_build_end(ExBlockRow *row);

void ex_block_row_focus(const ExBlockRow *row, const char *chip);
void ex_block_row_open_blank(ExBlockRow *row, GtkWidget *anchor, const char *inner, const char *key);

/* Has a row take the keyboard once the sheet is up to date. */
void ex_block_sheet_want(ExBlockSheet *sheet, const char *address, const char *chip);

/* Opens a popover for @row, and gives the keyboard back to @chip when it closes. */
void ex_block_row_pop_up(ExBlockRow *row, GtkWidget *popover, GtkWidget *anchor, const char *chip);

/* The commands, which are also the actions "focused.cut" and so on. */
void ex_block_sheet_add_actions(ExBlockSheet *sheet);
void ex_block_row_run(ExBlockRow *row, const char *command);
/* Adds an item for a command, if that can be done to @row. */
void ex_block_row_offer(const ExBlockRow *row, GMenu *menu, const char *label, const char *name);
void ex_block_menu_add_blank(GMenu *menu, const char *label, const char *inner, const char *key);
void ex_block_row_show_commands(ExBlockRow *row, GtkWidget *anchor);
void ex_block_row_show_options(ExBlockRow *row, GtkWidget *anchor);
void ex_block_row_move(const ExBlockRow *row, ExBlockSlot slot);
