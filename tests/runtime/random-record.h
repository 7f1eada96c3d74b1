/* Fills records with random values, through their members and not through the code under test. */
#pragma once

#include "schema/record.h"

/* A record that passes its own checks. */
void *ex_test_random_record(GRand *random, const ExRecord *record);

/* Draws one member afresh. */
void ex_test_randomise_field(GRand *random, const ExField *field, void *data);

/* Any value, nested up to @depth levels. */
ExValue *ex_test_random_value(GRand *random, int depth);
