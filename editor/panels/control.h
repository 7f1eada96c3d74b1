/* The control for one field of a form. Private to the form. */
#pragma once

#include "panels/field-aids.h"

typedef struct ExControl ExControl;

struct ExOffer {
    GPtrArray *values;
    GPtrArray *labels;
};

ExOffer ex_offer_start(void);
void ex_offer_clear(ExOffer *offer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExOffer, ex_offer_clear)

typedef struct {
    const char *key;
    ExListChoices list;
    gpointer data;
} ExSupplier;

typedef struct {
    GtkWidget *(*build)(ExControl *control);
    /* @data is the record, whose field is in the control's value already. */
    void (*show)(ExControl *control, const void *data);
    bool wide; /* it takes the whole row, and shows its own label */
} ExControlClass;

struct ExControl {
    const ExControlClass *class;
    ExForm *form;
    const ExCampaign *campaign;
    ExFormStyle style;
    bool mixed; /* the records on show differ in this field */
    const ExField *field;
    ExValue *value;      /* as last shown */
    gpointer input;      /* the widget or model that holds it */
    ExOffer offer;       /* what can be chosen */
    GPtrArray *children; /* inner forms or widgets, which it does not own */
    gpointer own;        /* the class's own state, released with g_free() */
    GtkWidget *widget;
    GtkWidget *label; /* NULL if it is wide */
    const ExFieldAid *aid;
};

extern const ExControlClass ex_number_control, ex_tuple_control;
extern const ExControlClass ex_switch_control, ex_subset_control, ex_text_control, ex_prose_control,
    ex_color_control;
extern const ExControlClass ex_choice_control, ex_references_control, ex_path_control;
extern const ExControlClass ex_record_control, ex_list_control;

/* Whether a number is held in milliseconds, but is so long a time that its control has it in seconds. */
bool ex_field_is_shown_in_seconds(const ExField *field);

/* A form for a record within one of @outer's, with its camera and its suppliers. */
ExForm *ex_form_new_inner(const ExForm *outer, ExFormEdited edited, gpointer data);

/* NULL unless the form's owner supplies the choices of @field. */
const ExSupplier *ex_form_find_supplier(const ExForm *form, const ExField *field);

/* A small button without a frame. @clicked gets @data alone. */
GtkWidget *ex_control_make_button(const char *icon, const char *label, GCallback clicked, gpointer data);

/* An item for the end of the control's list. */
ExValue *ex_control_make_item(const ExControl *control);

/* Takes @value. */
void ex_value_replace_member(ExValue *object, const char *key, ExValue *value);

const char *ex_form_get_main_choice(const ExForm *form);
const ExCamera *ex_form_get_camera(const ExForm *form);
/* NULL unless it has been given one. */
ExEditor *ex_form_get_editor(const ExForm *form);

/* Passes on what the user asked for, unless it was the form that set the control. Takes @value. */
void ex_control_emit(ExControl *control, ExValue *value);
