#pragma once

#include "model/convert/cloud/CloudImport.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace sw {

class Label;

/// The wizard's second page: a project's objects by kind, to be ticked.
class ObjectChooser final : public QWidget {
    Q_OBJECT

public:
    ObjectChooser();

    void setObjects(const QList<convert::Importable> &objects);
    QStringList chosenIds() const;

signals:
    void changed();

private:
    QList<QTreeWidgetItem *> objectItems() const;
    void applyFilter();
    /// Only those that the filter shows.
    void tick(const std::function<bool(bool suggested)> &wanted);
    void recount();

    QLineEdit *m_filter;
    QTreeWidget *m_list;
    Label *m_note;
    Label *m_count;
    QTimer m_recount;
};

} // namespace sw
