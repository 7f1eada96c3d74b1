/* Controls for the fields of any record, made from its table. A form never changes the record: it
 * says what the user asked for, and is then shown the result. */
#pragma once

#include "content/campaign.h"
#include "render/camera.h"

#include <gtk/gtk.h>

/* Marks the entries of forms. Enter in any other may be a command, and not just the end of typing. */
#define EX_FIELD_CLASS "field"

typedef struct ExForm ExForm;

/* Edits that follow each other closely on one control share a @burst, and belong in one undo step. */
typedef void (*ExFormEdited)(const ExField *field, const ExValue *value, guint64 burst, gpointer data);

/* The form lives as long as its widget. @campaign gives references their choices. */
ExForm *ex_form_new(const ExCampaign *campaign, ExFormEdited edited, gpointer data);
GtkWidget *ex_form_get_widget(const ExForm *form);

typedef enum {
    EX_FORM_NARROW,   /* a field on each row */
    EX_FORM_WIDE,     /* the same, with sliders for percentages */
    EX_FORM_IN_A_ROW, /* all side by side */
    EX_FORM_BARE,     /* a field on each row, without its label, for a cell of a table */
} ExFormStyle;

/* Call this before the form is first shown. */
void ex_form_set_style(ExForm *form, ExFormStyle style);

/* Shows the fields in @keys, between spaces and in that order, or for NULL all that can be edited. It keeps
 * nothing of @data.
 */
void ex_form_show(ExForm *form, const ExRecord *record, const void *data, const char *keys);

/* The same for several records of one kind. A field in which they differ shows as mixed. A mixed
 * subset has those choices on that the first record lists. */
void ex_form_show_several(ExForm *form, const ExRecord *record, const GPtrArray *records, const char *keys);

/* What a field can be set to. */
typedef struct ExOffer ExOffer;

/* @value is an id, a text or a number in digits. The label is plain text. */
void ex_offer_add(ExOffer *offer, const char *value, const char *label);

/* Fills @offer. @record has the field; of several on show, it is the first. */
typedef void (*ExListChoices)(ExOffer *offer, const void *record, gpointer data);

/* Has every field with this key, in inner records too, chosen from what @list offers whenever it is shown.
 * The field is an id, a list of ids, a text or a number. "None" is added unless it is required or is a number
 * that cannot be left out. Call this before the form is first shown. It borrows @key. */
void ex_form_set_choices(ExForm *form, const char *key, ExListChoices list, gpointer data);

/* Greys out the field that has @key, and no other. @key may be NULL. */
void ex_form_disable_only(ExForm *form, const char *key);

/* What the entry of a text field shows while it is empty, until the form is next shown. */
void ex_form_set_placeholder(ExForm *form, const char *key, const char *text);

/* Has it show an id, though that is read-only. This is for an item of a list that is replaced whole. */
void ex_form_edit_key(ExForm *form);

/* A new item of a list names something that the others do not. It avoids @id too, which may be NULL. */
void ex_form_set_main_choice(ExForm *form, const char *id);

/* A new item of a list is placed in the middle of this view. The form borrows @camera, which may be NULL. */
void ex_form_set_camera(ExForm *form, const ExCamera *camera);

/* The label of a field, with its unit. */
char *ex_field_dup_caption(const ExField *field);

/* A text view whose typing takes effect after a pause has this action, which has it do so at once. */
#define EX_TYPING_GROUP "typing"
#define EX_COMMIT_ACTION "commit"

/* Has whatever is being typed into a field of @window take effect. Returns whether one has the focus. */
bool ex_form_commit_typing(GtkWindow *window);
