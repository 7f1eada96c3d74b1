/* What a translator works on in the editor: each catalog as it would be after an update. It reaches the
 * campaign's file with the first edit. */
#pragma once

#include "strings/catalogs.h"
#include "strings/texts.h"

typedef struct {
    char *language;
    char *path;
    ExPo *po;          /* NULL if the file is broken... */
    char *trouble;     /* ...and this says where and why */
    GHashTable *texts; /* from each entry to the ExText of its first appearance */
    uint64_t stamp;    /* private */
} ExLanguageSheet;

typedef struct {
    GPtrArray *sheets; /* ExLanguageSheet */
    GPtrArray *texts;
    char *trouble; /* why nothing can be extracted, or NULL */
} ExWorksheet;

ExWorksheet *ex_worksheet_new(void);
void ex_worksheet_free(ExWorksheet *worksheet);

/* Reads again what has changed. Pointers to sheets, entries and texts are then void. */
void ex_worksheet_follow(ExWorksheet *worksheet, const ExCampaign *campaign, const ExRegistry *registry);

/* NULL if it has none for @path, which may be NULL. */
ExLanguageSheet *ex_worksheet_find(const ExWorksheet *worksheet, const char *path);

/* @typed as a translation of @entry. It starts and ends with a line break only if the original does, for
 * msgfmt rejects any other. */
char *ex_entry_fit_translation(const ExPoEntry *entry, const char *typed);

/* Writes a sheet whose entries have been changed, as one step. */
void ex_edit_write_sheet(ExDocument *document, ExLanguageSheet *sheet);
