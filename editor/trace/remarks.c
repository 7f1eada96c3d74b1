#include "trace/remarks.h"

static void clear_remark(gpointer data)
{
    ExRemark *remark = data;

    g_free(remark->text);
    g_free(remark->detail);
    g_free(remark->address);
}

GArray *ex_remarks_new(void)
{
    GArray *remarks = g_array_new(FALSE, FALSE, sizeof(ExRemark));

    g_array_set_clear_func(remarks, clear_remark);
    return remarks;
}

ExRemark *ex_remarks_add(GArray *remarks, ExRemark remark)
{
    g_array_append_val(remarks, remark);
    return &g_array_index(remarks, ExRemark, remarks->len - 1);
}
