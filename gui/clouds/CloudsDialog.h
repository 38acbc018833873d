#pragma once

#include "gui/clouds/Accounts.h"
#include "gui/models/RowModel.h"
#include "services/openstack/CloudSelection.h"

#include <QDialog>

class QStackedWidget;

namespace sw {

class CloudPage;
class ImportPage;
class RowView;
class Verdict;

/// Lists, adds, imports and removes clouds. Show it with open(); it deletes itself.
class CloudsDialog final : public QDialog {
    Q_OBJECT

public:
    CloudsDialog(const Accounts &accounts, QWidget *parent);

    /// A clouds.yaml or an openrc script.
    void importFile(const QString &path);
    void reject() override;

signals:
    void chosen(const QString &name);

private:
    QWidget *makeSidebar();
    /// Reads the clouds again, shows the one of that name, and then calls `then`.
    void reload(const QString &name, const std::function<void()> &then = {});
    void fillList();
    /// With -1, an empty form.
    void showRow(int row);
    void markRow(int row);
    void followSelection();
    void afterChange(const QString &name, const QString &success, const Diagnostics &problems);
    /// Calls `leave` at once, or once the user has agreed to lose what they typed.
    void whenFreeToLeave(const std::function<void()> &leave);
    void chooseFile();
    void confirmRemoval();
    QStringList savedNames() const;

    Accounts m_accounts;
    QList<CloudEntry> m_entries;
    int m_row = -1;
    RowModel *m_model;
    RowView *m_list;
    QAction *m_remove;
    Verdict *m_trouble; ///< With a whole file.
    QStackedWidget *m_pages;
    CloudPage *m_cloudPage;
    ImportPage *m_importPage;
};

} // namespace sw
