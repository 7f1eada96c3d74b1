/* The people and the happenings of a game in progress, in plain words. */
#pragma once

#include "document/wording.h"
#include "session/session.h"
#include "trace/notes.h"

/* For the campaign that the game runs on. */
ExWording ex_session_get_wording(const ExSession *session);

/* Of someone who is alive, dead or yet to come, and otherwise NULL. */
const ExCharacterType *ex_tell_find_type(const ExWorld *world, int64_t id);

/* Such as “Aaron”, “Spearman 12” or “Sheep 3 of crowd 7”. */
char *ex_tell_name(const ExWorld *world, int64_t id);

char *ex_tell_tile(ExPoint tile);

/* What the designer calls the one of @record with an id; or that id. Either may be NULL. */
char *ex_tell_named(const ExSession *session, const ExRecord *record, const char *id);

/* A translated @sentence, with the blanks of an event filled in from @event. */
char *ex_tell_sentence(const ExSession *session, const char *sentence, const ExEvent *event);

/* Such as “Aaron enters the mark Well”. */
char *ex_tell_event(const ExSession *session, const ExEvent *event);

/* Such as “Move Aaron to 12, 30”, for one of those whom @call was about. */
char *ex_tell_call(const ExSession *session, const ExNote *call, int64_t character);

/* Such as “By the trigger “Ambush””. */
char *ex_tell_author(const ExSession *session, ExAuthor author);

/* A value that was given or found for @parameter. */
char *ex_tell_value(const ExSession *session, const ExParameter *parameter, const ExValue *value);

/* Takes @text, and gives it a capital. */
char *ex_tell_capitalised(char *text);
