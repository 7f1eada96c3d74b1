#include "modes/requests.h"

void ex_editor_edit_type(ExEditor *self, const ExRecord *record, const char *id)
{
    g_signal_emit_by_name(self, "request", &(ExRequest){EX_REQUEST_EDIT_TYPE, record, id});
}

void ex_editor_new_type(ExEditor *self, const ExRecord *record)
{
    g_signal_emit_by_name(self, "request", &(ExRequest){EX_REQUEST_NEW_TYPE, record});
}
