/* What makes the plugin's types easier to edit in any form, and in the type editor. */
#pragma once

#include "panels/field-aids.h"
#include "panels/type-viewer.h"

extern const ExFieldAid ex_social_field_aids[];
extern const ExTypeViewer ex_social_type_viewers[];
