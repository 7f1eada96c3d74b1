/* Edits of blocks, wherever they are. Each is one step. Those that return text give the address at which the
 * block then is, or NULL. */
#pragma once

#include "content/phrase.h"
#include "document/document.h"

/* A place in a list of blocks: before the one at @index, or at the end if there are not so many. */
typedef struct {
    const char *owner; /* the address of the record that has the list */
    const char *key;
    guint index;
} ExBlockSlot;

bool ex_record_is_block(const ExRecord *record);

/* Fails if the blocks that @address is among are nested too deeply to be read back. */
bool ex_block_check_depth(const ExCampaign *campaign, const char *address, GError **error);

/* A bit for each ExThe that means something at @address. */
guint ex_block_list_moments(const ExPhrasebook *book, const ExCampaign *campaign, const char *address);

/* In a loop, the first characters that it needs are that member. */
char *ex_edit_add_block(ExDocument *document, const ExPhrasebook *book, ExBlockSlot slot, const char *name,
                        GError **error);

/* Keeps the operands and the lists that still fit. */
bool ex_edit_change_block(ExDocument *document, const ExPhrasebook *book, const char *address,
                          const char *name, GError **error);

/* @slot is as it is before the move. */
char *ex_edit_move_block(ExDocument *document, const char *address, ExBlockSlot slot, GError **error);
char *ex_edit_duplicate_block(ExDocument *document, const char *address, GError **error);

/* Puts it inside a new block of its own family, such as "any" or "if". */
bool ex_edit_wrap_block(ExDocument *document, const char *address, const char *name, GError **error);

/* Some records of one kind as JSON for the clipboard, and back. Free the second’s result with the third. */
char *ex_records_to_text(const ExRecord *record, const GPtrArray *records);
GPtrArray *ex_records_from_text(const ExRecord *record, const char *text, GError **error);
void ex_records_free(const ExRecord *record, GPtrArray *records);

/* Gives the last one's address. */
char *ex_edit_paste_blocks(ExDocument *document, ExBlockSlot slot, const char *text, GError **error);
