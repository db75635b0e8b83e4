#include "name_table.h"

int cc_name_add(cc_name_table *table, cc_text name, size_t length)
{
    if (length == 0 || length > CC_LONGEST_NAME || memchr(name, '\0', length)) return CC_NO_NAME;

    int number = cc_name_find(table, name, length);
    if (number != CC_NO_NAME || table->count == CC_MOST_NAMES) return number;

    size_t slot = cc_name_slot(name, length);
    while (table->slots[slot]) slot = (slot + 1) % CC_NAME_SLOTS;

    number = table->count++;
    if (length > table->longest) table->longest = length;
    table->slots[slot] = (unsigned char)(number + 1);
    table->lengths[number] = (unsigned char)length;
    memcpy(table->names[number], name, length);
    return number;
}
