#include "model/kinds/Field.h"

#include <QCoreApplication>

#include <algorithm>

namespace sw {

const Field *findField(const std::vector<Field> &fields, const QString &key)
{
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

QStringList fieldKeys(const std::vector<Field> &fields)
{
    QStringList keys;
    for (const Field &field : fields) {
        if (!field.internal)
            keys += field.key;
    }
    return keys;
}

QString helpText(const char *help)
{
    return QCoreApplication::translate("Kinds", help);
}

} // namespace sw
