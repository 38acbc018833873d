#pragma once

#include "gui/inspector/KeyedTreeModel.h"
#include "gui/inspector/ProblemPlaces.h"

namespace sw {

struct OutlineItem {
    QString id;
    YamlPath path; ///< An entry, a section, or empty for the stack's own settings.
    Row row;
    std::vector<OutlineItem> children;
};

/// The stack's settings, and its sections with their entries. Writing to an entry asks to rename it.
class OutlineModel final : public KeyedTreeModel<OutlineItem> {
    Q_OBJECT

public:
    enum Roles { PathRole = AddressRole + 1, FilterRole };

    OutlineModel(StackSession *session, ProblemPlaces *problems, QObject *parent = nullptr);

    void refresh();
    /// Invalid if the file has no such entry.
    QModelIndex find(const YamlPath &entry) const;

    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

signals:
    void renameRequested(const QStringList &entry, const QString &name);

private:
    std::vector<OutlineItem> resourceItems(const Sketch &sketch) const;
    std::vector<OutlineItem> entryItems(const Sketch &sketch, const QString &section) const;

    StackSession *m_session;
    ProblemPlaces *m_problems;
    QHash<YamlPath, std::pair<int, int>> m_places; ///< An entry's section, and its row in that.
};

} // namespace sw
