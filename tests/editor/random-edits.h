/* Edits of every kind, by lot. */
#pragma once

#include "document/document.h"
#include "schema/registry.h"

/* Makes one, or none, in the campaign of ex_test_make_campaign(). @registry is the editor's. */
void edit_at_random(ExDocument *document, ExRegistry *registry, GRand *random);
