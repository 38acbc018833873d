#pragma once

#include "gui/clouds/Accounts.h"
#include "services/openstack/CloudSelection.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace sw {

class Label;
class Verdict;

/// The clouds of a file, to choose which to save.
class ImportPage final : public QWidget {
    Q_OBJECT

public:
    explicit ImportPage(Accounts accounts);

    /// One whose name is among `savedNames` gets a number, so that nothing is overwritten.
    void showEntries(const QList<CloudEntry> &entries, const QStringList &savedNames);

signals:
    /// `firstName` is that of the first cloud that was to be saved.
    void imported(const QString &firstName, const sw::Diagnostics &problems);
    void cancelled();

private:
    QList<CloudConfig> chosen() const;
    void refresh();
    void saveChosen();

    Accounts m_accounts;
    QList<CloudEntry> m_entries;
    Label *m_origin;
    QTreeWidget *m_list;
    Verdict *m_verdict;
    QPushButton *m_import;
};

} // namespace sw
