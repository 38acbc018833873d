#pragma once

#include "gui/clouds/Accounts.h"
#include "services/clouds/ConnectionCheck.h"
#include "services/openstack/CloudSelection.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace sw {

class CloudForm;
class GlyphLabel;
class Label;
class Verdict;

/// One cloud: its form, and testing, saving and using it.
class CloudPage final : public QWidget {
    Q_OBJECT

public:
    explicit CloudPage(Accounts accounts);

    /// `savedNames` are those of all saved clouds.
    void showEntry(const CloudEntry &entry, const QStringList &savedNames);
    /// A cloud that is not saved yet: empty, imported or copied.
    void showDraft(const CloudConfig &draft, const QStringList &savedNames, const Diagnostics &remarks = {});
    bool hasUnsavedWork() const;
    Verdict *verdict() const { return m_verdict; }

signals:
    void closeRequested();
    void drafted();
    void saved(const QString &name, const sw::Diagnostics &warnings);
    /// `done` unless there is something left to read.
    void chosen(const QString &name, bool done);

private:
    void present(const QString &glyph, const QString &title, const QString &origin);
    void refresh();
    void test();
    void report(const ConnectionCheck &check);
    void save(bool thenUse);
    void use();

    Accounts m_accounts;
    CloudEntry m_entry; ///< Without a name for a draft.
    QStringList m_savedNames;
    int m_round = 0; ///< Grows with each change of the form, after which a test's answer is out of date.
    bool m_testing = false;
    bool m_saving = false;
    bool m_signedIn = false;

    GlyphLabel *m_glyph;
    Label *m_title;
    Label *m_origin;
    QScrollArea *m_scroller;
    CloudForm *m_form;
    Verdict *m_verdict;
    QPushButton *m_test;
    QPushButton *m_copy;
    QPushButton *m_save;
    QPushButton *m_use;
};

} // namespace sw
