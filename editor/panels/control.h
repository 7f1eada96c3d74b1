/* The control for one field of a form. Private to the form. */
#pragma once

#include "panels/form.h"

typedef struct ExControl ExControl;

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
    GPtrArray *names;    /* of a drop-down's items */
    GPtrArray *children; /* ExForm */
    GtkWidget *widget;
    GtkWidget *label; /* NULL if it is wide */
};

extern const ExControlClass ex_number_control, ex_switch_control, ex_choice_control, ex_text_control,
    ex_color_control;
extern const ExControlClass ex_record_control, ex_list_control;

const char *ex_form_get_main_choice(const ExForm *form);
const ExCamera *ex_form_get_camera(const ExForm *form);

/* Passes on what the user asked for, unless it was the form that set the control. Takes @value. */
void ex_control_emit(ExControl *control, ExValue *value);
