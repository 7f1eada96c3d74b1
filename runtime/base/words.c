#include "base/words.h"

ExValue *ex_words_split(const char *text)
{
    g_auto(GStrv) items = g_strsplit_set(text, ", ", -1);
    ExValue *list = ex_value_new_list();

    for (char **item = items; *item; item++) {
        if (**item)
            ex_value_append(list, ex_value_new_text(*item));
    }
    return list;
}
