#pragma once

#include "gui/convert/ConversionReport.h"
#include "gui/convert/ConvertTools.h"

#include <QDialog>

namespace sw {

class Label;
class Verdict;

/// The frame of an import or an export, and the way from a conversion to its files. Show it with open(); it
/// deletes itself.
class ConversionDialog : public QDialog {
    Q_OBJECT

public:
    /// Abandons the work, unless the files are being written.
    void reject() override;

signals:
    void written(const sw::ConversionReport &report);

protected:
    ConversionDialog(ConvertTools tools, const QString &glyph, QWidget *parent);

    const ConvertTools &tools() const { return m_tools; }
    void setHeading(const QString &title, const QString &subtitle);
    void setBody(QWidget *body);
    /// The words of the default button, and whether it can be pressed.
    void offer(const QString &text, bool possible);
    QPushButton *backButton() const { return m_back; }
    /// Locks the dialog but for Cancel.
    void beginWork(const QString &text);
    void endWork(const Diagnostics &problems = {});
    void clearProblems();
    /// Converts off the GUI thread, asks before it replaces a file, writes, and closes.
    void deliver(const std::function<Converted()> &job, const ConversionReport &report);

    virtual void proceed() = 0;

private:
    void checkRoom(const Converted &converted, const ConversionReport &report);
    void askToReplace(const QStringList &paths, const std::function<void()> &then);
    void write(const Converted &converted, const QStringList &replaceable, const ConversionReport &report);
    void refreshButtons();

    ConvertTools m_tools;
    Label *m_title;
    Label *m_subtitle;
    QWidget *m_body;
    Verdict *m_verdict;
    QPushButton *m_back;
    QPushButton *m_cancel;
    QPushButton *m_proceed;
    QPointer<QWidget> m_hadFocus;
    bool m_possible = false;
    bool m_working = false;
    bool m_writing = false;
};

} // namespace sw
