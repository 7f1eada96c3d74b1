/* The window's way to the type editor, to usages, and to renaming and deleting. */
#pragma once

#include "app/actions.h"
#include "modes/requests.h"

extern const ExWindowAction ex_type_actions[];

void ex_window_answer_request(ExWindow *self, const ExRequest *request);
