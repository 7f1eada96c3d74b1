/* What lets threads work on an open campaign while it is edited. */
#pragma once

#include "document/document.h"

/* Whether a step has been begun and not ended. */
bool ex_document_is_mid_step(ExDocument *self);

/* A copy of the campaign for a thread to own. It costs a copy of the files that have changed since the last.
 */
ExCampaign *ex_document_snapshot(ExDocument *self);

/* Call this once a thread has saved a @snapshot, or has failed to, with no edit in between. */
void ex_document_follow_save(ExDocument *self, const ExCampaign *snapshot);
