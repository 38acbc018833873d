#pragma once

#include <QWidget>

class QLineEdit;

namespace sw {

class CodeView;
class Commands;
class Document;
class Label;

/// Finds and replaces plain text in the YAML pane.
class FindBar final : public QWidget {
    Q_OBJECT

public:
    /// The keys of its commands work within `scope`.
    FindBar(Document *document, CodeView *view, Commands &commands, QWidget *scope);

    const QList<QAction *> &commands() const { return m_commands; }

signals:
    /// It is about to take the focus, so its pane must be in sight.
    void wanted();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Direction { Here, Next, Previous };

    void build(QAction *previous, QAction *next);
    void open(bool replacing);
    void dismiss();
    Qt::CaseSensitivity sensitivity() const;
    QList<qsizetype> matches() const;
    /// Which of them is selected, or -1.
    qsizetype selectedAmong(const QList<qsizetype> &found) const;
    void go(Direction direction);
    void showCount();
    void replaceOne();
    void replaceAll();

    Document *m_document;
    CodeView *m_view;
    QLineEdit *m_find;
    QLineEdit *m_replacement;
    Label *m_count;
    QAction *m_matchCase;
    QList<QWidget *> m_replaceRow;
    QList<QAction *> m_commands;
};

} // namespace sw
