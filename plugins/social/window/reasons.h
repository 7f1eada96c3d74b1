/* How someone in a play test stands, and why it has chosen as it has, in a designer's words. */
#pragma once

#include "social/runtime/society.h"
#include "trace/extension.h"

extern const ExTraceExtension ex_social_trace_extension;

/* Such as “Talk, with Ada”, or that it is idle. */
char *ex_social_tell_task(const ExSession *session, const ExSocialTask *task);

/* Such as “72 · Glad”. */
char *ex_social_tell_emotion(const ExSocialEmotion *emotion, int32_t value);

/* Each of these returns an array of ExRemark. The facts are as in trace/facts.h, of any party. */
GArray *ex_social_list_facts(const ExSession *session, int64_t party);

/* How it would weigh each of its needs, if it chose now. */
GArray *ex_social_list_needs(const ExSession *session, const ExSocialMind *mind);

/* Its last choices and failures, the latest first. Each choice is followed by the needs that were weighed. */
GArray *ex_social_list_choices(const ExSession *session, int64_t mind, guint most);
