/* What someone in a game has been told, has decided and has suffered. */
#pragma once

#include "session/session.h"
#include "trace/remarks.h"

/* At most so many ExRemark, the latest first, and then one if the earlier ones are no longer kept. What
 * happened several times in a row is one remark. */
GArray *ex_decisions_list(const ExSession *session, int64_t character, guint most);
