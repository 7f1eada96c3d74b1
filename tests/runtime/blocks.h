/* Shorthand for the JSON of triggers, with ' for ". */
#pragma once

#define TRIGGER(id, parts) "{'id': '" id "', " parts "}"
#define REPEATS "'repeats': true, "
#define WHEN(event, operands) "'when': [{'event': '" event "', 'with': [" operands "]}], "
#define IF(conditions) "'if': [" conditions "], "
#define DO(steps) "'do': [" steps "]"

#define STEP(name, operands) "{'do': '" name "', 'with': [" operands "]}"
#define TEST(name, operands) "{'ask': '" name "', 'with': [" operands "]}"

#define GIVE(name, source, value) "{'name': '" name "', '" source "': " #value "}"
#define NAME(name, source, id) "{'name': '" name "', '" source "': '" id "'}"
#define ASK(name, function, operands) "{'name': '" name "', 'ask': '" function "', 'with': [" operands "]}"
#define AND ", "

#define ADD(variable, amount) \
    STEP("add_to_variable", NAME("variable", "variable", variable) AND GIVE("value", "value", amount))
#define SET(variable, operand) STEP("set_variable", NAME("variable", "variable", variable) AND operand)
#define IS(variable, comparison, number) \
    TEST("compare", NAME("left", "variable", variable) AND NAME("is", "value", comparison) \
                        AND GIVE("right", "value", number))
#define WAIT(ms) STEP("wait", GIVE("ms", "value", ms))
