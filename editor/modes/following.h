/* Keeps an editor in step with its document, redoing as little as each change allows. Private to the editor.
 */
#pragma once

#include "modes/editor.h"

/* NULL if it has none. */
const char *ex_campaign_get_first_chapter(const ExCampaign *campaign);

void ex_editor_follow_document(ExEditor *self);
