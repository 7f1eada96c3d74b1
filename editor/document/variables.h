/* Edits of the named variables of a mission or, where @chapter is NULL, of the campaign. Each is one step.
 * usages.h renames and deletes them. */
#pragma once

#include "content/variable.h"
#include "document/document.h"

char *ex_address_of_variable(const char *chapter, const char *id);

/* An id for any text, with underscores, so that Lua can say vars.water_found. */
char *ex_variable_name_to_id(const char *name);

/* Returns its id: one like @name, which may be any text, that hides no other variable and that none hides. */
char *ex_edit_add_variable(ExDocument *document, const char *chapter, const char *name, ExVariableKind kind,
                           GError **error);

/* Its first value stays if the new kind can hold it. */
bool ex_edit_set_variable_kind(ExDocument *document, const char *chapter, const char *id, ExVariableKind kind,
                               GError **error);

/* Fails for a value that it cannot hold. */
bool ex_edit_set_variable_start(ExDocument *document, const char *chapter, const char *id,
                                const ExValue *value, GError **error);

/* Makes one of a mission's the campaign's. */
bool ex_edit_share_variable(ExDocument *document, const char *chapter, const char *id, GError **error);

/* Makes one of the campaign's the mission's own. Fails while another mission uses it. */
bool ex_edit_claim_variable(ExDocument *document, const char *chapter, const char *id, GError **error);
