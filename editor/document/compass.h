/* The points of the compass. */
#pragma once

/* Translated, for one of the EX_FACINGS. */
const char *ex_facing_get_label(int facing);
