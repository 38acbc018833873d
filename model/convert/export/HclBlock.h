#pragma once

#include <QStringList>

#include <list>

namespace sw::convert {

/// A block of HCL that is being written. Values are code.
struct HclBlock {
    QString header;
    QList<std::pair<QString, QString>> arguments;
    std::list<HclBlock> blocks;
    QStringList marks; ///< Comments at its end.

    void set(const QString &name, const QString &code) { arguments.append({name, code}); }
    HclBlock &add(const QString &name) { return blocks.emplace_back(HclBlock{name}); }
    /// The block of that name, added if there is none.
    HclBlock &only(const QString &name);
    /// Laid out as `tofu fmt` would.
    QString text(int indent = 0) const;
};

} // namespace sw::convert
