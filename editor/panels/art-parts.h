/* The parts of the art importer's dialog. None changes the options: each says what the user asked for, and is
 * then shown the result. Private to the dialog. */
#pragma once

#include "art/art.h"
#include "modes/editor.h"

/* Art, with its pictures as cairo wants them. Any thread can make one. */
typedef struct {
    ExArt *art;
    cairo_surface_t *keyed; /* each is NULL if the art lacks it */
    cairo_surface_t *sheet;
    cairo_surface_t *shadow;
} ExDraft;

ExDraft *ex_draft_new(ExArtSource *source, const ExArtOptions *options);
void ex_draft_free(ExDraft *draft);

/* Draws the part @from of a surface over the rectangle @to, in sharp pixels. */
void ex_draft_paint(cairo_t *cr, cairo_surface_t *surface, ExRect from, ExRect to);

/* Where an option that the user sets is sent. */
typedef struct {
    void (*give)(const char *key, const ExValue *value, gpointer data);
    gpointer data;
} ExOptionSink;

/* Each of the parts borrows the draft that it is shown, which may be NULL, until it is shown the next. */

/* The source with its cells outlined. A drag chooses the cells to use, and the other button a key colour. */
GtkWidget *ex_art_sheet_new(ExOptionSink sink);
void ex_art_sheet_show(GtkWidget *widget, const ExDraft *draft);

/* The result, animated on a tile. A click or a drag sets the anchor. */
GtkWidget *ex_art_preview_new(ExOptionSink sink);
void ex_art_preview_show(GtkWidget *widget, const ExDraft *draft);

/* Controls for the options that apply. */
GtkWidget *ex_art_settings_new(const ExCampaign *campaign, ExOptionSink sink);
void ex_art_settings_show(GtkWidget *widget, const ExArt *art);

/* Takes the user to a new type: to the mode that places it, or else to the type editor. */
void ex_art_go_to(ExEditor *editor, const ExRecord *record, const char *id, bool may_open_editor);
